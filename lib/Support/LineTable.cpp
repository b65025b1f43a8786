//===- LineTable.cpp - From a pointer to a line and column ----------------===//
//
// Indexes the starts of a buffer's lines.
//
//===----------------------------------------------------------------------===//

#include "ptx/LineTable.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace ptx;

SourcePosition LineTable::getPosition(SMLoc Loc) const {
  assert(contains(Loc) && "location in another buffer");
  if (LineStarts.empty()) {
    // A byte order mark takes no column in an editor.
    LineStarts.push_back(Buffer.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    for (size_t I = Buffer.find('\n'); I != StringRef::npos;
         I = Buffer.find('\n', I + 1))
      LineStarts.push_back(I + 1);
  }
  size_t Offset = Loc.getPointer() - Buffer.begin();
  if (Offset < LineStarts.front())
    return {1, 1, Offset};
  auto Next = upper_bound(LineStarts, Offset);
  return {size_t(Next - LineStarts.begin()), Offset - Next[-1] + 1, Offset};
}

StringRef LineTable::getLine(size_t Line) const {
  size_t End = Line < LineStarts.size() ? LineStarts[Line] - 1 : Buffer.size();
  StringRef Text = Buffer.slice(LineStarts[Line - 1], End);
  Text.consume_back("\r");
  return Text;
}
