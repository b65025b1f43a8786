//===- DiagnosticOptions.cpp - What becomes of warnings -------------------===//
//
// Reads the -W options, which mean what they do to clang, and applies them.
//
//===----------------------------------------------------------------------===//

#include "ptx/Diagnostic.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace ptx;

static Error makeUnknownKindError(StringRef Name, StringRef Option) {
  std::string Spelling = ("-W" + Option).str();
  if (Name.empty())
    return createStringError("expected a kind of diagnostic after " +
                             quote(Spelling));
  std::string Message =
      "unknown kind of diagnostic " + quote(Name) + " in " + quote(Spelling);
  StringRef Nearest =
      suggest(Name, map_to_vector(diag::getKinds(), [](const auto &Info) {
                return StringRef(Info.Name);
              }));
  if (!Nearest.empty())
    Message += "; did you mean " + quote(Nearest) + "?";
  return createStringError(Message);
}

Error DiagnosticOptions::applyWarningOption(StringRef Option) {
  // A kind's own name may start with "no-".
  StringRef Name = Option;
  bool IsOff = !diag::findKind(Name) && Name.consume_front("no-");
  if (Name == "error") {
    WarningsAsErrors = !IsOff;
    return Error::success();
  }
  bool SetsSeverity = Name.consume_front("error=");
  MutableArrayRef<WarningOptions> Chosen = Warnings;
  if (Name != "all") {
    std::optional<diag::Kind> Kind = diag::findKind(Name);
    if (!Kind)
      return makeUnknownKindError(Name, Option);
    if (IsOff && !diag::getKinds()[*Kind].canBeWarning())
      return createStringError(
          quote(Name) + " is always an error, so " +
          quote("-W" + Option.str()) +
          (SetsSeverity ? " cannot make it a warning" : " cannot turn it off"));
    Chosen = Warnings[*Kind];
  }

  for (WarningOptions &W : Chosen) {
    if (SetsSeverity)
      W.AsError = !IsOff;
    // Only -Wno-error=KIND says nothing of whether the warning is wanted.
    if (!SetsSeverity || !IsOff) {
      W.Ignore = IsOff;
      W.IsRequested = !IsOff;
    }
  }
  return Error::success();
}

std::optional<Severity>
DiagnosticOptions::getSeverity(const Diagnostic &D) const {
  if (D.Level == Severity::Error)
    return Severity::Error;
  if (FollowPtxas ? D.IsExtra : IgnoreWarnings)
    return std::nullopt;
  using diag::PtxasMessage;
  std::optional<diag::Kind> Kind = diag::findKind(D.Kind);
  PtxasMessage Acts = !FollowPtxas ? PtxasMessage::Warning
                      : Kind       ? diag::getKinds()[*Kind].InPtxas
                                   : PtxasMessage::Nothing;
  static constexpr WarningOptions Defaults;
  const WarningOptions &W = Kind ? Warnings[*Kind] : Defaults;
  if (W.Ignore || (IgnoreWarnings && Acts != PtxasMessage::Info))
    return std::nullopt;
  return W.AsError.value_or(WarningsAsErrors && Acts == PtxasMessage::Warning)
             ? Severity::Error
             : Severity::Warning;
}
