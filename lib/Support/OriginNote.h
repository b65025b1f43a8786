//===- OriginNote.h - The note that leads to another source -----*- C++ -*-===//
//
// What line markers and .loc directives have in common.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SUPPORT_ORIGINNOTE_H
#define PTX_LIB_SUPPORT_ORIGINNOTE_H

#include "ptx/Diagnostic.h"

namespace ptx {

/// The name of the file that the string \p Written stands for. Empty if that is
/// too long for a path.
std::string decodeFileName(llvm::StringRef Written);

DiagnosticNote makeOriginNote(SourceOrigin Origin);

/// How a note of \p Kind words \p Place in its message.
std::string describeOrigin(SourceOrigin::OriginKind Kind,
                           const llvm::Twine &Place);

} // namespace ptx

#endif // PTX_LIB_SUPPORT_ORIGINNOTE_H
