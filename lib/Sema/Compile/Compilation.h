//===- Compilation.h - The rules over a whole module ------------*- C++ -*-===//
//
// What ptxas finds once it has read a module and starts to compile it. A
// Compilation applies those rules for one way of linking.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_COMPILE_COMPILATION_H
#define PTX_LIB_SEMA_COMPILE_COMPILATION_H

#include "CallGraph.h"
#include "Launch.h"
#include "Sema/SemaContext.h"

namespace ptx {

/// What a kernel reaches, or a function alone.
using Reach = llvm::ArrayRef<CallGraph::Step>;

/// A kernel's static shared memory.
struct SharedMemory {
  /// In the order of the layout.
  std::vector<Allocation> Items;
  uint64_t Size = 0;
  /// The step whose function declares or names the largest item.
  unsigned LargestStep = 0;
  /// Where an array whose size is given at launch is named, if anywhere.
  llvm::SMRange DynamicUse;
  unsigned DynamicStep = 0;
};

class Compilation {
public:
  Compilation(const SemaContext &S, const ModuleUsage &Usage,
              const CallGraph &Graph, bool IsRelocatable,
              DiagnosticEngine &Diags);

  void check();
  /// After check: whether code is made for \p F.
  bool isCompiled(const FunctionUsage &F) const {
    return IsPerFunction || isReached(F);
  }
  void measure(ModuleResources &Result) const;

private:
  /// Whether a kernel that has been checked reaches \p F.
  bool isReached(const FunctionUsage &F) const {
    return Reached[&F - Usage.Functions.data()];
  }
  /// Whether a kernel and its callees stay apart: with -ewp in a debug build.
  bool linksAtLoadTime() const { return IsPerFunction && IsExtensible; }
  Reach getLinked(Reach Steps) const {
    return linksAtLoadTime() ? Steps.take_front() : Steps;
  }
  bool isInEarlierInput(const Variable &Var) const;
  std::vector<const FunctionUsage *> chooseKernels();
  void checkKernel(const FunctionUsage &F);
  void checkAlone(const FunctionUsage &F);

  // Memory: CheckMemory.cpp.
  std::vector<Allocation> layOutConstants() const;
  SharedMemory layOutShared(Reach Steps) const;
  static uint64_t getLocalBytes(Reach Steps);
  void checkConstants();
  DiagnosticBuilder reportTooMuchShared(llvm::StringRef Name, uint64_t Size,
                                        const llvm::Twine &Remedy = "");
  void checkShared(Reach Steps);
  void checkSharedAlone(const FunctionUsage &F);
  void checkHandles(Reach Steps);
  void checkStack(Reach Steps);

  // What other modules must provide, and calls: CheckLinking.cpp.
  void checkExternVariables();
  void checkFunctionUse(const SymbolUse &Use, bool IsCall);
  void checkFunctionUses();
  void checkToolsPatch();
  void checkWithoutABI(Reach Steps);
  bool reportNeedsABI(llvm::SMRange Range, const llvm::Twine &What);

  // The demands of instructions: CheckDemands.cpp.
  unsigned getBudget(const Launch *Kernel) const;
  void checkRegisters(Reach Steps, DemandKind Kind, const Launch *Kernel);
  llvm::StringRef whyCountIsFixed(Reach Steps, const Launch *Kernel) const;
  void checkRegisterChanges(Reach Steps, Reach Unit, const Launch *Kernel);
  void checkCTAGroups(Reach Steps);
  void checkUnreachedCTAGroups(llvm::ArrayRef<const FunctionUsage *> Kernels);
  void checkConstantConversions();

  const SemaContext &S;
  const CompileOptions &Options;
  const ModuleUsage &Usage;
  const CallGraph &Graph;
  const bool IsRelocatable;
  /// Whether every function is compiled, each on its own.
  const bool IsPerFunction;
  /// Whether -ewp is in force. It needs the calling convention.
  const bool IsExtensible;
  DiagnosticEngine &Diags;
  const std::optional<GPULimits> Limits;
  std::vector<bool> Reached;
  /// What the total of shared memory is rounded up to.
  uint32_t SharedRounding = 1;
  /// A use of each size of CTA group that an indirect call could reach.
  llvm::SmallDenseMap<uint64_t, llvm::SMRange, 4> IndirectCTAGroups;
};

/// Applies the rules for the linking that the options name, or if they name
/// none those that hold for both. Fills ParserOptions::Resources if it is set.
void predictCompilation(SemaContext &S, const ModuleUsage &Usage);

} // namespace ptx

#endif // PTX_LIB_SEMA_COMPILE_COMPILATION_H
