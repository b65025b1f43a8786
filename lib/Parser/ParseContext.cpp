//===- ParseContext.cpp - What the parts of the parser share --------------===//
//
// Reports missing tokens, and checks versions and targets.
//
//===----------------------------------------------------------------------===//

#include "ParseContext.h"
#include "Outline.h"
#include "ptx/Directives.h"
#include "ptx/Matcher/Explain.h"
#include "ptx/Matcher/Matcher.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

ParseContext::ParseContext(StringRef Buffer, MCContext &Ctx,
                           DiagnosticEngine &Diags,
                           const ParserOptions &Options)
    : Buffer(Buffer), Lex(Buffer), Ctx(Ctx), Diags(Diags), Options(Options),
      Symbols(Ctx, Options.RetainAll) {}

ParseContext::~ParseContext() = default;

void ParseContext::setBuffer(StringRef Text) {
  Buffer = Text;
  Lex = Lexer(Text);
  MissingSemicolon = nullptr;
  TheOutline.reset();
}

const Outline &ParseContext::getOutline() {
  if (!TheOutline)
    TheOutline = std::make_unique<Outline>(Buffer);
  return *TheOutline;
}

bool ParseContext::atNewStatement() const {
  switch (Lex.tok().Kind) {
  case Token::Eof:
    return true;
  case Token::RBrace: {
    Token Next = Lex.peek();
    return !Next.is(Token::Comma) && !Next.is(Token::Semicolon);
  }
  case Token::LBrace:
  case Token::At:
    return Lex.isFirstOnLine();
  case Token::DotWord:
    return Lex.isFirstOnLine() &&
           findDirective(Lex.tok().text()) != Directive::Unknown;
  case Token::Identifier:
    break;
  default:
    return false;
  }
  // A label, or an opcode. On the same line, only one with a modifier will do.
  if (Lex.peek().is(Token::Colon))
    return Lex.isFirstOnLine();
  if (!Lex.isFirstOnLine() && *Lex.tok().End != '.')
    return false;
  StringRef Word = Lex.tok().text();
  const MnemonicInfo *First = partition_point(
      Tables.Mnemonics, [&](const MnemonicInfo &M) { return M.Name < Word; });
  return First != Tables.Mnemonics.end() &&
         StringRef(First->Name).split('.').first == Word;
}

static bool isInDottedName(char C) {
  return isAlnum(C) || StringRef("%$_.").contains(C);
}

bool ParseContext::reportDotInName(const char *Begin) {
  StringRef Whole =
      StringRef(Begin, Buffer.end() - Begin).take_while(isInDottedName);
  std::string Mended = Whole.str();
  replace(Mended, '.', '_');
  Lex.lexAt(Whole.end());
  return Diags
      .error("dot-in-name", rangeOf(Whole),
             "a name cannot contain '.'; use '_' or '$' in " + quote(Whole))
      .fixIt(rangeOf(Whole), Mended);
}

bool ParseContext::expected(const Twine &What) {
  const Token &Tok = Lex.tok();
  if (Tok.is(Token::Invalid)) {
    Lexer::diagnose(Tok, Diags);
    return true;
  }
  if (Tok.is(Token::Identifier) && Tok.text().starts_with("%") &&
      isDigit(Tok.Begin[1]) && Tok.Begin != Buffer.begin() &&
      (isDigit(Tok.Begin[-1]) || Tok.Begin[-1] == ')'))
    return Diags
        .error("percent-starts-name", Tok.range(),
               quote(Tok.text()) +
                   " is a name; for a remainder, put a space after '%'")
        .fixIt(rangeOf(Tok.text().take_front()), "% ");
  std::string Text = What.str();
  SMRange AfterPrevious = rangeOf(StringRef(Lex.getPreviousEnd(), 0));
  bool MayBeDirective = Tok.is(Token::DotWord) && Lex.isFirstOnLine();
  if (StringRef(Text).contains("';'") && (MayBeDirective || atNewStatement())) {
    MissingSemicolon = Lex.getPreviousEnd();
    return Diags
        .error("missing-semicolon", AfterPrevious,
               "expected ';' at the end of the statement")
        .fixIt(AfterPrevious, ";");
  }
  if (Tok.is(Token::Eof))
    return Diags.error("expected-token", AfterPrevious,
                       "expected " + Text + ", but the file ends here");
  if (Lex.isFirstOnLine() && !Tok.is(Token::LBrace) && atNewStatement())
    return Diags.error("expected-token", AfterPrevious,
                       "expected " + Text + " before the next statement");
  return Diags.error("expected-token", Tok.range(),
                     "expected " + Text + ", but found " + quote(Tok.text()));
}

bool ParseContext::reportUnknown(StringLiteral Kind, const Twine &Noun,
                                 StringRef Word, ArrayRef<StringRef> Choices) {
  std::string Message = ("unknown " + Noun + " " + quote(Word)).str();
  SuggestionBudget -= Choices.size();
  StringRef Nearest = SuggestionBudget > 0 ? suggest(Word, Choices) : "";
  if (Nearest.empty())
    return Diags.error(Kind, rangeOf(Word), Message);
  return Diags
      .error(Kind, rangeOf(Word), Message + "; did you mean '" + Nearest + "'?")
      .fixIt(rangeOf(Word), Nearest);
}

bool ParseContext::require(RequirementId Needs, SMRange Range,
                           const Twine &What) {
  if (!Needs)
    return false;
  const RequirementInfo &R = Tables.Requirements[Needs];
  if (Options.Observer)
    Options.Observer->observe(R, /*IsRemoval=*/false, Range);
  if (R.isMetBy(Env) || Options.IgnoreRequirements)
    return false;
  return Diags.error("version-or-target", Range,
                     What + " " + explainRequirement(Tables, R, Env));
}

bool ParseContext::checkGate(const Gate &G, SMRange Range, const Twine &What) {
  if (require(G.Needs, Range, What))
    return true;
  if (!G.Removed)
    return false;
  const RequirementInfo &R = Tables.Requirements[G.Removed];
  if (Options.Observer)
    Options.Observer->observe(R, /*IsRemoval=*/true, Range);
  if (!R.isMetBy(Env) || Options.IgnoreRequirements)
    return false;
  return Diags.error("removed-feature", Range,
                     What + " is not allowed from " +
                         (isDigit(R.Text.front()) ? ".version " : ".target ") +
                         R.Text + " on" + (G.Remedy.empty() ? "" : "; ") +
                         G.Remedy);
}

bool ParseContext::require(Feature F, SMRange Range) {
  return checkGate(getGate(F), Range, getGate(F).Text);
}

bool ParseContext::requireWord(const Gate &G, SMRange Range) {
  return checkGate(G, Range, "'" + G.Text + "'");
}

bool ParseContext::has(Feature F) const {
  return Tables.Requirements[getGate(F).Needs].isMetBy(Env);
}

bool ParseContext::requireUnlessPermissive(Feature F, SMRange Range) {
  if (!Options.Permissive || has(F))
    return require(F, Range);
  const RequirementInfo &R = Tables.Requirements[getGate(F).Needs];
  if (Options.Observer)
    Options.Observer->observe(R, /*IsRemoval=*/false, Range);
  return refused("version-or-target", Range,
                 getGate(F).Text + " " + explainRequirement(Tables, R, Env));
}

DiagnosticBuilder ParseContext::refused(StringLiteral Kind, SMRange Range,
                                        const Twine &Message) {
  return {Diags, Options.Permissive ? Severity::Warning : Severity::Error, Kind,
          Range, Message};
}

DiagnosticBuilder ParseContext::uncompilable(StringLiteral Kind, SMRange Range,
                                             const Twine &Message) {
  return {Diags, Options.GPU ? Severity::Error : Severity::Warning, Kind, Range,
          Message};
}
