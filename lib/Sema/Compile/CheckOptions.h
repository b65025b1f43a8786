//===- CheckOptions.h - The compiler's options ------------------*- C++ -*-===//
//
// Holds CompileOptions against one another, the GPU and the module.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_COMPILE_CHECKOPTIONS_H
#define PTX_LIB_SEMA_COMPILE_CHECKOPTIONS_H

namespace ptx {

class SemaContext;
struct Function;
struct Variable;

/// Report a declaration that CompileOptions::ToolsPatch rules out.
void checkInToolsPatch(SemaContext &S, const Variable &Var);
void checkInToolsPatch(SemaContext &S, const Function &F);

/// Call at the end of the module.
void checkCompileOptions(SemaContext &S);

} // namespace ptx

#endif // PTX_LIB_SEMA_COMPILE_CHECKOPTIONS_H
