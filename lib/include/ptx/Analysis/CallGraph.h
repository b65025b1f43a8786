//===- CallGraph.h - Who calls whom -----------------------------*- C++ -*-===//
//
// The calls between the functions of a module, and what a call can lead to.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ANALYSIS_CALLGRAPH_H
#define PTX_ANALYSIS_CALLGRAPH_H

#include "ptx/Module.h"
#include "llvm/ADT/SmallBitVector.h"
#include <memory>
#include <mutex>

namespace ptx {
namespace analysis {

class CallGraph {
public:
  using FunctionList = llvm::ArrayRef<const FunctionDefinition *>;

  explicit CallGraph(const Module &M);

  /// Those with a body here, once each. The first use of either lists every
  /// such pair of the module, which a large table of functions makes slow.
  FunctionList getCallees(const FunctionDefinition &F) const {
    return getPairs(F).Callees;
  }
  FunctionList getCallers(const FunctionDefinition &F) const {
    return getPairs(F).Callers;
  }

  /// Whether the functions that \p Call reaches, at any depth, may have an
  /// instruction that passes \p Test. Only those with side effects are tested.
  /// True if one has no body here, unless it is a system call.
  bool mayExecute(const Instruction &Call,
                  llvm::function_ref<bool(const Behavior &)> Test) const;

private:
  /// Something that a call can name: a function, a prototype, a list of targets
  /// or a table. The last two call their members, so that each call is one
  /// edge.
  struct Node {
    const FunctionDefinition *Definition = nullptr;
    bool IsList = false;
    /// These index Nodes.
    llvm::SmallVector<unsigned, 2> Callees, Callers;
    // These two include its callees.
    /// Indexes Behaviors.
    llvm::SmallBitVector Executes;
    bool CallsUnknown = false;
  };
  struct Pairs {
    llvm::SmallVector<const FunctionDefinition *, 2> Callees, Callers;
  };
  struct LazyPairs {
    std::once_flag AreListed;
    /// As Nodes.
    std::vector<Pairs> OfFunction;
  };

  unsigned getOrAddNode(const Symbol &Sym);
  void addEdge(unsigned Caller, unsigned Callee);
  void addCalls(const FunctionDefinition &F);
  void addBehaviors();
  void spreadToCallers();
  void listPairs() const;
  const Pairs &getPairs(const FunctionDefinition &F) const;

  /// Those of the functions with a body come first.
  std::vector<Node> Nodes;
  llvm::DenseMap<const Symbol *, unsigned> Indices;
  std::shared_ptr<LazyPairs> Lazy = std::make_shared<LazyPairs>();
  /// One for each spelling in the functions that are called.
  std::vector<Behavior> Behaviors;
};

} // namespace analysis
} // namespace ptx

#endif // PTX_ANALYSIS_CALLGRAPH_H
