//===- Binaries.cpp - Fuzzing the reader of binaries ----------------------===//
//
// Most of what can go wrong is a read out of bounds, which ASan reports.
//
//===----------------------------------------------------------------------===//

#include "Binaries.h"
#include "ptx/Binary.h"
#include "ptx/Container.h"
#include "ptx/Limits.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx;

/// A larger claim is not read, since ASan would touch the memory for it.
static constexpr uint64_t MaxReadSize = 1 << 20;

static bool survivesRepacking(StringRef Text) {
  std::string Fatbin;
  raw_string_ostream OS(Fatbin);
  writeFatbin(OS, Text, /*Version=*/80, ptx::Target());
  std::vector<EmbeddedModule> Modules = cantFail(findModules({Fatbin, ""}));
  return Modules.size() == 1 &&
         cantFail(Modules.front().read())->getBuffer() == Text;
}

static Outcome checkModule(const EmbeddedModule &Module, StringRef Bytes) {
  Outcome Result;
  if (Module.Payload.begin() < Bytes.begin() ||
      Module.Payload.end() > Bytes.end())
    Result.Violation = "a payload lies outside the binary";
  else if (Module.Size > limits::FileBytes)
    Result.Violation = "a module is larger than the limit";
  if (!Result.Violation.empty() || Module.Size > MaxReadSize)
    return Result;

  std::unique_ptr<MemoryBuffer> Text;
  if (errorToBool(Module.read().moveInto(Text)))
    return Result;
  Result.IsAccepted = true;
  if (Text->getBufferSize() > Module.Size || *Text->getBufferEnd())
    Result.Violation = "a module's text does not end within its size";
  else if (!survivesRepacking(Text->getBuffer()))
    Result.Violation = "a module changes when it is packed and read again";
  return Result;
}

Outcome ptx::checkBinaryProperties(StringRef Original) {
  // With nothing after it, so that ASan sees a read of one byte too many.
  std::vector<char> Copy(Original.begin(), Original.end());
  StringRef Bytes(Copy.data(), Copy.size());
  Outcome Result;
  std::vector<EmbeddedModule> Modules;
  if (errorToBool(findModules({Bytes, "../in put.a"}).moveInto(Modules)))
    return Result;

  Result.IsAccepted = !Modules.empty();
  StringSet<> Names;
  for (const EmbeddedModule &Module : Modules) {
    Outcome Part = checkModule(Module, Bytes);
    std::string Name = Module.getFileName();
    if (StringRef(Name).contains('/') || !Names.insert(Name).second)
      Part.Violation = "a file's name has a slash or is taken";
    if (!Part.Violation.empty())
      return Part;
    Result.IsAccepted &= Part.IsAccepted;
  }
  return Result;
}

std::string ptx::mutateBinary(StringRef Bytes, std::mt19937 &Random) {
  std::string Result = Bytes.str();
  if (Bytes.empty())
    return Result;
  size_t At = Random() % Bytes.size();
  switch (Random() % 8) {
  case 0:
    return Result.substr(0, At);
  case 1:
    return Result.erase(At, 1 + Random() % 16);
  case 2:
    return Result.insert(At, Bytes.substr(Random() % Bytes.size(), 128));
  case 3:
    Result[At] = char(Result[At] ^ 1 << Random() % 8);
    return Result;
  case 4: // An archive's numbers are in decimal.
    Result[At] = char('0' + Random() % 10);
    return Result;
  default:
    break;
  }
  // Sets what may be a field to a value near an edge.
  size_t Width = size_t(2) << Random() % 3;
  At -= At % Width;
  const uint64_t Edges[] = {0,
                            64,
                            Bytes.size() - At,
                            Bytes.size(),
                            uint64_t(1) << (8 * Width - 1),
                            limits::FileBytes};
  uint64_t Value = Edges[Random() % std::size(Edges)];
  Value += Random() % 3 - uint64_t(1);
  for (size_t I = 0; I != Width && At + I != Result.size(); ++I)
    Result[At + I] = char(Value >> 8 * I);
  return Result;
}
