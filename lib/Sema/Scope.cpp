//===- Scope.cpp - The names that one block declares ----------------------===//
//
// One hash table leads from stems to their range, to their numbered names, and
// to the lowest numbers that a new range would cover. Another has the rest of
// the names.
//
//===----------------------------------------------------------------------===//

#include "Scope.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace ptx;

uint32_t SplitName::readLongNumber(StringRef Digits) {
  uint32_t Value;
  return Digits.getAsInteger(10, Value) ? UINT32_MAX : Value;
}

static bool isLabel(const Symbol &Sym) {
  return Sym.Kind == Symbol::SymbolKind::Label;
}

/// Whether a later range can take the name of \p Sym.
static bool givesWay(const Symbol &Sym) {
  return isLabel(Sym) || Sym.Kind == Symbol::SymbolKind::Function;
}

/// Returns false if the row would have too many gaps with \p Name in it.
bool Scope::Stem::addToRow(const Symbol &Sym, const SplitName &Name) {
  constexpr size_t FreeGaps = 32, GapsPerName = 8, Shortest = 8;
  uint32_t Number = Name.getNumber();
  // The upper half is left out, so that no row reaches the end of the numbers.
  if (NumberedNames::isPadded(Name.getDigits()) || Number > INT32_MAX)
    return false;
  // Many stems have one name, whose row must be short whatever its number.
  if (Row.empty())
    First = alignDown(Number, Shortest);
  if (size_t Index = Number - First; Index >= Row.size()) {
    if (Number < First || Index >= FreeGaps + GapsPerName * NumInRow)
      return false;
    Row.resize(std::max(Shortest, 2 * Index));
  }
  Row[Number - First] = &Sym;
  ++NumInRow;
  return true;
}

inline const Scope::Stem *Scope::findStem(CachedHashStringRef Key) const {
  auto It = Stems.find(Key);
  return It == Stems.end() ? nullptr : &It->second;
}

const Symbol *Scope::findWhole(const SplitName &Name) const {
  return Names.empty() ? nullptr : Names.lookup(Name.getKey());
}

inline const Symbol *Scope::findExact(const Stem &S,
                                      const SplitName &Name) const {
  const Symbol *Sym = S.getRow().find(Name.getNumber(), Name.getDigits()).Sym;
  return Sym || !S.HasStrays ? Sym : findWhole(Name);
}

const Symbol *Scope::findExact(const SplitName &Name) const {
  if (!Name.isNumbered())
    return findWhole(Name);
  const Stem *S = findStem(Name.getStemKey());
  return S ? findExact(*S, Name) : nullptr;
}

SymbolRef Scope::find(const SplitName &Name) const {
  if (!Name.isNumbered())
    return {findWhole(Name), 0};
  const Stem *S = Stems.empty() ? nullptr : findStem(Name.getStemKey());
  if (!S)
    return {};
  const Symbol *Exact = findExact(*S, Name);
  if (S->Range && Name.getNumber() < S->Range->RangeSize &&
      (!Exact || givesWay(*Exact)))
    return {S->Range, Name.getNumber()};
  return {Exact, 0};
}

std::optional<NumberedNames> Scope::findNumbered(const SplitName &Name) const {
  const Stem *S = Stems.empty() ? nullptr : findStem(Name.getStemKey());
  if (!S)
    return std::nullopt;
  return S->Range ? NumberedNames{S->Range, nullptr, 0, S->Range->RangeSize}
                  : S->getRow();
}

const Symbol *Scope::addRange(const Symbol &Range, const SplitName &Name) {
  Stem &S = Stems[Name.getKey()];
  if (const Symbol *Clash = S.Range ? S.Range : S.Other.getIfIn(Range))
    return Clash;
  S.Range = &Range;
  return nullptr;
}

const Symbol *Scope::add(const Symbol &Sym, const SplitName &Name) {
  if (Sym.IsRange)
    return addRange(Sym, Name);
  if (!Name.isNumbered()) {
    auto [It, IsNew] = Names.try_emplace(Name.getKey(), &Sym);
    return IsNew ? nullptr : It->second;
  }
  Stem &S = Stems[Name.getStemKey()];
  if (S.Range && !isLabel(Sym) && Name.getNumber() < S.Range->RangeSize)
    return S.Range;
  if (const Symbol *Clash = findExact(S, Name))
    return Clash;
  if (!S.addToRow(Sym, Name)) {
    Names[Name.getKey()] = &Sym;
    S.HasStrays = true;
  }
  if (Lowest &L = givesWay(Sym) ? S.GivingWay : S.Other;
      Name.getNumber() <= L.Number)
    L = {&Sym, Name.getNumber()};
  return nullptr;
}

void Scope::remove(const Symbol &Sym) {
  SplitName Name(Sym.Name);
  if (Sym.IsRange) {
    Stems[Name.getKey()].Range = nullptr;
  } else if (!Names.erase(Name.getKey()) && findExact(Name)) {
    Stem &S = Stems[Name.getStemKey()];
    S.Row[Name.getNumber() - S.First] = nullptr;
    --S.NumInRow;
  }
}

const Symbol *Scope::findOverlap(const Symbol &Sym) const {
  SplitName Name(Sym.Name);
  if (!Sym.IsRange)
    return find(Name).Sym;
  const Stem *S = findStem(Name.getKey());
  if (!S || S->Range)
    return S ? S->Range : nullptr;
  return (S->GivingWay.Number < S->Other.Number ? S->GivingWay : S->Other)
      .getIfIn(Sym);
}

void Scope::clear() {
  Names.clear();
  Stems.clear();
}
