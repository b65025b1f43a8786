//===- SymbolTable.h - The names that are visible ---------------*- C++ -*-===//
//
// The scopes that are open at the parser's position, the labels that are named
// and not yet defined, and the memory of all symbols.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_SYMBOLTABLE_H
#define PTX_LIB_SEMA_SYMBOLTABLE_H

#include "Scope.h"
#include "ptx/ParserOptions.h"
#include "ptx/SourceListener.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Allocator.h"
#include <functional>

namespace llvm {
class MCContext;
} // namespace llvm

namespace ptx {

enum class Lifetime : uint8_t {
  /// As long as the MCContext.
  Module,
  /// Until the function ends, unless ParserOptions::RetainAll is set.
  Function,
};

class SymbolTable {
public:
  SymbolTable(llvm::MCContext &Ctx, const ParserOptions &Options)
      : Ctx(Ctx), Listener(Options.Listener), RetainAll(Options.RetainAll),
        UseRecent(Options.FastPaths) {}

  void *allocate(size_t Size, size_t Alignment, Lifetime L);

  template <typename T, typename... Args>
  T &create(Lifetime L, const Args &...From) {
    static_assert(std::is_trivially_destructible_v<T>);
    return *new (allocate(sizeof(T), alignof(T), L)) T(From...);
  }
  template <typename T>
  llvm::ArrayRef<T> copy(llvm::ArrayRef<T> A, Lifetime L) {
    T *Copy = static_cast<T *>(allocate(sizeof(T) * A.size(), alignof(T), L));
    std::uninitialized_copy(A.begin(), A.end(), Copy);
    return {Copy, A.size()};
  }

  void enterScope();
  void leaveScope();
  /// Call once back at module scope. Frees what has a function's lifetime.
  void endFunction();

  /// Makes \p Sym visible, and numbers it if it is a function's register. If it
  /// clashes with a declaration of the current scope, returns that instead.
  Symbol *declare(Symbol &Sym);
  /// The same for a function, which has module scope wherever it is declared.
  Symbol *declareAtModuleScope(Symbol &Sym);

  SymbolRef lookup(llvm::StringRef Text) { return lookup(SplitName(Text)); }
  /// Tells any listener that \p Text names \p Ref, and returns that.
  SymbolRef noteUse(llvm::StringRef Text, SymbolRef Ref) {
    if (LLVM_UNLIKELY(Listener)) {
      HasNamedInvalid |= !Ref || Ref.Sym->IsInvalid;
      Listener->used(Text, Ref);
    }
    return Ref;
  }
  /// Set when a listener is told of a use that ends its statement.
  bool HasNamedInvalid = false;

  /// For fragments: finds the names that are declared around them.
  std::function<SymbolRef(llvm::StringRef)> LookupOutside;

  /// A quick look-up that can miss. The last byte of the stem is the highest.
  SymbolRef lookupRecent(uint64_t PackedStem, uint32_t Number,
                         llvm::StringRef Digits) const {
    const RecentStem &R = Recent[getRecentIndex(PackedStem)];
    return R.Stem == PackedStem ? R.Names.find(Number, Digits) : SymbolRef();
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
  struct OpenScope {
    Scope Names;
    /// The sizes of Declared and Pending when it was entered.
    unsigned NumDeclared = 0, NumPending = 0;
    /// A bit for each entry of Recent that it has filled.
    uint64_t InRecent = 0;
  };
  // Pending labels are known by their position in Pending, counted from 1.
  struct ForwardReference {
    unsigned Label;
    llvm::StringRef Written;
  };
  struct PendingLabel {
    /// Null once it is defined.
    Symbol *Sym;
    unsigned Previous;
  };

  /// Most operands have one of a few short stems. An entry here has the names
  /// of the innermost scope that has its stem.
  struct RecentStem {
    uint64_t Stem = 0;
    NumberedNames Names;
  };
  static constexpr unsigned RecentBits = 6;
  static unsigned getRecentIndex(uint64_t PackedStem) {
    return (PackedStem >> 32) * 0x9E3779B97F4A7C15 >> (64 - RecentBits);
  }
  /// 0, which has no names, if \p Stem is too long.
  static uint64_t pack(llvm::StringRef Stem) {
    uint64_t Packed = 0;
    if (Stem.size() <= sizeof(Packed))
      for (uint64_t Byte : Stem.bytes())
        Packed = Packed >> 8 | Byte << 56;
    return Packed;
  }
  const Symbol *add(Scope &Into, const Symbol &Sym);

  /// Tells any listener of \p Sym, and returns \p Clash.
  Symbol *noteDeclaration(const Symbol &Sym, const Symbol *Clash);

  SymbolRef lookup(const SplitName &Name);
  OpenScope &current() { return Scopes[Depth]; }

  llvm::MCContext &Ctx;
  SourceListener *Listener;
  bool RetainAll;
  bool UseRecent;
  llvm::BumpPtrAllocator FunctionArena;
  RegisterTable Registers;

  /// Those beyond Depth are empty, and kept for their memory. A std::vector
  /// would copy them as it grows, and so move what Recent points to.
  llvm::SmallVector<OpenScope, 0> Scopes{OpenScope()};
  unsigned Depth = 0;
  /// The symbols of the open scopes, in order.
  std::vector<const Symbol *> Declared;
  RecentStem Recent[1 << RecentBits];

  std::vector<PendingLabel> Pending;
  std::vector<ForwardReference> ForwardReferences;
  llvm::DenseMap<llvm::CachedHashStringRef, unsigned> PendingByName;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_SYMBOLTABLE_H
