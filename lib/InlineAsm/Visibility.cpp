//===- Visibility.cpp - Where LLVM declares a global ----------------------===//
//
// Predicts NVPTXAsmPrinter, which prints prototypes, then variables, and then
// the functions in the module's order.
//
//===----------------------------------------------------------------------===//

#include "Visibility.h"
#include "ptx/Wording.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/NVPTXAddrSpace.h"

using namespace llvm;
using ptx::Visibility;

Visibility::Visibility(const Module &M) {
  for (const Function &F : M)
    Positions.try_emplace(&F, Positions.size());
}

Visibility::Users Visibility::getUsers(const GlobalValue &GV) {
  auto [It, IsNew] = KnownUsers.try_emplace(&GV);
  Users &Found = It->second;
  if (!IsNew)
    return Found;
  SmallVector<const User *> Work(GV.users());
  SmallPtrSet<const User *, 8> Seen;
  while (!Work.empty()) {
    const User *U = Work.pop_back_val();
    if (const auto *I = dyn_cast<Instruction>(U)) {
      const Function *F = I->getFunction();
      if (!Found.First || precedes(F, Found.First))
        Found.First = F;
      if (!Found.Last || precedes(Found.Last, F))
        Found.Last = F;
    } else if (isa<GlobalVariable>(U)) {
      Found.InInitializer |= U->getName() != "llvm.used";
    } else if (Seen.insert(U).second) {
      append_range(Work, U->users());
    }
  }
  return Found;
}

const Function *Visibility::getOwner(const GlobalValue &GV) {
  if (!isa<GlobalVariable>(GV) || !GV.hasLocalLinkage() ||
      GV.getAddressSpace() != NVPTXAS::ADDRESS_SPACE_SHARED)
    return nullptr;
  Users Found = getUsers(GV);
  return Found.First == Found.Last ? Found.First : nullptr;
}

std::string Visibility::explainAbsence(const GlobalValue &GV,
                                       const Function &Within) {
  if (const Function *Owner = getOwner(GV); Owner && Owner != &Within)
    return "LLVM declares it inside " + quote(Owner->getName()) +
           ", the only function that uses it outside asm text";
  if (isa<GlobalVariable>(GV) && GV.hasPrivateLinkage() && GV.use_empty())
    return "LLVM drops a private variable that only asm text names";

  const auto *F = dyn_cast<Function>(&GV);
  if (!F)
    return "";
  if (F->isDeclarationForLinker())
    return F->use_empty()
               ? "LLVM prints no prototype of a function that only asm text "
                 "names"
               : "";
  Users Found = getUsers(*F);
  if (!precedes(&Within, F) || Found.InInitializer ||
      (Found.First && precedes(Found.First, F)))
    return "";
  return "it is defined later, and LLVM prints no prototype for a use in asm "
         "text";
}
