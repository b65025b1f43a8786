//===- Check.h - What a check works with ------------------------*- C++ -*-===//
//
// A check is a function that reads the analyses of one function. It knows an
// instruction only by its facts, and reports only what it can show.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_LINT_CHECKS_CHECK_H
#define PTX_LIB_LINT_CHECKS_CHECK_H

#include "ptx/Analysis/CallGraph.h"
#include "ptx/Analysis/FunctionAnalyses.h"
#include "ptx/Diagnostic.h"
#include "llvm/ADT/DenseSet.h"

namespace ptx {
namespace lint {

using namespace analysis;

using BehaviorTest = llvm::function_ref<bool(const Behavior &)>;

class CheckContext : public FunctionAnalyses {
public:
  CheckContext(const FunctionDefinition &F, const analysis::CallGraph &Calls,
               llvm::function_ref<bool(diag::Kind)> IsEnabled,
               DiagnosticEngine &Diags)
      : FunctionAnalyses(F), IsEnabled(IsEnabled), Calls(Calls), Diags(Diags) {}

  llvm::ArrayRef<Step> steps() const { return getGraph().steps(); }
  bool isKernel() const { return getGraph().getFunction().IsKernel; }

  /// Whether \p S passes \p Test, or is a call that may lead to what does.
  bool mayDo(const Step &S, BehaviorTest Test) const {
    return S.Does->Flow.isCall() ? Calls.mayExecute(*S.Inst, Test)
                                 : Test(*S.Does);
  }
  bool mayDoAnywhere(BehaviorTest Test) const;

  /// False if this kind is off, or was claimed at \p S before.
  bool claim(diag::Kind Kind, const Step &S) {
    return IsEnabled(Kind) && Claimed.insert({Kind, &S}).second;
  }
  DiagnosticBuilder report(diag::Kind Kind, const Step &S,
                           const llvm::Twine &Message) {
    return Diags.report(Kind, S.Inst->getRange(), Message);
  }

  const llvm::function_ref<bool(diag::Kind)> IsEnabled;

private:
  const analysis::CallGraph &Calls;
  DiagnosticEngine &Diags;
  llvm::DenseSet<std::pair<unsigned, const Step *>> Claimed;
};

/// Does nothing if \p S is null.
void addNote(DiagnosticBuilder &D, const Step *S, const llvm::Twine &Message);

/// Its mnemonic, in quotes.
std::string getName(const Step &S);
/// The quoted mnemonic of the first form that passes \p Test, or empty.
std::string findName(BehaviorTest Test);
/// "lanes 16 to 31 of warp 2": those of \p Threads in the first of its warps.
std::string describeLanes(const ThreadSet &Threads, const BlockShape &Shape);

/// The first such part of what \p Does, or null.
const AsyncStep *findAsync(const Behavior &Does, AsyncAction Action,
                           AsyncKind Kind = AsyncKind::None);
bool causes(const Behavior &Does, SideEffectKind Kind);
/// Whether it can tell a thread that another has got somewhere.
bool synchronizes(const Behavior &Does);
/// Whether \p S only copies registers, which ptxas may give one place.
bool isRegisterCopy(const Step &S);
/// The registers that asynchronous work holds.
llvm::SmallVector<SymbolRef> getRegisters(const Step &S, OperandSet Operands);

// One for each file.
void checkAddresses(CheckContext &C);
void checkAlignedInstructions(CheckContext &C);
void checkAsyncWork(CheckContext &C);
void checkGridDependency(CheckContext &C);
void checkMBarrierInit(CheckContext &C);
void checkMemberMasks(CheckContext &C);
void checkProxyFences(CheckContext &C);
void checkReadOnlyCache(CheckContext &C);
void checkRegisterFences(CheckContext &C);
void checkStateSpaces(CheckContext &C);
void checkTensorCoreFences(CheckContext &C);
void checkTensorMemory(CheckContext &C);
void checkUndefinedValues(CheckContext &C);

} // namespace lint
} // namespace ptx

#endif // PTX_LIB_LINT_CHECKS_CHECK_H
