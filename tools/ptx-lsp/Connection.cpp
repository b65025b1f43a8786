//===- Connection.cpp - Messages from and to the client -------------------===//
//
// A message is header lines, an empty line, and as many bytes of JSON as the
// header Content-Length says.
//
//===----------------------------------------------------------------------===//

#include "Connection.h"
#include "llvm/ADT/SmallString.h"

using namespace llvm;
using namespace ptx;

using lsp::ErrorCode;

/// Without its LF. Nothing at the end of the input.
static std::optional<std::string> readLine(std::FILE *In) {
  std::string Line;
  for (int C; (C = std::getc(In)) != EOF; Line += char(C))
    if (C == '\n')
      return Line;
  return std::nullopt;
}

/// Reads a header. If the one before had no length or a wrong one, the rest of
/// its content is in front of this one's first line.
static Expected<size_t> readLength(std::FILE *In) {
  constexpr StringLiteral Field = "Content-Length:";
  constexpr size_t MaxLength = size_t(1) << 31;
  std::optional<size_t> Length;
  bool HasLines = false;
  while (std::optional<std::string> Line = readLine(In)) {
    StringRef Text = StringRef(*Line).trim();
    if (Text.empty() && HasLines)
      break;
    HasLines |= !Text.empty();
    size_t At = Text.rfind_insensitive(Field), Value;
    if (At != StringRef::npos &&
        !Text.drop_front(At + Field.size()).ltrim().getAsInteger(10, Value))
      Length = Value;
  }
  if (!Length || *Length > MaxLength)
    return makeError(ErrorCode::ParseError,
                     "the header needs a Content-Length of at most " +
                         Twine(MaxLength));
  return *Length;
}

/// json::parse recurses with no limit of its own.
static bool isTooDeep(StringRef Text) {
  constexpr int MaxDepth = 256;
  int Depth = 0;
  for (const char *P = Text.begin(), *End = Text.end(); P < End; ++P) {
    if (*P == '"')
      for (++P; P < End && *P != '"'; ++P)
        P += *P == '\\' && P + 1 != End;
    else if ((Depth += (*P == '[' || *P == '{') - (*P == ']' || *P == '}')) >
             MaxDepth)
      return true;
  }
  return false;
}

static Expected<json::Value> readContent(std::FILE *In) {
  Expected<size_t> Length = readLength(In);
  if (!Length)
    return Length.takeError();
  // In steps, so that memory follows the bytes and not the header's claim.
  constexpr size_t Step = size_t(1) << 20;
  std::string Text;
  while (Text.size() != *Length) {
    size_t Done = Text.size(), Count = std::min(Step, *Length - Done);
    Text.resize(Done + Count);
    if (std::fread(&Text[Done], 1, Count, In) != Count)
      return makeError(ErrorCode::ParseError, "the message is cut short");
  }
  if (isTooDeep(Text))
    return makeError(ErrorCode::ParseError, "the JSON is nested too deep");
  Expected<json::Value> Content = json::parse(Text);
  if (!Content)
    return makeError(ErrorCode::ParseError, "the message is no JSON: " +
                                                toString(Content.takeError()));
  return Content;
}

std::optional<Connection::Message> Connection::receive() {
  for (;;) {
    Expected<json::Value> Content = readContent(In);
    if (!Content && (std::feof(In) || std::ferror(In))) {
      consumeError(Content.takeError());
      return std::nullopt;
    }
    if (!Content) {
      refuse(nullptr, Content.takeError());
      continue;
    }

    json::Object Members;
    if (json::Object *Object = Content->getAsObject())
      Members = std::move(*Object);
    std::optional<StringRef> Method = Members.getString("method");
    const json::Value *Id = Members.get("id");
    bool HasValidId = Id && (Id->getAsString() || Id->getAsInteger());
    // We ask the client nothing, but a response must never be answered.
    if (!Method && Id && (Members.get("result") || Members.get("error")))
      continue;
    if (!Method || Members.getString("jsonrpc") != "2.0" ||
        (Id && !HasValidId)) {
      refuse(HasValidId ? *Id : nullptr,
             makeError(ErrorCode::InvalidRequest,
                       "a message must be an object with \"jsonrpc\": \"2.0\", "
                       "a \"method\", and a string or integer as any \"id\""));
      continue;
    }
    Message Result{Method->str(), nullptr, std::nullopt};
    if (Id)
      Result.Id = *Id;
    if (json::Value *Params = Members.get("params"))
      Result.Params = std::move(*Params);
    return Result;
  }
}

void Connection::refuse(json::Value Id, Error Reason) {
  std::lock_guard<std::mutex> Guard(OutputLock);
  Transport.reply(std::move(Id), std::move(Reason));
}

void Connection::reply(const json::Value &Id,
                       function_ref<Error(json::OStream &)> Answer) {
  SmallString<0> Text;
  raw_svector_ostream OS(Text);
  json::OStream JSON(OS);
  JSON.objectBegin();
  JSON.attribute("jsonrpc", "2.0");
  JSON.attribute("id", Id);
  JSON.attributeBegin("result");
  Error Failure = Answer(JSON);
  if (Failure)
    JSON.value(nullptr);
  JSON.attributeEnd();
  JSON.objectEnd();
  if (Failure)
    return refuse(Id, std::move(Failure));

  std::lock_guard<std::mutex> Guard(OutputLock);
  Out << "Content-Length: " << Text.size() << "\r\n\r\n" << Text;
  Out.flush();
}

void Connection::notify(StringRef Method, json::Value Params) {
  std::lock_guard<std::mutex> Guard(OutputLock);
  Transport.notify(Method, std::move(Params));
}
