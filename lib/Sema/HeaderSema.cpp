//===- HeaderSema.cpp - Versions and targets ------------------------------===//
//
// Holds each against td/ptx/Targets.td and td/ptx/Features.td.
//
//===----------------------------------------------------------------------===//

#include "HeaderSema.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

void HeaderSema::setEnvironment(const Environment &Env) {
  S.Env = Env;
  S.setting(Setting::Permissive) = S.Options.Permissive;
  FirstVersion = Env.Version;
  FirstTarget = Target(Env.Target);
  if (!S.GPU && S.Options.GPUFromTarget)
    S.GPU = FirstTarget;
}

void HeaderSema::assumeNewest() {
  if (!FirstVersion)
    S.setting(Setting::Version) = S.Env.Version = Tables.Versions.back();
  S.Env.Target = Tables.Targets.size() - 1;
  S.setting(Setting::SM) = Tables.Targets.back().Level;
  S.setting(Setting::Permissive) = S.Options.Permissive;
}

bool HeaderSema::setVersion(StringRef Text) {
  const unsigned *Found = find_if(
      Tables.Versions, [&](unsigned V) { return formatVersion(V) == Text; });
  if (Found == Tables.Versions.end())
    return S.report(diag::InvalidVersion, rangeOf(Text),
                    quote(Text) +
                        " is not a released version of PTX; the latest "
                        "known is " +
                        formatVersion(Tables.Versions.back()));

  S.setting(Setting::Version) = S.Env.Version = FirstVersion = *Found;
  S.setting(Setting::Permissive) = S.Options.Permissive;
  S.VersionNumber = rangeOf(Text);

  return false;
}

/// compute_NN is another name for sm_NN.
static std::optional<Target> findArchitecture(StringRef Word) {
  std::string Name =
      Word.consume_front("compute_") ? ("sm_" + Word).str() : Word.str();
  if (const TargetInfo *Info = Tables.findTarget(Name))
    return Target(Info - Tables.Targets.data());
  return std::nullopt;
}

void HeaderSema::setArchitecture(Target T, SMRange Range) {
  const TargetInfo &Info = Tables.Targets[unsigned(T)];
  if (!FirstTarget)
    FirstTarget = T;
  S.Env.Target = unsigned(T);
  S.setting(Setting::SM) = Info.Level;
  // If met, no observer is told: it is not something that the content needs.
  if (!Tables.Requirements[getRequirement(T)].isMetBy(S.Env) &&
      !S.Options.IgnoreRequirements)
    S.require(getRequirement(T), Range, "'" + Info.Name + "'");
  if (!S.GPU && S.Options.GPUFromTarget)
    S.GPU = T;
  if (!S.GPU || fitsGPU(T, *S.GPU))
    return;
  Diagnostic D;
  D.setKind(diag::TargetMismatch);
  D.Range = Range;
  D.Message = ("code for " + Info.Name + " cannot be compiled for " +
               Tables.Targets[unsigned(*S.GPU)].Name)
                  .str();
  if (S.Usage && !Mismatch)
    S.Observer = &Mismatch.emplace(*S.GPU, std::move(D), S.Observer);
  else
    S.Diags.report(std::move(D));
}

void HeaderSema::finishModule(bool IsComplete) {
  if (Mismatch)
    S.Diags.report(Mismatch->finish(IsComplete));
}

namespace {
enum class TargetOption {
#define PTX_TARGET_OPTION(Name, ...) Name,
#include "ptx/GenRecords.inc"
};
} // namespace

static constexpr Gate TargetOptions[] = {
#define PTX_TARGET_OPTION(Name, ...) {__VA_ARGS__},
#include "ptx/GenRecords.inc"
};

void HeaderSema::addTargetWord(StringRef Word, bool IsInHeader) {
  if (std::optional<Target> T = findArchitecture(Word))
    return setArchitecture(*T, rangeOf(Word));
  const Gate *Option =
      find_if(TargetOptions, [&](const Gate &G) { return G.Text == Word; });
  if (Option == std::end(TargetOptions)) {
    SmallVector<StringRef, 64> Choices;
    // Another number is another GPU, not a misspelling.
    StringRef Number = Word.drop_until(isDigit).take_while(isDigit);
    for (const TargetInfo &Info : Tables.Targets)
      if (Number == utostr(Info.Level))
        Choices.push_back(Info.Name);
    for (const Gate &G : TargetOptions)
      Choices.push_back(G.Text);
    S.reportUnknown(diag::UnknownTarget, "target", Word, Choices);
    return;
  }
  if (!FirstTarget) {
    S.report(diag::MissingHeader, rangeOf(Word),
             "'.target' must name an architecture, such as 'sm_80', before " +
                 quote(Word));
    return;
  }
  S.requireWord(*Option, rangeOf(Word));

  switch (auto Which = TargetOption(Option - TargetOptions)) {
  case TargetOption::DebugInformation:
    S.DebugOption = Word;
    return;
  case TargetOption::DemoteDoubles:
    S.setting(Setting::MapF64ToF32) = true;
    return;
  case TargetOption::UnifiedTextures:
  case TargetOption::IndependentTextures:
    bool IsIndependent = Which == TargetOption::IndependentTextures;
    int64_t &Mode = S.setting(Setting::TexModeIndependent);
    if (Mode != IsIndependent && (!TextureMode.empty() || !IsInHeader)) {
      DiagnosticBuilder D =
          S.report(diag::ConflictingTextureMode, rangeOf(Word),
                   quote(Word) + " conflicts with the module's texturing mode");
      if (!TextureMode.empty())
        D.note(rangeOf(TextureMode), "the mode is set here");
      return;
    }
    Mode = IsIndependent;
    TextureMode = Word;
    return;
  }
}

bool HeaderSema::setAddressSize(uint64_t Bits, SMRange Range) {
  if (Bits != 32 && Bits != 64)
    return S.report(diag::InvalidAddressSize, Range,
                    "the address size must be 32 or 64, but is " + Twine(Bits));
  if (Bits == 32)
    S.uncompilable(
        diag::ShortAddresses, Range,
        "current versions of ptxas cannot compile 32-bit addressing");
  S.setting(Setting::AddressSize) = int64_t(Bits);

  return false;
}
