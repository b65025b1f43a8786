//===- Server.h - A session with one client ---------------------*- C++ -*-===//
//
// Keeps the open documents, and handles one message after another. Each change
// is parsed before the next message is read, so an answer is never out of date.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_PTX_LSP_SERVER_H
#define PTX_TOOLS_PTX_LSP_SERVER_H

#include "Requests.h"

namespace ptx {

struct ServerOptions {
  bool Permissive = false;
  LintOptions Lint;
  FormatStyle Style;
};

class Server {
public:
  Server(Connection &Client, const ServerOptions &Options)
      : Client(Client), Options(Options), Diagnostics(Client, Options.Lint) {}

  /// Returns at `exit` or the end of the input: true if `shutdown` came first.
  bool run();

private:
  llvm::Error answer(llvm::StringRef Method, const Params &Args,
                     llvm::json::OStream &Out);
  llvm::json::Value initialize(const Params &Args);
  llvm::Error handleNotification(llvm::StringRef Method, const Params &Args);
  llvm::Error open(const Params &Args);
  llvm::Error change(const Params &Args);
  llvm::Error close(const Params &Args);

  /// The one that \p Args name.
  llvm::Expected<const Document &> getDocument(const Params &Args) const;
  llvm::Error setDocument(const Params &Args, const std::string &URI,
                          TextBuffer Text);

  enum class Phase { Starting, Running, ShutDown };

  Connection &Client;
  const ServerOptions Options;
  Phase Now = Phase::Starting;
  ClientAbilities Abilities;
  std::map<std::string, std::shared_ptr<const Document>> Documents;
  Publisher Diagnostics;
};

} // namespace ptx

#endif // PTX_TOOLS_PTX_LSP_SERVER_H
