//===- Connection.h - Messages from and to the client -----------*- C++ -*-===//
//
// JSON-RPC over a pair of streams. LLVM's JSONTransport writes the messages,
// but its loop cannot read them for us: it answers nothing to text that is no
// JSON, ends the session at JSON that is no message, and never finds the next
// message after a header without a length.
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
      : In(In), Transport(In, Out) {}

  /// The next request or notification, or nothing at the end of the input.
  /// Whatever is malformed on the way is answered with an error.
  std::optional<Message> receive();

  // Any thread may call these.
  void reply(llvm::json::Value Id, llvm::Expected<llvm::json::Value> Result);
  void notify(llvm::StringRef Method, llvm::json::Value Params);

private:
  std::FILE *In;
  llvm::lsp::JSONTransport Transport;
  std::mutex OutputLock;
};

inline llvm::Error makeError(llvm::lsp::ErrorCode Code,
                             const llvm::Twine &Message) {
  return llvm::make_error<llvm::lsp::LSPError>(Message.str(), Code);
}

} // namespace ptx

#endif // PTX_TOOLS_PTX_LSP_CONNECTION_H
