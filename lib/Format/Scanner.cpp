//===- Scanner.cpp - Tokens and comments ----------------------------------===//
//
// Two things give meaning to the line that a token is on, and so pin it. A line
// marker numbers all the lines after it. A NOLINT comment covers its own line
// or the next.
//
//===----------------------------------------------------------------------===//

#include "Scanner.h"
#include <cstring>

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
  // Several times as fast as StringRef::find.
  const char *Found = std::strstr(From, "NOLINT");
  if (!Found)
    return {Text.end() + 1, 0};
  size_t Word = Found - Text.begin();
  size_t Begin = Text.rfind('\n', Word) + 1, End = Text.find('\n', Word);
  for (size_t Line = Word; End != StringRef::npos &&
                           Text.slice(Line, End).contains("NOLINTNEXTLINE");) {
    Line = End + 1;
    End = Text.find('\n', Line);
  }
  return Text.slice(Begin, End);
}

/// At a comment or a line marker. Returns its end, as do the next three.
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

/// At `.source_begin`, which another language follows.
const char *Scanner::scanSource() {
  constexpr StringLiteral Last = ".source_end";
  size_t Length = textFrom(Lex.tok().End).find(Last);
  IsUnterminated = Length == StringRef::npos;
  return IsUnterminated ? Text.end() : Lex.tok().End + Length + Last.size();
}

/// Anything but a valid token in the usual sense.
const char *Scanner::scanRare(FormatToken &Tok) {
  Tok.Kind = Token::Invalid;
  if (Tok.Begin != Lex.tok().Begin)
    return scanGap(Tok);
  if (Lex.is(Token::Eof)) {
    Tok.Kind = Token::Eof;
    Tok.Newlines = !IsUnterminated;
    return Tok.Begin;
  }
  const char *End = Lex.is(Token::Invalid) ? scanInvalid(Tok) : scanSource();
  Lex.lexAt(End);
  return End;
}

void Scanner::scan(MutableArrayRef<FormatToken> Tokens) {
  for (FormatToken &Tok : Tokens) {
    Tok = {};
    const char *Begin = Position, *Code = Lex.tok().Begin;
    uint32_t Newlines = 0;
    for (; Begin != Code && *Begin <= ' '; ++Begin)
      Newlines += *Begin == LineEnd;
    if (Newlines) {
      AtLineStart = true;
      Tok.Newlines = AfterLineMarker ? Newlines : std::min(Newlines, 2U);
    }
    Tok.Begin = Begin;
    Tok.StartsLine = AtLineStart;
    Tok.IsPinned = AfterLineMarker;
    if (Begin >= NoLintLines.begin()) {
      while (Position > NoLintLines.end())
        NoLintLines = findNoLintLines(NoLintLines.end());
      Tok.IsPinned |= Begin >= NoLintLines.begin();
    }

    Token::TokenKind Kind = Lex.tok().Kind;
    if (Begin != Code || Kind == Token::Eof || Kind == Token::Invalid ||
        (LastCode == Token::Integer && Lex.isWord(".source_begin"))) {
      Position = scanRare(Tok);
      AtLineStart &= !Tok.isCode();
    } else {
      Position = Lex.tok().End;
      if (Kind == Token::Identifier && *Position == '.')
        Position = Lex.takeDottedName().end();
      else
        Lex.lex();
      Tok.Kind = LastCode = Kind;
      AtLineStart = false;
    }
    Tok.Size = Position - Begin;
  }
}
