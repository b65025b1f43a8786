//===- Symbol.h - Declared names --------------------------------*- C++ -*-===//
//
// What an operand needs to know of a declaration, and the numbering of a
// function's registers. Decl.h has the rest of each declaration.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_SYMBOL_H
#define PTX_SYMBOL_H

#include "ptx/ISA.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/MC/MCRegister.h"
#include <functional>
#include <vector>

namespace ptx {

/// Symbols are allocated in arenas and never destroyed.
struct Symbol {
  enum class SymbolKind : uint8_t {
    /// Registers and parameters too.
    Variable,
    SpecialRegister,
    Function,
    Label,
    CallPrototype,
    CallTargets,
    BranchTargets,
  };

  enum class ParamRole : uint8_t {
    /// No formal parameter. In the .param space, an argument or result of
    /// calls.
    None,
    KernelInput,
    FunctionInput,
    FunctionResult,
  };

  /// Points at the name in the source, or in the edit that renamed it, unless
  /// it is predefined. For a range such as %r<8>, this is the prefix.
  llvm::StringRef Name;
  SymbolKind Kind = SymbolKind::Variable;
  StateSpace Space = StateSpace::None;
  /// Of an element, for an array or vector.
  Type ElementType = Type::None;
  /// 2 or 4 for a vector, otherwise 0.
  uint8_t VectorLength = 0;
  ParamRole Role = ParamRole::None;
  bool IsArray = false;
  bool IsRange = false;
  /// Of a function: whether it is an .entry.
  bool IsKernel = false;
  /// Its declaration had an error, so its uses draw no more.
  bool IsInvalid = false;
  uint32_t RangeSize = 0;
  /// Set by RegisterTable::add.
  uint32_t FirstRegister = 0;
  /// For a label that was named, or a function or variable that was declared,
  /// before it was defined: the definition, where that is another Symbol.
  const Symbol *Definition = nullptr;

  bool isRegister() const { return Space == StateSpace::Reg; }
  /// Special registers too.
  bool isAnyRegister() const {
    return isRegister() || Space == StateSpace::SReg;
  }
  const Symbol &getDefinition() const {
    return Definition ? *Definition : *this;
  }
};

/// A symbol, or one member of a range. It can be the key of a DenseMap, a
/// std::unordered_map or a std::map, whose order is that of addresses.
struct SymbolRef {
  const Symbol *Sym = nullptr;
  uint32_t Index = 0;

  explicit operator bool() const { return Sym; }

  friend bool operator==(SymbolRef A, SymbolRef B) {
    return A.Sym == B.Sym && A.Index == B.Index;
  }
  friend bool operator!=(SymbolRef A, SymbolRef B) { return !(A == B); }
  friend bool operator<(SymbolRef A, SymbolRef B) {
    return A.Sym == B.Sym ? A.Index < B.Index : std::less<>()(A.Sym, B.Sym);
  }
};

/// Maps the registers of one function's MCInsts to their declarations. A range
/// costs one entry, whatever its size.
class RegisterTable {
public:
  /// Numbers a register, or a range of them, that the function declares.
  void add(Symbol &Sym);

  /// Works for special registers and those of module scope too.
  llvm::MCRegister getRegister(SymbolRef Ref) {
    if (Ref.Sym->FirstRegister && Ref.Index <= IndexMask)
      return Ref.Sym->FirstRegister + Ref.Index;
    return addOnFirstUse(Ref);
  }

  SymbolRef getSymbol(llvm::MCRegister Reg) const {
    unsigned Id = Reg.id();
    if (Id & RangeBit)
      return {Ranges[(Id - RangeBit) >> IndexBits], Id & IndexMask};
    return Singles[Id - 1];
  }

  void clear();

private:
  // A number is either 1 + a position in Singles, or RangeBit, a position in
  // Ranges and an index. Members that do not fit that become singles. The two
  // top bits stay clear, as in LLVM's physical registers.
  static constexpr unsigned IndexBits = 19;
  static constexpr unsigned IndexMask = (1U << IndexBits) - 1;
  static constexpr unsigned RangeBit = 1U << 29;
  static constexpr unsigned MaxRanges = RangeBit >> IndexBits;

  llvm::MCRegister addOnFirstUse(SymbolRef Ref);

  std::vector<const Symbol *> Ranges;
  std::vector<SymbolRef> Singles;
  llvm::DenseMap<std::pair<const Symbol *, uint32_t>, unsigned> AddedOnUse;
};

} // namespace ptx

template <> struct llvm::DenseMapInfo<ptx::SymbolRef> {
  static ptx::SymbolRef getEmptyKey() {
    return {DenseMapInfo<const ptx::Symbol *>::getEmptyKey()};
  }
  static ptx::SymbolRef getTombstoneKey() {
    return {DenseMapInfo<const ptx::Symbol *>::getTombstoneKey()};
  }
  static unsigned getHashValue(ptx::SymbolRef Ref) {
    return DenseMapInfo<std::pair<const ptx::Symbol *, uint32_t>>::getHashValue(
        {Ref.Sym, Ref.Index});
  }
  static bool isEqual(ptx::SymbolRef A, ptx::SymbolRef B) { return A == B; }
};

template <> struct std::hash<ptx::SymbolRef> {
  size_t operator()(ptx::SymbolRef Ref) const {
    return llvm::DenseMapInfo<ptx::SymbolRef>::getHashValue(Ref);
  }
};

#endif // PTX_SYMBOL_H
