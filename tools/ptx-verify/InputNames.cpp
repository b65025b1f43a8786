//===- InputNames.cpp - The names that all inputs declare -----------------===//
//
// A name with linkage may be declared again in a later input as it may in the
// same one. A name with none is private, except that no two functions that get
// code can share it.
//
//===----------------------------------------------------------------------===//

#include "InputNames.h"
#include "ptx/Assembler.h"
#include "ptx/SpecialRegisters.h"
#include "ptx/Storage.h"
#include "ptx/Wording.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace ptx;

InputNames::InputNames(const Arguments &Args)
    : Args(Args), Wanted(Args.Kernels.begin(), Args.Kernels.end()) {
  for (StringRef Name : Wanted)
    if (findSpecialRegister(Name))
      Summary.DeclaredNames.insert(Name);
}

void InputNames::read(MemoryBufferRef Source) {
  Current = Source;
  Depth = 0;
  // The check proper reports the errors.
  IgnoringConsumer Silent;
  DiagnosticEngine Diags(Silent);
  ParserOptions Options;
  Options.Listener = this;
  Assembler(MemoryBuffer::getMemBuffer(Source)).check(Diags, Options);

  EarlierConstantBytes = ConstantBytes;
  for (auto &[Name, New] : Own) {
    auto [It, IsNew] = Earlier.try_emplace(Name, New);
    if (!IsNew && (New.IsDefinition || It->second.Link == Linkage::Internal))
      It->second = New;
  }
  Own.clear();
}

static void appendShape(std::vector<uint64_t> &Shape, const Variable &Var,
                        ArrayRef<uint64_t> Dimensions) {
  Shape.insert(Shape.end(), {uint64_t(Var.ElementType), Var.VectorLength,
                             Var.Dimensions.size()});
  append_range(Shape, Dimensions);
}

void InputNames::declared(const Symbol &Sym, const Symbol *Previous) {
  if (Sym.IsRange || Sym.IsInvalid)
    return;
  const auto *F = dyn_cast<Function>(&Sym);
  if (Wanted.contains(Sym.Name)) {
    Summary.DeclaredNames.insert(Sym.Name);
    if (F && F->IsKernel && F->HasBody)
      Summary.DefinedKernels.insert(Sym.Name);
  }

  Declaration New;
  New.Source = Current;
  if (F) {
    // A definition need not repeat the linkage.
    const auto *First = dyn_cast_if_present<Function>(Previous);
    New.Link = First ? First->Link : F->Link;
    New.IsFunction = true;
    New.IsKernel = F->IsKernel;
    New.IsDefinition = F->HasBody;
    New.Shape = {F->Results.size()};
    for (const Variable &Var : concat<const Variable>(F->Results, F->Inputs)) {
      New.Shape.insert(New.Shape.end(),
                       {uint64_t(Var.Space), Var.getAlignment()});
      appendShape(New.Shape, Var, Var.Dimensions);
    }
    return add(Sym.Name, std::move(New));
  }
  const auto *Var = dyn_cast<Variable>(&Sym);
  if (!Var)
    return;
  addConstant(*Var);
  if (Depth)
    return;
  New.Link = Var->Link;
  New.IsDefinition = Var->Link != Linkage::Extern;
  New.Length = Var->IsArray ? Var->Dimensions.front() : 0;
  appendShape(New.Shape, *Var, Var->Dimensions.drop_front(Var->IsArray));
  add(Sym.Name, std::move(New));
}

void InputNames::finishedStatement(StringRef Text) {
  if (Text.consume_front(".section"))
    Summary.Sections.insert(Text.split('{').first.trim());
}

void InputNames::addConstant(const Variable &Var) {
  if (Var.Space != StateSpace::Const || Var.Link == Linkage::Extern)
    return;
  // ptxas lays out only the first of a name, even if it has no linkage.
  const char *Input = Current.getBufferStart();
  if (!Depth && !Var.IsRange &&
      Constants.try_emplace(Var.Name, Input).first->second != Input) {
    Summary.DefinedEarlier.insert(Var.Name.begin());
    return;
  }
  constexpr uint64_t Limit = storage::MaxConstantBytes;
  uint64_t Before = ConstantBytes;
  ConstantBytes = SaturatingAdd(Before, Var.getSize());
  if (makesCode() && EarlierConstantBytes && Before <= Limit &&
      ConstantBytes > Limit)
    Faults.push_back(
        {Input, diag::TooMuchConstantData, Var.Name,
         ("with " + quote(Var.Name) + " the inputs together have " +
          Twine(ConstantBytes) + " bytes of '.const' data, but the limit is " +
          Twine(Limit))
             .str()});
}

void InputNames::add(StringRef Name, Declaration New) {
  auto It = Earlier.find(Name);
  const Declaration *Old = It == Earlier.end() ? nullptr : &It->second;
  if (Old)
    compare(Name, New, *Old);
  bool IsLinked = Old && Old->Link != Linkage::Internal;
  if (IsLinked && Old->IsDefinition) {
    Summary.DefinedEarlier.insert(Name.begin());
  } else if (!New.IsDefinition) {
    if (IsLinked || New.Link != Linkage::Internal)
      Awaited[Name].push_back(Name.begin());
  } else if (IsLinked) {
    Summary.DefinedLater.insert_range(Awaited.lookup(Name));
    // A function's definition need not repeat the linkage.
    if (New.Link == Linkage::Internal)
      New.Link = Old->Link;
  }
  if (New.IsDefinition || !Own.contains(Name))
    Own[Name] = std::move(New);
}

/// Whether \p D is a function that is sure to get code under its own name.
bool InputNames::isCompiled(const Declaration &D) const {
  const CompileOptions &Compile = Args.Compile;
  return makesCode() && D.IsFunction && D.IsDefinition &&
         (Args.IsRelocatable || Compile.Debug || Compile.ToolsPatch ||
          (D.IsKernel && Args.Kernels.empty()));
}

void InputNames::compare(StringRef Name, const Declaration &New,
                         const Declaration &Old) {
  auto Reject = [&](diag::Kind Kind, StringRef Problem) {
    Faults.push_back({Current.getBufferStart(), Kind, Name,
                      (quote(Name) + Problem + " in the earlier input " +
                       quote(Old.Source.getBufferIdentifier()))
                          .str()});
  };
  if (Old.Link == Linkage::Internal) {
    if (isCompiled(Old) && isCompiled(New))
      Reject(diag::Redeclaration, " is already defined");
    return;
  }
  if (Old.IsDefinition && (Old.IsFunction || New.IsDefinition))
    return Reject(diag::Redeclaration, " is already defined");
  if (Old.IsFunction != New.IsFunction || Old.IsKernel != New.IsKernel ||
      Old.Shape != New.Shape ||
      (Old.Length && New.Length && Old.Length != New.Length))
    return Reject(diag::ConflictingDeclaration, " has another type");
  bool Agrees = Old.IsFunction
                    ? New.Link == Old.Link || (New.Link == Linkage::Internal &&
                                               Old.Link != Linkage::Extern)
                    : New.Link != Linkage::Internal;
  if (!Agrees)
    Reject(diag::ConflictingLinkage, " has other linkage");
}

void InputNames::diagnose(MemoryBufferRef Source,
                          DiagnosticEngine &Diags) const {
  for (const Fault &F : Faults)
    if (F.Input == Source.getBufferStart())
      Diags.report(Severity::Error, F.Kind, rangeOf(F.Name), F.Message);
}
