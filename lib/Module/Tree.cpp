//===- Tree.cpp - Questions about the tree of statements ------------------===//
//
// Order comes from the numbers of two siblings, so it costs only the depth.
//
//===----------------------------------------------------------------------===//

#include "Tree.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace ptx {

const Symbol *getDeclaredSymbol(const Statement &S) {
  if (const auto *Definition = dyn_cast<FunctionDefinition>(&S))
    return &Definition->getFunction();
  const auto *Decl = dyn_cast<Declaration>(&S);
  return Decl ? &Decl->getSymbol() : nullptr;
}

static void forEachUse(const MCOperand &Op, const RegisterTable &Registers,
                       function_ref<void(SymbolRef)> Visit) {
  if (Op.isReg())
    Visit(Registers.getSymbol(Op.getReg()));
  else if (Op.isExpr())
    Visit(SymbolExpr::getSymbol(Op));
  else if (Op.isInst())
    for (const MCOperand &Part : *Op.getInst())
      forEachUse(Part, Registers, Visit);
}

void forEachUse(const Statement &S, function_ref<void(SymbolRef)> Visit) {
  const Symbol *Sym = getDeclaredSymbol(S);
  if (const auto *Inst = dyn_cast<Instruction>(&S)) {
    const RegisterTable &Registers = Inst->getRegisters();
    forEachUse(Inst->getGuard().getMCOperand(), Registers, Visit);
    for (unsigned I = 0, E = Inst->getNumOperands(); I != E; ++I)
      forEachUse(Inst->getOperand(I).getMCOperand(), Registers, Visit);
  } else if (const auto *Var = dyn_cast_if_present<Variable>(Sym)) {
    Var->Init.forEach([&](const InitializerItem &Item) {
      if (Item.Kind == InitializerItem::Address)
        Visit(Item.Target);
    });
  } else if (const auto *List = dyn_cast_if_present<TargetList>(Sym)) {
    for (const Symbol *Target : List->Targets)
      Visit({Target, 0});
  } else if (const auto *Alias = getDirective<AliasDirective>(&S)) {
    Visit({Alias->Alias, 0});
    Visit({Alias->Aliasee, 0});
  }
}

std::string getName(SymbolRef Ref) {
  return Ref.Sym->IsRange ? (Ref.Sym->Name + Twine(Ref.Index)).str()
                          : Ref.Sym->Name.str();
}

const Block &getOutermost(const Block &Scope) {
  const Block *B = &Scope;
  while (B->getParent())
    B = B->getParent();
  return *B;
}

bool isWithin(const Statement &S, const Block &Scope) {
  const Statement *Outer = &S;
  while (Outer && Outer != &Scope)
    Outer = Outer->getParent();
  return Outer;
}

static unsigned getDepth(const Statement *S) {
  unsigned Depth = 0;
  while ((S = S->getParent()))
    ++Depth;
  return Depth;
}

bool precedes(const Statement *A, const Statement *B) {
  unsigned DepthA = getDepth(A), DepthB = getDepth(B);
  for (unsigned Depth = DepthA; Depth > DepthB; --Depth)
    A = A->getParent();
  for (unsigned Depth = DepthB; Depth > DepthA; --Depth)
    B = B->getParent();
  if (A == B)
    return DepthA < DepthB;
  while (A->getParent() != B->getParent()) {
    A = A->getParent();
    B = B->getParent();
  }
  return A->comesBefore(*B);
}

bool precedes(const Statement *A, InsertionPoint B) {
  return B.Next ? precedes(A, B.Next)
                : isWithin(*A, *B.Scope) || precedes(A, B.Scope);
}

const Statement *skipHeader(const Block &TopLevel) {
  for (const Statement &S : TopLevel)
    if (!getDirective<VersionDirective>(&S) &&
        !getDirective<TargetDirective>(&S) &&
        !getDirective<AddressSizeDirective>(&S))
      return &S;
  return nullptr;
}

} // namespace ptx
