//===- Directives.h - Directives and version gates --------------*- C++ -*-===//
//
// What td/ptx/Directives.td and td/ptx/Features.td say, for C++.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_DIRECTIVES_H
#define PTX_DIRECTIVES_H

#include "ptx/ISA.h"

namespace ptx {

/// A Gated record.
struct Gate {
  llvm::StringLiteral Text;
  RequirementId Needs;
  /// 0 if it was never removed.
  RequirementId Removed;
  llvm::StringLiteral Remedy;
};

enum class Feature : uint8_t {
  /// What every version and target has.
  None,
#define PTX_FEATURE(Name, ...) Name,
#include "ptx/GenRecords.inc"
};

const Gate &getGate(Feature F);

enum class Directive : uint8_t {
#define PTX_DIRECTIVE(Name, ...) Name,
#include "ptx/GenRecords.inc"
  Unknown,
};

/// Where a directive can stand.
enum Place : unsigned {
  InHeader = 1,
  AtModule = 2,
  InBody = 4,
  AfterLabel = 8,
  // After the parameters of:
  OnKernel = 16,
  OnFunction = 32,
  OnPrototype = 64,
};

struct DirectiveInfo : Gate {
  unsigned Places;
  unsigned MaxNumbers;
  bool AllowsZero;
  bool MayRepeat;
  llvm::StringLiteral Excludes;
  llvm::StringLiteral Requires;
  // For the reference.
  llvm::StringLiteral Syntax;
  llvm::StringLiteral Summary;
  llvm::StringLiteral Where;
  /// Places, less those that only ptxas takes.
  unsigned ManualPlaces = 0;
};

/// Indexed by Directive, less Unknown.
llvm::ArrayRef<DirectiveInfo> getDirectives();

inline const DirectiveInfo &getInfo(Directive D) {
  return getDirectives()[unsigned(D)];
}

/// \p Word includes the dot.
Directive findDirective(llvm::StringRef Word);

/// The state space that a declaration can name by \p D, or None.
StateSpace toStateSpace(Directive D);

/// The type of that spelling, or None.
Type findType(llvm::StringRef Word);

} // namespace ptx

#endif // PTX_DIRECTIVES_H
