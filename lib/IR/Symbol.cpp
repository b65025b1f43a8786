//===- Symbol.cpp - Declared names ----------------------------------------===//
//
// Numbers the registers of a function.
//
//===----------------------------------------------------------------------===//

#include "ptx/Symbol.h"

using namespace llvm;
using namespace ptx;

void RegisterTable::add(Symbol &Sym) {
  if (!Sym.IsRange) {
    Singles.push_back({&Sym, 0});
    Sym.FirstRegister = Singles.size();
  } else if (Ranges.size() < MaxRanges) {
    Sym.FirstRegister = RangeBit | Ranges.size() << IndexBits;
    Ranges.push_back(&Sym);
  }
}

MCRegister RegisterTable::addOnFirstUse(SymbolRef Ref) {
  unsigned &Id = AddedOnUse[{Ref.Sym, Ref.Index}];
  if (!Id) {
    Singles.push_back(Ref);
    Id = Singles.size();
  }
  return Id;
}

void RegisterTable::clear() {
  Ranges.clear();
  Singles.clear();
  AddedOnUse.clear();
}
