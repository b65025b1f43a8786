//===- Usage.h - What each function uses ------------------------*- C++ -*-===//
//
// Some rules need the whole module: whether a function is compiled depends on
// calls that come later. The parse keeps no statements, so it keeps this
// summary, and only if a GPU is named or the resources are asked for.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_COMPILE_USAGE_H
#define PTX_LIB_SEMA_COMPILE_USAGE_H

#include "Layout.h"
#include "ptx/Behavior.h"
#include "llvm/ADT/DenseMap.h"

namespace ptx {

/// The first place at which a function or an initialiser names a symbol.
struct SymbolUse {
  SymbolRef Ref;
  llvm::SMRange Range;
};

/// The place of a variable's name, which outlives the symbols of a body.
using TableId = const char *;
inline TableId getTableId(const Symbol &Sym) { return Sym.Name.begin(); }

/// A variable whose initialiser names a function, or another such table.
struct FunctionTable {
  bool HoldsFunction = false;
  bool HasLinkage = false;
  llvm::SmallVector<TableId, 1> Inner;
};

struct TableUse {
  TableId Table;
  /// The instruction does no more than put its address in a register.
  bool TakesAddress;
  llvm::SMRange Range;
};

/// The statements that make one kind of demand.
struct DemandSpan {
  struct Statement {
    uint64_t Amount = 0;
    /// Invalid if there is none.
    llvm::SMRange Range;
  };
  Statement First, Most;

  explicit operator bool() const { return First.Range.isValid(); }
  void add(Statement S) {
    if (!*this)
      First = Most = S;
    else if (S.Amount > Most.Amount)
      Most = S;
  }
};

struct FunctionUsage {
  const Function *Definition = nullptr;
  uint64_t ParameterBytes = 0;
  std::vector<SymbolUse> Calls;
  /// The functions and kernels whose address it takes.
  std::vector<SymbolUse> Addresses;
  /// The shared variables, textures and the like of module scope that it names.
  std::vector<SymbolUse> Variables;
  /// The first use of each table, in order.
  std::vector<TableUse> TableUses;
  /// The variables that it names before their definition, which may make them
  /// tables of functions.
  std::vector<SymbolUse> ExternVariables;
  /// The type of each texture or the like that it names among its parameters.
  std::vector<Type> ParameterHandles;
  // The first of each of these, or an invalid range.
  llvm::SMRange IndirectCall;
  /// Of a pragma that rules out shared memory whose size is given at launch.
  llvm::SMRange StaticSharedPragma;

  /// Those that its body declares.
  std::vector<Allocation> Shared;
  uint64_t LocalBytes = 0;
  llvm::SmallDenseMap<DemandKind, DemandSpan, 2> Demands;
  /// What is to be reported if code is made for it.
  std::vector<Diagnostic> IfCompiled;
};

struct ModuleUsage {
  /// Those with a body, in order.
  std::vector<FunctionUsage> Functions;
  /// From each alias to what it stands for.
  llvm::DenseMap<const Symbol *, const Function *> Aliases;
  /// Each declaration of module scope, in order.
  std::vector<const Variable *> Variables;
  /// The .const variables of bodies, and the members of .const ranges that are
  /// named. The other members take no room.
  std::vector<Allocation> OtherConstants;
  /// The functions and kernels that initialisers name.
  std::vector<SymbolUse> InitialAddresses;
  llvm::DenseMap<TableId, FunctionTable> Tables;
  /// The first declaration of each definition that is not itself the first.
  llvm::DenseMap<const Symbol *, const Symbol *> Prototypes;
  /// Whether a statement with an error may be missing from all this.
  bool HasGaps = false;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_COMPILE_USAGE_H
