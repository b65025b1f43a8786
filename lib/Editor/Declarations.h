//===- Declarations.h - A symbol in words -----------------------*- C++ -*-===//
//
// For the one line that completion and the outline show, and for hovers.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_EDITOR_DECLARATIONS_H
#define PTX_LIB_EDITOR_DECLARATIONS_H

#include "ptx/Decl.h"
#include <string>

namespace ptx::editor {

/// Its declaration on one line, without any initialiser or body.
std::string getDeclaration(const Symbol &Sym);

/// Its type, ".b32" or ".shared .b8[512]", or else its kind.
std::string getShortType(const Symbol &Sym);

/// A sentence, in Markdown, on its kind, state space and size.
std::string summarize(const Symbol &Sym);

/// \p Name itself if it is not a mangled name.
std::string demangleName(llvm::StringRef Name);

} // namespace ptx::editor

#endif // PTX_LIB_EDITOR_DECLARATIONS_H
