//===- LiveAsm.h - The asm statements that reach ptxas ----------*- C++ -*-===//
//
// Without optimisation, the arm of a test of __nvvm_reflect that is for another
// GPU is still in the function. The back end removes it, so it must not be
// checked.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_INLINEASM_LIVEASM_H
#define PTX_LIB_INLINEASM_LIVEASM_H

#include <vector>

namespace llvm {
class CallBase;
class Function;
class Value;
} // namespace llvm

namespace ptx {

/// The inline asm calls of \p F that can run on the GPU with the number \p SM,
/// or on any if that is 0. Each comes after all that must run before it.
std::vector<const llvm::CallBase *> findLiveAsm(const llvm::Function &F,
                                                unsigned SM);

/// The value of a local variable that is assigned once and never escapes. Null
/// if \p Address is anything else.
const llvm::Value *getOnlyStoredValue(const llvm::Value *Address);

} // namespace ptx

#endif // PTX_LIB_INLINEASM_LIVEASM_H
