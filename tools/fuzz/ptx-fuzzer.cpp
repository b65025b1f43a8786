//===- ptx-fuzzer.cpp - The libFuzzer target ------------------------------===//
//
// docs/testing.md says how to run it.
//
//===----------------------------------------------------------------------===//

#include "Mutator.h"
#include "Properties.h"
#include "llvm/Support/ErrorHandling.h"
#include <algorithm>

extern "C" size_t LLVMFuzzerMutate(uint8_t *Data, size_t Size, size_t MaxSize);

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *Data, size_t Size,
                                          size_t MaxSize, unsigned Seed) {
  if (Seed % 3 == 0)
    return LLVMFuzzerMutate(Data, Size, MaxSize);
  std::mt19937 Random(Seed);
  std::string Text =
      ptx::mutate({reinterpret_cast<char *>(Data), Size}, Random);
  Size = std::min(Text.size(), MaxSize);
  std::copy_n(Text.begin(), Size, Data);
  return Size;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  llvm::StringRef Violation =
      ptx::checkProperties({reinterpret_cast<const char *>(Data), Size})
          .Violation;
  if (!Violation.empty())
    llvm::report_fatal_error(Violation);
  return 0;
}
