//===- Emitters.h - The outputs of ptx-tblgen -------------------*- C++ -*-===//
//
// One function for each output.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_UTILS_TABLEGEN_EMITTERS_H
#define PTX_UTILS_TABLEGEN_EMITTERS_H

#include "Model.h"
#include "llvm/Support/raw_ostream.h"

namespace ptx::tblgen {

/// The enums that the description's users need.
void emitEnums(Model &M, llvm::raw_ostream &OS);
/// An enum for each TermSet.
void emitTermEnums(Model &M, llvm::raw_ostream &OS);
/// What the forms do.
void emitFacts(Model &M, llvm::raw_ostream &OS);
/// The InstrSet: the tables of the matcher, the converter and the printer.
void emitMatcher(Model &M, llvm::raw_ostream &OS);
/// The declarations of the methods that records name, and their dispatch.
void emitOperandMethods(Model &M, llvm::raw_ostream &OS);
/// The part of that output which has the types of the classes' arguments.
void emitOperandArgs(const Model &M, llvm::raw_ostream &OS);
/// The RecordTables, as macro calls.
void emitRecords(Model &M, llvm::raw_ostream &OS);
/// The instruction reference, in Markdown.
void emitDocs(Model &M, llvm::raw_ostream &OS);
/// The forms and their vocabulary, as one JSON document.
void emitJSON(Model &M, llvm::raw_ostream &OS);
/// The enum of opcodes, and a class for each form.
void emitViews(Model &M, llvm::raw_ostream &OS);
/// A TextMate grammar of PTX, as JSON.
void emitTextMate(Model &M, llvm::raw_ostream &OS);
/// A Vim syntax file for PTX.
void emitVim(Model &M, llvm::raw_ostream &OS);
/// What a library that is built from the description has compiled in.
void emitBaseline(Model &M, llvm::raw_ostream &OS);
/// Reports each record that the library with that baseline could not honour.
void checkExtension(Model &M, llvm::StringRef BaselinePath);
/// The part of that check which concerns the records that follow \p Point.
void checkAddedRecords(const Model &M, const llvm::Record *Point);

/// The kinds of td/Diagnostics.td, as macro calls.
void emitDiagnostics(const llvm::RecordKeeper &Records, llvm::raw_ostream &OS);
/// The same, as tables in Markdown.
void emitDiagnosticDocs(const llvm::RecordKeeper &Records,
                        llvm::raw_ostream &OS);

/// The arguments of the macro call for \p Def in a RecordTable.
std::string formatRow(Model &M, const llvm::Record *Table,
                      const llvm::Record *Def);

/// \p Text as a C++ string literal.
std::string toLiteral(llvm::StringRef Text);

inline llvm::StringRef getNamespace(const Model &M) {
  return M.Description->getValueAsString("Namespace");
}

} // namespace ptx::tblgen

#endif // PTX_UTILS_TABLEGEN_EMITTERS_H
