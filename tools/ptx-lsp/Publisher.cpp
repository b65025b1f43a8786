//===- Publisher.cpp - Diagnostics now, and lint later --------------------===//
//
// The worker holds the lock except while it lints or waits.
//
//===----------------------------------------------------------------------===//

#include "Publisher.h"
#include "Encoding.h"
#include "ptx/Editor/Findings.h"

using namespace llvm;

namespace ptx {

static constexpr StringLiteral Method = "textDocument/publishDiagnostics";

/// Linting in the midst of typing would take a core from the answers.
static constexpr std::chrono::milliseconds Pause(100);

void Publisher::publish(const Entry &E) {
  json::Array All;
  for (const Diagnostic &D :
       concat<const Diagnostic>(E.Doc->Source.getDiagnostics(), E.Findings))
    All.push_back(encodeDiagnostic(*E.Doc, D));
  Client.notify(Method, json::Object{{"uri", E.Doc->URI},
                                     {"version", E.Doc->Version},
                                     {"diagnostics", std::move(All)}});
}

void Publisher::update(const std::shared_ptr<const Document> &Doc) {
  std::lock_guard<std::mutex> Guard(Lock);
  publish(Entries[Doc->URI] = {Doc, Clock::now() + Pause, {}});
  Changed.notify_one();
}

void Publisher::close(const std::string &URI) {
  std::lock_guard<std::mutex> Guard(Lock);
  Entries.erase(URI);
  Client.notify(Method,
                json::Object{{"uri", URI}, {"diagnostics", json::Array()}});
}

std::vector<Diagnostic> Publisher::getFindings(const std::string &URI) {
  std::lock_guard<std::mutex> Guard(Lock);
  return Entries.at(URI).Findings;
}

void Publisher::finish() {
  {
    std::lock_guard<std::mutex> Guard(Lock);
    IsFinishing = true;
  }
  Changed.notify_one();
  if (Worker.joinable())
    Worker.join();
}

void Publisher::work() {
  std::unique_lock<std::mutex> Guard(Lock);
  for (;;) {
    Entry *Next = nullptr;
    for (Entry &E : make_second_range(Entries))
      if (E.Due && (!Next || E.Due < Next->Due))
        Next = &E;
    if (!Next && IsFinishing)
      return;
    if (!Next) {
      Changed.wait(Guard);
      continue;
    }
    if (Clock::time_point Due = *Next->Due;
        !IsFinishing && Clock::now() < Due) {
      Changed.wait_until(Guard, Due);
      continue;
    }

    Next->Due.reset();
    std::shared_ptr<const Document> Doc = Next->Doc;
    Guard.unlock();
    std::vector<Diagnostic> Findings = editor::lint(Doc->Source, Options);
    if (Findings.size() > editor::Index::MaxDiagnostics)
      Findings.resize(editor::Index::MaxDiagnostics);
    Guard.lock();
    auto It = Entries.find(Doc->URI);
    if (It != Entries.end() && It->second.Doc == Doc && !Findings.empty()) {
      It->second.Findings = std::move(Findings);
      publish(It->second);
    }
  }
}

} // namespace ptx
