//===- UsageRecorder.h - Keeping what each function uses --------*- C++ -*-===//
//
// The other parts of Sema tell this of what they have accepted.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_COMPILE_USAGERECORDER_H
#define PTX_LIB_SEMA_COMPILE_USAGERECORDER_H

#include "Sema/ParsedInstruction.h"
#include "Usage.h"
#include "llvm/ADT/DenseSet.h"

namespace ptx {

class SemaContext;

class UsageRecorder final : DiagnosticConsumer {
public:
  explicit UsageRecorder(SemaContext &S)
      : S(S), FormMayDemand(Tables.Forms.size()) {}

  const ModuleUsage &getUsage() const { return Usage; }
  /// That of the body which is open.
  FunctionUsage &current() { return Usage.Functions.back(); }
  /// Keeps what it is told in current().IfCompiled.
  DiagnosticEngine &getIfCompiled() { return IfCompiled; }

  void startFunction(const Function &F);
  void finishFunction();
  void noteGaps() { Usage.HasGaps = true; }
  void addVariable(const Variable &Var);
  void addInitialAddress(const Variable &Var, SymbolUse Target);
  void addAlias(const Function &Alias, const Function &Aliasee) {
    Usage.Aliases[&Alias] = &Aliasee;
  }
  void addPrototype(const Function &F, const Symbol &First) {
    Usage.Prototypes[&F] = &First;
  }
  void addInstruction(const ParsedInstruction &Inst, const Candidate &C);
  /// Call when the matcher drops its candidates.
  void forgetCandidates() { CandidateDemands.clear(); }

private:
  void handleDiagnostic(const Diagnostic &D) override {
    current().IfCompiled.push_back(D);
  }
  void addSymbol(const Operand &Op, const FormInfo &Form, bool IsCallee);
  void addIfTable(const Operand &Op, const FormInfo &Form);
  void addIfConstantMember(SymbolRef Ref);
  void addCall(const ParsedInstruction &Inst, const FormInfo &Form);
  void addDemands(const ParsedInstruction &Inst, const Candidate &C);
  bool mayDemand(const FormInfo &Form);

  SemaContext &S;
  ModuleUsage Usage;
  DiagnosticEngine IfCompiled{*this};
  /// The members of .const ranges that are named, by the range's place.
  llvm::DenseSet<std::pair<const char *, uint32_t>> ConstantMembers;

  // Of the body that is open.
  /// Places in FunctionUsage::Shared.
  llvm::DenseMap<const Symbol *, unsigned> InnerShared;
  /// The symbols that it has named: the index in a range, or 1 for a callee.
  llvm::DenseSet<std::pair<const Symbol *, uint32_t>> Named;

  /// By opcode; empty until a form is first seen.
  std::vector<std::optional<bool>> FormMayDemand;
  llvm::DenseMap<const Candidate *, llvm::SmallVector<Demand, 1>>
      CandidateDemands;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_COMPILE_USAGERECORDER_H
