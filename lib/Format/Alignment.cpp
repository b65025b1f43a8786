//===- Alignment.cpp - Columns of operands and comments -------------------===//
//
// A column is as narrow as its paragraph allows, and an outlier stays out of
// it, so that one long line does not spread all the others.
//
//===----------------------------------------------------------------------===//

#include "Layout.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Unicode.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::layout;

static constexpr unsigned SpacesBeforeComment = 2;
/// No comment is moved further than this to line up with another.
static constexpr size_t MaxCommentShift = 32;

static bool hasAlignedBody(TokenList Tokens, const Statement &S) {
  if (!S.Body || S.SharesLine || !Tokens[S.Body].Spaces ||
      getHeadWidth(Tokens, S) > MaxAlignedHead)
    return false;
  return !S.KeepsLines ||
         all_of(Tokens.slice(S.Begin + 1, S.Body - S.Begin),
                [](const FormatToken &T) { return T.isCode() && !T.Newlines; });
}

static void alignBodiesOf(StatementKind Kind, TokenList Tokens,
                          ArrayRef<Statement> Run) {
  auto Aligned = make_filter_range(Run, [&](const Statement &S) {
    return S.is(Kind) && hasAlignedBody(Tokens, S);
  });
  unsigned Widest = 0;
  for (const Statement &S : Aligned)
    Widest = std::max(Widest, getHeadWidth(Tokens, S));
  for (const Statement &S : Aligned) {
    unsigned Padding = Widest - getHeadWidth(Tokens, S);
    Tokens[S.Body].Spaces += Padding;
    for (size_t Index = S.Body; Index != S.CodeEnd; ++Index)
      Tokens[Index].Offset += Padding;
  }
}

void layout::alignBodies(TokenList Tokens, ArrayRef<Statement> Paragraph) {
  alignBodiesOf(StatementKind::Instruction, Tokens, Paragraph);

  // A run of declarations has one state space.
  auto IsDeclaration = [](const Statement &S) {
    return S.is(StatementKind::Declaration);
  };
  while (!(Paragraph = Paragraph.drop_until(IsDeclaration)).empty()) {
    StringRef Word = Tokens[Paragraph.front().Begin].text();
    ArrayRef<Statement> Run = Paragraph.take_while([&](const Statement &S) {
      return S.is(StatementKind::Comment) || Tokens[S.Begin].text() == Word;
    });
    alignBodiesOf(StatementKind::Declaration, Tokens, Run);
    Paragraph = Paragraph.drop_front(Run.size());
  }
}

/// The columns that \p Tok takes. What is no printable UTF-8 takes one a byte.
static size_t getWidth(const FormatToken &Tok) {
  if (Tok.isCode() || isASCII(Tok.text()))
    return Tok.Size;
  int Width = sys::unicode::columnWidthUTF8(Tok.text());
  return Width < 0 ? Tok.Size : Width;
}

namespace {
/// Comments on consecutive lines that are to start in one column.
class CommentColumn {
public:
  explicit CommentColumn(size_t Limit) : Limit(Limit) {}

  /// The code before \p Comment ends at the column \p CodeEnd.
  void add(FormatToken &Comment, size_t CodeEnd) {
    if (!Comment.ContinuesComment) {
      size_t First = CodeEnd + SpacesBeforeComment;
      size_t Last = std::clamp(Limit - std::min(Limit, getWidth(Comment)),
                               First, First + MaxCommentShift);
      if (First > Rightmost || Last < Leftmost)
        finish();
      Leftmost = std::max(Leftmost, First);
      Rightmost = std::min(Rightmost, Last);
    }
    Members.emplace_back(&Comment, CodeEnd);
  }

  void finish() {
    for (auto [Comment, CodeEnd] : Members)
      Comment->Spaces = Leftmost - CodeEnd;
    Members.clear();
    Leftmost = 0;
    Rightmost = SIZE_MAX;
  }

private:
  size_t Limit;
  SmallVector<std::pair<FormatToken *, size_t>, 16> Members;
  /// The columns that suit all members.
  size_t Leftmost = 0, Rightmost = SIZE_MAX;
};
} // namespace

void layout::alignComments(TokenList Paragraph, const FormatStyle &Style) {
  CommentColumn Comments(Style.ColumnLimit);
  while (!Paragraph.empty()) {
    size_t Length = 1;
    while (Length != Paragraph.size() && !Paragraph[Length].Newlines)
      ++Length;
    TokenList Line = Paragraph.take_front(Length);
    Paragraph = Paragraph.drop_front(Length);

    FormatToken &Last = Line.back();
    if (Last.Role != FormatToken::Comment ||
        (Length == 1 && !Last.ContinuesComment) ||
        any_of(Line, [](const FormatToken &T) { return T.spansLines(); })) {
      Comments.finish();
      continue;
    }
    size_t CodeEnd = 0;
    for (const FormatToken &Tok : Line.drop_back())
      CodeEnd += Tok.Spaces + getWidth(Tok);
    Comments.add(Last, CodeEnd);
  }
  Comments.finish();
}
