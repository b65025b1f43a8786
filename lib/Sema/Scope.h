//===- Scope.h - The names that one block declares --------------*- C++ -*-===//
//
// What a name means in one block, and which declarations clash there. The
// parser keeps a stack of these, and an owned module one for each block that an
// edit looks at.
//
// A range such as %r<100> is one declaration. A use such as %r12 finds it by
// its stem, which is the name without its trailing digits.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_SCOPE_H
#define PTX_LIB_SEMA_SCOPE_H

#include "ptx/Symbol.h"
#include "llvm/ADT/CachedHashString.h"
#include "llvm/ADT/DenseMap.h"

namespace ptx {

/// A name, split into its stem and its number.
class SplitName {
public:
  explicit SplitName(llvm::StringRef Text) : Text(Text), Stem(Text) {
    uint64_t Value = 0;
    for (uint64_t Unit = 1; !Stem.empty() && unsigned(Stem.back() - '0') < 10;
         Stem = Stem.drop_back()) {
      // The cap keeps the sum from wrapping, however long the name is.
      Value += Unit * (Stem.back() - '0');
      Unit = std::min<uint64_t>(Unit * 10, UINT32_MAX);
    }
    Number = std::min<uint64_t>(Value, UINT32_MAX);
  }

  bool isNumbered() const { return Stem.size() != Text.size(); }
  llvm::StringRef getText() const { return Text; }
  llvm::StringRef getStem() const { return Stem; }
  llvm::StringRef getDigits() const { return Text.drop_front(Stem.size()); }
  /// UINT32_MAX, which no range reaches, stands for all larger numbers too.
  uint32_t getNumber() const { return Number; }

  /// Whether \p Sym, or a member of it if it is a range, has this name.
  bool names(const Symbol &Sym) const {
    return Sym.IsRange
               ? isNumbered() && Stem == Sym.Name && Number < Sym.RangeSize
               : Text == Sym.Name;
  }

private:
  friend class Scope;

  llvm::StringRef Text, Stem;
  uint32_t Number = 0;
  /// Worked out on first use, and kept for the next scope. 0 until then.
  mutable uint32_t TextHash = 0, StemHash = 0;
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
  const Symbol *add(const Symbol &Sym);

  /// Forgets the declaration that has the name of \p Sym. After a numbered name
  /// is removed, add and findOverlap are wrong for a range with its stem.
  void remove(const Symbol &Sym);

  /// A declaration that shares any name with \p Sym, or null.
  const Symbol *findOverlap(const Symbol &Sym) const;

  /// Whether a range or a numbered name has the stem of \p Name.
  bool hasStem(const SplitName &Name) const;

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
  };

  static llvm::CachedHashStringRef getKey(const SplitName &Name);
  static llvm::CachedHashStringRef getStemKey(const SplitName &Name);
  const Symbol *addRange(const Symbol &Range);

  llvm::SmallDenseMap<llvm::CachedHashStringRef, const Symbol *, 8> Names;
  llvm::SmallDenseMap<llvm::CachedHashStringRef, Stem, 4> Stems;
  bool HasRanges = false;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_SCOPE_H
