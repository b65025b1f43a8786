//===- SymbolTable.h - Scopes and name look-up ------------------*- C++ -*-===//
//
// The names that are visible at the parser's position. A range such as %r<100>
// is one declaration, which a use finds by the stem of its name.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_SYMBOLTABLE_H
#define PTX_LIB_PARSER_SYMBOLTABLE_H

#include "ptx/Symbol.h"
#include "llvm/ADT/CachedHashString.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Allocator.h"
#include <functional>

namespace llvm {
class MCContext;
} // namespace llvm

namespace ptx {

class SymbolTable {
public:
  enum class Lifetime : uint8_t {
    /// As long as the MCContext.
    Module,
    /// Until endFunction(), unless the table was asked to retain everything.
    Function,
  };

  SymbolTable(llvm::MCContext &Ctx, bool RetainAll)
      : Ctx(Ctx), RetainAll(RetainAll) {}

  void *allocate(size_t Size, size_t Alignment, Lifetime L);

  template <typename T> T &create(Lifetime L) {
    static_assert(std::is_trivially_destructible_v<T>);
    return *new (allocate(sizeof(T), alignof(T), L)) T();
  }
  template <typename T>
  llvm::ArrayRef<T> copy(llvm::ArrayRef<T> A, Lifetime L) {
    T *Copy = static_cast<T *>(allocate(sizeof(T) * A.size(), alignof(T), L));
    std::uninitialized_copy(A.begin(), A.end(), Copy);
    return {Copy, A.size()};
  }

  /// 0 at module scope.
  unsigned getDepth() const { return Scopes.size(); }
  void enterScope();
  void leaveScope();
  /// Call once back at module scope. Frees what has a function's lifetime.
  void endFunction();

  /// Makes \p Sym visible, and numbers it if it is a function's register. If it
  /// clashes with a declaration of the current scope, returns that instead.
  Symbol *declare(Symbol &Sym);

  /// For a function that is declared in a body, and has no declaration so far.
  void declareAtModuleScope(Symbol &Sym) { Hoisted[Sym.Name] = &Sym; }
  /// The name of module scope, even if it is hidden.
  Symbol *lookupAtModuleScope(llvm::StringRef Name);
  Symbol *lookupInCurrentScope(llvm::StringRef Name);

  SymbolRef lookup(llvm::StringRef Name) {
    if (SymbolRef Ref = lookupRecentRange(Name))
      return Ref;
    if (SymbolRef Ref = lookupInTables(Name))
      return Ref;
    return LookupOutside ? LookupOutside(Name) : SymbolRef();
  }
  /// For fragments: finds the names that are declared around them.
  std::function<SymbolRef(llvm::StringRef)> LookupOutside;

  /// A quick look-up that can miss. The first byte of the stem is the lowest.
  SymbolRef lookupRecentRange(uint64_t PackedStem, uint32_t Number) {
    const RecentRange &R = getRecent(PackedStem);
    if (R.Stem != PackedStem || Number >= R.Size)
      return {};
    return {R.Range, Number};
  }

  /// What a branch to \p Name means: the visible symbol of that name, or else a
  /// label that is yet to be defined. \p Written is the text that names it.
  SymbolRef referenceLabel(llvm::StringRef Name, llvm::StringRef Written);
  SymbolRef referenceLabel(llvm::StringRef Name) {
    return referenceLabel(Name, Name);
  }
  /// The symbol to declare for the label \p Name, which the earlier references
  /// from within this scope now mean.
  Symbol &createLabel(llvm::StringRef Name);
  /// Visits this function's references to labels that are not defined so far,
  /// in the order of the source.
  void forEachUndefinedLabel(
      llvm::function_ref<void(llvm::StringRef Name, llvm::StringRef Written)>
          Visit) const;

  /// For fragments: lets those references mean the labels that \p Find gives.
  void
  defineLabelsOutside(llvm::function_ref<const Symbol *(llvm::StringRef)> Find);

  /// Visits the symbols of all open scopes, innermost first, until \p Visit
  /// returns false.
  void forEachSymbol(llvm::function_ref<bool(const Symbol &)> Visit) const;

  RegisterTable &getRegisters() { return Registers; }

private:
  // The links below are positions in Declarations or Pending, counted from 1.
  struct Declaration {
    Symbol *Sym;
    unsigned Depth;
    /// The declaration of the same name, or range of the same stem, further
    /// out.
    unsigned Shadowed;
    /// Of the symbol's name.
    uint32_t Hash;
    /// For a name that is listed under its stem: the one before it with that
    /// stem, and the one with the lowest number among those of this scope.
    unsigned PreviousNumbered = 0;
    unsigned LowestNumbered = 0;
    uint64_t Number = 0;
  };
  struct Stem {
    unsigned Range = 0;
    unsigned Numbered = 0;
  };
  struct Scope {
    unsigned NumDeclarations;
    unsigned NumPending;
  };
  struct ForwardReference {
    unsigned Label;
    llvm::StringRef Written;
  };
  struct PendingLabel {
    /// Null once it is defined.
    Symbol *Sym;
    unsigned Previous;
  };

  /// Most operands are members of a few ranges with short stems. An entry here
  /// is the innermost range of a stem that no other visible name has.
  struct RecentRange {
    uint64_t Stem = 0;
    const Symbol *Range = nullptr;
    uint32_t Size = 0;
  };
  static constexpr unsigned RecentBits = 6;
  RecentRange &getRecent(uint64_t PackedStem) {
    return Recent[PackedStem * 0x9E3779B97F4A7C15 >> (64 - RecentBits)];
  }

  SymbolRef lookupRecentRange(llvm::StringRef Name) {
    // This admits stems of up to 8 bytes, and numbers that fit 32 bits.
    if (Name.size() > 9)
      return {};
    uint64_t PackedStem = 0;
    unsigned I = 0;
    for (; I + 1 < Name.size() && (Name[I] < '0' || Name[I] > '9'); ++I)
      PackedStem |= uint64_t(static_cast<unsigned char>(Name[I])) << 8 * I;
    uint32_t Number = 0;
    for (char C : Name.drop_front(I)) {
      if (C < '0' || C > '9')
        return {};
      Number = Number * 10 + (C - '0');
    }
    return lookupRecentRange(PackedStem, Number);
  }

  SymbolRef lookupInTables(llvm::StringRef Name);
  void setRecent(llvm::StringRef StemText, const Symbol *Range);
  Declaration &get(unsigned Link) { return Declarations[Link - 1]; }
  Symbol *declareRange(Symbol &Sym);
  Symbol *declareName(Symbol &Sym);
  void undeclare(const Declaration &D);

  llvm::MCContext &Ctx;
  bool RetainAll;
  llvm::BumpPtrAllocator FunctionArena;
  RegisterTable Registers;

  std::vector<Declaration> Declarations;
  std::vector<Scope> Scopes;
  llvm::DenseMap<llvm::CachedHashStringRef, unsigned> Names;
  llvm::DenseMap<llvm::CachedHashStringRef, Stem> Stems;
  RecentRange Recent[1 << RecentBits];

  llvm::DenseMap<llvm::StringRef, Symbol *> Hoisted;

  std::vector<PendingLabel> Pending;
  std::vector<ForwardReference> ForwardReferences;
  llvm::DenseMap<llvm::CachedHashStringRef, unsigned> PendingByName;
};

} // namespace ptx

#endif // PTX_LIB_PARSER_SYMBOLTABLE_H
