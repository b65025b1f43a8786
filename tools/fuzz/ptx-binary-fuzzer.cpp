//===- ptx-binary-fuzzer.cpp - The libFuzzer target for binaries ----------===//
//
// docs/testing.md says how to run it.
//
//===----------------------------------------------------------------------===//

#include "Binaries.h"
#include "llvm/Support/ErrorHandling.h"
#include <algorithm>

extern "C" size_t LLVMFuzzerMutate(uint8_t *Data, size_t Size, size_t MaxSize);

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *Data, size_t Size,
                                          size_t MaxSize, unsigned Seed) {
  if (Seed % 2 == 0)
    return LLVMFuzzerMutate(Data, Size, MaxSize);
  std::mt19937 Random(Seed);
  std::string Bytes =
      ptx::mutateBinary({reinterpret_cast<char *>(Data), Size}, Random);
  Size = std::min(Bytes.size(), MaxSize);
  std::copy_n(Bytes.begin(), Size, Data);
  return Size;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  llvm::StringRef Violation =
      ptx::checkBinaryProperties({reinterpret_cast<const char *>(Data), Size})
          .Violation;
  if (!Violation.empty())
    llvm::report_fatal_error(Violation);
  return 0;
}
