//===- Directives.cpp - Directives and version gates ----------------------===//
//
// Compiles the tables of directives and features.
//
//===----------------------------------------------------------------------===//

#include "ptx/Directives.h"
#include <array>

using namespace llvm;
using namespace ptx;

const Gate &ptx::getGate(Feature F) {
  static constexpr Gate Gates[] = {
      {"", 0, 0, ""},
#define PTX_FEATURE(Name, ...) {__VA_ARGS__},
#include "ptx/GenRecords.inc"
  };
  return Gates[unsigned(F)];
}

static constexpr DirectiveInfo Directives[] = {
#define PTX_DIRECTIVE(Name, Text, Needs, Removed, Remedy, ...)                 \
  {{Text, Needs, Removed, Remedy}, __VA_ARGS__},
#include "ptx/GenRecords.inc"
};

ArrayRef<DirectiveInfo> ptx::getDirectives() { return Directives; }

static constexpr uint8_t hashDirective(StringRef Word) {
  return Word.size() * 37 + Word.data()[1] * 11 + Word.data()[Word.size() - 1];
}

Directive ptx::findDirective(StringRef Word) {
  // Open addressing, filled at compile time with 1 + each directive's number.
  static constexpr std::array<uint8_t, 256> Buckets = [] {
    std::array<uint8_t, 256> Table{};
    for (unsigned I = 0; I != std::size(Directives); ++I) {
      uint8_t At = hashDirective(Directives[I].Text);
      while (Table[At])
        ++At;
      Table[At] = I + 1;
    }
    return Table;
  }();
  if (Word.size() > 1)
    for (uint8_t At = hashDirective(Word); Buckets[At]; ++At)
      if (Directives[Buckets[At] - 1].Text == Word)
        return Directive(Buckets[At] - 1);
  return Directive::Unknown;
}

StateSpace ptx::toStateSpace(Directive D) {
  switch (D) {
  case Directive::DotReg:
    return StateSpace::Reg;
  case Directive::DotParam:
    return StateSpace::Param;
  case Directive::DotGlobal:
    return StateSpace::Global;
  case Directive::DotConst:
    return StateSpace::Const;
  case Directive::DotShared:
    return StateSpace::Shared;
  case Directive::DotLocal:
    return StateSpace::Local;
  case Directive::DotTex:
    return StateSpace::Tex;
  default:
    return StateSpace::None;
  }
}
