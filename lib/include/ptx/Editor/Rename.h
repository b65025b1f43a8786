//===- Rename.h - Giving a declaration another name -------------*- C++ -*-===//
//
// A range such as %r<8> is renamed as a whole, at its declaration. Each error
// is a message for the user.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_EDITOR_RENAME_H
#define PTX_EDITOR_RENAME_H

#include "ptx/Editor/Index.h"

namespace ptx::editor {

/// The name at \p Position, if it can be renamed.
llvm::Expected<const Occurrence *> prepareRename(const Index &Source,
                                                 const char *Position);

/// The parts of the text to replace by \p NewName, in order. Fails if that
/// would bring an error, or change what any name means.
llvm::Expected<std::vector<llvm::StringRef>>
rename(const Index &Source, const char *Position, llvm::StringRef NewName);

} // namespace ptx::editor

#endif // PTX_EDITOR_RENAME_H
