//===- Server.cpp - A session with one client -----------------------------===//
//
// The life cycle of the protocol, and the notifications that keep the documents
// in step with the editor.
//
//===----------------------------------------------------------------------===//

#include "Server.h"

using namespace llvm;

namespace ptx {

using lsp::ErrorCode;

bool Server::run() {
  while (std::optional<Connection::Message> M = Client.receive()) {
    Params Args(M->Params);
    if (M->Id) {
      Client.reply(*M->Id, [&](json::OStream &Out) {
        return answer(M->Method, Args, Out);
      });
    } else if (M->Method == "exit") {
      break;
    } else if (Error E = handleNotification(M->Method, Args)) {
      // A notification has no reply, but the user should know.
      handleAllErrors(std::move(E), [&](const lsp::LSPError &Fault) {
        std::string Text =
            "ptx-lsp ignored " + M->Method + ": " + Fault.message;
        Client.notify("window/showMessage",
                      lsp::ShowMessageParams(lsp::MessageType::Error, Text));
      });
    }
  }
  return Now == Phase::ShutDown;
}

json::Value Server::initialize(const Params &Args) {
  Now = Phase::Running;
  Abilities.NestedSymbols =
      Args.isTrue("capabilities.textDocument.documentSymbol."
                  "hierarchicalDocumentSymbolSupport");
  Abilities.LabelOffsets =
      Args.isTrue("capabilities.textDocument.signatureHelp."
                  "signatureInformation.parameterInformation."
                  "labelOffsetSupport");
  return json::Object{{"capabilities", getCapabilities()},
                      {"serverInfo", json::Object{{"name", "ptx-lsp"},
                                                  {"version", PTX_VERSION}}}};
}

Error Server::answer(StringRef Method, const Params &Args, json::OStream &Out) {
  if (Now == Phase::ShutDown)
    return makeError(ErrorCode::InvalidRequest, "the server is shut down");
  if (Method == "initialize") {
    if (Now != Phase::Starting)
      return makeError(ErrorCode::InvalidRequest,
                       "the server is already initialized");
    Out.value(initialize(Args));
    return Error::success();
  }
  if (Now == Phase::Starting)
    return makeError(ErrorCode::ServerNotInitialized,
                     "the first request must be 'initialize'");
  if (Method == "shutdown") {
    Now = Phase::ShutDown;
    Diagnostics.finish();
    Out.value(nullptr);
    return Error::success();
  }

  const RequestInfo *Info = findRequest(Method);
  if (!Info)
    return makeError(ErrorCode::MethodNotFound,
                     "unknown method " + quote(Method));
  Expected<const Document &> Doc = getDocument(Args);
  if (!Doc)
    return Doc.takeError();
  const char *Pointer = nullptr;
  if (Info->TakesPosition) {
    lsp::Position Position;
    if (Error E = Args.get("position", Position))
      return E;
    if (Error E = Doc->Text.getPointer(Position).moveInto(Pointer))
      return E;
  }
  return Info->Answer(
      {Args, *Doc, Pointer, Abilities, Options.Style, Diagnostics, Out});
}

Error Server::handleNotification(StringRef Method, const Params &Args) {
  if (Now != Phase::Running)
    return Error::success();
  if (Method == "textDocument/didOpen")
    return open(Args);
  if (Method == "textDocument/didChange")
    return change(Args);
  if (Method == "textDocument/didClose")
    return close(Args);
  // The protocol has a server ignore the notifications that it does not know.
  return Error::success();
}

Expected<const Document &> Server::getDocument(const Params &Args) const {
  std::string URI;
  if (Error E = Args.get("textDocument.uri", URI))
    return E;
  auto It = Documents.find(URI);
  if (It == Documents.end())
    return makeError(ErrorCode::InvalidParams, quote(URI) + " is not open");
  return *It->second;
}

Error Server::setDocument(const Params &Args, const std::string &URI,
                          TextBuffer Text) {
  int64_t Version;
  if (Error E = Args.get("textDocument.version", Version))
    return E;
  auto Doc = std::make_shared<const Document>(URI, Version, std::move(Text),
                                              Options.Permissive);
  Diagnostics.update(Doc);
  Documents[Doc->URI] = Doc;
  return Error::success();
}

Error Server::open(const Params &Args) {
  std::string URI, Text;
  if (Error E = Args.get("textDocument.uri", URI))
    return E;
  if (Error E = Args.get("textDocument.text", Text))
    return E;
  return setDocument(Args, URI, TextBuffer(std::move(Text)));
}

static Error applyChange(const Params &Args, TextBuffer &Text) {
  lsp::TextDocumentContentChangeEvent Change;
  if (Error E = Args.get("text", Change.text))
    return E;
  if (const json::Value *Range = Args.find("range");
      Range && !Range->getAsNull())
    if (Error E = Args.get("range", Change.range.emplace()))
      return E;
  return Text.apply(Change);
}

Error Server::change(const Params &Args) {
  Expected<const Document &> Doc = getDocument(Args);
  if (!Doc)
    return Doc.takeError();
  const json::Value *Changes = Args.find("contentChanges");
  if (!Changes || !Changes->getAsArray())
    return makeError(ErrorCode::InvalidParams,
                     "'contentChanges' must be an array");
  TextBuffer Text = Doc->Text;
  for (const json::Value &Change : *Changes->getAsArray())
    if (Error E = applyChange(Params(Change), Text))
      return E;
  return setDocument(Args, Doc->URI, std::move(Text));
}

Error Server::close(const Params &Args) {
  Expected<const Document &> Doc = getDocument(Args);
  if (!Doc)
    return Doc.takeError();
  std::string URI = Doc->URI;
  Diagnostics.close(URI);
  Documents.erase(URI);
  return Error::success();
}

} // namespace ptx
