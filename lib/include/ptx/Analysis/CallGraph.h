//===- CallGraph.h - Who calls whom -----------------------------*- C++ -*-===//
//
// The calls between the functions of a module, and what a call can lead to.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ANALYSIS_CALLGRAPH_H
#define PTX_ANALYSIS_CALLGRAPH_H

#include "ptx/Module.h"
#include "llvm/ADT/SmallBitVector.h"

namespace ptx {
namespace analysis {

class CallGraph {
public:
  using FunctionList = llvm::ArrayRef<const FunctionDefinition *>;

  explicit CallGraph(const Module &M);

  /// Those with a body here, once each.
  FunctionList getCallees(const FunctionDefinition &F) const {
    return get(F).Callees;
  }
  FunctionList getCallers(const FunctionDefinition &F) const {
    return get(F).Callers;
  }

  /// Whether the functions that \p Call reaches, at any depth, may have an
  /// instruction that passes \p Test. Only those with side effects are tested.
  /// True if one has no body here, unless it is a system call.
  bool mayExecute(const Instruction &Call,
                  llvm::function_ref<bool(const Behavior &)> Test) const;

private:
  struct Node {
    const FunctionDefinition *Definition = nullptr;
    llvm::SmallVector<const FunctionDefinition *, 2> Callees, Callers;
    // These two include its callees.
    /// Indexes Behaviors.
    llvm::SmallBitVector Executes;
    bool CallsUnknown = false;
  };

  const Node &get(const FunctionDefinition &F) const {
    return Nodes.find(&F.getFunction())->second;
  }
  Node &get(const FunctionDefinition &F) {
    return Nodes.find(&F.getFunction())->second;
  }
  void addCalls(const FunctionDefinition &F);
  void addBehaviors(FunctionList Functions);
  void spreadToCallers(FunctionList Functions);

  llvm::DenseMap<const Symbol *, Node> Nodes;
  /// One for each spelling in the functions that are called.
  std::vector<Behavior> Behaviors;
};

} // namespace analysis
} // namespace ptx

#endif // PTX_ANALYSIS_CALLGRAPH_H
