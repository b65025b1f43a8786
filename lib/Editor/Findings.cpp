//===- Findings.cpp - Linting a text that is being edited -----------------===//
//
// What has errors is overwritten with spaces in a copy of the text, so that all
// else keeps its offset. A function keeps its header and braces, since others
// may call it.
//
//===----------------------------------------------------------------------===//

#include "ptx/Editor/Findings.h"
#include "ptx/Directives.h"
#include "ptx/Matcher/Explain.h"
#include "ptx/Module.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace ptx::editor {

namespace {
struct Collector final : DiagnosticConsumer {
  void handleDiagnostic(const Diagnostic &D) override { All.push_back(D); }

  std::vector<Diagnostic> All;
};

/// Where the errors of a text are.
struct Damage {
  explicit Damage(const Index &Source);

  DenseSet<const Index::Statement *> Statements;
  DenseSet<const Index::Definition *> Functions;
};
} // namespace

Damage::Damage(const Index &Source) {
  for (const Diagnostic &D : Source.getDiagnostics()) {
    // What stands where the header should be has no error of its own.
    if (D.Level != Severity::Error || !D.Range.isValid() ||
        D.is(diag::MissingHeader))
      continue;
    const char *Position = D.Range.Start.getPointer();
    Statements.insert(Source.findStatement(Position));
    if (const Index::Definition *F = Source.findDefinition(Position))
      Functions.insert(F);
  }
}

/// The copy starts with a header if \p Source has none.
static std::string repair(const Index &Source, const Damage &Errors) {
  std::string Copy;
  if (!Source.hasHeader()) {
    const Environment &Env = Source.getEnvironment();
    Copy = (".version " + formatVersion(Env.Version) + " .target " +
            Tables.Targets[Env.Target].Name + " ")
               .str();
  }
  StringRef Text = Source.getText();
  size_t HeaderSize = Copy.size();
  Copy += Text;

  for (const Index::Statement &S : Source.getStatements()) {
    auto Is = [&](Directive D) { return S.Text.starts_with(getInfo(D).Text); };
    const Index::Definition *F = Source.findDefinition(S.Text.begin());
    bool IsDropped = Errors.Statements.contains(&S);
    if (Errors.Functions.contains(F)) {
      // A later function's `inlined_at` can refer to a .loc of this one.
      bool IsLoc = Is(Directive::DotLoc) && !Is(Directive::DotLocal);
      bool IsFrame = S.Text.begin() == F->Text.begin() || !S.Block;
      IsDropped = !IsFrame && (IsDropped || !IsLoc);
    } else if (!Source.hasHeader()) {
      IsDropped |= Is(Directive::DotVersion) || Is(Directive::DotTarget);
    }
    if (IsDropped)
      Copy.replace(HeaderSize + (S.Text.begin() - Text.begin()), S.Text.size(),
                   S.Text.size(), ' ');
  }
  return Copy;
}

/// Adds the functions that name a damaged one or are named by it, and so on. A
/// check would draw wrong conclusions about them from an empty body.
static void spread(const Index &Source, Damage &Errors) {
  ArrayRef<Index::Definition> All = Source.getDefinitions();
  IntEqClasses Groups(All.size());
  for (const Occurrence &O : Source.getOccurrences()) {
    if (!isa_and_present<Function>(O.Sym) || O.IsDeclaration)
      continue;
    const Index::Definition *User = Source.findDefinition(O.Begin);
    const Index::Definition *Used =
        Source.findDefinition(Source.getEntity(*O.Sym).Name.begin());
    if (User && Used)
      Groups.join(User - All.begin(), Used - All.begin());
  }
  DenseSet<unsigned> Damaged;
  for (const Index::Definition *F : Errors.Functions)
    Damaged.insert(Groups.findLeader(F - All.begin()));
  for (auto [I, F] : enumerate(All))
    if (Damaged.contains(Groups.findLeader(I)))
      Errors.Functions.insert(&F);
}

static std::vector<Diagnostic> lintValid(const Index &Source, StringRef Text,
                                         const LintOptions &Options) {
  ParserOptions Parsing;
  Parsing.Permissive = Source.isPermissive();
  Parsing.IgnoreRequirements = !Source.hasHeader();
  Collector Parsed, Found;
  DiagnosticEngine ParserDiags(Parsed, {/*ErrorLimit=*/1}), LintDiags(Found);
  if (auto M =
          parseModule(MemoryBuffer::getMemBuffer(Text), ParserDiags, Parsing))
    lintModule(*M, LintDiags, Options);
  return std::move(Found.All);
}

std::vector<Diagnostic> lint(const Index &Source, const LintOptions &Options) {
  if (Options.Checks.empty())
    return {};
  StringRef Text = Source.getText();
  if (!Source.getNumErrors())
    return lintValid(Source, Text, Options);

  Damage Errors(Source);
  std::string Copy = repair(Source, Errors);
  std::vector<Diagnostic> Found = lintValid(Source, Copy, Options);
  // The two texts end alike.
  auto Move = [&](SMLoc Loc) {
    size_t FromEnd = Copy.data() + Copy.size() - Loc.getPointer();
    return SMLoc::getFromPointer(Text.end() - std::min(FromEnd, Text.size()));
  };
  auto MoveRange = [&](SMRange &Range) {
    if (Range.isValid())
      Range = {Move(Range.Start), Move(Range.End)};
  };
  for (Diagnostic &D : Found) {
    MoveRange(D.Range);
    for (DiagnosticNote &Note : D.Notes)
      MoveRange(Note.Range);
    for (FixIt &Fix : D.FixIts)
      MoveRange(Fix.Range);
  }
  spread(Source, Errors);
  erase_if(Found, [&](const Diagnostic &D) {
    return Errors.Functions.contains(
        Source.findDefinition(D.Range.Start.getPointer()));
  });
  return Found;
}

} // namespace ptx::editor
