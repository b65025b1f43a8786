//===- DiagnosticKinds.h - The kinds of diagnostic --------------*- C++ -*-===//
//
// The kinds that td/Diagnostics.td describes: "undeclared-name" is
// diag::UndeclaredName. The names are stable, but the numbers are not.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_DIAGNOSTICKINDS_H
#define PTX_DIAGNOSTICKINDS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <initializer_list>
#include <optional>

namespace ptx {

enum class Severity : unsigned char { Warning, Error };

namespace diag {

enum Kind : uint16_t {
#define PTX_DIAGNOSTIC(Id, ...) Id,
#include "ptx/GenDiagnostics.inc"
};

inline constexpr size_t NumKinds =
    std::initializer_list<Kind>{
#define PTX_DIAGNOSTIC(Id, ...) Id,
#include "ptx/GenDiagnostics.inc"
    }
        .size();

/// What ptxas prints in place of a warning.
enum class PtxasMessage : uint8_t { Nothing, Info, Warning };

struct KindInfo {
  llvm::StringLiteral Name;
  /// The usual severity.
  Severity Level;
  /// In words, when it has the other severity; empty if never.
  llvm::StringLiteral Exception;
  /// The heading under which it is listed.
  llvm::StringLiteral Group;
  /// One sentence.
  llvm::StringLiteral Summary;
  PtxasMessage InPtxas;
  /// Whether it is a check of ptx-lint, and one that runs unasked.
  bool IsLintCheck = false;
  bool IsDefaultCheck = false;

  bool canBeWarning() const {
    return Level == Severity::Warning || !Exception.empty();
  }
};

/// All kinds, indexed by Kind.
llvm::ArrayRef<KindInfo> getKinds();

/// The kind of this name. There is none for a kind of a user's own.
std::optional<Kind> findKind(llvm::StringRef Name);

inline llvm::StringLiteral getName(Kind K) { return getKinds()[K].Name; }
inline Severity getDefaultSeverity(Kind K) { return getKinds()[K].Level; }

} // namespace diag
} // namespace ptx

#endif // PTX_DIAGNOSTICKINDS_H
