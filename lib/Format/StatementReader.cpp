//===- StatementReader.cpp - Where statements start and end ---------------===//
//
// A statement whose semicolon is missing ends where a line starts like another
// statement, so that the two are not joined. The layout never breaks a line at
// such a place, which is why its output is read as the same statements.
//
//===----------------------------------------------------------------------===//

#include "StatementReader.h"
#include "ptx/Directives.h"
#include <utility>

using namespace llvm;
using namespace ptx;
using namespace ptx::layout;
using Kind = StatementKind;

/// The tokens that are scanned, and freed, at a time.
static constexpr size_t BatchSize = 256;

static Directive getDirective(const FormatToken &Tok) {
  return Tok.is(Token::DotWord) ? findDirective(Tok.text())
                                : Directive::Unknown;
}

static bool isDirective(const FormatToken &Tok) {
  return getDirective(Tok) != Directive::Unknown;
}

static bool canStand(Directive D, unsigned Places) {
  return D != Directive::Unknown && (getInfo(D).Places & Places);
}

void StatementReader::scanPast(size_t Index) {
  size_t Scanned = Tokens.size();
  Tokens.resize_for_overwrite(Index + BatchSize);
  Source.scan(getTokens().drop_front(Scanned));
}

void StatementReader::discardBefore(Statement &S) {
  size_t Count = S.Begin;
  if (Count < BatchSize + 2 * (Tokens.size() - Count))
    return;
  Tokens.erase(Tokens.begin(), Tokens.begin() + Count);
  for (size_t *Index : {&S.Begin, &S.Body, &S.CodeEnd, &S.End, &Next})
    *Index -= std::min(*Index, Count);
}

void StatementReader::read(Statement &S) {
  S.Begin = Next;
  S.CodeEnd = Next + 1;
  S.Depth = Depth;
  if (at(Next).isCode())
    readCode(S);
  else
    S.Kind = Kind::Comment;

  const FormatToken &First = at(S.Begin);
  bool NeedsLine = S.is(Kind::OpenBrace) || S.is(Kind::CloseBrace) ||
                   S.is(Kind::Label) || (!AfterComment && !S.is(Kind::Empty));
  S.SharesLine = !std::exchange(AtStart, false) && !First.Newlines &&
                 !S.is(Kind::EndOfFile) && (First.IsPinned || !NeedsLine);
  S.KeepsLines |= S.SharesLine || S.IsMalformed;
  AfterComment = S.is(Kind::Comment);
  readComments(S);
  Next = S.End;
}

void StatementReader::readCode(Statement &S) {
  switch (at(S.Begin).Kind) {
  case Token::Eof:
    S.Kind = Kind::EndOfFile;
    return;
  case Token::Semicolon:
    S.Kind = Kind::Empty;
    return;
  case Token::LBrace:
    S.Kind = Kind::OpenBrace;
    ++Depth;
    return;
  case Token::RBrace:
    S.Kind = Kind::CloseBrace;
    S.Depth = Depth -= Depth != 0;
    InSection &= Depth != 0;
    return;
  case Token::DotWord:
    S.Kind = classifyDirective(S.Begin);
    readRest(S, S.Begin);
    // These cannot be in a body, so any brace that is open lacks its partner.
    if (InSection
            ? S.is(Kind::LineDirective)
            : S.is(Kind::Function) && !at(S.CodeEnd - 1).is(Token::Semicolon))
      S.Depth = Depth = 0;
    return;
  default:
    break;
  }
  if (at(S.Begin).is(Token::Identifier) &&
      at(nextCode(S.Begin)).is(Token::Colon))
    return readLabel(S);
  bool IsDwarfLine = at(S.Begin).is(Token::At) && *at(S.Begin).end() == '@';
  if (!InSection && !IsDwarfLine)
    return readInstruction(S);
  S.Kind = Kind::Data;
  readRest(S, S.Begin);
}

StatementKind StatementReader::classifyDirective(size_t Index) {
  Directive D = getDirective(at(Index));
  if (D == Directive::Unknown) {
    if (InSection)
      return Kind::Data;
    const FormatToken &Second = at(nextCode(Index));
    return Second.is(Token::DotWord) && !Second.StartsLine
               ? Kind::Declaration
               : Kind::LineDirective;
  }
  InSection =
      D == Directive::DotSection || D == Directive::DotIntermediateSource;
  bool IsLine = InSection || D == Directive::DotLoc ||
                D == Directive::DotLocIntermediate || D == Directive::DotFile ||
                canStand(D, InHeader) ||
                !canStand(D, AtModule | InBody | AfterLabel);
  return IsLine ? Kind::LineDirective : Kind::Declaration;
}

void StatementReader::readLabel(Statement &S) {
  size_t Colon = nextCode(S.Begin), Word = nextCode(Colon);
  S.KeepsLines = Colon != S.Begin + 1 || at(Colon).IsPinned;
  Directive D = getDirective(at(Word));
  if (!canStand(D, AfterLabel)) {
    S.Kind = Kind::Label;
    S.CodeEnd = Colon + 1;
    return;
  }
  S.Kind =
      D == Directive::DotCallPrototype ? Kind::Prototype : Kind::Declaration;
  S.KeepsLines |= Word != Colon + 1 || at(Word).IsPinned;
  readRest(S, Word);
}

void StatementReader::readInstruction(Statement &S) {
  size_t Opcode = S.Begin;
  if (at(Opcode).is(Token::At)) {
    size_t Name = nextCode(Opcode);
    if (at(Name).is(Token::Exclaim))
      Name = nextCode(Name);
    if (at(Name).is(Token::Identifier))
      Opcode = nextCode(Name);
  }
  S.Kind = Kind::Instruction;
  S.IsMalformed = !at(Opcode).is(Token::Identifier);
  readRest(S, S.Begin, S.IsMalformed ? 0 : Opcode + 1);
}

/// Whether \p Tok neither ends nor changes a statement that has reached its
/// body. Most tokens are such.
static bool isPlain(const FormatToken &Tok) {
  return !Tok.StartsLine && !Tok.IsPinned &&
         (Tok.isOneOf(Token::Comma, Token::Integer, Token::Single,
                      Token::Plus) ||
          (Tok.is(Token::Identifier) && *Tok.Begin == '%'));
}

void StatementReader::readRest(Statement &S, size_t First, size_t HeadEnd) {
  Progress P{First, HeadEnd};
  for (;;) {
    take(S, P);
    if (Tokens[P.Last].is(Token::Semicolon))
      break;
    while (S.Body && isPlain(at(P.Last + 1)))
      ++P.Last;
    size_t Index = nextCode(P.Last);
    if (endsBefore(S, P, Index))
      break;
    S.KeepsLines |= Index != P.Last + 1 || Tokens[Index].IsPinned;
    P.Last = Index;
  }
  S.CodeEnd = P.Last + 1;
  S.KeepsLines |= S.is(Kind::Data);
  bool NeedsSemicolon = S.is(Kind::Instruction) || S.is(Kind::Declaration) ||
                        S.is(Kind::Prototype);
  S.IsMalformed |= P.OpenBrackets ||
                   (NeedsSemicolon && !Tokens[P.Last].is(Token::Semicolon));
}

/// Takes note of the token P.Last.
void StatementReader::take(Statement &S, Progress &P) {
  size_t Index = P.Last;
  FormatToken Tok = Tokens[Index];
  bool InHead = !S.Body && !P.OpenBrackets;
  if (InHead && S.is(Kind::Instruction) && Index >= P.HeadEnd) {
    // ld.const[2].u32
    bool IsSubscript = Tok.is(Token::LSquare) && Index != S.Begin &&
                       Tokens[Index - 1].isCode() &&
                       Tokens[Index - 1].touches(Tok) &&
                       at(Index + 1).is(Token::Integer);
    if (!IsSubscript && !Tok.isOneOf(Token::DotWord, Token::Semicolon) &&
        Index != S.Begin)
      S.Body = Index;
  } else if (InHead && (S.is(Kind::Declaration) || S.is(Kind::Function) ||
                        S.is(Kind::Prototype))) {
    if (Tok.isName() || Tok.is(Token::String))
      S.Body = Index;
    else if (Tok.text() == ".func" || Tok.text() == ".entry")
      S.Kind = Kind::Function;
  }

  if (Tok.isOpener()) {
    ++P.OpenBrackets;
    P.OpenBraces += Tok.is(Token::LBrace);
  } else if (Tok.isCloser() && P.OpenBrackets) {
    --P.OpenBrackets;
    P.OpenBraces =
        std::min(P.OpenBraces - Tok.is(Token::RBrace), P.OpenBrackets);
  } else if (Tok.isCloser() || Tok.is(Token::Invalid)) {
    S.IsMalformed = true;
  }
}

bool StatementReader::endsBefore(Statement &S, const Progress &P,
                                 size_t Index) {
  switch (Tokens[Index].Kind) {
  case Token::Eof:
    return true;
  case Token::Semicolon:
    return false;
  case Token::LBrace:
    return !opensList(S, P, Index);
  case Token::RBrace:
    return !P.OpenBraces;
  default:
    break;
  }
  if (S.is(Kind::LineDirective) || S.is(Kind::Data))
    return lineEndsBefore(S, P, Index);
  bool IsDotWord = Tokens[Index].is(Token::DotWord);
  if (S.is(Kind::Function) && S.Body && !P.OpenBrackets && IsDotWord)
    return true;
  // The same is asked wherever wrapping could start a line.
  bool StartsLine = Tokens[Index].StartsLine;
  if (!StartsLine && !Tokens[P.Last].is(Token::Comma) &&
      !Tokens[P.Last].isOpener())
    return false;
  if (!startsStatement(S, P, Index)) {
    // On the line of an operand, a DotWord would become its selector.
    S.KeepsLines |= IsDotWord && S.is(Kind::Instruction);
    return false;
  }
  // In brackets it is more likely a comma that is missing.
  if (StartsLine && !P.OpenBrackets)
    return true;
  S.KeepsLines = true;
  return false;
}

bool StatementReader::lineEndsBefore(const Statement &S, const Progress &P,
                                     size_t Index) {
  const FormatToken &Last = Tokens[P.Last], &Tok = Tokens[Index];
  if (Last.is(Token::Comma))
    return false;
  if (Tok.StartsLine || S.is(Kind::Data))
    return Tok.StartsLine;
  return isDirective(Tok) ||
         (Last.is(Token::Integer) && Tok.isOneOf(Token::Identifier, Token::At));
}

/// Whether the line that starts at \p Index does not look like more of \p S.
bool StatementReader::startsStatement(const Statement &S, const Progress &P,
                                      size_t Index) {
  FormatToken Last = Tokens[P.Last], Tok = Tokens[Index];
  if (Index < P.HeadEnd)
    return false;
  bool HasNoOpcode = S.is(Kind::Instruction) && !P.HeadEnd;
  if (HasNoOpcode || Last.is(Token::Invalid) ||
      Tok.isOneOf(Token::At, Token::Invalid))
    return true;
  bool IsComplete = Last.endsOperand() || Last.is(Token::Greater);
  if (Tok.is(Token::DotWord)) {
    if (S.is(Kind::Instruction) || (Last.is(Token::Comma) && !P.OpenBrackets))
      return isDirective(Tok);
    return S.Body && IsComplete && (!S.is(Kind::Prototype) || P.OpenBrackets);
  }
  if (!Tok.is(Token::Identifier))
    return Tok.isNumber() && S.Body && IsComplete;
  if (S.Body && IsComplete)
    return true;
  if (Tok.text().front() == '%')
    return false;
  const FormatToken &After = at(nextCode(Index));
  if (!S.Body && S.is(Kind::Instruction))
    return !After.is(Token::Comma) &&
           (!After.is(Token::Semicolon) || Tok.endsWithDotWord() ||
            Tables.findMnemonic(Tok.text()));
  // A label or an opcode, after a statement that was broken off.
  if (After.is(Token::Colon))
    return Last.is(Token::Comma);
  if (Tok.endsWithDotWord())
    return After.isName() || After.isOpener() || After.isNumber();
  return (After.isName() || (S.Body && After.is(Token::LParen))) &&
         Tables.findMnemonic(Tok.text());
}

/// Whether the brace at \p Index opens a vector or an initialiser.
bool StatementReader::opensList(const Statement &S, const Progress &P,
                                size_t Index) {
  const FormatToken &Last = Tokens[P.Last];
  if (!S.is(Kind::Instruction) && !S.is(Kind::Declaration))
    return false;
  if (Last.isOpener() || Last.isOneOf(Token::Comma, Token::Equal))
    return true;
  if (S.Body || !S.is(Kind::Instruction))
    return false;
  size_t Element = nextCode(Index);
  return at(Element).isNumber() ||
         (at(Element).isName() &&
          at(nextCode(Element)).isOneOf(Token::Comma, Token::RBrace));
}

unsigned StatementReader::getInputColumn(const FormatToken &Tok) const {
  StringRef Before = Text.take_front(Tok.Begin - Text.begin());
  unsigned Column = 0;
  for (char C : Before.substr(Before.rfind(LineEnd) + 1))
    Column += C == '\t' ? 8 - Column % 8 : 1;
  return Column;
}

/// Takes the comments on the last line of \p S, and those that continue them.
void StatementReader::readComments(Statement &S) {
  S.End = S.CodeEnd;
  while (!at(S.End).isCode() && !at(S.End).Newlines)
    ++S.End;
  // After the others, the indent can happen to be the column of the comment.
  if (S.End != S.CodeEnd + 1 || S.KeepsLines || S.is(Kind::Comment) ||
      S.is(Kind::Label) || S.is(Kind::OpenBrace))
    return;
  while (at(S.End).Newlines == 1 && at(S.End).text().starts_with("//") &&
         at(S.End - 1).text().starts_with("//") &&
         getInputColumn(Tokens[S.End]) == getInputColumn(Tokens[S.End - 1]))
    Tokens[S.End++].ContinuesComment = true;
}
