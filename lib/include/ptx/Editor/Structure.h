//===- Structure.h - The parts of a text ------------------------*- C++ -*-===//
//
// What an editor lists in an outline, what it can fold, and what leads to the
// source that the PTX was compiled from.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_EDITOR_STRUCTURE_H
#define PTX_EDITOR_STRUCTURE_H

#include "ptx/Editor/Index.h"

namespace ptx::editor {

struct OutlineItem {
  enum ItemKind : uint8_t { Function, Variable, Label, Section };

  ItemKind Kind;
  /// Demangled.
  std::string Title;
  std::string Detail;
  /// All of it, and its name within that.
  llvm::StringRef Text, Name;
  std::vector<OutlineItem> Children = {};
};

/// The module's variables, functions and sections, and each function's
/// parameters, labels and variables in memory.
std::vector<OutlineItem> getOutline(const Index &Source);

struct Fold {
  /// From the opening bracket to the end of the last line before the closing
  /// one, or whole comments. It has a line break.
  llvm::StringRef Text;
  bool IsComment;
};

/// In the order of their start.
std::vector<Fold> getFolds(const Index &Source);

struct SourceLink {
  llvm::StringRef Text;
  /// The line is 0 for the name in a .file.
  SourceOrigin Target;
};

/// One for each .file, and for each position in a .loc whose file is declared.
std::vector<SourceLink> getLinks(const Index &Source);
/// The one at \p Position.
std::optional<SourceLink> findLink(const Index &Source, const char *Position);

} // namespace ptx::editor

#endif // PTX_EDITOR_STRUCTURE_H
