//===- Params.h - The parameters of messages --------------------*- C++ -*-===//
//
// LLVM's structs for whole messages refuse a URI that is not a file's, such as
// that of a buffer that was never saved. So the members are read one by one.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_PTX_LSP_PARAMS_H
#define PTX_TOOLS_PTX_LSP_PARAMS_H

#include "Connection.h"
#include "llvm/ADT/StringExtras.h"
#include <algorithm>
#include <climits>

namespace ptx {

class Params {
public:
  explicit Params(const llvm::json::Value &Root) : Root(Root) {}

  /// \p Path is names with dots between: "textDocument.uri". Null if there is
  /// no such member.
  const llvm::json::Value *find(llvm::StringRef Path) const {
    const llvm::json::Value *Value = &Root;
    for (llvm::StringRef Name : llvm::split(Path, '.')) {
      const llvm::json::Object *Object = Value ? Value->getAsObject() : nullptr;
      Value = Object ? Object->get(Name) : nullptr;
    }
    return Value;
  }

  bool isTrue(llvm::StringRef Path) const {
    const llvm::json::Value *Value = find(Path);
    return Value && Value->getAsBoolean().value_or(false);
  }

  /// The error is the protocol's for invalid parameters.
  template <typename T> llvm::Error get(llvm::StringRef Path, T &Out) const {
    const llvm::json::Value *Value = find(Path);
    llvm::json::Path::Root Where(Path);
    if (Value && fromJSON(*Value, Out, llvm::json::Path(Where)))
      return llvm::Error::success();
    return makeError(
        llvm::lsp::ErrorCode::InvalidParams,
        "'" + Path + "' is " +
            (Value ? "invalid: " + toString(Where.getError()) : "missing"));
  }

  /// LLVM's own reading of a Position would let a large number wrap around.
  llvm::Error get(llvm::StringRef Path, llvm::lsp::Position &Out) const {
    int64_t Line, Column;
    if (llvm::Error E = get((Path + ".line").str(), Line))
      return E;
    if (llvm::Error E = get((Path + ".character").str(), Column))
      return E;
    Out.line = std::clamp<int64_t>(Line, -1, INT_MAX);
    Out.character = std::clamp<int64_t>(Column, -1, INT_MAX);
    return llvm::Error::success();
  }
  llvm::Error get(llvm::StringRef Path, llvm::lsp::Range &Out) const {
    if (llvm::Error E = get((Path + ".start").str(), Out.start))
      return E;
    return get((Path + ".end").str(), Out.end);
  }

private:
  const llvm::json::Value &Root;
};

} // namespace ptx

#endif // PTX_TOOLS_PTX_LSP_PARAMS_H
