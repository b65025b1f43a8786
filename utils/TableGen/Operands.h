//===- Operands.h - Uses of operand classes ---------------------*- C++ -*-===//
//
// Compiles the arguments that a form gives to an operand's class.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_UTILS_TABLEGEN_OPERANDS_H
#define PTX_UTILS_TABLEGEN_OPERANDS_H

#include "ExprCompiler.h"

namespace ptx::tblgen {

/// The OperandArgType records of the members of an OperandArgs record.
RecordList getArgTypes(const llvm::Record *Args);

/// Completes \p Op, which has its name and place, from its declaration.
OperandModel readOperand(Model &M, ExprCompiler &Compiler,
                         const FormSource::OperandDecl &Decl, OperandInfo &Op);

} // namespace ptx::tblgen

#endif // PTX_UTILS_TABLEGEN_OPERANDS_H
