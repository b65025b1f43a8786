//===- Advice.cpp - What an error offers ----------------------------------===//
//
// A fix-it is offered only if it mends its statement, and does not plainly
// break what follows.
//
//===----------------------------------------------------------------------===//

#include "Looks.h"
#include "ParseContext.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace ptx;

/// Moves to the first token from \p Place on. Returns the token before it, or
/// the same one if \p Lex was there already.
static Token moveTo(Lexer &Lex, SMLoc Place) {
  Token Previous = Lex.tok();
  for (; Lex.tok().Begin < Place.getPointer(); Lex.lex())
    Previous = Lex.tok();
  return Previous;
}

/// Offers to add, remove or change one mark, if just one such change will do.
void Probe::findRepair(Diagnostic &D) {
  Lexer Lex = P.Lex;
  Lex.lexAt(P.StatementStart);
  if (looks::likeLine(Lex))
    return;
  bool IsInstruction = P.inBody() && !Lex.is(Token::DotWord);
  Token Previous = moveTo(Lex, D.Range.Start);
  bool IsAtStart = Lex.tok().Begin == Previous.Begin;
  bool IsInitialized =
      !IsAtStart && Lex.textFrom(P.StatementStart).contains('=');

  SmallVector<FixIt, 1> Repairs;
  auto Try = [&](SMRange Range, StringRef Text) {
    FixIt Fix{Range, Text.str()};
    if (Repairs.size() < 2 && tryOut(Fix).value_or(false))
      Repairs.push_back(Fix);
  };
  // A declaration would pass with a name or a linkage less, and break what
  // follows.
  Token Found = Lex.tok();
  bool IsWord = Found.is(Token::Identifier) || Found.is(Token::DotWord);
  bool MayHideName = Found.is(Token::Comma) || Found.is(Token::Greater) ||
                     Found.is(Token::Colon);
  bool MayGo =
      D.Range.Start != D.Range.End &&
      ((IsInstruction && !IsAtStart) ||
       (IsWord ? !IsAtStart && Found.text() == Previous.text() : !MayHideName));
  bool IsDoubled = Found.Kind == Previous.Kind && Found.Begin == Previous.End;
  Lexer Next = Lex;
  Next.lex();
  bool EndsStatement =
      P.inBody() && !IsAtStart && !IsWord && Next.isFirstOnLine() &&
      (Next.is(Token::RBrace) || looks::likeBodyStatement(Next));
  // Without its '~' a guard would pass, and mean the opposite. Without its ';'
  // a declaration would take the next opcode for a name.
  if (Previous.is(Token::At) && Found.is(Token::Tilde))
    Try(Found.range(), "!");
  else if ((MayGo || IsDoubled) &&
           !(EndsStatement && Found.is(Token::Semicolon)))
    Try(Found.range(), "");
  if (Repairs.empty() && EndsStatement)
    Try(Found.range(), ";");
  if (Repairs.empty() && (IsInstruction || IsInitialized) &&
      Previous.is(Token::Comma) &&
      is_contained({Token::Semicolon, Token::RParen, Token::RBrace},
                   Found.Kind))
    Try(Previous.range(), "");
  // With a ')' before it, such a ';' would end a declaration that passes.
  bool IsAmongParameters = !P.inBody() && Lex.consume(Token::Semicolon) &&
                           (Lex.isWord(".param") || Lex.isWord(".reg") ||
                            looks::likeParameters(Lex));
  if (Repairs.empty() && !IsAtStart) {
    if (Previous.is(Token::Comma) && Found.Begin != Previous.End &&
        D.Range.Start == D.Range.End)
      Try(Previous.range(), ";");
    // The last two are for a range, and elsewhere would make a comparison.
    static constexpr StringRef AllMarks[] = {",", "[", "]", "(", ")",
                                             "{", "}", "<", ">"};
    ArrayRef<StringRef> Marks =
        ArrayRef(AllMarks).drop_back(IsInstruction || IsInitialized ? 2 : 0);
    // A trial ends at a body's '{', and knows of no earlier declarations.
    bool WouldRedeclare = !IsInstruction && Found.is(Token::Identifier) &&
                          P.Actions.Symbols.lookup(Found.text());
    if (!IsAmongParameters && !WouldRedeclare)
      for (StringRef Mark : Marks)
        if (Mark != "{" || P.inBody() || IsInitialized)
          Try(rangeOf({Previous.End, 0}), Mark);
    if (Repairs.empty() && MayGo && !IsWord)
      for (StringRef Mark : Marks)
        Try(Found.range(), Mark);
  }
  if (Repairs.size() == 1)
    D.FixIts = {Repairs.front()};
}

/// Parentheses around a name are needless, or stand for other marks.
void Probe::replaceParentheses(Diagnostic &D) {
  Lexer Lex = P.Lex;
  Lex.lexAt(P.StatementStart);
  Token Open = moveTo(Lex, D.Range.Start);
  if (!Open.is(Token::LParen))
    return;
  StringRef Name = Lex.tok().text();
  for (unsigned Parens = 1;
       (Parens += Lex.is(Token::LParen) - Lex.is(Token::RParen)); Lex.lex())
    if (Lex.is(Token::Semicolon) || Lex.is(Token::Eof) ||
        size_t(Lex.tok().End - Open.Begin) > MaxReach)
      return;
  static constexpr StringRef Choices[][3] = {
      {"", "", "remove the parentheses"},
      {"[", "]", "an address takes brackets, not parentheses"},
      {"{", "}", "a vector takes braces, not parentheses"}};
  for (auto [Left, Right, Advice] : Choices) {
    FixIt Fixes[] = {{Open.range(), Left.str()},
                     {Lex.tok().range(), Right.str()}};
    if (!tryOut(Fixes).value_or(false))
      continue;
    D.Message = quote(Name) + " is not a constant; " + Advice.str();
    D.FixIts.assign(std::begin(Fixes), std::end(Fixes));
    return;
  }
}

/// A habit from another language recurs, as in `{1.0f, 2.0f}`, but only a
/// statement's first invalid token is reported. Adds the fix-its of the others.
void Probe::mendLaterTokens(Diagnostic &D) {
  Lexer Lex = P.Lex;
  Lex.lexAt(P.StatementStart);
  // These have no ';' to stop at.
  if (looks::likeLine(Lex) || !P.HeaderIsOver)
    return;
  const char *At = D.Range.End.getPointer();
  std::vector<Diagnostic> Later;
  std::vector<Diagnostic> *Outer = P.Diags.hold(&Later);
  for (Lex.lexAt(At); !Lex.is(Token::Semicolon) && !Lex.is(Token::Eof) &&
                      size_t(Lex.tok().End - At) < MaxReach;
       Lex.lex())
    if (Lex.is(Token::Invalid))
      Lexer::diagnoseInStatement(Lex.tok(), P.Diags);
  P.Diags.hold(Outer);
  for (const Diagnostic &Other : Later)
    append_range(D.FixIts, Other.FixIts);
}

/// The fault may as well be at the end of the line before.
void Probe::noteLineBefore(Diagnostic &D) {
  // These say that a token does not belong where it is.
  static constexpr diag::Kind Kinds[] = {
      diag::ExpectedToken,      diag::InvalidLinkage,   diag::InvalidStateSpace,
      diag::MisplacedDirective, diag::NameInExpression, diag::UndeclaredName,
      diag::UnknownType};
  if (none_of(Kinds, [&](diag::Kind K) { return D.is(K); }))
    return;
  Lexer Lex = P.Lex;
  Lex.lexAt(P.StatementStart);
  Token Previous = moveTo(Lex, D.Range.Start);
  bool StartsItem = Previous.is(Token::Comma) || Previous.is(Token::LParen);
  bool IsCloser = Lex.is(Token::RParen) || Lex.is(Token::RBrace);
  if (Lex.tok().Begin != Previous.Begin &&
      Lex.tok().range().Start == D.Range.Start && Lex.isFirstOnLine() &&
      (!StartsItem || IsCloser || D.is(diag::ExpectedToken)))
    D.Notes.push_back(
        {Previous.range(), "it follows this " + quote(Previous.text())});
}

/// A stray token may stand where a brace was meant, which no trial of one
/// statement shows.
bool Probe::leavesBracesUnmatched(const Diagnostic &D) {
  Lexer First = P.Lex;
  First.lexAt(P.StatementStart);
  auto Count = [](StringRef Text) {
    return int(Text.count('{') - Text.count('}'));
  };
  int Added = 0;
  for (const FixIt &Fix : D.FixIts) {
    const char *Begin = Fix.Range.Start.getPointer();
    Added += Count(Fix.Text) -
             Count(StringRef(Begin, Fix.Range.End.getPointer() - Begin));
  }
  bool IsAtStart = D.Range.Start.getPointer() <= First.tok().End;
  while (looks::likeDefinition(First))
    First.lex();
  bool IsInHeader =
      !P.inBody() && (D.is(diag::ExpectedToken) || D.is(diag::EmptyStatement));
  return (Added || IsInHeader || IsAtStart) &&
         P.Recover.getImbalance(First) + Added != 0;
}

/// Whether \p Fix adds a mark after a name that is new, while the module uses
/// that name without its last letter. The letter then stands for the mark.
bool Probe::endsWrongName(const FixIt &Fix) {
  if (Fix.Range.Start != Fix.Range.End || P.Actions.Spelling.isSpent())
    return false;
  const char *End = Fix.Range.Start.getPointer();
  Lexer Lex = P.Lex;
  Lex.lexAt(P.StatementStart);
  if (looks::likeOpcode(Lex) || Lex.is(Token::At))
    return false;
  while (Lex.tok().End < End && !Lex.is(Token::Eof))
    Lex.lex();
  if (!Lex.is(Token::Identifier) || Lex.tok().End != End)
    return false;
  StringRef Name = Lex.tok().text();
  int Others = -1, Shorter = 0;
  forEachName(Lifetime::Function, [&](StringRef Text) {
    Others += Text == Name;
    Shorter += Text == Name.drop_back();
  });
  return !Others && Shorter;
}

void Probe::advise(Diagnostic &D) {
  const char *At = D.Range.Start.getPointer();
  if (D.Level != Severity::Error || !P.StatementStart ||
      At < P.StatementStart || At > P.Buffer.end() ||
      size_t(At - P.StatementStart) > MaxReach || !TrialsLeft)
    return;
  if (!D.FixIts.empty() && D.is(diag::InvalidNumber))
    mendLaterTokens(D);
  if (!D.FixIts.empty() && !mayMend(D.FixIts))
    D.FixIts.clear();
  if (D.is(diag::NameInExpression))
    replaceParentheses(D);
  if (D.FixIts.empty() &&
      (D.is(diag::ExpectedToken) || D.is(diag::ExpectedStatement)))
    findRepair(D);

  if (!D.FixIts.empty() &&
      (leavesBracesUnmatched(D) || endsWrongName(D.FixIts.front())))
    D.FixIts.clear();
  if (D.Notes.empty())
    noteLineBefore(D);
}
