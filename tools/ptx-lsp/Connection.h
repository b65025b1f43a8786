//===- Connection.h - Messages from and to the client -----------*- C++ -*-===//
//
// JSON-RPC over a pair of streams. LLVM's JSONTransport writes errors and
// notifications, but its loop cannot read for us: it answers nothing to text
// that is no JSON, ends the session at JSON that is no message, and never finds
// the next message after a header without a length.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_PTX_LSP_CONNECTION_H
#define PTX_TOOLS_PTX_LSP_CONNECTION_H

#include "llvm/Support/LSP/Transport.h"
#include <mutex>

namespace ptx {

class Connection {
public:
  struct Message {
    std::string Method;
    llvm::json::Value Params;
    /// Unless it is a notification.
    std::optional<llvm::json::Value> Id;
  };

  Connection(std::FILE *In, llvm::raw_ostream &Out)
      : In(In), Out(Out), Transport(In, Out) {}

  /// The next request or notification, or nothing at the end of the input.
  /// Whatever is malformed on the way is answered with an error.
  std::optional<Message> receive();

  /// Sends what \p Answer writes, or its error. A result is never built as a
  /// whole, since each json::Object takes kilobytes and it can have millions.
  void reply(const llvm::json::Value &Id,
             llvm::function_ref<llvm::Error(llvm::json::OStream &)> Answer);
  /// Any thread may call this.
  void notify(llvm::StringRef Method, llvm::json::Value Params);

private:
  void refuse(llvm::json::Value Id, llvm::Error Reason);

  std::FILE *In;
  llvm::raw_ostream &Out;
  llvm::lsp::JSONTransport Transport;
  std::mutex OutputLock;
};

inline llvm::Error makeError(llvm::lsp::ErrorCode Code,
                             const llvm::Twine &Message) {
  return llvm::make_error<llvm::lsp::LSPError>(Message.str(), Code);
}

} // namespace ptx

#endif // PTX_TOOLS_PTX_LSP_CONNECTION_H
