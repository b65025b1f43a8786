//===- OtherInputs.h - What all of ptxas's inputs define --------*- C++ -*-===//
//
// ptxas makes one cubin of all its inputs. Each is checked alone here, so a
// caller that has read them all says what they provide for one another.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_OTHERINPUTS_H
#define PTX_OTHERINPUTS_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringRef.h"

namespace ptx {

struct OtherInputs {
  /// Of the names that -e gives: those that some input defines as a kernel, and
  /// those that one declares in any way and scope.
  llvm::DenseSet<llvm::StringRef> DefinedKernels, DeclaredNames;
  /// The names of the sections of all inputs.
  llvm::DenseSet<llvm::StringRef> Sections;
  /// The declarations whose storage or body is in an earlier input, and in a
  /// later one. Each is known by where its name starts in the parsed text.
  llvm::DenseSet<const char *> DefinedEarlier, DefinedLater;
};

} // namespace ptx

#endif // PTX_OTHERINPUTS_H
