//===- HostSymbols.cpp - What a module shows to host code -----------------===//
//
// Picks the kernels and variables that host code can name, and keeps what their
// registration needs.
//
//===----------------------------------------------------------------------===//

#include "ptx/Container.h"
#include "ptx/Decl.h"

using namespace llvm;
using namespace ptx;

static bool isExported(Linkage L) {
  return L != Linkage::Internal && L != Linkage::Extern;
}

static HostSymbols::Parameter::ParameterKind classify(const Variable &Var) {
  using Parameter = HostSymbols::Parameter;
  if (Var.IsArray || Var.VectorLength)
    return Parameter::Structure;
  if (Var.ElementType == Type::F32 || Var.ElementType == Type::F64)
    return Parameter::Float;
  const TypeInfo &Info = getInfo(Var.ElementType);
  bool IsInteger = is_contained(
      {TypeKind::Bits, TypeKind::Unsigned, TypeKind::Signed}, Info.Kind);
  return IsInteger && Info.Bits <= 64 ? Parameter::Integer : Parameter::Other;
}

void HostSymbols::add(const Symbol &Sym) {
  if (const auto *F = dyn_cast<Function>(&Sym)) {
    if (!F->IsKernel || !F->HasBody || !isExported(F->Link))
      return;
    Kernel &K = Kernels.emplace_back();
    K.Name = F->Name.str();
    K.IsWeak = F->Link != Linkage::Visible;
    for (const Variable &Input : F->Inputs)
      K.Parameters.push_back(
          {classify(Input), Input.getSize(), Input.getAlignment()});
    return;
  }
  const auto *Var = dyn_cast<Variable>(&Sym);
  // ptxas defines only those members of a range that the module uses.
  if (!Var || !isExported(Var->Link) || Var->IsRange ||
      !is_contained({StateSpace::Global, StateSpace::Const}, Var->Space) ||
      getInfo(Var->ElementType).Kind == TypeKind::Opaque)
    return;
  Variables.push_back({Var->Name.str(), Var->getSize(),
                       /*IsWeak=*/Var->Link != Linkage::Visible,
                       /*IsConstant=*/Var->Space == StateSpace::Const,
                       Var->IsManaged});
}
