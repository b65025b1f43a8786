//===- LineMarkers.h - From #line to a note ---------------------*- C++ -*-===//
//
// `#line 7 "gen.py"`, or cpp's `# 7 "gen.py" 1`, says that the next line of the
// text is line 7 of that file, the one after it line 8, and so on.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_LEXER_LINEMARKERS_H
#define PTX_LIB_LEXER_LINEMARKERS_H

#include "ptx/Diagnostic.h"
#include "ptx/LineTable.h"
#include <optional>
#include <vector>

namespace ptx {

struct LineMarker {
  /// Its digits, and the inside of its string.
  llvm::StringRef Number, File;

  /// Reads \p Line, which follows a `#`, if it is a marker.
  static std::optional<LineMarker> parse(llvm::StringRef Line);
};

/// The markers of one text, which the first diagnostic has it look for.
class LineMarkers {
public:
  /// \p Text must be followed by a NUL.
  explicit LineMarkers(llvm::StringRef Text) : Text(Text), Lines(Text) {}

  /// Adds a note with the line that the marker before \p D gives it, if any.
  void annotate(Diagnostic &D);

private:
  struct Entry {
    llvm::StringRef File;
    /// That of the next line, or more than 32 bits if it is too large.
    uint64_t Number;
  };

  void findAll();

  llvm::StringRef Text;
  LineTable Lines;
  bool HasSearched = false;
  std::vector<Entry> Markers;
};

} // namespace ptx

#endif // PTX_LIB_LEXER_LINEMARKERS_H
