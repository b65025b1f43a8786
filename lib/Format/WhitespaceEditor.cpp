//===- WhitespaceEditor.cpp - From a layout to edits ----------------------===//
//
// A line end that stays is not touched, so each keeps its CR or lack of one.
//
//===----------------------------------------------------------------------===//

#include "WhitespaceEditor.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::layout;

static StringRef findNewline(StringRef Text) {
  size_t End = Text.find('\n');
  if (End == StringRef::npos)
    return Text.contains('\r') ? "\r" : "\n";
  return Text.take_front(End).ends_with("\r") ? "\r\n" : "\n";
}

WhitespaceEditor::WhitespaceEditor(StringRef Text, Callback Replace)
    : Replace(Replace), Newline(findNewline(Text)), TextBegin(Text.begin()),
      Position(Text.begin()) {}

void WhitespaceEditor::setSpaces(StringRef Old, size_t Count) {
  if (Old.size() == Count && all_of(Old, [](char C) { return C == ' '; }))
    return;
  if (Blanks.size() < Count)
    Blanks.resize(Count, ' ');
  Replace(Old, {Blanks.data(), Count});
}

/// Leaves \p Count lines in \p Gap, and returns the indent that follows them.
StringRef WhitespaceEditor::editLineEnds(StringRef Gap, unsigned Count) {
  for (; Count; --Count) {
    if (Gap.consume_front("\n"))
      continue;
    size_t End = Gap.find(getLineEnd());
    if (End == StringRef::npos) {
      Replace(Gap, Newline);
      Gap = Gap.take_back(0);
      continue;
    }
    StringRef Trailing = Gap.take_front(End);
    Trailing.consume_back("\r");
    setSpaces(Trailing, 0);
    Gap = Gap.drop_front(End + 1);
  }
  size_t Surplus = Gap.rfind(getLineEnd()) + 1;
  setSpaces(Gap.take_front(Surplus), 0);
  return Gap.drop_front(Surplus);
}

/// Moves the other lines of a comment with its first, if all start as that did.
void WhitespaceEditor::shiftComment(const FormatToken &Comment,
                                    StringRef OldIndent) {
  SmallVector<StringRef, 8> Lines;
  Comment.text().split(Lines, getLineEnd());
  Lines.erase(Lines.begin());
  erase_if(Lines, [](StringRef Line) { return Line.ltrim().empty(); });
  if (all_of(Lines, [&](StringRef L) { return L.starts_with(OldIndent); }))
    for (StringRef Line : Lines)
      setSpaces(Line.take_front(OldIndent.size()), Comment.Spaces);
}

/// Whether the white space \p Gap before \p Tok is what makes the text invalid.
static bool isSignificant(StringRef Gap, const FormatToken &Tok,
                          StringRef Before) {
  // At the very start, the token could become a byte order mark.
  if (Before.empty())
    return Tok.Size && !isASCII(*Tok.Begin);
  return !Tok.Newlines && Before.ends_with(".version") &&
         Gap.find_first_of("\r\f") != StringRef::npos;
}

void WhitespaceEditor::edit(ArrayRef<FormatToken> Tokens) {
  for (const FormatToken &Tok : Tokens) {
    StringRef Before(TextBegin, Position - TextBegin);
    StringRef Gap(Position, Tok.Begin - Position);
    Position = Tok.end();
    if (!Tok.Newlines && Gap.size() == Tok.Spaces &&
        (Gap.empty() || Gap == " "))
      continue;
    if (isSignificant(Gap, Tok, Before))
      continue;
    if (Tok.Newlines)
      Gap = editLineEnds(Gap, Before.empty() ? 0 : Tok.Newlines);
    setSpaces(Gap, Tok.Spaces);
    if (Tok.Newlines && Tok.Role == FormatToken::Comment && Tok.Begin[1] == '*')
      shiftComment(Tok, Gap);
  }
}
