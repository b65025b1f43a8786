//===- OriginNote.h - From a .loc to a note ---------------------*- C++ -*-===//
//
// The note that leads from a diagnostic to the source that was compiled.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_IR_ORIGINNOTE_H
#define PTX_LIB_IR_ORIGINNOTE_H

#include "ptx/Decl.h"
#include "ptx/Diagnostic.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace ptx {

/// Adds a note that says that the code of \p D comes from \p Position, if that
/// is a place. \p GetFileName returns "" for an index that no .file has.
void addOriginNote(Diagnostic &D, DebugPosition Position,
                   llvm::function_ref<llvm::StringRef(uint32_t)> GetFileName);

} // namespace ptx

#endif // PTX_LIB_IR_ORIGINNOTE_H
