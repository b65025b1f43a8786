//===- Obstacles.h - Why code does not fit another GPU ----------*- C++ -*-===//
//
// Once a module's .target is found not to fit the GPU, this collects the
// statements that no change to the header would mend, as notes of that error.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_COMPILE_OBSTACLES_H
#define PTX_LIB_SEMA_COMPILE_OBSTACLES_H

#include "ptx/ISA.h"
#include "ptx/Matcher/Matcher.h"
#include "llvm/ADT/DenseSet.h"

namespace ptx {

class Obstacles final : public RequirementObserver {
public:
  /// \p Mismatch is the error. \p Next, if there is one, hears of every
  /// requirement too.
  Obstacles(Target GPU, Diagnostic Mismatch, RequirementObserver *Next);

  void observe(const RequirementInfo &R, bool IsRemoval,
               llvm::SMRange Range) override;

  /// The error with its notes. \p IsComplete if every statement was observed.
  Diagnostic finish(bool IsComplete);

private:
  Target GPU;
  Diagnostic Mismatch;
  RequirementObserver *Next;
  /// The targets whose code can be compiled for the GPU.
  llvm::SmallVector<unsigned, 32> Fitting;
  const char *Last = nullptr;
  llvm::DenseSet<llvm::StringRef> Listed;
  uint64_t NumUnlisted = 0;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_COMPILE_OBSTACLES_H
