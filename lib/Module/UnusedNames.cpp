//===- UnusedNames.cpp - Names that a module lacks ------------------------===//
//
// No name is ever freed, so the search for a stem goes on where it last ended.
//
//===----------------------------------------------------------------------===//

#include "UnusedNames.h"
#include "ImplicitUses.h"
#include "Parser/TokenReader.h"
#include "Sema/Scope.h"
#include "UseIndex.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace ptx {

UnusedNames::UnusedNames(const Block &TopLevel, const ImplicitUses &Implicit)
    : Implicit(Implicit) {
  TopLevel.walk([&](const Statement &S) { add(S); });
}

void UnusedNames::add(const Statement &S) {
  forEachDeclared(S, [&](const Symbol &Sym) {
    if (Sym.IsRange)
      Ranges[Sym.Name] = std::max(Ranges[Sym.Name], Sym.RangeSize);
    else
      Names.insert(Sym.Name);
  });
  if (const auto *Label = getDirective<SectionLabel>(&S))
    Names.insert(Label->Name);
  // Data can name what has been erased.
  if (const auto *Data = getDirective<SectionData>(&S))
    for (StringRef Name : {Data->Label, Data->Subtrahend})
      if (!Name.empty())
        Names.insert(Name);
}

bool UnusedNames::isTaken(StringRef Text) const {
  // '_', '$' and '%' are names only with more after them.
  if (TokenReader::isReserved(Text) ||
      (Text.size() < 2 && none_of(Text, isAlpha)))
    return true;
  SplitName Name(Text);
  Symbol Sym;
  Sym.Name = Text;
  // The result may become the stem of a range, so stems are taken too.
  return Names.contains(Text) || Ranges.contains(Text) ||
         findSpecialRegister(Text) || !Implicit.find(Sym).empty() ||
         (Name.isNumbered() &&
          Name.getNumber() < Ranges.lookup(Name.getStem()));
}

std::string UnusedNames::get(StringRef Stem) {
  if (!isTaken(Stem))
    return Stem.str();
  // Each ends in an underscore, so that it can be the stem of a range.
  for (uint64_t &Number = NumTaken[Stem];; ++Number) {
    std::string Name =
        Number ? (Stem + "_" + Twine(Number) + "_").str() : (Stem + "_").str();
    if (!isTaken(Name))
      return Name;
  }
}

} // namespace ptx
