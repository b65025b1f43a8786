//===- Directives.cpp - Directives and version gates ----------------------===//
//
// Compiles the tables of directives and features.
//
//===----------------------------------------------------------------------===//

#include "ptx/Directives.h"
#include "llvm/Support/Endian.h"
#include <array>
#include <optional>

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

/// Words of up to eight bytes, which are nearly all, are compared with no call.
static bool isSameWord(StringRef A, StringRef B) {
  using support::endian::read32le;
  if (A.size() != B.size() || A.size() < 4 || A.size() > 8)
    return A == B;
  return read32le(A.begin()) == read32le(B.begin()) &&
         read32le(A.end() - 4) == read32le(B.end() - 4);
}

namespace {
/// A hash table from fewer than 256 dotted words to their numbers.
class WordTable {
public:
  template <typename GetWord>
  constexpr WordTable(unsigned First, unsigned End, GetWord Get) {
    for (unsigned Number = First; Number != End; ++Number) {
      uint8_t At = hash(Get(Number));
      while (Buckets[At])
        ++At;
      Buckets[At] = Number + 1;
    }
  }

  template <typename GetWord>
  std::optional<unsigned> find(StringRef Word, GetWord Get) const {
    if (Word.size() > 1)
      for (uint8_t At = hash(Word); Buckets[At]; ++At)
        if (isSameWord(Get(Buckets[At] - 1), Word))
          return Buckets[At] - 1;
    return std::nullopt;
  }

private:
  static constexpr uint8_t hash(StringRef Word) {
    return Word.size() * 37 + Word.data()[1] * 11 +
           Word.data()[Word.size() - 1];
  }

  /// 1 + each number.
  std::array<uint8_t, 256> Buckets{};
};
} // namespace

Directive ptx::findDirective(StringRef Word) {
  constexpr auto Get = [](unsigned I) { return Directives[I].Text; };
  static constexpr WordTable Table(0, std::size(Directives), Get);
  return Directive(
      Table.find(Word, Get).value_or(unsigned(Directive::Unknown)));
}

Type ptx::findType(StringRef Word) {
  auto Get = [](unsigned Id) { return getSpelling(Type(Id)); };
  static const WordTable Table(1, 1 + std::size(AllTypes), Get);
  return Type(Table.find(Word, Get).value_or(unsigned(Type::None)));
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
