//===- Scope.cpp - The names that one block declares ----------------------===//
//
// One hash table leads from whole names to their symbols. Another leads from
// stems to their range, and to the lowest numbers that a new range would cover.
//
//===----------------------------------------------------------------------===//

#include "Scope.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace ptx;

static uint32_t hashName(StringRef Text) {
  // Inline PTX opens a block for a temporary or two with very short names, and
  // a call for each of their uses would show in the time.
  if (Text.empty() || Text.size() > 3)
    return xxh3_64bits(Text);
  ArrayRef<uint8_t> Bytes = arrayRefFromStringRef(Text);
  uint64_t Packed =
      Bytes.front() | Bytes[Bytes.size() / 2] << 8 | Bytes.back() << 16;
  constexpr uint64_t GoldenRatio = 0x9E3779B97F4A7C15;
  return Packed * GoldenRatio >> 32;
}

/// Mangled names are long and much alike, so the tables compare hashes first.
static CachedHashStringRef makeKey(StringRef Text, uint32_t &Hash) {
  if (!Hash)
    Hash = hashName(Text);
  return {Text, Hash};
}

CachedHashStringRef Scope::getKey(const SplitName &Name) {
  return makeKey(Name.Text, Name.TextHash);
}

CachedHashStringRef Scope::getStemKey(const SplitName &Name) {
  return makeKey(Name.Stem, Name.StemHash);
}

static bool isLabel(const Symbol &Sym) {
  return Sym.Kind == Symbol::SymbolKind::Label;
}

/// Whether a later range can take the name of \p Sym.
static bool givesWay(const Symbol &Sym) {
  return isLabel(Sym) || Sym.Kind == Symbol::SymbolKind::Function;
}

const Symbol *Scope::findExact(const SplitName &Name) const {
  return Names.empty() ? nullptr : Names.lookup(getKey(Name));
}

SymbolRef Scope::find(const SplitName &Name) const {
  const Symbol *Exact = findExact(Name);
  if ((Exact && !givesWay(*Exact)) || !HasRanges || !Name.isNumbered())
    return {Exact, 0};
  const Symbol *Range = Stems.lookup(getStemKey(Name)).Range;
  if (Range && Name.getNumber() < Range->RangeSize)
    return {Range, Name.getNumber()};
  return {Exact, 0};
}

const Symbol *Scope::addRange(const Symbol &Range) {
  Stem &S = Stems[getKey(SplitName(Range.Name))];
  if (const Symbol *Clash = S.Range ? S.Range : S.Other.getIfIn(Range))
    return Clash;
  S.Range = &Range;
  HasRanges = true;
  return nullptr;
}

const Symbol *Scope::add(const Symbol &Sym) {
  if (Sym.IsRange)
    return addRange(Sym);
  SplitName Name(Sym.Name);
  Stem *S = Name.isNumbered() ? &Stems[getStemKey(Name)] : nullptr;
  if (S && S->Range && !isLabel(Sym) && Name.names(*S->Range))
    return S->Range;
  if (auto [It, IsNew] = Names.try_emplace(getKey(Name), &Sym); !IsNew)
    return It->second;
  if (S)
    if (Lowest &L = givesWay(Sym) ? S->GivingWay : S->Other;
        Name.getNumber() <= L.Number)
      L = {&Sym, Name.getNumber()};
  return nullptr;
}

void Scope::remove(const Symbol &Sym) {
  CachedHashStringRef Key = getKey(SplitName(Sym.Name));
  if (Sym.IsRange)
    Stems[Key].Range = nullptr;
  else
    Names.erase(Key);
}

const Symbol *Scope::findOverlap(const Symbol &Sym) const {
  SplitName Name(Sym.Name);
  if (!Sym.IsRange)
    return find(Name).Sym;
  Stem S = Stems.lookup(getKey(Name));
  if (S.Range)
    return S.Range;
  return (S.GivingWay.Number < S.Other.Number ? S.GivingWay : S.Other)
      .getIfIn(Sym);
}

bool Scope::hasStem(const SplitName &Name) const {
  return !Stems.empty() && Stems.contains(getStemKey(Name));
}

void Scope::clear() {
  Names.clear();
  Stems.clear();
  HasRanges = false;
}
