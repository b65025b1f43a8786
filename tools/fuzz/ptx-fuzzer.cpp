//===- ptx-fuzzer.cpp - The libFuzzer target ------------------------------===//
//
// With PTX_FUZZ_BINARIES, this is ptx-binary-fuzzer. docs/testing.md says how
// to run both.
//
//===----------------------------------------------------------------------===//

#include "Binaries.h"
#include "Mutator.h"
#include "Properties.h"
#include "llvm/Support/ErrorHandling.h"
#include <algorithm>

#ifdef PTX_FUZZ_BINARIES
static constexpr auto Mutate = ptx::mutateBinary;
static constexpr auto Check = ptx::checkBinaryProperties;
static constexpr unsigned StockMutationEvery = 2;
#else
static constexpr auto Mutate = ptx::mutate;
static constexpr auto Check = ptx::checkProperties;
static constexpr unsigned StockMutationEvery = 3;
#endif

extern "C" size_t LLVMFuzzerMutate(uint8_t *Data, size_t Size, size_t MaxSize);

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *Data, size_t Size,
                                          size_t MaxSize, unsigned Seed) {
  if (Seed % StockMutationEvery == 0)
    return LLVMFuzzerMutate(Data, Size, MaxSize);
  std::mt19937 Random(Seed);
  std::string Text = Mutate({reinterpret_cast<char *>(Data), Size}, Random);
  Size = std::min(Text.size(), MaxSize);
  std::copy_n(Text.begin(), Size, Data);
  return Size;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  llvm::StringRef Violation =
      Check({reinterpret_cast<const char *>(Data), Size}).Violation;
  if (!Violation.empty())
    llvm::report_fatal_error(Violation);
  return 0;
}
