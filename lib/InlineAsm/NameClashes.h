//===- NameClashes.h - Names that LLVM declares too -------------*- C++ -*-===//
//
// What inline PTX declares outside braces shares a scope with what the back end
// declares: its registers, the parameters, and demoted variables. It also
// shares it with the other copies of its own statement.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_INLINEASM_NAMECLASHES_H
#define PTX_LIB_INLINEASM_NAMECLASHES_H

#include "AsmCode.h"
#include "ModuleSymbols.h"
#include "ptx/Diagnostic.h"

namespace ptx {

/// Reports if \p Sym, which \p Body declares in the outermost scope of \p F,
/// has the name of something that LLVM declares there. If that depends on how
/// many registers LLVM will need, it is a warning.
void checkClashInBody(const Symbol &Sym, const llvm::Function &F,
                      const AsmText &Text, const AsmText::Body &Body,
                      ModuleSymbols &Symbols, DiagnosticEngine &Diags);

/// The same for what module-level asm defines.
void checkClashInModule(const Symbol &Sym, ModuleSymbols &Symbols,
                        DiagnosticEngine &Diags);

/// Warns of labels that would clash with their own copies.
void checkLabelScopes(const AsmCode &Code, DiagnosticEngine &Diags);

} // namespace ptx

#endif // PTX_LIB_INLINEASM_NAMECLASHES_H
