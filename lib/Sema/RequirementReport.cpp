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
#include "llvm/Support/raw_ostream.h"
#include <map>

using namespace llvm;
using namespace ptx;

void RequirementReport::observe(const RequirementInfo &R, bool IsRemoval,
                                SMRange Range) {
  if (Seen[IsRemoval].insert(&R).second)
    Uses.push_back({&R, IsRemoval, Range});
}

/// The last version if none meets every requirement.
unsigned RequirementReport::getVersionToTry(unsigned TargetIndex) const {
  const RequirementInfo &Since =
      Tables.Requirements[getRequirement(Target(TargetIndex))];
  for (unsigned Version : Tables.Versions)
    if (Since.isMetBy({Version, TargetIndex}) &&
        all_of(Uses, [&](const Use &U) {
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

/// The first use that rules out the version before \p Version; failing that,
/// the target is what needs it, and so whatever needs the target.
std::vector<const RequirementReport::Use *>
RequirementReport::findVersionCauses(unsigned Version,
                                     unsigned TargetIndex) const {
  if (Version == Tables.Versions.front())
    return {};
  for (const Use &U : Uses)
    if (!U.allows(Version - 1, TargetIndex))
      return {&U};
  return findTargetCauses();
}

/// A few uses that together rule out every target that does not fit.
std::vector<const RequirementReport::Use *>
RequirementReport::findTargetCauses() const {
  std::vector<uint64_t> RuledOut(Uses.size());
  for (unsigned T = 0; T != Tables.Targets.size(); ++T) {
    unsigned Version = getVersionToTry(T);
    // A removal is to blame only if the target has all else that is needed.
    bool LacksSomething = any_of(Uses, [&](const Use &U) {
      return !U.IsRemoval && !U.allows(Version, T);
    });
    for (auto [U, Targets] : zip_equal(Uses, RuledOut))
      if (U.IsRemoval != LacksSomething && !U.allows(Version, T))
        Targets |= uint64_t(1) << T;
  }

  std::vector<const Use *> Causes;
  for (;;) {
    auto Widest = max_element(RuledOut, [](uint64_t A, uint64_t B) {
      return popcount(A) < popcount(B);
    });
    if (Widest == RuledOut.end() || !*Widest)
      return Causes;
    Causes.push_back(&Uses[Widest - RuledOut.begin()]);
    uint64_t Explained = *Widest;
    for (uint64_t &Targets : RuledOut)
      Targets &= ~Explained;
  }
}

void RequirementReport::print(raw_ostream &OS, MemoryBufferRef Source) const {
  LineTable Lines(Source.getBuffer());
  auto PrintCauses = [&](const std::vector<const Use *> &Causes) {
    for (const Use *U : Causes) {
      OS << "  " << Source.getBufferIdentifier();
      if (Lines.contains(U->Range.Start)) {
        SourcePosition Start = Lines.getPosition(U->Range.Start);
        size_t End = Lines.getPosition(U->Range.End).Offset;
        OS << ':' << Start.Line << ':' << Start.Column << ": "
           << quote(Source.getBuffer().slice(Start.Offset, End));
      }
      OS << (U->IsRemoval ? " is removed from " : " needs ")
         << describeRequirement(Tables, *U->Requirement) << '\n';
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
    OS << "no .version and .target allow all of the module\n";
    PrintCauses(findTargetCauses());
    return;
  }

  const auto &[Lowest, ItsTargets] = *TargetsByVersion.begin();
  OS << "lowest .version: " << formatVersion(Lowest) << '\n';
  PrintCauses(findVersionCauses(Lowest, ItsTargets.front()));
  OS << "targets: " << describeTargets(Tables, Fitting) << '\n';
  PrintCauses(findTargetCauses());
  OS << "lowest .version for each target:\n";
  for (const auto &[Version, Targets] : TargetsByVersion) {
    OS << "  " << formatVersion(Version) << ':';
    for (unsigned T : Targets)
      OS << ' ' << Tables.Targets[T].Name;
    OS << '\n';
  }
}
