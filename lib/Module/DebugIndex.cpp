//===- DebugIndex.cpp - What debug directives name ------------------------===//
//
// Each set is in the order of the text, so the first of many is at hand.
//
//===----------------------------------------------------------------------===//

#include "DebugIndex.h"
#include "Sema/Scope.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace ptx {

DebugIndex::DebugIndex(const Block &TopLevel) {
  TopLevel.walk([&](const Statement &S) { add(S); });
}

static const SectionData *getData(const Statement &S) {
  const SectionData *Data = getDirective<SectionData>(&S);
  return Data ? Data : getDirective<DwarfData>(&S);
}

void DebugIndex::update(const Statement &S, bool IsAdded) {
  auto Update = [&](std::set<const Statement *, InOrder> &Set) {
    if (IsAdded)
      Set.insert(Set.end(), &S);
    else
      Set.erase(&S);
  };
  auto UseName = [&](StringRef Name) {
    if (!Name.empty())
      Update(Names[Name].Users);
  };
  if (const SectionData *Data = getData(S)) {
    UseName(Data->Label);
    UseName(Data->Subtrahend);
  } else if (const auto *Loc = getDirective<LocDirective>(&S)) {
    Update(Files[Loc->Position.File].Users);
    if (!Loc->IsIntermediate)
      Update(Positions[getKey(Loc->Position)].Providers);
    UseName(Loc->FunctionName);
    if (!Loc->FunctionName.empty())
      Update(Positions[getKey(Loc->InlinedAt)].Users);
  } else if (const auto *File = getDirective<FileDirective>(&S)) {
    Update(Files[File->Index].Providers);
  } else if (const auto *Label = getDirective<SectionLabel>(&S)) {
    Update(Names[Label->Name].Providers);
  } else if (const auto *Whole = dyn_cast<Section>(&S)) {
    Update(Names[Whole->getName()].Providers);
  } else if (const auto *Dwarf = getDirective<DwarfSection>(&S)) {
    Update(Names[Dwarf->Name].Providers);
  } else if (const auto *Source = getDirective<IntermediateSource>(&S)) {
    for (const CodeBlock &Code : Source->Blocks)
      Update(Files[Code.File].Users);
  }
}

const DebugIndex::Relation &DebugIndex::getName(StringRef Name) const {
  auto It = Names.find(Name);
  return It == Names.end() ? Nothing : It->second;
}

SmallVector<StringRef, 1> DebugIndex::findUsedNames(const Symbol &Sym) const {
  std::string Last = (Sym.Name + (Sym.IsRange ? ":" : "")).str(); // After '9'.
  SmallVector<StringRef, 1> Found;
  for (const auto &[Name, R] :
       make_range(Names.lower_bound(Sym.Name), Names.upper_bound(Last)))
    if (!R.Users.empty() && SplitName(Name).names(Sym))
      Found.push_back(Name);
  return Found;
}

void DebugIndex::rename(StringRef Old, StringRef New) {
  Relation R = std::move(Names[Old]);
  Names.erase(Old);
  auto Change = [&](const StringRef &Name) {
    if (Name == Old)
      const_cast<StringRef &>(Name) = New;
  };
  for (const Statement *S : R.Providers)
    Change(getDirective<SectionLabel>(S)->Name);
  for (const Statement *S : R.Users) {
    if (const SectionData *Data = getData(*S)) {
      Change(Data->Label);
      Change(Data->Subtrahend);
    } else {
      Change(getDirective<LocDirective>(S)->FunctionName);
    }
  }
  Names[New] = std::move(R);
}

} // namespace ptx
