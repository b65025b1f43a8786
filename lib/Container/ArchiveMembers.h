//===- ArchiveMembers.h - The members of an archive -------------*- C++ -*-===//
//
// object::Archive would link every reader of LLVM's into a program, and with
// the one for bitcode all of the IR, whose options are set up at each start.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_CONTAINER_ARCHIVEMEMBERS_H
#define PTX_CONTAINER_ARCHIVEMEMBERS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace ptx {

/// Calls \p Visit with the name and the bytes of each file in \p Archive, which
/// is in the GNU or the BSD format, until that fails.
llvm::Error forEachMember(
    llvm::StringRef Archive,
    llvm::function_ref<llvm::Error(llvm::StringRef, llvm::StringRef)> Visit);

} // namespace ptx

#endif // PTX_CONTAINER_ARCHIVEMEMBERS_H
