//===- Format.cpp - Laying out PTX text -----------------------------------===//
//
// text -> Scanner -> StatementReader -> the steps of Layout.h -> edits
//
// The text passes through a paragraph at a time, since nothing lines up across
// two of them.
//
//===----------------------------------------------------------------------===//

#include "ptx/Format.h"
#include "Layout.h"
#include "StatementReader.h"
#include "WhitespaceEditor.h"
#include "ptx/Limits.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/raw_ostream.h"
#include <limits>

using namespace llvm;
using namespace ptx;
using namespace ptx::layout;

/// Less a byte order mark and NULs at the end, which stay as they are.
static StringRef getContents(StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  return Text.rtrim('\0');
}

Error ptx::checkFormattable(StringRef Text) {
  if (Text.size() > limits::FileBytes)
    return createStringError("the file is larger than " +
                             Twine(limits::FileBytes) + " bytes");
  if (hasUTF16ByteOrderMark(ArrayRef(Text.data(), Text.size())))
    return createStringError(
        "the file is UTF-16 text; save it as ASCII or UTF-8");
  if (getContents(Text).contains('\0'))
    return createStringError("the file has NUL bytes in it, so it is binary or "
                             "UTF-16 and not PTX text");
  return Error::success();
}

static bool isBrace(const Statement &S) {
  return S.is(StatementKind::OpenBrace) || S.is(StatementKind::CloseBrace);
}

static void layOut(TokenList Tokens, ArrayRef<Statement> Paragraph,
                   const FormatStyle &Style, WhitespaceEditor &Editor) {
  for (const Statement &S : Paragraph)
    spaceTokens(Tokens, S);
  alignBodies(Tokens, Paragraph);
  for (const Statement &S : Paragraph)
    breakLines(Tokens, S, Style);
  Tokens =
      Tokens.take_front(Paragraph.back().End).drop_front(Paragraph[0].Begin);
  if (any_of(Paragraph, [](const Statement &S) {
        return S.End != S.CodeEnd || S.KeepsLines;
      }))
    alignComments(Tokens, Style);
  Editor.edit(Tokens);
}

/// \p Text must be followed by a NUL.
static void formatContents(StringRef Text, const FormatStyle &Style,
                           WhitespaceEditor::Callback Replace) {
  WhitespaceEditor Editor(Text, Replace);
  StatementReader Reader(Text, Editor.getLineEnd());
  SmallVector<Statement, 0> Paragraph;
  Reader.read(Paragraph.emplace_back());
  while (!Paragraph.back().is(StatementKind::EndOfFile)) {
    bool AfterBrace = isBrace(Paragraph.back());
    Statement &S = Paragraph.emplace_back();
    Reader.read(S);
    TokenList Tokens = Reader.getTokens();
    if (!S.SharesLine &&
        (AfterBrace || isBrace(S) || Tokens[S.Begin].Newlines > 1)) {
      layOut(Tokens, ArrayRef(Paragraph).drop_back(), Style, Editor);
      Reader.discardBefore(S);
      Paragraph.erase(Paragraph.begin(), Paragraph.end() - 1);
    }
  }
  layOut(Reader.getTokens(), Paragraph, Style, Editor);
}

void ptx::forEachReplacement(
    StringRef Text, const FormatStyle &Style,
    function_ref<void(size_t, size_t, StringRef)> Visit) {
  if (errorToBool(checkFormattable(Text)))
    return;
  FormatStyle Bounded = {
      std::min(Style.IndentWidth, FormatStyle::MaxIndentWidth),
      Style.ColumnLimit ? Style.ColumnLimit
                        : std::numeric_limits<unsigned>::max()};
  formatContents(getContents(Text), Bounded, [&](StringRef Old, StringRef New) {
    Visit(Old.begin() - Text.begin(), Old.size(), New);
  });
}

void ptx::format(StringRef Text, const FormatStyle &Style, raw_ostream &OS) {
  // A stream may have no buffer, and most pieces are a few bytes.
  SmallString<0> Pending;
  size_t Done = 0;
  forEachReplacement(Text, Style,
                     [&](size_t Offset, size_t Length, StringRef New) {
                       Pending += Text.slice(Done, Offset);
                       Pending += New;
                       Done = Offset + Length;
                       if (Pending.size() < 1 << 16)
                         return;
                       OS << Pending;
                       Pending.clear();
                     });
  OS << Pending << Text.drop_front(Done);
}

std::string ptx::format(StringRef Text, const FormatStyle &Style) {
  std::string Result;
  raw_string_ostream OS(Result);
  format(Text.str(), Style, OS);
  return Result;
}

std::vector<Replacement> ptx::getReplacements(StringRef Text,
                                              const FormatStyle &Style) {
  std::vector<Replacement> Edits;
  forEachReplacement(Text.str(), Style,
                     [&](size_t Offset, size_t Length, StringRef New) {
                       Edits.push_back({Offset, Length, New.str()});
                     });
  return Edits;
}
