//===- Encoding.h - Diagnostics and places as JSON --------------*- C++ -*-===//
//
// What both the answers to requests and the published diagnostics have.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_PTX_LSP_ENCODING_H
#define PTX_TOOLS_PTX_LSP_ENCODING_H

#include "Document.h"

namespace ptx {

/// The URI of the file that \p Origin names. A relative name is taken to be in
/// the folder of \p Doc, so there is none if that is no file.
std::optional<std::string> getURI(const Document &Doc,
                                  const SourceOrigin &Origin);

llvm::json::Value encodeLocation(const Document &Doc, llvm::StringRef Part);
std::optional<llvm::json::Value> encodeLocation(const Document &Doc,
                                                const SourceOrigin &Origin);

/// What \p D covers; the start of the text if it is about all of it.
llvm::StringRef getPlace(const Document &Doc, const Diagnostic &D);

llvm::json::Value encodeDiagnostic(const Document &Doc, const Diagnostic &D);

} // namespace ptx

#endif // PTX_TOOLS_PTX_LSP_ENCODING_H
