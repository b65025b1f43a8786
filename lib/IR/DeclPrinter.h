//===- DeclPrinter.h - Declarations as PTX text -----------------*- C++ -*-===//
//
// The specifiers that variables and functions share.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_IR_DECLPRINTER_H
#define PTX_LIB_IR_DECLPRINTER_H

#include "ptx/Decl.h"

namespace ptx {

/// With a space after it, if there is one.
void printLinkage(llvm::raw_ostream &OS, Linkage Link);
/// With a space before it, if there is one.
void printUnified(llvm::raw_ostream &OS, std::optional<UnifiedId> Id);

} // namespace ptx

#endif // PTX_LIB_IR_DECLPRINTER_H
