//===- ConstraintChecks.h - Constraints against the text --------*- C++ -*-===//
//
// The compiler knows an asm statement only by its constraints, its clobbers and
// `volatile`. These checks warn where the text does something else. Each takes
// a complete statement, and has a file of its own.
//
// A statement may be checked before and after optimisation, and Reporter knows
// a repeat by its message. So a message has nothing in it that optimisation
// changes, such as the value of an operand.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_INLINEASM_CONSTRAINTCHECKS_H
#define PTX_LIB_INLINEASM_CONSTRAINTCHECKS_H

#include "AsmCode.h"
#include "ptx/Diagnostic.h"

namespace ptx {

class StoreIndex;

/// Outputs that are read or not written, and inputs that are overwritten.
void checkOperands(const AsmCode &Code, DiagnosticEngine &Diags);

/// A carry that comes from another statement of \p Function.
void checkCarry(const AsmCode &Code, const FunctionCode &Function,
                DiagnosticEngine &Diags);

/// Tells \p Stores what the statement writes. Call it before checkEffects.
void addStores(const AsmCode &Code, StoreIndex &Stores);

/// Effects and loads that the compiler may delete, merge or move. Returns true
/// if it found one.
bool checkEffects(const AsmCode &Code, StoreIndex &Stores,
                  DiagnosticEngine &Diags);

/// Any use of memory that no clobber or memory operand declares.
void checkMemoryClobber(const AsmCode &Code, DiagnosticEngine &Diags);

} // namespace ptx

#endif // PTX_LIB_INLINEASM_CONSTRAINTCHECKS_H
