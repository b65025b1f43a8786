//===- LineTable.h - From a pointer to a line and column --------*- C++ -*-===//
//
// SourceMgr finds a column by walking back along the line, which is too slow
// for the megabyte lines of real initialisers. Here a look-up is a binary
// search, in an index that the first look-up builds.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LINETABLE_H
#define PTX_LINETABLE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/SMLoc.h"
#include <deque>

namespace ptx {

struct SourcePosition {
  /// Counted from 1. Columns are bytes.
  size_t Line = 0, Column = 0;
  /// Bytes from the start of the buffer.
  size_t Offset = 0;
};

/// Threads may share a table once it has answered one look-up.
class LineTable {
public:
  explicit LineTable(llvm::StringRef Buffer = {}) : Buffer(Buffer) {}

  /// Whether \p Loc is in the buffer or at its end.
  bool contains(llvm::SMLoc Loc) const {
    return Loc.isValid() && Loc.getPointer() >= Buffer.begin() &&
           Loc.getPointer() <= Buffer.end();
  }

  /// The buffer must contain \p Loc.
  SourcePosition getPosition(llvm::SMLoc Loc) const;

  /// The text of a line that getPosition named, without its LF or CR LF.
  llvm::StringRef getLine(size_t Line) const;

private:
  llvm::StringRef Buffer;
  /// A vector would touch four times the memory as it grows.
  mutable std::deque<size_t> LineStarts;
};

} // namespace ptx

#endif // PTX_LINETABLE_H
