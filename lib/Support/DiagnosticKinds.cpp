//===- DiagnosticKinds.cpp - The kinds of diagnostic ----------------------===//
//
// The table that is generated from td/Diagnostics.td.
//
//===----------------------------------------------------------------------===//

#include "ptx/DiagnosticKinds.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace ptx;

static constexpr diag::KindInfo Kinds[] = {
#define PTX_DIAGNOSTIC(Id, Name, Level, Exception, Group, Summary, InPtxas,    \
                       IsLintCheck, IsDefaultCheck)                            \
  {Name,        Severity::Level, Exception,                                    \
   Group,       Summary,         diag::PtxasMessage::InPtxas,                  \
   IsLintCheck, IsDefaultCheck},
#include "ptx/GenDiagnostics.inc"
};

ArrayRef<diag::KindInfo> diag::getKinds() { return Kinds; }

std::optional<diag::Kind> diag::findKind(StringRef Name) {
  return StringSwitch<std::optional<Kind>>(Name)
#define PTX_DIAGNOSTIC(Id, Spelling, ...) .Case(Spelling, Id)
#include "ptx/GenDiagnostics.inc"
      .Default(std::nullopt);
}
