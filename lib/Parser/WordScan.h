//===- WordScan.h - Eight bytes at a time -----------------------*- C++ -*-===//
//
// For FastPaths.h: finds the ends of opcodes and the numbers of registers in
// whole machine words, with no loop over the bytes and so no mispredicted
// branch.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_WORDSCAN_H
#define PTX_LIB_PARSER_WORDSCAN_H

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/Endian.h"
#include <cstdint>

namespace ptx::quick {

/// How many bytes a scan may read from where it starts.
constexpr unsigned Reach = 24;

constexpr uint64_t eachByte(uint8_t Byte) { return Byte * 0x0101010101010101U; }

// A mark is the top bit of a byte. Only the first mark of a word counts, so a
// carry out of the byte that has it does no harm.

/// Marks the bytes of \p Word that are below \p Limit, which is ASCII.
constexpr uint64_t markBelow(uint64_t Word, uint8_t Limit) {
  return (Word - eachByte(Limit)) & ~Word & eachByte(0x80);
}

/// Marks those that are not.
constexpr uint64_t markFrom(uint64_t Word, uint8_t Limit) {
  return ((Word + eachByte(0x80 - Limit)) | Word) & eachByte(0x80);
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
  /// The last byte is the highest.
  uint64_t Stem;
  uint32_t Number;
  /// Empty if the text is no such name.
  llvm::StringRef Digits;
};

/// \p Text must not start with a digit.
inline NumberedName scanNumberedName(const char *Text) {
  using llvm::support::endian::read64le;
  uint64_t Head = read64le(Text);
  uint64_t Digits = markBelow(Head ^ eachByte('0'), 10);
  if (!Digits)
    return {};
  unsigned StemLength = countUnmarked(Digits);
  uint64_t Tail = read64le(Text + StemLength) ^ eachByte('0');
  uint64_t Others = markFrom(Tail, 10);
  if (!Others)
    return {};

  // With the digits in the top bytes, join them in pairs, fours and eights.
  unsigned NumDigits = countUnmarked(Others);
  uint64_t Number = Tail << (64 - 8 * NumDigits);
  Number = Number * (1 + (10 << 8)) >> 8 & 0x00ff00ff00ff00ff;
  Number = Number * (1 + (100 << 16)) >> 16 & 0x0000ffff0000ffff;
  Number = Number * (1 + (uint64_t(10000) << 32)) >> 32;
  return {Head << (64 - 8 * StemLength),
          uint32_t(Number),
          {Text + StemLength, NumDigits}};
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
  uint64_t Low = read64le(Text);
  if (uint64_t End = markBelow(Low, '!')) {
    Word = {keepUnmarked(Low, End), 0};
    return countUnmarked(End);
  }
  uint64_t High = read64le(Text + 8), End = markBelow(High, '!');
  Word = {Low, keepUnmarked(High, End)};
  return 8 + countUnmarked(End);
}

/// Skips the few spaces and tabs that stand before an operand.
inline const char *skipBlanks(const char *Text) {
  while (*Text == ' ' || *Text == '\t')
    ++Text;
  return Text;
}

} // namespace ptx::quick

#endif // PTX_LIB_PARSER_WORDSCAN_H
