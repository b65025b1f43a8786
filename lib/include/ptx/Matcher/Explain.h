//===- Explain.h - The tables in words --------------------------*- C++ -*-===//
//
// Puts forms, rules and requirements into English, for diagnostics and for
// reference.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_MATCHER_EXPLAIN_H
#define PTX_MATCHER_EXPLAIN_H

#include "ptx/Matcher/InstrSet.h"
#include "ptx/Wording.h"
#include <string>

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace ptx {

/// "a, b or c".
std::string joinWords(llvm::ArrayRef<std::string> Words,
                      llvm::StringRef Conjunction = "or");

/// "7.8" for 78.
std::string formatVersion(unsigned Version);

/// "sm_90 or higher", "sm_100a or sm_103a".
std::string describeTargets(const InstrSet &ISA, uint64_t Targets);

/// ".version 7.8 with sm_90 or higher"; empty if \p R is always met.
std::string describeRequirement(const InstrSet &ISA, const RequirementInfo &R);

/// What must change in \p Env, which does not meet \p R: "requires .version 7.8
/// or later, but the module has .version 7.0".
std::string explainRequirement(const InstrSet &ISA, const RequirementInfo &R,
                               const Environment &Env);

/// A value of an expression: "12", ".u32".
std::string formatValue(const InstrSet &ISA, ValueKind Kind, int64_t Value);

/// \p Text, a part of the phrase of the query \p N, with its operand for %0.
std::string nameQueryOperand(const InstrSet &ISA, const FormInfo &Form,
                             const ExprNode &N, llvm::StringRef Text);

/// An expression of \p Form, as a value or as a condition.
std::string describeValue(const InstrSet &ISA, const FormInfo &Form, ExprId E);
std::string describeCondition(const InstrSet &ISA, const FormInfo &Form,
                              ExprId E, bool Negate = false);

std::string describeOperand(const InstrSet &ISA, const FormInfo &Form,
                            const OperandInfo &Op);
std::string describeRule(const InstrSet &ISA, const FormInfo &Form,
                         const RuleInfo &Rule);

/// Replaces %0, %1 ... in \p Text by \p Args, and %op by \p Subject.
std::string substitute(llvm::StringRef Text, llvm::ArrayRef<std::string> Args,
                       llvm::StringRef Subject = "");

/// The whole syntax line: "add{.sat}.type d, a, b".
std::string getSyntaxLine(const FormInfo &Form);

/// Prints all that the records say of \p Form, on several lines.
void explainForm(llvm::raw_ostream &OS, const InstrSet &ISA,
                 const FormInfo &Form);

} // namespace ptx

#endif // PTX_MATCHER_EXPLAIN_H
