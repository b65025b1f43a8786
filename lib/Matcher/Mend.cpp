//===- Mend.cpp - Choosing among mends, and wording them ------------------===//
//
// A fix-it is offered only for a change that has no equal rival, and with which
// the statement passes.
//
//===----------------------------------------------------------------------===//

#include "Mend.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace ptx;

Mends ptx::select(ArrayRef<Mend> All, function_ref<bool(const Mend &)> Keep) {
  Mends Kept;
  copy_if(All, std::back_inserter(Kept), Keep);
  return Kept;
}

template <typename KeyFn>
static Mends selectLeast(ArrayRef<Mend> All, KeyFn Key) {
  const Mend *Least = min_element(
      All, [&](const Mend &A, const Mend &B) { return Key(A) < Key(B); });
  return select(All, [&](const Mend &C) { return Key(C) == Key(*Least); });
}

Mends ptx::selectBest(ArrayRef<Mend> All) {
  return selectLeast(All, [](const Mend &C) { return C.Result; });
}

Mends ptx::selectLikeliest(ArrayRef<Mend> All) {
  return selectLeast(All,
                     [](const Mend &C) { return std::pair(C.Result, C.Rank); });
}

SmallVector<StringRef, 16> ptx::getNewWords(ArrayRef<Mend> All) {
  SmallVector<StringRef, 16> Words;
  for (const Mend &C : All)
    if (!C.removes() && !is_contained(Words, C.New))
      Words.push_back(C.New);
  return Words;
}

std::optional<unsigned> ptx::getSpellingCost(StringRef Word, StringRef Meant) {
  if (Word == Meant || Word.size() > 2 * Meant.size() + 1)
    return std::nullopt;
  if (Word.equals_insensitive(Meant))
    return 0;
  // Even the shortest word may have one wrong letter, as the operands must
  // bear the guess out.
  unsigned Distance = Word.edit_distance_insensitive(Meant);
  if (Distance > 1 && suggest(Word, Meant).empty())
    return std::nullopt;
  bool IsSwap =
      Distance == 2 &&
      std::is_permutation(Word.begin(), Word.end(), Meant.begin(), Meant.end());
  return IsSwap ? 1 : 2 * Distance + (Word.size() == Meant.size());
}

bool ptx::suggestSpelling(const Miss &M, ArrayRef<Mend> All, StringRef Word,
                          Diagnostic &D) {
  Mends Near = select(All, [&](const Mend &C) {
    return C.changes(Word) && C.replaces() && getSpellingCost(Word, C.New) &&
           (C.Result <= Outcome::NeedsTarget ||
            !suggest(Word, StringRef(C.New)).empty());
  });
  // A spelling that another target has is still what was meant, if it is the
  // nearer one.
  Near = selectLeast(Near, [&](const Mend &C) {
    return std::tuple(C.Result > Outcome::NeedsTarget,
                      getSpellingCost(Word, C.New), C.Result);
  });
  if (Near.empty())
    return false;
  D.Message += "; did you mean " + listQuoted(getNewWords(Near)) + "?";
  addFixIt(M, Near, D);
  return true;
}

/// "'.row'", or "the second '.row'" if the opcode has several.
static std::string nameWord(const Miss &M, StringRef Word) {
  unsigned Count = 0, Earlier = 0;
  for (const Spelling::Word &W : M.Words.Modifiers) {
    Count += W.Text == Word;
    Earlier += W.Text == Word && W.Text.begin() < Word.begin();
  }
  if (Count < 2)
    return quote(Word);
  return "the " + getOrdinal(Earlier).str() + " " + quote(Word);
}

/// \p Alike differ only in their new words.
static std::string describeAlike(const Miss &M, ArrayRef<Mend> Alike) {
  const Mend &C = Alike.front();
  std::string New = listQuoted(getNewWords(Alike));
  if (C.adds())
    return "add " + New + " after " + nameWord(M, C.After);
  if (C.removes())
    return "remove " + nameWord(M, C.Old);
  if (C.moves())
    return "move " + nameWord(M, C.Old) + " to right after " +
           nameWord(M, C.After);
  return "write " + New + " in place of " + nameWord(M, C.Old);
}

/// The opcode after \p C, less any white space.
static std::string getMendedText(const Miss &M, const Mend &C) {
  std::string Text;
  for (StringRef Piece : M.Pieces) {
    while (!Piece.empty()) {
      StringRef Word = getWordAt(Piece, 0);
      Piece = Piece.drop_front(Word.size());
      if (!C.changes(Word))
        Text += Word;
      if (C.replaces() ? C.changes(Word) : C.After.end() == Word.end())
        Text += C.New;
    }
  }
  return Text;
}

/// Of the changes that give the same opcode, keeps the last.
static Mends dropEquivalents(const Miss &M, ArrayRef<Mend> All) {
  StringMap<const Mend *> Last;
  for (const Mend &C : All) {
    const Mend *&Kept = Last[getMendedText(M, C)];
    if (!Kept || Kept->Old.begin() < C.Old.begin())
      Kept = &C;
  }
  return select(All,
                [&](const Mend &C) { return Last[getMendedText(M, C)] == &C; });
}

std::string ptx::describeMends(const Miss &M, ArrayRef<Mend> All) {
  constexpr size_t MaxWays = 3;
  SmallVector<std::string, MaxWays> Ways;
  for (Mends Rest = dropEquivalents(M, All);
       !Rest.empty() && Ways.size() != MaxWays;) {
    auto IsAlike = [First = Rest.front()](const Mend &C) {
      return C.changes(First.Old) && C.After.end() == First.After.end() &&
             C.removes() == First.removes();
    };
    Ways.push_back(describeAlike(M, select(Rest, IsAlike)));
    erase_if(Rest, IsAlike);
  }
  return join(Ways, ", or ");
}

void ptx::noteMends(const Miss &M, ArrayRef<Mend> Best, Diagnostic &D) {
  if (!M.Statement || Best.empty() || Best.front().Result != Outcome::Passes)
    return;
  const Mend &First = Best.front();
  D.Notes.push_back({rangeOf(First.adds() ? First.After : First.Old),
                     "the statement passes if you " + describeMends(M, Best)});
}

void ptx::addFixIt(const Miss &M, ArrayRef<Mend> All, Diagnostic &D) {
  Mends Distinct = dropEquivalents(M, All);
  if (Distinct.size() != 1 || tryMend(M, Distinct.front()) != Outcome::Passes)
    return;
  const Mend &C = Distinct.front();
  if (!C.adds())
    D.FixIts.push_back({rangeOf(C.Old), C.replaces() ? C.New : ""});
  if (!C.After.empty())
    D.FixIts.push_back({rangeOf(C.After.take_back(0)), C.New});
}
