//===- Probe.cpp - Looks at the text, to word an error --------------------===//
//
// A fix-it is tried on a copy of its statement, which a second parser reads as
// a fragment that sees the first one's names.
//
//===----------------------------------------------------------------------===//

#include "Looks.h"
#include "ParseContext.h"
#include "Sema/Outline.h"
#include "ptx/Fragment.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace ptx;

void Probe::forEachName(Lifetime Within, function_ref<void(StringRef)> Visit) {
  StringRef Text = P.Buffer;
  if (Within == Lifetime::Function && P.inBody() && !P.inForeignBody()) {
    const char *Begin = P.Actions.CurrentFunction->Range.Start.getPointer();
    Text = StringRef(Begin, P.Recover.findFunctionEnd() - Begin);
  }
  Lexer Lex = P.Lex;
  for (Lex.lexAt(Text.begin()); Lex.tok().Begin < Text.end(); Lex.lex())
    if (Lex.is(Token::Identifier))
      Visit(Lex.tok().text());
  P.Actions.Spelling.spend(Text.size() / 16);
}

bool Probe::blameBraces() { return P.Recover.blameBraces(); }

namespace {
struct FirstError final : DiagnosticConsumer {
  void handleDiagnostic(const Diagnostic &D) override {
    // These come of the copy's being on its own.
    if (D.is(diag::UnknownInlinedPosition) || D.is(diag::UnmatchedBrace) ||
        D.is(diag::UnclosedBrace))
      return;
    const char *At = D.Range.Start.getPointer();
    Position = Position ? std::min(Position, At) : At;
  }
  const char *Position = nullptr;
};

struct VisibleNames final : OuterNames {
  VisibleNames(ParseContext &P, const char *Changed) : P(P), Changed(Changed) {}

  SymbolRef lookup(StringRef Name) override {
    SymbolRef Ref = P.Actions.Symbols.lookup(Name);
    if (!Ref || !Ref.Sym->IsInvalid)
      return Ref;
    // The second parser would skip the statement with no error of its own.
    InvalidName = InvalidName ? InvalidName : Name.begin();
    return {};
  }
  /// A label that the fix-it names is taken on trust.
  const Symbol *findLaterLabel(StringRef Name) override {
    bool Exists = Name.begin() == Changed ||
                  P.Actions.GetOutline().findInFunction(Name, P.StatementStart);
    return Exists ? &AnyLabel : nullptr;
  }

  ParseContext &P;
  const char *Changed;
  Symbol AnyLabel;
  /// The first name whose declaration had an error.
  const char *InvalidName = nullptr;
};
} // namespace

/// Moves \p Lex, which is at a statement, to the first token that is not of it.
/// The statement reaches at least to \p Changed. Returns false if it has no
/// end.
static bool findStatementEnd(Lexer &Lex, const char *Changed, bool InBody) {
  bool ByLine = looks::likeLine(Lex) || Lex.tok().Begin > Changed;
  bool IsInitialized = false;
  for (; !Lex.is(Token::Eof); Lex.lex()) {
    IsInitialized |= Lex.is(Token::Equal);
    if (Lex.tok().Begin < Changed)
      continue;
    if (ByLine ? Lex.isFirstOnLine() && Lex.tok().Begin > Changed
               : Lex.consume(Token::Semicolon) ||
                     (!InBody && !IsInitialized && Lex.consume(Token::LBrace)))
      return true;
  }
  return ByLine;
}

std::optional<bool> Probe::tryOut(ArrayRef<FixIt> FixIts) {
  const char *Start = P.StatementStart;
  const char *First = FixIts.front().Range.Start.getPointer();
  if (!TrialsLeft || !P.HeaderIsOver || !Start || First < Start ||
      First > P.Buffer.end() || size_t(First - Start) > MaxReach)
    return std::nullopt;
  --TrialsLeft;

  const char *End = First + std::min<size_t>(MaxReach, P.Buffer.end() - First);
  std::string Text;
  for (const FixIt &Fix : FixIts) {
    if (Fix.Range.Start.getPointer() < Start)
      return std::nullopt;
    if (Fix.Range.End.getPointer() > End)
      break;
    Text.append(Start, Fix.Range.Start.getPointer()).append(Fix.Text);
    Start = Fix.Range.End.getPointer();
  }
  Text.append(Start, End);

  Lexer Lex(Text);
  const char *Changed = Text.data() + (First - P.StatementStart);
  if (!findStatementEnd(Lex, Changed, P.inBody()))
    return End == P.Buffer.end() ? std::optional(false) : std::nullopt;
  // What is left on its line must start another.
  const char *Bound =
      Lex.isFirstOnLine() ? Lex.getPreviousEnd() : Lex.tok().Begin;
  // Two more tokens let the parser see that the statement is over. A doubled
  // ';' is a slip of its own.
  bool IsDoubled =
      Lex.is(Token::Semicolon) && Bound != Text.data() && Bound[-1] == ';';
  Text.resize((IsDoubled ? Bound : Lex.peek().End) - Text.data());

  // In a fragment, a range of labels costs what its members do.
  if (StringRef(Text).contains(getInfo(Directive::DotBranchTargets).Text))
    return std::nullopt;

  FirstError Error;
  DiagnosticOptions Heard;
  Heard.IgnoreWarnings = true;
  Heard.ErrorLimit = 4;
  DiagnosticEngine Diags(Error, Heard);
  ParserOptions Options;
  Options.Permissive = P.Actions.Options.Permissive;
  Options.IgnoreRequirements = P.Actions.Options.IgnoreRequirements;
  VisibleNames Names(P, FixIts.front().Text.empty() ? nullptr : Changed);
  FragmentParser Trial({P.Actions.Env, P.Actions.CurrentFunction, &Names},
                       Diags, Options);
  Trial.parse(Text);
  if (P.inBody())
    Trial.finish();
  return !Error.Position || Error.Position > Bound ||
         Error.Position == Names.InvalidName;
}
