//===- TextBuffer.cpp - Text, and the protocol's positions in it ----------===//
//
// A change finds only its own lines anew, since one message can have thousands
// of changes.
//
//===----------------------------------------------------------------------===//

#include "TextBuffer.h"
#include "Connection.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx;

TextBuffer::TextBuffer(std::string Content)
    : Text(std::move(Content)), Lines(findLines(0, Text.size() + 1)) {}

std::vector<TextBuffer::Line> TextBuffer::findLines(size_t Begin,
                                                    size_t End) const {
  std::vector<Line> Found;
  const char *First = Text.data(), *Last = First + Text.size();
  for (const char *P = First + Begin; P < First + End; ++P) {
    size_t Start = P - First;
    char Bits = 0;
    for (; P != Last && *P != '\n' && *P != '\r'; ++P)
      Bits |= *P;
    P += P[0] == '\r' && P[1] == '\n';
    Found.push_back({Start, isASCII(Bits)});
  }
  return Found;
}

size_t TextBuffer::getLineNumber(size_t Offset) const {
  return partition_point(Lines, [&](Line L) { return L.Start <= Offset; }) -
         Lines.begin() - 1;
}

/// How many UTF-16 units the character has that starts with \p Byte; 0 if that
/// starts none.
static int countUnits(unsigned char Byte) {
  return (Byte & 0xC0) == 0x80 ? 0 : Byte >= 0xF0 ? 2 : 1;
}

Expected<const char *> TextBuffer::getPointer(lsp::Position P) const {
  if (P.line < 0 || P.character < 0)
    return makeError(lsp::ErrorCode::InvalidParams,
                     "a position cannot be negative");
  size_t Number = P.line;
  if (Number >= Lines.size())
    return makeError(lsp::ErrorCode::InvalidParams,
                     formatv("line {0} is past the end of the document, whose "
                             "last line is {1}",
                             Number, Lines.size() - 1));
  StringRef Rest =
      getText()
          .slice(Lines[Number].Start, Number + 1 == Lines.size()
                                          ? Text.size()
                                          : Lines[Number + 1].Start)
          .rtrim("\r\n");
  if (Lines[Number].IsASCII)
    return Rest.take_front(P.character).end();
  for (int Units = 0; !Rest.empty() && Units < P.character;) {
    Units += countUnits(Rest.front());
    Rest = Rest.substr(getNumBytesForUTF8(Rest.front()));
  }
  return Rest.begin();
}

Expected<StringRef> TextBuffer::getPart(lsp::Range R) const {
  // Some editors take the last line to end in a newline, even if it does not.
  bool StartsAtEnd = R.start == lsp::Position(Lines.size(), 0);
  const char *Begin = getText().end(), *End = Begin;
  if (R.end < R.start)
    return makeError(lsp::ErrorCode::InvalidParams,
                     "the range ends before it starts");
  if (!StartsAtEnd)
    if (Error E = getPointer(R.start).moveInto(Begin))
      return E;
  if (size_t(R.end.line) < Lines.size())
    if (Error E = getPointer(R.end).moveInto(End))
      return E;
  return StringRef(Begin, End - Begin);
}

lsp::Position TextBuffer::getPosition(const char *Pointer) const {
  size_t Offset = Pointer - Text.data();
  size_t Number = getLineNumber(Offset);
  StringRef Before = getText().slice(Lines[Number].Start, Offset);
  if (Lines[Number].IsASCII)
    return lsp::Position(Number, Before.size());
  int Units = 0;
  for (char Byte : Before)
    Units += countUnits(Byte);
  return lsp::Position(Number, Units);
}

Error TextBuffer::apply(const lsp::TextDocumentContentChangeEvent &Change) {
  if (!Change.range) {
    *this = TextBuffer(Change.text);
    return Error::success();
  }
  StringRef Old;
  if (Error E = getPart(*Change.range).moveInto(Old))
    return E;
  // The line before comes too, since an LF can join the CR that ends it.
  size_t Offset = Old.begin() - Text.data();
  auto First = Lines.begin() + getLineNumber(Offset - (Offset != 0));
  auto Kept = Lines.begin() + getLineNumber(Offset + Old.size()) + 1;
  Text.replace(Offset, Old.size(), Change.text);
  for (Line &L : make_range(Kept, Lines.end()))
    L.Start += Change.text.size() - Old.size();
  std::vector<Line> New = findLines(
      First->Start, Kept == Lines.end() ? Text.size() + 1 : Kept->Start);
  Lines.insert(Lines.erase(First, Kept), New.begin(), New.end());
  return Error::success();
}
