//===- Publisher.h - Diagnostics now, and lint later ------------*- C++ -*-===//
//
// The parser's diagnostics go out at once. A worker lints a document once it
// has been left alone for a moment, and publishes again if it finds something
// and no later version has come.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_PTX_LSP_PUBLISHER_H
#define PTX_TOOLS_PTX_LSP_PUBLISHER_H

#include "Connection.h"
#include "Document.h"
#include "ptx/Lint.h"
#include <chrono>
#include <condition_variable>
#include <map>
#include <thread>

namespace ptx {

class Publisher {
public:
  Publisher(Connection &Client, const LintOptions &Options)
      : Client(Client), Options(Options), Worker([this] { work(); }) {}
  ~Publisher() { finish(); }

  void update(const std::shared_ptr<const Document> &Doc);
  void close(const std::string &URI);
  /// What the worker has found in the latest version so far.
  std::vector<Diagnostic> getFindings(const std::string &URI);
  /// Lints what is still waiting, and ends the worker.
  void finish();

private:
  using Clock = std::chrono::steady_clock;

  struct Entry {
    std::shared_ptr<const Document> Doc;
    /// When to lint it, unless that has begun.
    std::optional<Clock::time_point> Due;
    std::vector<Diagnostic> Findings;
  };

  void publish(const Entry &E);
  void work();

  Connection &Client;
  const LintOptions Options;
  /// Is also held while publishing, so that an older version never comes last.
  std::mutex Lock;
  std::condition_variable Changed;
  std::map<std::string, Entry> Entries;
  bool IsFinishing = false;
  std::thread Worker;
};

} // namespace ptx

#endif // PTX_TOOLS_PTX_LSP_PUBLISHER_H
