//===- HashWord.h - A hash for opcodes and names ----------------*- C++ -*-===//
//
// Most words of PTX are a few bytes long, and a call for each would show in the
// time.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SUPPORT_HASHWORD_H
#define PTX_LIB_SUPPORT_HASHWORD_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/xxhash.h"

namespace ptx {

inline uint32_t hashWord(llvm::StringRef Word) {
  using namespace llvm::support::endian;
  constexpr uint64_t GoldenRatio = 0x9E3779B97F4A7C15;
  const unsigned char *Begin = Word.bytes_begin(), *End = Word.bytes_end();
  uint64_t Hash = Word.size();
  if (Word.size() > 16)
    return llvm::xxh3_64bits(Word);
  // Two reads that may overlap, or three single bytes, cover any length.
  if (Word.size() > 8)
    Hash += read64le(Begin) * GoldenRatio + read64le(End - 8);
  else if (Word.size() >= 4)
    Hash += uint64_t(read32le(Begin)) << 32 | read32le(End - 4);
  else if (!Word.empty())
    Hash += Begin[0] << 4 | Begin[Word.size() / 2] << 12 | End[-1] << 20;
  Hash *= GoldenRatio;
  return (Hash ^ Hash >> 32) * GoldenRatio >> 32;
}

} // namespace ptx

#endif // PTX_LIB_SUPPORT_HASHWORD_H
