//===- CheckCarry.cpp - A carry between asm statements --------------------===//
//
// No constraint names the carry flag, so the compiler keeps a chain together
// only if it may neither delete nor reorder the statements.
//
//===----------------------------------------------------------------------===//

#include "AsmPaths.h"
#include "ConstraintChecks.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace ptx;

static bool readsCarry(const AsmStep &Step) { return Step.Does.ReadsCarry; }
static bool writesCarry(const AsmStep &Step) { return Step.Does.WritesCarry; }

namespace {
/// Where the carry at the start of a statement can come from.
class CarrySources {
public:
  CarrySources(const llvm::CallBase &Reader, const FunctionCode &Function);

  /// One is a statement that stays in its place, or is out of sight: in a
  /// function that has yet to be inlined, or in text that was not understood.
  bool MayBeSound = false;
  /// One in a statement that can be deleted or moved.
  const AsmStep *Loose = nullptr;

private:
  bool visit(const llvm::Instruction &I);

  const FunctionCode &Function;
};
} // namespace

/// Returns true if \p I is a source.
bool CarrySources::visit(const llvm::Instruction &I) {
  const auto *Call = llvm::dyn_cast<llvm::CallBase>(&I);
  if (!Call || llvm::isa<llvm::IntrinsicInst>(Call))
    return false;
  const AsmCode *Code = Function.find(Call);
  if (Code && Code->IsComplete) {
    auto Last = find_if(llvm::reverse(Code->Steps), writesCarry);
    if (Last == Code->Steps.rend())
      return false;
    if (Code->Statement->isPure()) {
      Loose = &*Last;
      return true;
    }
  }
  MayBeSound = true;
  return true;
}

CarrySources::CarrySources(const llvm::CallBase &Reader,
                           const FunctionCode &Function)
    : Function(Function) {
  bool IsKernel =
      Reader.getFunction()->getCallingConv() == llvm::CallingConv::PTX_Kernel;
  llvm::SmallPtrSet<const llvm::BasicBlock *, 8> Seen;
  llvm::SmallVector<const llvm::Instruction *> Work = {&Reader};
  while (!Work.empty() && !MayBeSound) {
    const llvm::Instruction *From = Work.pop_back_val();
    const llvm::Instruction *I = From->getPrevNode();
    while (I && !visit(*I))
      I = I->getPrevNode();
    if (I)
      continue;
    const llvm::BasicBlock *Block = From->getParent();
    MayBeSound |= Block->isEntryBlock() && !IsKernel;
    for (const llvm::BasicBlock *Earlier : predecessors(Block))
      if (Seen.insert(Earlier).second && !visit(*Earlier->getTerminator()))
        Work.push_back(Earlier->getTerminator());
  }
}

void ptx::checkCarry(const AsmCode &Code, const FunctionCode &Function,
                     DiagnosticEngine &Diags) {
  if (llvm::none_of(Code.Steps, readsCarry))
    return;
  const AsmStep *Reader =
      followValue(Code, nullptr, readsCarry, writesCarry).Reader;
  if (!Reader)
    return;
  CarrySources Sources(*Code.Statement->Call, Function);
  if (Sources.MayBeSound && !Code.Statement->isPure())
    return;
  DiagnosticBuilder Report = Diags.report(
      diag::AsmCarry, Reader->Range,
      Reader->getQuotedName() +
          " needs a carry from an earlier statement, but the compiler may "
          "delete or reorder statements that are not volatile; put the chain "
          "in one statement, or make each of them 'asm volatile'");
  if (Sources.Loose)
    Report.note(Sources.Loose->Range,
                "the carry is set here, in a statement that is not volatile");
}
