//===- CallGraph.h - Which functions a kernel reaches -----------*- C++ -*-===//
//
// A kernel reaches the functions that it calls, and theirs in turn. As in
// ptxas, a function that calls indirectly, takes a function's address or names
// a variable that holds one reaches every function whose address is taken
// anywhere; findIndirectUses has the rule for tables of such tables. Prototypes
// and lists of targets change nothing.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_COMPILE_CALLGRAPH_H
#define PTX_LIB_SEMA_COMPILE_CALLGRAPH_H

#include "Usage.h"
#include "llvm/ADT/SetVector.h"

namespace ptx {

class CallGraph {
public:
  explicit CallGraph(const ModuleUsage &Usage);

  /// The body that \p Sym, a function or an alias of one, stands for. Null if
  /// it has none in this module.
  const FunctionUsage *findBody(const Symbol &Sym) const;

  /// Whether \p F can call itself, directly or not.
  bool isRecursive(const FunctionUsage &F) const {
    return Nodes[indexOf(F)].IsInCycle;
  }

  bool isAddressTaken(const FunctionUsage &F) const {
    return AddressTaken.contains(&F);
  }

  /// How a function is first reached.
  struct Step {
    const FunctionUsage *To;
    /// An earlier step's place, and where its function leads to this one.
    unsigned From = 0;
    llvm::SMRange Range;
    bool IsDirect = true;
  };
  /// \p Kernel and all that it reaches, nearest first. With \p OnlyPrivate the
  /// search stops short of each function that another module could call.
  std::vector<Step> findReach(const FunctionUsage &Kernel,
                              bool OnlyPrivate = false) const;

  /// The functions whose address is taken, and all that they call.
  std::vector<const FunctionUsage *> findIndirectReach() const;

  /// Adds a note for each step from the kernel to Steps[\p Last].
  static void noteChain(DiagnosticBuilder &D, llvm::ArrayRef<Step> Steps,
                        unsigned Last);

  struct Node {
    std::vector<const Node *> Callees;
    bool IsInCycle = false;
  };

private:
  unsigned indexOf(const FunctionUsage &F) const {
    return &F - Usage.Functions.data();
  }
  void findCycles();
  void findIndirectUses();

  const ModuleUsage &Usage;
  llvm::DenseMap<const Symbol *, const FunctionUsage *> Bodies;
  llvm::SetVector<const FunctionUsage *> AddressTaken;
  /// For each function, where it does something by which it reaches all those.
  /// Invalid if it does not.
  std::vector<llvm::SMRange> IndirectUses;
  /// One for each function, then one for the target of an indirect call, and
  /// then a root.
  std::vector<Node> Nodes;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_COMPILE_CALLGRAPH_H
