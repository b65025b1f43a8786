//===- VariableSema.cpp - The rules of variables --------------------------===//
//
// Their specifiers and dimensions, and what can be declared where.
//
//===----------------------------------------------------------------------===//

#include "VariableSema.h"
#include "Compile/UsageRecorder.h"
#include "FunctionSema.h"
#include "LinkageSema.h"
#include "ptx/Storage.h"

using namespace llvm;
using namespace ptx;

using ParamRole = Symbol::ParamRole;

bool VariableSema::reject(diag::Kind Kind, const Variable &Var,
                          const Twine &Problem) {
  return S.report(Kind, rangeOf(Var.Name), quote(Var.Name) + Problem);
}

bool VariableSema::checkLinkage(Linkage Link, SMRange Range) {
  return Link != Linkage::Internal && S.inBody() &&
         S.report(diag::InvalidLinkage, Range,
                  "a variable in a body cannot be '" + getSpelling(Link) +
                      "'; declare it at module scope");
}

/// Raises \p Alignment to what is written.
bool VariableSema::applyAlignment(Written<uint32_t> Value,
                                  uint32_t &Alignment) {
  if (!isPowerOf2_32(Value.Value))
    return S.report(diag::InvalidAlignment, Value.Range,
                    "an alignment must be a power of two, but is " +
                        Twine(Value.Value));
  Alignment = std::max(Alignment, Value.Value);
  return false;
}

bool VariableSema::applyBank(Written<uint64_t> Bank, Variable &Var) {
  if (S.require(Feature::ConstantBank, Bank.Range))
    return true;
  if (Bank.Value > storage::LastConstantBank)
    return S.report(diag::InvalidBank, Bank.Range,
                    "a constant bank must be in the range 0 to " +
                        Twine(storage::LastConstantBank) + ", but is " +
                        Twine(Bank.Value));
  Var.Bank = Bank.Value;
  return false;
}

bool VariableSema::reportUndeclarableType(const DeclSpec &Spec) {
  StringRef Word = Spec.TypeWord;
  if (Spec.ElementType == Type::None) {
    SmallVector<StringRef, 32> Choices;
    for (unsigned Id = 1; getInfo(Type(Id)).IsDeclarable; ++Id)
      Choices.push_back(getSpelling(Type(Id)));
    return S.reportUnknown(diag::UnknownType, "type", Word, Choices);
  }
  unsigned Bits = std::max(getInfo(Spec.ElementType).Bits, 8U);
  std::string Holder = ".b" + std::to_string(PowerOf2Ceil(Bits));
  std::string Message = quote(Word) + " is a type of instructions only";
  if (!getInfo(findType(Holder)).IsDeclarable)
    return S.report(diag::InvalidType, rangeOf(Word), Message);
  return S
      .report(diag::InvalidType, rangeOf(Word),
              Message + "; declare the variable as '" + Holder + "'")
      .fixIt(rangeOf(Word), Holder);
}

/// \p Range is that of the vector length and the type.
bool VariableSema::checkType(const Variable &Var, SMRange Range) {
  const TypeInfo &Info = getInfo(Var.ElementType);
  StringRef Name = getSpelling(Var.ElementType);
  if (S.require(Info.DeclarationNeeds, Range, "the type '" + Name + "'"))
    return true;
  if (Var.VectorLength &&
      (Info.Kind == TypeKind::Predicate || Info.Kind == TypeKind::Opaque))
    return S.report(diag::InvalidVector, Range,
                    "there are no vectors of '" + Name + "'");
  unsigned Bits = Info.Bits * Var.VectorLength;
  return Bits > storage::MaxVectorBits &&
         S.report(diag::InvalidVector, Range,
                  "a vector can have at most " + Twine(storage::MaxVectorBits) +
                      " bits, but this has " + Twine(Bits));
}

bool VariableSema::applySpecifiers(const DeclSpec &Spec, Variable &Var) {
  Var.Space = toStateSpace(Spec.Space.Value);
  Var.IsInvalid |= S.require(Spec.Space.Value, Spec.Space.Range);
  if (Spec.Bank && applyBank(Spec.Bank, Var))
    return true;

  if (Spec.Attribute.isValid() &&
      S.require(Directive::DotAttribute, Spec.Attribute))
    return true;
  Var.IsManaged = Spec.Managed.isValid();
  if (Var.IsManaged)
    S.require(Feature::ManagedAttribute, Spec.Managed);
  if (Spec.Unified) {
    S.require(Feature::UnifiedAttribute, Spec.Unified.Range);
    Var.Unified = Spec.Unified.Value;
  }
  for (Written<uint32_t> Alignment : Spec.Alignments)
    if (applyAlignment(Alignment, Var.Alignment))
      return true;

  if (!getInfo(Spec.ElementType).IsDeclarable)
    return reportUndeclarableType(Spec);
  Var.VectorLength = Spec.VectorLength;
  Var.ElementType = Spec.ElementType;
  Var.IsInvalid |= checkType(Var, Spec.TypeRange);
  return false;
}

bool VariableSema::applyHidden(SMRange Word, const Callable &Owner,
                               Variable &Var) {
  if (!Owner.IsKernel && isa<Function>(Owner))
    return S.report(diag::InvalidParameter, Word,
                    "only a kernel's parameter can be '.hidden'");
  S.require(Feature::HiddenParameter, Word);
  Var.IsHidden = true;
  return false;
}

bool VariableSema::applyPointer(const PointerSpec &Spec, const Callable &Owner,
                                Variable &Var) {
  if (Spec.FirstWord.empty())
    return false;
  if (!Owner.IsKernel && isa<Function>(Owner))
    return S.report(diag::InvalidParameter, rangeOf(Spec.FirstWord),
                    "only a kernel's parameter can have " +
                        quote(Spec.FirstWord) + " after its type");
  if (Spec.IsPointer)
    S.require(Feature::PointerParameter, rangeOf(Spec.FirstWord));
  if (Spec.OpaqueType)
    S.require(Feature::OpaquePointerParameter, Spec.OpaqueType.Range);
  Var.IsPointer = Spec.IsPointer;
  Var.PointeeSpace = Spec.Space;
  Var.PointeeType = Spec.OpaqueType.Value;
  return Spec.Alignment && applyAlignment(Spec.Alignment, Var.PointeeAlignment);
}

bool VariableSema::applyDeclarator(const Declarator &D, Variable &Var,
                                   Lifetime L) {
  Var.Name = D.Name;
  Var.IsRange = D.IsRange;
  Var.RangeSize = D.RangeSize;
  Var.IsArray = !D.Dimensions.empty();
  if (!Var.IsArray)
    return false;

  bool IsParameter = Var.Role != ParamRole::None;
  SmallVector<uint64_t, 4> Lengths;
  for (auto [Length, Range] : D.Dimensions) {
    if (IsParameter && !Lengths.empty())
      return S.report(diag::InvalidArray,
                      rangeOf({Range.Start.getPointer(), 1}),
                      "a parameter can have only one dimension");
    if (!Length && !Lengths.empty())
      return S.report(diag::InvalidArray, Range,
                      "only the first dimension of an array can be empty or 0");
    if (IsParameter && Length > UINT32_MAX)
      return S.report(diag::NumberOutOfRange, Range,
                      "the length of a parameter must fit in 32 bits");
    Lengths.push_back(Length);
  }
  Var.Dimensions = S.Symbols.copy<uint64_t>(Lengths, L);
  return false;
}

/// The rules on where a variable that is no parameter can be declared.
bool VariableSema::checkPlacement(Variable &Var, bool HasInitializer) {
  const StorageInfo &Space = getInfo(Var.Space);
  StringRef SpaceName = getSpelling(Var.Space);
  bool IsOpaque = getInfo(Var.ElementType).Kind == TypeKind::Opaque;
  if ((IsOpaque || Space.Allows & storage::Handles) && S.inBody())
    return reject(diag::InvalidScope, Var,
                  " is a texture, sampler or surface, and so cannot be "
                  "declared in a body");
  if (Var.Link == Linkage::Common &&
      (!(Space.Allows & storage::CommonLinkage) || IsOpaque))
    return reject(diag::InvalidLinkage, Var,
                  " is '.common', and so must be " +
                      describeSpaces(storage::CommonLinkage) +
                      " and of no opaque type");
  if (Var.Bank > 0 && (Var.Link != Linkage::Extern || !Var.isUnsized()))
    return reject(
        diag::InvalidBank, Var,
        " must be an unsized '.extern' array to be in a bank other than 0");
  if (Var.isUnsized() && Var.Link != Linkage::Extern && !HasInitializer)
    return reject(
        diag::UnsizedArray, Var,
        " needs a length that is not 0, an initialiser, or '.extern'");
  if (!(Space.Allows &
        (S.inBody() ? storage::BodyScope : storage::ModuleScope)))
    return reject(diag::InvalidScope, Var,
                  " is in '" + SpaceName + "', and so cannot be " +
                      (S.inBody() ? "in a body" : "at module scope"));
  if (Space.Types && (!contains(Space.Types, Var.ElementType) || Var.IsArray ||
                      Var.VectorLength))
    return reject(diag::InvalidType, Var,
                  " is in '" + SpaceName + "', and so must be a scalar " +
                      describeTypes(Space.Types, "'"));

  SMRange Range = rangeOf(Var.Name);
  if (!S.inBody()) {
    if (S.require(Space.AtModuleNeeds, Range))
      return true;
    if (Space.Allows & storage::PerCall)
      S.disableABI(Var.Name,
                   "is a '" + SpaceName + "' variable of module scope");
    return false;
  }
  if (!(Space.Allows & storage::KernelParameters) ||
      !S.CurrentFunction->IsKernel || S.has(Space.InBodyNeeds))
    return S.require(Space.InBodyNeeds, Range);
  // Before calls had such variables, they were the kernel's own parameters.
  Var.Role = ParamRole::KernelInput;
  Functions.addKernelParameter(Var);
  return S.require(Feature::KernelParameterInBody, Range);
}

bool VariableSema::checkStorage(const Variable &Var) {
  const StorageInfo &Space = getInfo(Var.Space);
  TypeKind Kind = getInfo(Var.ElementType).Kind;
  bool IsKernelInput = Var.Role == ParamRole::KernelInput;
  if (Kind == TypeKind::Predicate && !(Space.Allows & storage::Predicates))
    return reject(diag::InvalidStateSpace, Var,
                  " is a predicate, and so must be in " +
                      describeSpaces(storage::Predicates));
  if (Var.IsArray && !(Space.Allows & storage::Arrays))
    return reject(
        diag::InvalidArray, Var,
        " is in '" + getSpelling(Var.Space) +
            "', which holds no arrays; declare a range such as '%r<4>'");
  if (Var.VectorLength && !(Space.Allows & storage::Vectors))
    return reject(diag::InvalidVector, Var,
                  " is in '" + getSpelling(Var.Space) +
                      "', which holds no vectors; declare an array");
  if (Kind == TypeKind::Opaque && !(Space.Allows & storage::OpaqueTypes) &&
      !IsKernelInput)
    return reject(
        diag::InvalidStateSpace, Var,
        " is a '" + getSpelling(Var.ElementType) + "', and so must be in " +
            describeSpaces(storage::OpaqueTypes) + " or a kernel's parameter");
  if (Var.ElementType == Type::SamplerRef &&
      !S.setting(Setting::TexModeIndependent))
    return reject(
        diag::InvalidType, Var,
        " is a '.samplerref', which needs 'texmode_independent' in '.target'");
  if ((Var.IsManaged || Var.Unified) && !(Space.Allows & storage::Attributes))
    return reject(diag::InvalidAttribute, Var,
                  " must be in " + describeSpaces(storage::Attributes) +
                      " to be " +
                      (Var.IsManaged ? "'.managed'" : "'.unified'"));
  return Space.MaxAlignment && !IsKernelInput &&
         Var.Alignment > Space.MaxAlignment &&
         reject(diag::InvalidAlignment, Var,
                " is aligned to " + Twine(Var.Alignment) +
                    ", but the limit for a function's parameter is " +
                    Twine(Space.MaxAlignment));
}

Variable *VariableSema::create(const Variable &Common, const Declarator &D) {
  auto &Var = S.Symbols.create<Variable>(S.getLifetime(), Common);
  if (applyDeclarator(D, Var, S.getLifetime()))
    return nullptr;
  Var.IsInvalid = Var.IsInvalid || checkPlacement(Var, D.HasInitializer) ||
                  checkStorage(Var);
  return &Var;
}

void VariableSema::declare(Variable &Var) {
  using storage::MaxConstantBytes;
  Linkages.declareVariable(Var);
  if (S.Usage)
    S.Usage->addVariable(Var);
  // With the whole module at hand, Compilation counts the padding too, and
  // the members of a range, which take room only if they are named.
  if (Var.Space != StateSpace::Const || (S.Usage && S.GPU) || Var.IsRange ||
      Var.Link == Linkage::Extern || ConstantBytes > MaxConstantBytes)
    return;
  ConstantBytes = SaturatingAdd<uint64_t>(Var.getSize(), ConstantBytes);
  if (ConstantBytes > MaxConstantBytes)
    S.uncompilable(diag::TooMuchConstantData, rangeOf(Var.Name),
                   "with " + quote(Var.Name) + " the module has " +
                       Twine(ConstantBytes) +
                       " bytes of '.const' data, but the limit is " +
                       Twine(MaxConstantBytes));
}

Variable VariableSema::makeInvalid(const Declarator &D) {
  Variable Var;
  Var.Name = D.Name;
  Var.Range = rangeOf(D.Name);
  Var.Space = StateSpace::Reg;
  Var.ElementType = Type::B32;
  Var.IsInvalid = true;
  Var.IsRange = D.IsRange;
  Var.RangeSize = D.IsRange ? UINT32_MAX : 0;
  return Var;
}

void VariableSema::declareInvalid(const Declarator &D) {
  if (D.IsRange || !S.Symbols.lookup(D.Name))
    S.Symbols.declare(S.Symbols.create<Variable>(S.getLifetime()) =
                          makeInvalid(D));
}
