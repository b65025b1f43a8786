//===- Storage.cpp - What can be declared where ---------------------------===//
//
// Compiles the table of state spaces.
//
//===----------------------------------------------------------------------===//

#include "ptx/Storage.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/Twine.h"
#include <array>

using namespace llvm;
using namespace ptx;

using namespace ptx::storage;

static constexpr StorageInfo Spaces[] = {
#define PTX_STORAGE(Record, Space, AtModule, InBody, Parameter, ...)           \
  {StateSpace::Space, Feature::AtModule, Feature::InBody, Feature::Parameter,  \
   __VA_ARGS__},
#include "ptx/GenRecords.inc"
};

const StorageInfo &ptx::getInfo(StateSpace Space) {
  // The spaces are numbered without gaps. The last entry is for None.
  constexpr unsigned First = unsigned(StateSpace::Reg);
  constexpr unsigned Count = unsigned(StateSpace::Tex) - First + 1;
  static constexpr auto BySpace = [] {
    std::array<StorageInfo, Count + 1> Table{};
    for (const StorageInfo &Info : Spaces)
      Table[unsigned(Info.Space) - First] = Info;
    return Table;
  }();
  return BySpace[std::min(unsigned(Space) - First, Count)];
}

std::string ptx::describeSpaces(Property P, StringRef Conjunction) {
  SmallVector<std::string, 4> Words;
  for (const StorageInfo &Info : Spaces)
    if (Info.Allows & P)
      Words.push_back(("'" + getSpelling(Info.Space) + "'").str());
  return joinWords(Words, Conjunction);
}

std::string ptx::describeTypes(uint64_t Set, StringRef Quote) {
  SmallVector<std::string, 4> Words;
  for (unsigned Id = 1; toType(Id) != Type::None; ++Id)
    if (contains(Set, Type(Id)))
      Words.push_back((Quote + getSpelling(Type(Id)) + Quote).str());
  return joinWords(Words);
}
