//===- Scanner.cpp - Tokens and comments ----------------------------------===//
//
// Two things give meaning to the line that a token is on, and so pin it. A line
// marker numbers all the lines after it. A NOLINT comment covers its own line
// or the next.
//
//===----------------------------------------------------------------------===//

#include "Scanner.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::layout;

/// The first line of \p Text, less the blanks at its end.
static StringRef takeLine(StringRef Text) {
  return Text.substr(0, Text.find('\n')).rtrim(" \t\r");
}

Scanner::Scanner(StringRef Text, char LineEnd)
    : Text(Text), LineEnd(LineEnd), Lex(Text), Position(Text.begin()),
      NoLintLines(findNoLintLines(Position)) {}

/// The next line that has the word, and the one after if that is what it
/// covers. Empty, and past the text, if there is none.
StringRef Scanner::findNoLintLines(const char *From) const {
  size_t Word = Text.find("NOLINT", From - Text.begin());
  if (Word == StringRef::npos)
    return {Text.end() + 1, 0};
  size_t Begin = Text.rfind('\n', Word) + 1, End = Text.find('\n', Word);
  for (size_t Line = Word; End != StringRef::npos &&
                           Text.slice(Line, End).contains("NOLINTNEXTLINE");) {
    Line = End + 1;
    End = Text.find('\n', Line);
  }
  return Text.slice(Begin, End);
}

/// At a comment or a line marker. Returns its end, as do the next two.
const char *Scanner::scanGap(FormatToken &Tok) {
  StringRef Rest = textFrom(Tok.Begin);
  Tok.Role = Rest.front() == '#' ? FormatToken::HashLine : FormatToken::Comment;
  AfterLineMarker |= Tok.Role == FormatToken::HashLine;
  if (Rest.starts_with("/*"))
    return Tok.Begin + Rest.find("*/", 2) + 2;
  return takeLine(Rest).end();
}

const char *Scanner::scanInvalid(FormatToken &Tok) {
  StringRef Word = Lex.tok().text();
  if (Word.starts_with("/*")) {
    Tok.Role = FormatToken::Comment;
    IsUnterminated = true;
    return Word.end();
  }
  if (Word.front() != '#')
    return Word.rtrim(" \t\r").end();

  // The preprocessor's line goes on after a backslash.
  Tok.Role = FormatToken::HashLine;
  for (StringRef Line = takeLine(Word);;) {
    StringRef Next = takeLine(textFrom(Line.end()).split('\n').second);
    if (!Line.ends_with("\\") || Next.empty())
      return Line.end();
    Line = Next;
  }
}

const char *Scanner::scanCode(FormatToken &Tok) {
  Tok.Kind = Lex.tok().Kind;
  if (Tok.is(Token::Identifier))
    return Lex.takeDottedName().end();

  const char *End = Lex.tok().End;
  if (Tok.is(Token::Invalid)) {
    End = scanInvalid(Tok);
  } else if (LastCode == Token::Integer && Lex.isWord(".source_begin")) {
    // What follows is another language.
    constexpr StringLiteral Last = ".source_end";
    size_t Length = textFrom(End).find(Last);
    IsUnterminated = Length == StringRef::npos;
    End = IsUnterminated ? Text.end() : End + Length + Last.size();
    Tok.Kind = Token::Invalid;
  }
  Lex.lexAt(End);
  return End;
}

void Scanner::scan(FormatToken &Tok) {
  const char *Begin = Position;
  uint32_t Newlines = 0;
  for (; Begin != Lex.tok().Begin && isSpace(*Begin); ++Begin)
    Newlines += *Begin == LineEnd;
  AtLineStart |= Newlines != 0;

  while (Position > NoLintLines.end())
    NoLintLines = findNoLintLines(NoLintLines.end());
  Tok.IsPinned = AfterLineMarker || Begin >= NoLintLines.begin();
  Tok.Newlines = AfterLineMarker ? Newlines : std::min(Newlines, 2U);
  Tok.StartsLine = AtLineStart;
  Tok.Begin = Begin;
  if (Begin == Text.end())
    Tok.Newlines = !IsUnterminated;

  Position = Begin == Lex.tok().Begin ? scanCode(Tok) : scanGap(Tok);
  Tok.Size = Position - Begin;
  if (Tok.isCode()) {
    LastCode = Tok.Kind;
    AtLineStart = false;
  }
}
