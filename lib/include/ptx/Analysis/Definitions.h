//===- Definitions.h - Reaching definitions ---------------------*- C++ -*-===//
//
// Tells which write each read of a register sees, in static single-assignment
// form: where several can reach a block, a Merged definition stands for them.
// So the size follows that of the function, however many registers it has,
// unless very many are each merged in very many blocks: see isComplete.
//
// The carry counts as a register. Special registers and those of module scope
// do not, and nor does memory.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ANALYSIS_DEFINITIONS_H
#define PTX_ANALYSIS_DEFINITIONS_H

#include "ptx/Analysis/Dominance.h"
#include "llvm/Support/Allocator.h"

namespace ptx {

struct SpecialRegisterInfo;

namespace analysis {

inline bool isSame(SymbolRef A, SymbolRef B) {
  return A.Sym == B.Sym && A.Index == B.Index;
}

struct Definition {
  enum DefinitionKind : uint8_t {
    /// What the register holds when the function starts.
    Initial,
    Written,
    Merged,
    /// What the register holds when its block starts, if that was not traced.
    Unknown,
  };

  DefinitionKind Kind;
  /// Counts the definitions, in the order of the blocks.
  unsigned Number = 0;
  /// Null for the carry.
  SymbolRef Register;
  const BasicBlock *Block = nullptr;
  /// Of Written.
  const Step *By = nullptr;
  /// Of a guarded or partial write: what may survive it.
  const Definition *Previous = nullptr;
  /// Of Merged: what the block's predecessors bring. Those that bring the same
  /// may share an entry; Definitions::getIncoming tells which brings which.
  llvm::ArrayRef<const Definition *> Incoming;
  /// For each entry, the least start of a span among its predecessors.
  const unsigned *IncomingFrom = nullptr;
  /// The merges that take it, and the first result of each step that does.
  llvm::SmallVector<const Definition *, 2> Users;

  /// 1 for a predicate or the carry, and 0 for a vector or more than 64.
  unsigned getBits() const;
  /// As PTX. Empty for the carry.
  std::string getName() const;
};

/// Where the value of an operand, or of an address in brackets, comes from.
/// With none of the pointers set, it is the constant Offset.
struct Source {
  bool IsUnknown = false;
  /// It is written `!p`.
  bool IsInverted = false;
  /// Of Special: 0 for `.x` or a scalar, 1 for `.y`, and so on.
  uint8_t Element = 0;
  const Definition *Def = nullptr;
  /// Stands for its address.
  const Variable *Var = nullptr;
  const SpecialRegisterInfo *Special = nullptr;
  uint64_t Offset = 0;

  bool isConstant() const { return !IsUnknown && !Def && !Var && !Special; }
};

/// How a definition follows from its inputs, if its step is executed.
struct Operation {
  const Computation *How;
  /// Which of the instruction's results it is, or which part of NumParts.
  unsigned Result = 0, NumParts = 1;
  /// The elements, for a pack.
  llvm::SmallVector<Source, 3> Inputs;

  bool is(ValueOperation Op) const { return How->Operation == Op; }
};

class Definitions {
public:
  using List = llvm::ArrayRef<const Definition *>;

  Definitions(const ControlFlowGraph &Graph, const Dominance &Dom);
  Definitions(const Definitions &) = delete;
  Definitions &operator=(const Definitions &) = delete;

  /// False if the merges outgrew the function. Some reads then see an Unknown
  /// definition, and the writes behind it lack those users.
  bool isComplete() const { return IsComplete; }

  /// In the order of their numbers.
  List all() const { return All; }
  /// What a step reads, its guard included, and what it writes.
  List getUses(const Step &S) const { return slice(Uses, FirstUse, S.Number); }
  List getResults(const Step &S) const {
    return slice(Results, FirstResult, S.Number);
  }
  /// Only merges that something reads are made. The Unknown are here too.
  List getMerges(const BasicBlock &B) const { return Merges[B.getNumber()]; }
  /// What \p Merge takes from \p From, a predecessor of its block.
  const Definition &getIncoming(const Definition &Merge,
                                const BasicBlock &From) const;

  /// \p Op is an operand that \p S reads, or a part of one.
  Source read(const Step &S, OperandRef Op) const;
  Source read(const Step &S, OperandIndex Index) const {
    return read(S, S.getOperand(Index));
  }
  /// The constant 1 if it has none.
  Source readGuard(const Step &S) const;

  /// None unless \p Def is a scalar that a step computes from integers, or
  /// moves or selects.
  std::optional<Operation> getOperation(const Definition &Def) const;

  /// The writes that \p Def stands for, and Initial if there may be none. An
  /// Unknown among them stands for any.
  static llvm::SmallVector<const Definition *> getWrites(const Definition &Def);

private:
  friend class DefinitionBuilder;

  static List slice(List Items, llvm::ArrayRef<unsigned> First, unsigned I) {
    return Items.slice(First[I], First[I + 1] - First[I]);
  }

  const Dominance &Dom;
  bool IsComplete = true;
  std::deque<Definition> Storage;
  llvm::BumpPtrAllocator IncomingStorage;
  std::vector<const Definition *> All, Uses, Results;
  std::vector<unsigned> FirstUse, FirstResult;
  std::vector<llvm::SmallVector<const Definition *, 0>> Merges;
};

} // namespace analysis
} // namespace ptx

#endif // PTX_ANALYSIS_DEFINITIONS_H
