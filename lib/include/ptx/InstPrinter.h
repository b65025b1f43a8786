//===- InstPrinter.h - MCInst to PTX text -----------------------*- C++ -*-===//
//
// Prints instructions from their MCInsts and the generated tables.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_INSTPRINTER_H
#define PTX_INSTPRINTER_H

#include "ptx/Symbol.h"

namespace llvm {
class MCInst;
class MCOperand;
class raw_ostream;
} // namespace llvm

namespace ptx {

/// Prints the guard, opcode, operands and semicolon.
void printInst(llvm::raw_ostream &OS, const llvm::MCInst &Inst,
               const RegisterTable &Registers);

void printOperand(llvm::raw_ostream &OS, const llvm::MCOperand &Op,
                  const RegisterTable &Registers);

void printSymbol(llvm::raw_ostream &OS, SymbolRef Ref);

/// Floats are printed in hexadecimal, which loses nothing.
void printLiteral(llvm::raw_ostream &OS, const Literal &Value);

/// Prints the structure of \p Inst as llvm-mc -show-inst does. Each line starts
/// with \p Prefix.
void dumpInst(llvm::raw_ostream &OS, const llvm::MCInst &Inst,
              const RegisterTable &Registers, llvm::StringRef Prefix);

} // namespace ptx

#endif // PTX_INSTPRINTER_H
