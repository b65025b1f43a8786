//===- Requests.h - The requests about a document ---------------*- C++ -*-===//
//
// Each turns the protocol's parameters into a question for ptx/Editor or the
// formatter, and the answer into JSON.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_PTX_LSP_REQUESTS_H
#define PTX_TOOLS_PTX_LSP_REQUESTS_H

#include "Params.h"
#include "Publisher.h"
#include "ptx/Format.h"

namespace ptx {

/// What the client has said that it understands.
struct ClientAbilities {
  bool NestedSymbols = false;
  bool LabelOffsets = false;
};

struct Request {
  const Params &Args;
  const Document &Doc;
  /// Null unless the method takes a position.
  const char *Position;
  const ClientAbilities &Client;
  const FormatStyle &Style;
  Publisher &Diagnostics;
  /// For the result, of which nothing is written before an error.
  llvm::json::OStream &Out;
};

struct RequestInfo {
  /// After "textDocument/".
  llvm::StringLiteral Method;
  bool TakesPosition;
  llvm::Error (*Answer)(const Request &);
};

/// Null if there is no such method.
const RequestInfo *findRequest(llvm::StringRef Method);

/// The ServerCapabilities that announce them all.
llvm::json::Object getCapabilities();

} // namespace ptx

#endif // PTX_TOOLS_PTX_LSP_REQUESTS_H
