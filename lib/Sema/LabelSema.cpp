//===- LabelSema.cpp - The rules of labels --------------------------------===//
//
// The symbol table binds a label to the branches that came before it.
//
//===----------------------------------------------------------------------===//

#include "LabelSema.h"
#include "ptx/Limits.h"
#include "llvm/ADT/SmallString.h"

using namespace llvm;
using namespace ptx;

using SymbolKind = Symbol::SymbolKind;

const Symbol &LabelSema::define(StringRef Name, bool IsInvalid) {
  if (!S.inBody())
    S.refused(diag::LabelAtModuleScope, rangeOf(Name),
              "a label can stand only in a body or a '.section'");
  Symbol &Label = S.inBody() ? S.Symbols.createLabel(Name)
                             : S.Symbols.create<Symbol>(Lifetime::Module);
  Label.Kind = SymbolKind::Label;
  Label.Name = Name;
  Label.IsInvalid = IsInvalid;
  declare(Label);
  return Label;
}

void LabelSema::declare(Symbol &Label) {
  Symbol *Previous = S.Symbols.declare(Label);
  if (Previous && !Label.IsInvalid)
    Names.reportRedeclaration(Label, *Previous);
}

bool LabelSema::addTarget(const Symbol *Sym, SymbolKind Wanted, StringRef Name,
                          Targets &List) {
  if (!Sym || Sym->IsInvalid)
    return true;
  List.push_back(Sym);
  return Sym->Kind != Wanted &&
         S.reportWrongSymbol(diag::InvalidTarget, Name, *Sym,
                             Wanted == SymbolKind::Label
                                 ? " is not a label"
                                 : " is not a function");
}

bool LabelSema::addCallTarget(StringRef Name, Targets &List) {
  return addTarget(Names.resolveCallee(Name).Sym, SymbolKind::Function, Name,
                   List);
}

bool LabelSema::addBranchTarget(StringRef Name, Targets &List) {
  return addTarget(S.Symbols.referenceLabel(Name).Sym, SymbolKind::Label, Name,
                   List);
}

StringRef LabelSema::makeName(StringRef Stem, uint32_t Number) {
  SmallString<32> Member;
  (Stem + Twine(Number)).toVector(Member);
  if (auto It = MadeNames.find(Member); It != MadeNames.end())
    return *It;
  ArrayRef<char> Saved = S.Symbols.copy<char>(Member, Lifetime::Function);
  TextNeeded += Saved.size() + StringRef(":").size();
  return *MadeNames.insert({Saved.data(), Saved.size()}).first;
}

bool LabelSema::addBranchTargets(StringRef Stem, uint32_t Count,
                                 StringRef Written, Targets &List) {
  LabelsInRanges +=
      uint64_t(Count) * (1 + Stem.size() / limits::StemBytesPerLabel);
  if (LabelsInRanges > limits::LabelsInRanges)
    return S.report(diag::TooManyLabels, rangeOf(Written),
                    "the ranges of a module can name at most " +
                        Twine(limits::LabelsInRanges) +
                        " labels, or fewer if a stem has " +
                        Twine(limits::StemBytesPerLabel) + " bytes or more");
  for (uint32_t I = 0; I != Count; ++I) {
    // Some label is then bound to be reported as undeclared. A range's two ends
    // are enough to find most others.
    if (TextNeeded > TextSize && I)
      I = Count - 1;
    if (addTarget(S.Symbols.referenceLabel(makeName(Stem, I), Written).Sym,
                  SymbolKind::Label, Stem, List))
      return true;
  }
  return false;
}

/// The functions that are the first to ask something of a call: a number of
/// parameters, or a kind of parameter at some position. This follows what
/// CallOperands.cpp looks at.
static SmallVector<const Symbol *, 4>
findRepresentatives(ArrayRef<const Symbol *> Functions) {
  SmallVector<const Symbol *, 4> Result;
  DenseSet<std::tuple<unsigned, size_t, unsigned>> Counts;
  // No argument but '_' fits two sizes, so a third tells no more.
  DenseMap<std::tuple<unsigned, size_t, Type, unsigned, size_t, uint32_t>,
           SmallVector<uint64_t, 2>>
      SizesOfKind;
  for (const Symbol *Sym : Functions) {
    const auto &F = *cast<Function>(Sym);
    if (F.IsImplicit)
      continue;
    bool IsNew = false;
    for (unsigned Side : {0, 1}) {
      ArrayRef<Variable> Formals = Side ? F.Inputs : F.Results;
      bool IsOpen = !Formals.empty() && Formals.back().isUnsized();
      IsNew |= Counts.insert({Side, Formals.size(), IsOpen}).second;
      for (auto [I, Formal] : enumerate(Formals)) {
        unsigned Shape = Formal.VectorLength << 9 | unsigned(Formal.Role) << 1 |
                         Formal.isUnsized();
        SmallVector<uint64_t, 2> &Sizes =
            SizesOfKind[{Side, I, Formal.ElementType, Shape,
                         Formal.Dimensions.size(), Formal.getAlignment()}];
        if (Sizes.size() == 2 || is_contained(Sizes, Formal.getSize()))
          continue;
        Sizes.push_back(Formal.getSize());
        IsNew = true;
      }
    }
    if (IsNew)
      Result.push_back(Sym);
  }
  return Result;
}

void LabelSema::setTargets(TargetList &List, ArrayRef<const Symbol *> Members) {
  List.Targets = S.Symbols.copy(Members, Lifetime::Function);
  if (List.Kind != SymbolKind::CallTargets)
    return;
  List.Representatives = S.Symbols.copy<const Symbol *>(
      findRepresentatives(Members), Lifetime::Function);
  List.NeverReturns = all_of(Members, [](const Symbol *F) {
    return cast<Function>(F)->findDirective(".noreturn");
  });
}

void LabelSema::checkAllAreDefined() {
  MadeNames.clear();
  // A range of labels gives one error.
  const char *Last = nullptr;
  S.Symbols.forEachUndefinedLabel([&](StringRef Name, StringRef Written) {
    if (std::exchange(Last, Written.begin()) != Written.begin())
      Names.reportUndeclaredLabel(Name, Written);
  });
}
