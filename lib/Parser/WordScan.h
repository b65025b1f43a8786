//===- WordScan.h - Eight bytes at a time -----------------------*- C++ -*-===//
//
// For FastPaths.h: finds the ends of opcodes and the numbers of registers in
// whole machine words, with no loop over the bytes and so no mispredicted
// branch.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_WORDSCAN_H
#define PTX_LIB_PARSER_WORDSCAN_H

#include "llvm/ADT/bit.h"
#include "llvm/Support/Endian.h"
#include <cstdint>

namespace ptx::quick {

/// How many bytes a scan may read from where it starts.
constexpr unsigned Reach = 24;

constexpr uint64_t eachByte(uint8_t Byte) { return Byte * 0x0101010101010101U; }

/// The top bit of each byte of \p Word that is below \p Limit, or not ASCII.
constexpr uint64_t markBelow(uint64_t Word, uint8_t Limit) {
  return (~((Word | eachByte(0x80)) - eachByte(Limit)) | Word) & eachByte(0x80);
}

constexpr uint64_t markDigits(uint64_t Word) {
  return markBelow(Word ^ eachByte('0'), 10) & ~Word;
}

/// The number of bytes before the first mark; 8 if there is none.
inline unsigned countUnmarked(uint64_t Marks) {
  return llvm::countr_zero(Marks) / 8;
}

/// The bytes of \p Word before its first mark, and zeros for the rest.
constexpr uint64_t keepUnmarked(uint64_t Word, uint64_t Marks) {
  return Word & (((Marks & -Marks) >> 7) - 1);
}

/// A stem of up to 7 bytes and a number of up to 7 digits.
struct NumberedName {
  /// The first byte is the lowest; 0 if the text is no such name.
  uint64_t Stem;
  uint32_t Number;
  unsigned Length;
};

inline NumberedName scanNumberedName(const char *Text) {
  using llvm::support::endian::read64le;
  uint64_t Head = read64le(Text);
  uint64_t Digits = markDigits(Head);
  unsigned StemLength = countUnmarked(Digits);
  uint64_t Tail = read64le(Text + StemLength);
  uint64_t Others = markDigits(Tail) ^ eachByte(0x80);
  if (!Digits || !Others)
    return {};

  // With the digits in the top bytes, join them in pairs, fours and eights.
  unsigned NumDigits = countUnmarked(Others);
  uint64_t Number = (Tail & eachByte(0x0f)) << (64 - 8 * NumDigits);
  Number = (Number * 10 + (Number >> 8)) & 0x00ff00ff00ff00ff;
  Number = (Number * 100 + (Number >> 16)) & 0x0000ffff0000ffff;
  Number = Number * 10000 + (Number >> 32);
  return {keepUnmarked(Head, Digits), uint32_t(Number), StemLength + NumDigits};
}

/// The text up to the next white space, if that is less than 16 bytes.
struct ShortWord {
  uint64_t Low = 0, High = 0;

  bool operator==(const ShortWord &Other) const {
    return !((Low ^ Other.Low) | (High ^ Other.High));
  }
};

/// Returns the length of the word, which is 16 if it is too long.
inline unsigned scanShortWord(const char *Text, ShortWord &Word) {
  using llvm::support::endian::read64le;
  uint64_t Low = read64le(Text), High = read64le(Text + 8);
  uint64_t LowEnd = markBelow(Low, '!'), HighEnd = markBelow(High, '!');
  // All ones if the word goes on into the second half.
  uint64_t GoesOn = -uint64_t(!LowEnd);
  Word = {keepUnmarked(Low, LowEnd), keepUnmarked(High, HighEnd) & GoesOn};
  return countUnmarked(LowEnd) + (countUnmarked(HighEnd) & GoesOn);
}

/// Skips the few spaces and tabs that stand before an operand.
inline const char *skipBlanks(const char *Text) {
  while (*Text == ' ' || *Text == '\t')
    ++Text;
  return Text;
}

} // namespace ptx::quick

#endif // PTX_LIB_PARSER_WORDSCAN_H
