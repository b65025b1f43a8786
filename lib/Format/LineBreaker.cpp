//===- LineBreaker.cpp - Indenting and wrapping a statement ---------------===//
//
// A line breaks only after a comma or an opcode, or inside the brackets of
// parameters or of an initialiser. An item is what stands between two commas,
// with the second. There is no search: each kind of list has one layout.
//
//===----------------------------------------------------------------------===//

#include "Layout.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/bit.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::layout;

/// Deeper scopes and lists are not indented further, so that the output stays
/// in proportion to the input.
static constexpr unsigned MaxDepth = 32;
/// The most columns that a line is indented to line up with the one above.
static constexpr size_t MaxHangingIndent = 40;

namespace {
/// Breaks must be made from left to right.
class LineBreaker {
public:
  LineBreaker(TokenList Tokens, const Statement &S, const FormatStyle &Style,
              size_t Indent)
      : Tokens(Tokens), S(S), Step(Style.IndentWidth), Limit(Style.ColumnLimit),
        Indent(Indent), LineBegin(S.Begin), LineIndent(Indent) {}

  void indentKeptLines();
  void wrap();

private:
  /// The index at which each item starts, and then the end of the last.
  using Items = SmallVector<size_t, 16>;

  size_t getColumn(size_t Index) const {
    return LineIndent + Tokens[Index].Offset - Tokens[LineBegin].Offset;
  }
  size_t getWidth(size_t Begin, size_t End) const {
    return Tokens[End - 1].Offset + Tokens[End - 1].Size - Tokens[Begin].Offset;
  }
  bool fitsOnThisLine(size_t End) const {
    return LineIndent + getWidth(LineBegin, End) <= Limit;
  }
  /// The indent of lines that go on with the list that starts at \p Index.
  size_t hangUnder(size_t Index) const {
    size_t Column = getColumn(Index);
    return Column <= Indent + MaxHangingIndent
               ? Column
               : std::min(LineIndent, Indent + MaxHangingIndent) + Step;
  }
  void breakBefore(size_t Index, size_t Column) {
    FormatToken &Tok = Tokens[Index];
    Tok.Newlines = std::max(Tok.Newlines, 1U);
    Tok.Spaces = Column;
    LineBegin = Index;
    LineIndent = Column;
  }

  size_t findCloser(size_t Opener) const;
  Items splitItems(size_t Begin, size_t End) const;
  size_t findList(size_t Begin, size_t End) const;
  void wrapParameters();
  bool breaksAfterOpcode(const Items &List) const;
  bool needsPlainIndent(size_t Begin, size_t End) const;
  void wrapOperands();
  void wrapItem(size_t Begin, size_t End, unsigned Depth);
  void fillRows(const Items &List, size_t Column, unsigned Depth);

  TokenList Tokens;
  const Statement &S;
  size_t Step, Limit, Indent;
  size_t LineBegin, LineIndent;
};
} // namespace

void LineBreaker::indentKeptLines() {
  struct Bracket {
    size_t Contents, Closer;
  };
  SmallVector<Bracket, 4> Open = {{Indent + Step, Indent}};
  for (size_t Index = S.Begin + 1; Index != S.CodeEnd; ++Index) {
    const FormatToken &Tok = Tokens[Index];
    if (Tokens[Index - 1].isOpener()) {
      bool EndsLine =
          Tok.Newlines || (!Tok.isCode() && Tokens[Index + 1].Newlines);
      size_t Outer = std::min(LineIndent, Indent + MaxHangingIndent);
      Open.push_back({EndsLine ? Outer + Step : hangUnder(Index), Outer});
    }
    if (Tok.Role == FormatToken::HashLine && Tok.Newlines)
      breakBefore(Index, 0);
    else if (Tok.Newlines)
      breakBefore(Index,
                  Tok.isCloser() ? Open.back().Closer : Open.back().Contents);
    else if (Index == S.Body && LineBegin == S.Begin && !S.SharesLine &&
             !S.is(StatementKind::Function) &&
             getHeadWidth(Tokens, S) <= MaxAlignedHead)
      Open.front().Contents = hangUnder(Index);
    if (Tok.isCloser() && Open.size() > 1)
      Open.pop_back();
  }
}

/// A statement that is wrapped is not malformed, so its brackets balance.
size_t LineBreaker::findCloser(size_t Opener) const {
  size_t Index = Opener;
  for (size_t Open = 1; Open;) {
    ++Index;
    Open += Tokens[Index].isOpener();
    Open -= Tokens[Index].isCloser();
  }
  return Index;
}

LineBreaker::Items LineBreaker::splitItems(size_t Begin, size_t End) const {
  Items List = {Begin};
  for (size_t Index = Begin; Index + 1 < End; ++Index) {
    if (Tokens[Index].isOpener())
      Index = findCloser(Index);
    else if (Tokens[Index].is(Token::Comma))
      List.push_back(Index + 1);
  }
  List.push_back(End);
  return List;
}

/// The first opening bracket that has a comma in it, or \p End.
size_t LineBreaker::findList(size_t Begin, size_t End) const {
  for (size_t Index = Begin; Index != End; ++Index) {
    if (!Tokens[Index].isOpener())
      continue;
    size_t Opener = Index;
    for (size_t Closer = findCloser(Opener); Index != Closer; ++Index)
      if (Tokens[Index].is(Token::Comma))
        return Opener;
  }
  return End;
}

/// Each row gets the same power of two of items, so that they can be counted.
void LineBreaker::fillRows(const Items &List, size_t Column, unsigned Depth) {
  size_t Count = List.size() - 1;
  auto RowsFit = [&](size_t PerRow) {
    for (size_t Row = 0; Row < Count; Row += PerRow)
      if (Column + getWidth(List[Row], List[std::min(Row + PerRow, Count)]) >
          Limit)
        return false;
    return true;
  };
  size_t PerRow = bit_ceil(Count);
  while (PerRow > 1 && !RowsFit(PerRow))
    PerRow /= 2;
  for (size_t Row = 0; Row < Count; Row += PerRow) {
    if (Row)
      breakBefore(List[Row], Column);
    if (PerRow == 1)
      wrapItem(List[Row], List[Row + 1], Depth + 1);
  }
}

/// Wraps the list in an item, if the item does not fit where it starts.
void LineBreaker::wrapItem(size_t Begin, size_t End, unsigned Depth) {
  if (fitsOnThisLine(End) || Depth == MaxDepth)
    return;
  size_t Opener = findList(Begin, End);
  if (Opener == End)
    return;
  size_t Closer = findCloser(Opener);
  Items List = splitItems(Opener + 1, Closer);
  if (Depth || !Tokens[Opener - 1].is(Token::Equal)) {
    List.back() = End;
    return fillRows(List, hangUnder(Opener + 1), Depth);
  }
  breakBefore(Opener + 1, Indent + Step);
  fillRows(List, Indent + Step, Depth);
  breakBefore(Closer, Indent);
}

void LineBreaker::wrapParameters() {
  size_t Opener = S.Body + 1;
  if (Opener == S.CodeEnd || !Tokens[Opener].is(Token::LParen))
    return;
  size_t Closer = findCloser(Opener);
  if (Closer == Opener + 1)
    return;
  Items List = splitItems(Opener + 1, Closer);
  for (size_t Begin : ArrayRef(List).drop_back())
    breakBefore(Begin, Indent + Step);
  breakBefore(Closer, Indent);
}

/// Whether the first operand should go below the opcode.
bool LineBreaker::breaksAfterOpcode(const Items &List) const {
  // At the start of a line, any other name could be taken for an opcode.
  const FormatToken &First = Tokens[S.Body];
  bool CanStartLine = First.isOpener() || First.isNumber() ||
                      (First.isName() && (First.text().front() == '%' ||
                                          Tokens[S.Body + 1].is(Token::Comma)));
  if (!S.is(StatementKind::Instruction) || !CanStartLine || !First.Spaces)
    return false;
  return getHeadWidth(Tokens, S) > MaxAlignedHead ||
         needsPlainIndent(List[0], List[1]);
}

/// Whether an item that cannot be wrapped is too long to go under the first
/// operand, but not too long for any line.
bool LineBreaker::needsPlainIndent(size_t Begin, size_t End) const {
  size_t Width = getWidth(Begin, End);
  return getColumn(S.Body) + Width > Limit && Indent + Step + Width <= Limit &&
         findList(Begin, End) == End;
}

void LineBreaker::wrapOperands() {
  Items List = splitItems(S.Body, S.CodeEnd);
  if (breaksAfterOpcode(List)) {
    breakBefore(S.Body, Indent + Step);
    if (fitsOnThisLine(S.CodeEnd))
      return;
  }
  size_t Column = hangUnder(S.Body);
  for (size_t Item = 1; Item + 1 < List.size(); ++Item)
    if (needsPlainIndent(List[Item], List[Item + 1]))
      Column = Indent + Step;

  bool LastEndsLine = false;
  for (size_t Item = 0; Item + 1 != List.size(); ++Item) {
    size_t Begin = List[Item], End = List[Item + 1];
    bool IsList = findList(Begin, End) != End;
    bool IsVector = IsList && Tokens[Begin].is(Token::LBrace);
    // A name that is too long for any line may as well stay where it is.
    bool GainsFromBreak = !fitsOnThisLine(End) &&
                          (IsList || Column + getWidth(Begin, End) <= Limit);
    if (Item && (LastEndsLine || IsVector || GainsFromBreak))
      breakBefore(Begin, Column);
    wrapItem(Begin, End, 0);
    LastEndsLine = IsVector || LineBegin > Begin;
  }
}

void LineBreaker::wrap() {
  if (!S.Body || fitsOnThisLine(S.CodeEnd))
    return;
  if (S.is(StatementKind::Function) || S.is(StatementKind::Prototype))
    wrapParameters();
  else
    wrapOperands();
}

void layout::breakLines(TokenList Tokens, const Statement &S,
                        const FormatStyle &Style) {
  FormatToken &First = Tokens[S.Begin];
  unsigned Depth = std::min(S.Depth, MaxDepth);
  if (S.is(StatementKind::Label) && Depth)
    --Depth;
  if (S.is(StatementKind::EndOfFile) || First.Role == FormatToken::HashLine)
    Depth = 0;
  unsigned Indent = Depth * Style.IndentWidth;
  First.Spaces = S.SharesLine ? !S.is(StatementKind::Empty) : Indent;
  if (!S.SharesLine && !S.is(StatementKind::EndOfFile))
    First.Newlines = std::max(First.Newlines, 1U);

  LineBreaker Breaker(Tokens, S, Style, Indent);
  if (S.KeepsLines)
    Breaker.indentKeptLines();
  else
    Breaker.wrap();
}
