//===- Lint.cpp - From checks to findings ---------------------------------===//
//
// Runs the checks on each function and holds what they report. One walk over
// the module then gives each finding its statement, its turn and its .loc, so
// a module with no finding pays for none of that.
//
//===----------------------------------------------------------------------===//

#include "ptx/Lint.h"
#include "Checks/Checks.h"
#include "IR/LocHistory.h"
#include "Lexer/LineMarkers.h"
#include "NoLint.h"
#include "ptx/Analysis/CallGraph.h"
#include "ptx/Module.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/ThreadPool.h"

using namespace llvm;

namespace ptx {
namespace {

struct Collector final : DiagnosticConsumer {
  void handleDiagnostic(const Diagnostic &D) override { All.push_back(D); }

  std::vector<Diagnostic> All;
};

/// Passes findings on in the order of the statements.
class FindingReporter {
public:
  FindingReporter(const Module &M, DiagnosticEngine &Diags)
      : M(M), Diags(Diags), NoLint(M), Markers(M.getSourceText(0)) {}

  void add(Diagnostic D) {
    const char *Start = D.Range.Start.getPointer();
    Pending.emplace(Start, std::move(D));
  }

  void reportAll();

private:
  void visit(const Statement &S);
  void report(Diagnostic D, SMRange Place);

  const Module &M;
  DiagnosticEngine &Diags;
  NoLintComments NoLint;
  /// By their start. An edit has a text of its own, so this is not their order.
  std::multimap<const char *, Diagnostic> Pending;
  LineMarkers Markers;
  LocHistory Locs;
  DenseMap<uint64_t, const FileDirective *> Files;
};

} // namespace

void FindingReporter::report(Diagnostic D, SMRange Place) {
  if (NoLint.silence(D, Place))
    return;
  Markers.annotate(D);
  Locs.annotateWithLast(D, [&](uint32_t Index) { return Files.lookup(Index); });
  Diags.report(std::move(D));
}

void FindingReporter::visit(const Statement &S) {
  if (isa<FunctionDefinition>(S))
    Locs.endFunction(nullptr, /*Keep=*/false);
  if (const auto *Directive = dyn_cast<DirectiveStatement>(&S))
    if (const auto *Loc = Directive->getIf<LocDirective>();
        Loc && !Loc->IsIntermediate)
      Locs.add(*Loc);

  // A block answers only for what precedes its brace: a function's header.
  StringRef Text = S.getText();
  if (isa<Block>(S))
    Text = Text.substr(0, Text.find('{'));
  auto It = Pending.lower_bound(Text.begin());
  for (; It != Pending.end() && std::less<>()(It->first, Text.end());
       It = Pending.erase(It))
    report(std::move(It->second), rangeOf(Text.rtrim()));
}

void FindingReporter::reportAll() {
  if (Pending.empty())
    return;
  // A .file can follow the .loc that names it.
  M.getTopLevel().walk<DirectiveStatement>([&](const DirectiveStatement &S) {
    if (const auto *File = S.getIf<FileDirective>())
      Files[File->Index] = File;
  });
  M.getTopLevel().walk([&](const Statement &S) { visit(S); });

  // These are in no statement, as a closing brace is.
  Locs.endFunction(nullptr, /*Keep=*/false);
  for (Diagnostic &D : make_second_range(Pending)) {
    SMRange Place = D.Range;
    report(std::move(D), Place);
  }
}

void lintModule(const Module &M, DiagnosticEngine &Diags,
                const LintOptions &Options) {
  std::vector<const FunctionDefinition *> Functions = M.getFunctions();
  std::vector<Collector> Found(Functions.size());
  analysis::CallGraph Calls(M);
  auto IsEnabled = [&](diag::Kind K) { return Options.Checks.contains(K); };
  // One search can serve several checks, of which only some are wanted.
  DiagnosticOptions OnlyEnabled;
  for (auto [Kind, Warning] : enumerate(OnlyEnabled.Warnings))
    Warning.Ignore = !IsEnabled(diag::Kind(Kind));
  auto Check = [&](size_t I) {
    DiagnosticEngine Held(Found[I], OnlyEnabled);
    runChecks(*Functions[I], Calls, IsEnabled, Held);
  };

  if (Options.Threads == 1 || Functions.size() <= 1) {
    for (size_t I = 0; I != Functions.size(); ++I)
      Check(I);
  } else {
    DefaultThreadPool Pool(hardware_concurrency(Options.Threads));
    for (size_t I = 0; I != Functions.size(); ++I)
      Pool.async(Check, I);
    Pool.wait();
  }

  FindingReporter Reporter(M, Diags);
  for (Collector &OfFunction : Found)
    for (Diagnostic &D : OfFunction.All)
      Reporter.add(std::move(D));
  Reporter.reportAll();
}

} // namespace ptx
