//===- Launch.h - Launch bounds and the register budget ---------*- C++ -*-===//
//
// Works out what a kernel's tuning directives and the compiler's options come
// to on a GPU.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_COMPILE_LAUNCH_H
#define PTX_LIB_SEMA_COMPILE_LAUNCH_H

#include "ptx/Decl.h"
#include "ptx/Diagnostic.h"
#include "ptx/GPULimits.h"
#include "ptx/ParserOptions.h"
#include "ptx/Resources.h"

namespace ptx {

class Launch {
public:
  /// Warns of each value that is ignored or changed. With no \p Limits, none
  /// is.
  Launch(const Function &Kernel, const CompileOptions &Options,
         const std::optional<GPULimits> &Limits, DiagnosticEngine &Diags);

  const LaunchBounds &getBounds() const { return Bounds; }
  /// Whether the compiler knows how many registers a thread starts with.
  bool isCountKnown() const { return IsCountKnown; }
  /// Whether the budget follows from the block's size alone.
  bool isBudgetFromThreadsAlone() const {
    return Source == ByThreads && !Bounds.MinBlocks;
  }

  /// Adds a note that says what sets the budget, and what would raise it to
  /// \p Wanted.
  void noteBudget(DiagnosticBuilder &D, uint64_t Wanted) const;

  /// What a limit on registers comes to.
  static unsigned clampRegisters(uint64_t Value,
                                 const std::optional<GPULimits> &Limits);

private:
  /// A number, and the directive that gives it. An option has no range.
  struct Given {
    uint64_t Value = 0;
    llvm::SMRange Range;
  };

  void setThreadsAndBlocks();
  void setBudget();
  /// Where to warn of \p G.
  llvm::SMRange getPlace(Given G) const {
    return G.Range.isValid() ? G.Range : rangeOf(Kernel.Name);
  }

  const Function &Kernel;
  const CompileOptions &Options;
  const std::optional<GPULimits> &Limits;
  DiagnosticEngine &Diags;
  LaunchBounds Bounds;
  bool IsCountKnown = false;
  enum { ByNothing, ByDirective, ByOption, ByThreads } Source = ByNothing;
  /// The directive that sets the budget, if one does.
  llvm::SMRange SourceRange;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_COMPILE_LAUNCH_H
