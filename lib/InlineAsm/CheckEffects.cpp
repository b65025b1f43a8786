//===- CheckEffects.cpp - Effects against volatile and "memory" -----------===//
//
// The compiler takes a pure statement for a function of its inputs: it deletes
// one whose results are unused, merges two that are alike, and moves it past
// loads and stores. LLVM does none of that to a statement that has either
// `volatile` or a "memory" clobber, so by default one of them is enough.
//
//===----------------------------------------------------------------------===//

#include "ConstraintChecks.h"
#include "StoreIndex.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/IR/InstrTypes.h"

using namespace ptx;

/// Whether code outside the statement can see or change what is accessed.
static bool isVisible(const MemoryAccess &Access, const AsmCode &Code) {
  if (Access.Mode == AccessMode::None ||
      Access.Proxy == MemoryProxy::ReadOnly ||
      llvm::is_contained(
          {MemorySpace::Const, MemorySpace::Param, MemorySpace::Texture},
          Access.Space))
    return false;
  return !Code.HasOwnMemory || Access.Space == MemorySpace::Global;
}

/// A clock or counter. A stale number of the warp or multiprocessor is as good
/// as a fresh one, which can change at once.
static const SpecialRegisterInfo *findCounter(const AsmStep &Step) {
  for (SymbolRef Ref : Step.Inst->getReads())
    if (Ref.Sym->Kind == Symbol::SymbolKind::SpecialRegister)
      if (const SpecialRegisterInfo *Info = findSpecialRegister(Ref.Sym->Name);
          Info && Info->IsVolatile && Info->SameIn == ThreadScope::Thread)
        return Info;
  return nullptr;
}

namespace {
struct Impurity {
  /// What the instruction does: "writes memory".
  std::string Action;
  bool ConcernsMemory;
};
} // namespace

/// Why \p Step must be neither deleted nor merged. What a callee does is not
/// known, and threads that only exchange values lose nothing by either.
static std::optional<Impurity> findImpurity(const AsmStep &Step,
                                            const AsmCode &Code) {
  const Behavior &Does = Step.Does;
  if (Does.Flow.isCall() || Does.Flow.isBranch())
    return std::nullopt;
  if (Does.Barrier)
    return Impurity{"is a barrier", true};
  for (const MemoryAccess &Access : Does.Accesses) {
    if (!isVisible(Access, Code))
      continue;
    if (Access.writes())
      return Impurity{"writes memory", true};
    if (Access.IsVolatile || Access.Order > MemoryOrder::Weak)
      return Impurity{"reads what other threads write", true};
  }
  if (Does.ordersMemory())
    return Impurity{"orders accesses to memory", true};
  if (!Does.Async.empty())
    return Impurity{"takes part in asynchronous work", true};
  if (Does.Flow.isTerminator())
    return Impurity{getTerm(Does.Flow.Kind).Phrase.str(), false};
  if (Does.Other && Does.Other->Kind != SideEffectKind::CacheControl)
    return Impurity{getTerm(Does.Other->Kind).Phrase.str(), false};
  if (const SpecialRegisterInfo *Counter = findCounter(Step))
    return Impurity{("reads " + Counter->Name + ", which changes").str(),
                    false};
  return std::nullopt;
}

/// The address of \p Access as a value of the IR and an offset. The value is
/// null unless the address is based on an input.
static std::pair<const llvm::Value *, int64_t>
findPointer(const MemoryAccess &Access, const AsmStep &Step,
            const AsmCode &Code) {
  OperandRef Address = Step.Inst->getOperand(Access.Address);
  if (Address.getNode() != Node::Address)
    return {};
  OperandRef Base = Address.getParts().front();
  int64_t Offset = 0;
  if (Base.getNode() == Node::Offset) {
    Offset = Base.getParts().back().getLiteral().value_or(Literal()).Bits;
    Base = Base.getParts().front();
  }
  std::optional<unsigned> N = Code.findOperand(Base.getSymbol().Sym);
  return {N ? Code.Statement->Operands[*N].Argument : nullptr, Offset};
}

void ptx::addStores(const AsmCode &Code, StoreIndex &Stores) {
  for (const AsmStep &Step : Code.Steps)
    for (const MemoryAccess &Access : Step.Does.Accesses)
      if (auto [Pointer, Offset] = findPointer(Access, Step, Code);
          Pointer && Access.writes())
        Stores.add(*Code.Statement->Call, Pointer, Offset);
}

/// Whether \p Access is known to read what this kernel has written.
static bool readsOwnWrite(const MemoryAccess &Access, const AsmStep &Step,
                          const AsmCode &Code, StoreIndex &Stores) {
  // These start out with no contents.
  if (llvm::is_contained(
          {MemorySpace::Shared, MemorySpace::SharedCluster, MemorySpace::Local},
          Access.Space))
    return true;
  auto [Pointer, Offset] = findPointer(Access, Step, Code);
  return Pointer &&
         Stores.isWrittenBefore(*Code.Statement->Call, Pointer, Offset);
}

bool ptx::checkEffects(const AsmCode &Code, StoreIndex &Stores,
                       DiagnosticEngine &Diags) {
  if (!Code.Statement->isPure())
    return false;
  for (const AsmStep &Step : Code.Steps) {
    std::optional<Impurity> Found = findImpurity(Step, Code);
    if (!Found)
      continue;
    Diags.report(diag::AsmMissingVolatile, Step.Range,
                 Step.getQuotedName() + " " + Found->Action +
                     ", but the compiler may delete, merge or move this "
                     "statement; write 'asm volatile'" +
                     (Found->ConcernsMemory ? " and clobber \"memory\"" : ""));
    return true;
  }

  if (Code.Statement->hasMemoryOperand())
    return false;
  for (const AsmStep &Step : Code.Steps)
    for (const MemoryAccess &Access : Step.Does.Accesses) {
      if (Step.Does.Flow.isCall() || !isVisible(Access, Code) ||
          !readsOwnWrite(Access, Step, Code, Stores))
        continue;
      Diags.report(diag::AsmStaleLoad, Step.Range,
                   Step.getQuotedName() +
                       " reads memory that the kernel writes, but the compiler "
                       "may move this statement past the write, or reuse an "
                       "earlier result; clobber \"memory\"");
      return true;
    }
  return false;
}

void ptx::checkMemoryClobber(const AsmCode &Code, DiagnosticEngine &Diags) {
  const AsmStatement &S = *Code.Statement;
  if (S.clobbersMemory())
    return;
  for (const AsmStep &Step : Code.Steps) {
    bool Orders = Step.Does.ordersMemory();
    bool Accesses =
        !S.hasMemoryOperand() &&
        llvm::any_of(Step.Does.Accesses, [&](const MemoryAccess &Access) {
          return isVisible(Access, Code);
        });
    if (!Orders && !Accesses)
      continue;
    Diags.report(diag::AsmMissingMemory, Step.Range,
                 Step.getQuotedName() +
                     (Orders ? " orders accesses to" : " accesses") +
                     " memory, but a compiler may move loads and stores past "
                     "this statement; clobber \"memory\"");
    return;
  }
}
