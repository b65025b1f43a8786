//===- ModuleSymbols.cpp - An IR module's names in PTX --------------------===//
//
// Only what an operand is checked against is filled in: state spaces and types,
// and the signatures of functions that take scalars.
//
//===----------------------------------------------------------------------===//

#include "ModuleSymbols.h"
#include "AsmStatement.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/NVPTXAddrSpace.h"

using llvm::StringRef;
using namespace ptx;

/// The dimensions of an array whose length is not stated.
static constexpr uint64_t Unsized[] = {0};

ModuleSymbols::ModuleSymbols(const llvm::Module &M) : M(M), Places(M) {
  for (const llvm::GlobalValue &GV : M.global_values())
    Globals[getPTXName(GV.getName())] = &GV;
}

/// As the back end declares it: a scalar, or else an array of bytes.
static void setType(Variable &Var, llvm::Type *Ty, const llvm::DataLayout &DL) {
  if (Ty->isIntOrPtrTy() || Ty->isFloatTy() || Ty->isDoubleTy()) {
    if (uint64_t Bits = DL.getTypeSizeInBits(Ty); Bits <= 64) {
      Var.ElementType = Bits <= 32 ? Type::B32 : Type::B64;
      return;
    }
  }
  Var.ElementType = Type::B8;
  Var.IsArray = true;
  Var.Dimensions = Unsized;
}

/// Textures, surfaces and samplers are marked in !nvvm.annotations.
static Type getOpaqueType(const llvm::GlobalVariable &GV) {
  const auto *Annotations =
      GV.getParent()->getNamedMetadata("nvvm.annotations");
  if (!Annotations)
    return Type::None;
  for (const llvm::MDNode *Node : Annotations->operands()) {
    if (Node->getNumOperands() < 2 ||
        llvm::mdconst::dyn_extract_or_null<llvm::GlobalVariable>(
            Node->getOperand(0)) != &GV)
      continue;
    const auto *Key =
        llvm::dyn_cast_or_null<llvm::MDString>(Node->getOperand(1));
    Type Opaque = llvm::StringSwitch<Type>(Key ? Key->getString() : "")
                      .Case("texture", Type::TexRef)
                      .Case("surface", Type::SurfRef)
                      .Case("sampler", Type::SamplerRef)
                      .Default(Type::None);
    if (Opaque != Type::None)
      return Opaque;
  }
  return Type::None;
}

const Variable &ModuleSymbols::declare(const llvm::GlobalVariable &GV,
                                       StringRef Name) {
  Variable &Var = Variables.emplace_back();
  Var.Name = Name;
  switch (GV.getAddressSpace()) {
  case llvm::NVPTXAS::ADDRESS_SPACE_SHARED:
    Var.Space = StateSpace::Shared;
    break;
  case llvm::NVPTXAS::ADDRESS_SPACE_CONST:
    Var.Space = StateSpace::Const;
    break;
  case llvm::NVPTXAS::ADDRESS_SPACE_LOCAL:
    Var.Space = StateSpace::Local;
    break;
  default:
    Var.Space = StateSpace::Global;
    break;
  }
  Var.ElementType = getOpaqueType(GV);
  if (Var.ElementType == Type::None)
    setType(Var, GV.getValueType(), M.getDataLayout());
  return Var;
}

Variable ModuleSymbols::makeParameter(llvm::Type *Ty,
                                      Symbol::ParamRole Role) const {
  Variable Var;
  Var.Space = StateSpace::Param;
  Var.Role = Role;
  setType(Var, Ty, M.getDataLayout());
  return Var;
}

const Function &ModuleSymbols::get(const llvm::Function &F) {
  const Function *&Known = FunctionsByIR[&F];
  if (Known)
    return *Known;
  Function &Result = Functions.emplace_back();
  Known = &Result;
  Result.Kind = Symbol::SymbolKind::Function;
  Result.Name = StringRef(getPTXName(F.getName())).copy(Arena);
  Result.IsKernel = F.getCallingConv() == llvm::CallingConv::PTX_Kernel;
  Result.HasBody = !F.isDeclaration();

  std::vector<Variable> Inputs, Results;
  for (const llvm::Argument &Arg : F.args()) {
    Variable &Var = Inputs.emplace_back(makeParameter(
        Arg.hasByValAttr() ? llvm::ArrayType::get(Arg.getParamByValType(), 1)
                           : Arg.getType(),
        Result.IsKernel ? Symbol::ParamRole::KernelInput
                        : Symbol::ParamRole::FunctionInput));
    std::string Name =
        (Result.Name + "_param_" + llvm::Twine(Arg.getArgNo())).str();
    Var.Name = StringRef(Name).copy(Arena);
  }
  if (!F.getReturnType()->isVoidTy()) {
    Results.push_back(
        makeParameter(F.getReturnType(), Symbol::ParamRole::FunctionResult));
    Results.back().Name = "func_retval0";
  }
  Result.Inputs = llvm::ArrayRef(Inputs).copy(Arena);
  Result.Results = llvm::ArrayRef(Results).copy(Arena);
  // The back end has yet to choose how arrays are aligned.
  auto IsArray = [](const Variable &Var) { return Var.IsArray; };
  Result.IsImplicit = F.isVarArg() || llvm::any_of(Inputs, IsArray) ||
                      llvm::any_of(Results, IsArray);
  return Result;
}

const Symbol *ModuleSymbols::findParameter(StringRef Name,
                                           const llvm::Function &F) {
  const Function &Known = get(F);
  for (const Variable &Var :
       llvm::concat<const Variable>(Known.Inputs, Known.Results))
    if (Var.Name == Name)
      return &Var;
  return nullptr;
}

bool ModuleSymbols::isDemotedTo(StringRef Name, const llvm::Function &F) {
  const llvm::GlobalValue *GV = Globals.lookup(Name);
  return GV && Places.getOwner(*GV) == &F;
}

bool ModuleSymbols::isDefinedAtModuleScope(StringRef Name) {
  const llvm::GlobalValue *GV = Globals.lookup(Name);
  return GV && GV->isStrongDefinitionForLinker() && !Places.getOwner(*GV) &&
         !(GV->hasPrivateLinkage() && GV->use_empty());
}

std::string ModuleSymbols::explainAbsence(StringRef Name,
                                          const llvm::Function &Within) {
  const llvm::GlobalValue *GV = Globals.lookup(Name);
  return GV ? Places.explainAbsence(*GV, Within) : "";
}

const Symbol *ModuleSymbols::lookup(StringRef Name,
                                    const llvm::Function &Within) {
  if (const Symbol *Parameter = findParameter(Name, Within))
    return Parameter;
  if (const Symbol *Known = Declared.lookup(Name))
    return Known;
  auto It = Globals.find(Name);
  if (It == Globals.end() || !explainAbsence(Name, Within).empty())
    return nullptr;
  const llvm::GlobalObject *Object = It->second->getAliaseeObject();
  if (const auto *F = llvm::dyn_cast_or_null<llvm::Function>(Object))
    return &get(*F);
  const auto *GV = llvm::dyn_cast_or_null<llvm::GlobalVariable>(Object);
  if (!GV)
    return nullptr;
  const Symbol *&Var = VariablesByName[Name];
  if (!Var)
    Var = &declare(*GV, It->first());
  return Var;
}
