//===- RequirementReport.cpp - What a module needs ------------------------===//
//
// For one target, a requirement that is met stays met in later versions, and
// what is removed stays removed. So the only version worth trying is the first
// that meets every requirement, and the target fits if nothing that the module
// uses has been removed by then.
//
//===----------------------------------------------------------------------===//

#include "ptx/RequirementReport.h"
#include "ptx/LineTable.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/raw_ostream.h"
#include <map>

using namespace llvm;
using namespace ptx;

static constexpr uint64_t AllTargets = UINT64_MAX;
static constexpr StringLiteral NothingFits =
    "no .version and .target allow all of the module";

static bool exists(unsigned TargetIndex, unsigned Version) {
  return Tables.Requirements[getRequirement(Target(TargetIndex))].isMetBy(
      {Version, TargetIndex});
}

void RequirementReport::observe(const RequirementInfo &R, bool IsRemoval,
                                SMRange Range) {
  if (Seen[IsRemoval].insert(&R).second)
    Uses.push_back({&R, IsRemoval, Range});
}

/// The last version if none meets every requirement.
unsigned RequirementReport::getVersionToTry(unsigned TargetIndex) const {
  for (unsigned Version : Tables.Versions)
    if (exists(TargetIndex, Version) && all_of(Uses, [&](const Use &U) {
          return U.IsRemoval || U.allows(Version, TargetIndex);
        }))
      return Version;
  return Tables.Versions.back();
}

std::optional<unsigned> RequirementReport::getLowestVersion(Target T) const {
  unsigned Version = getVersionToTry(unsigned(T));
  if (all_of(Uses,
             [&](const Use &U) { return U.allows(Version, unsigned(T)); }))
    return Version;
  return std::nullopt;
}

/// Uses that together rule out each of \p Targets in every version that has it
/// and is below \p BelowVersion. None of them can be spared. Those that rule
/// out most targets come first.
std::vector<const RequirementReport::Use *>
RequirementReport::findCauses(uint64_t Targets, unsigned BelowVersion) const {
  // A bit stands for a header: a version with a target.
  size_t NumTargets = Tables.Targets.size();
  std::vector<BitVector> RuledOut(
      Uses.size(), BitVector(Tables.Versions.size() * NumTargets));
  std::vector<uint64_t> TargetsHit(Uses.size());
  for (auto [V, Version] : enumerate(Tables.Versions))
    for (unsigned T : seq<unsigned>(NumTargets))
      if (Version < BelowVersion && Targets >> T & 1 && exists(T, Version))
        for (auto [I, U] : enumerate(Uses))
          if (!U.allows(Version, T)) {
            RuledOut[I].set(V * NumTargets + T);
            TargetsHit[I] |= uint64_t(1) << T;
          }

  // Takes the use that explains most of what is left, the earliest of equals.
  SmallVector<size_t> Chosen;
  for (std::vector<BitVector> Left = RuledOut;;) {
    auto Widest = max_element(Left, [](const BitVector &A, const BitVector &B) {
      return A.count() < B.count();
    });
    if (Widest == Left.end() || Widest->none())
      break;
    Chosen.push_back(Widest - Left.begin());
    for (BitVector &Headers : Left)
      Headers.reset(RuledOut[Chosen.back()]);
  }
  // Later choices can make an earlier one needless.
  for (size_t I : to_vector(Chosen)) {
    BitVector OnlyIts = RuledOut[I];
    for (size_t Other : Chosen)
      if (Other != I)
        OnlyIts.reset(RuledOut[Other]);
    if (OnlyIts.none())
      llvm::erase(Chosen, I);
  }

  sort(Chosen, [&](size_t A, size_t B) {
    return std::pair(-popcount(TargetsHit[A]), A) <
           std::pair(-popcount(TargetsHit[B]), B);
  });
  std::vector<const Use *> Causes;
  for (size_t I : Chosen)
    Causes.push_back(&Uses[I]);
  return Causes;
}

static std::string describe(const RequirementInfo &R, bool IsRemoval) {
  return (IsRemoval ? " is removed from " : " needs ") +
         describeRequirement(Tables, R);
}

bool RequirementReport::diagnose(DiagnosticEngine &Diags) const {
  if (any_of(seq<unsigned>(Tables.Targets.size()),
             [&](unsigned T) { return getLowestVersion(Target(T)); }))
    return false;
  DiagnosticBuilder D = Diags.report(diag::VersionOrTarget, {}, NothingFits);
  for (const Use *U : findCauses(AllTargets))
    D.note(U->Range, "this" + describe(*U->Requirement, U->IsRemoval));
  return true;
}

void RequirementReport::print(raw_ostream &OS, MemoryBufferRef Source) const {
  LineTable Lines(Source.getBuffer());
  auto PrintCauses = [&](const std::vector<const Use *> &Causes,
                         unsigned Indent = 2) {
    for (const Use *U : Causes) {
      OS.indent(Indent) << makePrintable(Source.getBufferIdentifier());
      if (Lines.contains(U->Range.Start)) {
        SourcePosition Start = Lines.getPosition(U->Range.Start);
        size_t End = Lines.getPosition(U->Range.End).Offset;
        OS << ':' << Start.Line << ':' << Start.Column << ": "
           << quote(Source.getBuffer().slice(Start.Offset, End));
      }
      OS << describe(*U->Requirement, U->IsRemoval) << '\n';
    }
  };

  std::map<unsigned, std::vector<unsigned>> TargetsByVersion;
  uint64_t Fitting = 0;
  for (unsigned T = 0; T != Tables.Targets.size(); ++T) {
    if (std::optional<unsigned> Version = getLowestVersion(Target(T))) {
      TargetsByVersion[*Version].push_back(T);
      Fitting |= uint64_t(1) << T;
    }
  }
  if (TargetsByVersion.empty()) {
    OS << NothingFits << '\n';
    PrintCauses(findCauses(AllTargets));
    return;
  }

  unsigned Lowest = TargetsByVersion.begin()->first;
  OS << "lowest .version: " << formatVersion(Lowest) << '\n';
  PrintCauses(findCauses(AllTargets, Lowest));
  OS << "targets: " << describeTargets(Tables, Fitting) << '\n';
  PrintCauses(findCauses(~Fitting));
  OS << "lowest .version for each target:\n";
  for (const auto &[Version, Targets] : TargetsByVersion) {
    OS << "  " << formatVersion(Version) << ':';
    uint64_t Row = 0;
    for (unsigned T : Targets) {
      OS << ' ' << Tables.Targets[T].Name;
      Row |= uint64_t(1) << T;
    }
    OS << '\n';
    if (Version != Lowest)
      PrintCauses(findCauses(Row, Version), 4);
  }
}
