//===- Scope.h - The names that one block declares --------------*- C++ -*-===//
//
// What a name means in one block, and which declarations clash there. The
// parser keeps a stack of these, and an owned module one for each block that an
// edit looks at.
//
// A range such as %r<100> is one declaration. A use such as %r12 finds it by
// its stem, which is the name without its trailing digits. It finds %r12 that
// way too if that is declared by name, as GCC declares each register.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_SCOPE_H
#define PTX_LIB_SEMA_SCOPE_H

#include "Support/HashWord.h"
#include "ptx/Symbol.h"
#include "llvm/ADT/CachedHashString.h"
#include "llvm/ADT/DenseMap.h"
#include <optional>
#include <vector>

namespace ptx {

/// A name, split into its stem and its number.
class SplitName {
public:
  explicit SplitName(llvm::StringRef Text) : Text(Text), Stem(Text) {
    constexpr size_t SafeDigits = 9;
    for (uint32_t Unit = 1; !Stem.empty() && unsigned(Stem.back() - '0') < 10;
         Stem = Stem.drop_back(), Unit *= 10)
      Number += Unit * (Stem.back() - '0');
    if (LLVM_UNLIKELY(getDigits().size() > SafeDigits))
      Number = readLongNumber(getDigits());
  }

  bool isNumbered() const { return Stem.size() != Text.size(); }
  llvm::StringRef getText() const { return Text; }
  llvm::StringRef getStem() const { return Stem; }
  llvm::StringRef getDigits() const { return Text.drop_front(Stem.size()); }
  /// UINT32_MAX, which no range reaches, stands for all larger numbers too.
  uint32_t getNumber() const { return Number; }

  // Mangled names are long and much alike, so tables compare hashes first.
  llvm::CachedHashStringRef getKey() const { return makeKey(Text, TextHash); }
  llvm::CachedHashStringRef getStemKey() const {
    return makeKey(Stem, StemHash);
  }

  /// Whether \p Sym, or a member of it if it is a range, has this name.
  bool names(const Symbol &Sym) const {
    return Sym.IsRange
               ? isNumbered() && Stem == Sym.Name && Number < Sym.RangeSize
               : Text == Sym.Name;
  }

private:
  static uint32_t readLongNumber(llvm::StringRef Digits);
  static llvm::CachedHashStringRef makeKey(llvm::StringRef Text,
                                           uint32_t &Hash) {
    if (!Hash)
      Hash = hashWord(Text);
    return {Text, Hash};
  }

  llvm::StringRef Text, Stem;
  uint32_t Number = 0;
  /// Worked out on first use, and kept for the next scope. 0 until then.
  mutable uint32_t TextHash = 0, StemHash = 0;
};

/// What some consecutive numbers after one stem mean.
struct NumberedNames {
  /// If this is null, each of Symbols is the one with its number, or null.
  const Symbol *Range = nullptr;
  const Symbol *const *Symbols = nullptr;
  uint32_t First = 0, Size = 0;

  /// %r01 is a member of %r<2>, but is not the name %r1.
  static bool isPadded(llvm::StringRef Digits) {
    return Digits.front() == '0' && Digits.size() > 1;
  }

  SymbolRef find(uint32_t Number, llvm::StringRef Digits) const {
    if (Number - First >= Size)
      return {};
    if (Range)
      return {Range, Number};
    return {isPadded(Digits) ? nullptr : Symbols[Number - First], 0};
  }
};

class Scope {
public:
  /// What \p Name means, or null. A label or function gives way to a range's
  /// member.
  SymbolRef find(const SplitName &Name) const;
  /// The same, apart from ranges.
  const Symbol *findExact(const SplitName &Name) const;

  /// Declares \p Sym, unless it clashes with a declaration: then returns that.
  /// Two declarations clash if they share a name, except for a range and a
  /// label, or a range and an earlier function.
  const Symbol *add(const Symbol &Sym) { return add(Sym, SplitName(Sym.Name)); }
  const Symbol *add(const Symbol &Sym, const SplitName &Name);

  /// Forgets the declaration that has the name of \p Sym. After a numbered name
  /// is removed, add and findOverlap are wrong for a range with its stem.
  void remove(const Symbol &Sym);

  /// A declaration that shares any name with \p Sym, or null.
  const Symbol *findOverlap(const Symbol &Sym) const;

  /// Most of the names with the stem of \p Name, or nothing if there are none.
  /// The result is valid until that stem is declared again.
  std::optional<NumberedNames> findNumbered(const SplitName &Name) const;

  void clear();

private:
  /// Among the names of one stem, that with the lowest number.
  struct Lowest {
    const Symbol *Sym = nullptr;
    uint32_t Number = UINT32_MAX;

    const Symbol *getIfIn(const Symbol &Range) const {
      return Number < Range.RangeSize ? Sym : nullptr;
    }
  };
  struct Stem {
    const Symbol *Range = nullptr;
    Lowest GivingWay, Other;
    /// By their number less First, the names that lie close together.
    std::vector<const Symbol *> Row;
    uint32_t First = 0, NumInRow = 0;
    /// Whether some of its names are in Scope::Names instead.
    bool HasStrays = false;

    NumberedNames getRow() const {
      return {nullptr, Row.data(), First, uint32_t(Row.size())};
    }
    bool addToRow(const Symbol &Sym, const SplitName &Name);
  };

  const Stem *findStem(llvm::CachedHashStringRef Key) const;
  const Symbol *findWhole(const SplitName &Name) const;
  const Symbol *findExact(const Stem &S, const SplitName &Name) const;
  const Symbol *addRange(const Symbol &Range, const SplitName &Name);

  llvm::SmallDenseMap<llvm::CachedHashStringRef, const Symbol *, 8> Names;
  llvm::SmallDenseMap<llvm::CachedHashStringRef, Stem, 4> Stems;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_SCOPE_H
