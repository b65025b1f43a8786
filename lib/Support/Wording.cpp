//===- Wording.cpp - The user's words in a message ------------------------===//
//
// quote and suggest bound their work, since the text may be of any length.
//
//===----------------------------------------------------------------------===//

#include "ptx/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Unicode.h"
#include <algorithm>

using namespace llvm;
using namespace ptx;

std::string ptx::quote(StringRef Text) {
  constexpr size_t MaxLength = 128;
  std::string Result = "'";
  for (char C : Text.take_front(MaxLength)) {
    if (isSpace(C)) {
      if (Result.back() != ' ')
        Result += ' ';
    } else if (isPrint(C)) {
      Result += C;
    } else {
      Result += "\\x" + toHex(StringRef(&C, 1));
    }
  }
  return Result + (Text.size() > MaxLength ? "...'" : "'");
}

std::string ptx::makePrintable(StringRef Text) {
  // Without an early exit, the loop is vectorised.
  unsigned char IsSpecial = 0;
  for (char C : Text)
    IsSpecial |= !isPrint(C);
  if (!IsSpecial)
    return Text.str();

  std::string Result;
  while (!Text.empty()) {
    StringRef Character = Text.take_front(getNumBytesForUTF8(Text[0]));
    if (sys::unicode::columnWidthUTF8(Character) >= 0) {
      Result += Character;
    } else {
      Character = Text.take_front();
      Result += "<" + toHex(Character) + ">";
    }
    Text = Text.drop_front(Character.size());
  }
  return Result;
}

/// Whether swapping two neighbouring letters of \p A gives \p B.
static bool isTransposition(StringRef A, StringRef B) {
  if (A.size() != B.size())
    return false;
  size_t I = std::mismatch(A.begin(), A.end(), B.begin()).first - A.begin();
  return I + 1 < A.size() && A[I] == B[I + 1] && A[I + 1] == B[I] &&
         A.drop_front(I + 2) == B.drop_front(I + 2);
}

StringRef ptx::suggest(StringRef Word, ArrayRef<StringRef> Candidates) {
  constexpr size_t MaxLength = 256;
  if (Word.size() > MaxLength)
    return "";
  // A third of the letters may be wrong, and never more than a few. Costs are
  // doubled so that a swap or a slip of case can be cheaper than an edit.
  unsigned Limit = std::min<unsigned>(Word.ltrim(".%$").size() / 3, 4);
  unsigned BestCost = 2 * Limit + 2;
  StringRef Best;
  for (StringRef Candidate : Candidates) {
    unsigned Cost = BestCost;
    if (Candidate.equals_insensitive(Word))
      Cost = 0;
    else if (isTransposition(Word, Candidate))
      Cost = 1;
    else if (Limit)
      Cost = 2 * Word.edit_distance_insensitive(Candidate, true, Limit);
    if (Cost < BestCost && Candidate != Word) {
      Best = Candidate;
      BestCost = Cost;
    }
  }
  return Best;
}
