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
    S.reportRedeclaration(Label.Name, *Previous);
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

bool LabelSema::addBranchTargets(StringRef Stem, uint32_t Count,
                                 StringRef Written, Targets &List) {
  // The names have to be made, so long ones count for more.
  LabelsInRanges += uint64_t(Count) * (1 + Stem.size() / 256);
  if (LabelsInRanges > limits::LabelsInRanges)
    return S.report(diag::TooManyLabels, rangeOf(Written),
                    "the ranges of a module can name at most " +
                        Twine(limits::LabelsInRanges) + " labels");
  for (uint32_t I = 0; I != Count; ++I) {
    SmallString<32> Member;
    (Stem + Twine(I)).toVector(Member);
    ArrayRef<char> Saved = S.Symbols.copy<char>(Member, Lifetime::Function);
    if (addTarget(
            S.Symbols.referenceLabel({Saved.data(), Saved.size()}, Written).Sym,
            SymbolKind::Label, Stem, List))
      return true;
  }
  return false;
}

void LabelSema::checkAllAreDefined() {
  // A range of labels gives one error.
  const char *Last = nullptr;
  S.Symbols.forEachUndefinedLabel([&](StringRef Name, StringRef Written) {
    if (std::exchange(Last, Written.begin()) != Written.begin())
      Names.reportUndeclaredLabel(Name, Written);
  });
}
