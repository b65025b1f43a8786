//===- Obstacles.cpp - Why code does not fit another GPU ------------------===//
//
// A statement stands in the way if no version and no target that fits the GPU
// meets one of its requirements.
//
//===----------------------------------------------------------------------===//

#include "Obstacles.h"
#include "ptx/Matcher/Explain.h"

using namespace llvm;
using namespace ptx;

Obstacles::Obstacles(Target GPU, Diagnostic Mismatch, RequirementObserver *Next)
    : GPU(GPU), Mismatch(std::move(Mismatch)), Next(Next) {
  for (unsigned T = 0; T != Tables.Targets.size(); ++T)
    if (fitsGPU(Target(T), GPU))
      Fitting.push_back(T);
}

void Obstacles::observe(const RequirementInfo &R, bool IsRemoval,
                        SMRange Range) {
  if (Next)
    Next->observe(R, IsRemoval, Range);
  // An older version or target would still have what was removed.
  const char *Begin = Range.Start.getPointer();
  if (IsRemoval || Begin == Last || any_of(Fitting, [&](unsigned T) {
        return R.isMetBy({Tables.Versions.back(), T});
      }))
    return;
  Last = Begin;

  // A long list goes on with only the first statement of each spelling.
  constexpr size_t MaxAlike = 20, MaxNotes = 100;
  StringRef Text(Begin, Range.End.getPointer() - Begin);
  size_t Count = Mismatch.Notes.size();
  if (Count == MaxNotes || (!Listed.insert(Text).second && Count >= MaxAlike)) {
    ++NumUnlisted;
    return;
  }
  Mismatch.Notes.push_back(
      {Range,
       (Tables.Targets[unsigned(GPU)].Name + " does not have " + quote(Text) +
        ", which requires " + describeRequirement(Tables, R))
           .str()});
}

Diagnostic Obstacles::finish(bool IsComplete) {
  if (NumUnlisted)
    Mismatch.Notes.push_back(
        {{},
         "statements that stand in the way and are not listed: " +
             std::to_string(NumUnlisted)});
  else if (Mismatch.Notes.empty() && IsComplete)
    Mismatch.Message +=
        "; no statement stands in the way, so only the header must change";
  return std::move(Mismatch);
}
