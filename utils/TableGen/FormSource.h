//===- FormSource.h - A form before it is compiled --------------*- C++ -*-===//
//
// The text and the declarations of a form. A Form record gives the manual's,
// and each Accident record that names the form then edits them.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_UTILS_TABLEGEN_FORMSOURCE_H
#define PTX_UTILS_TABLEGEN_FORMSOURCE_H

#include "Model.h"
#include "llvm/ADT/MapVector.h"
#include <string>

namespace ptx::tblgen {

/// Each part has an origin: the record to blame for a fault in it.
struct FormSource {
  struct SlotDecl {
    const llvm::Record *Origin;
    std::string Choices;
    /// Whether the syntax line need not name it.
    bool IsCommon;
  };
  struct OperandDecl {
    const llvm::Record *Origin;
    /// The Operand record.
    const llvm::Record *Use;
    std::vector<llvm::StringRef> Args;
    bool IsCommon;
  };
  struct RuleDecl {
    const llvm::Record *Origin;
    const llvm::Record *Rule;
  };

  /// Reads the Form record \p Def.
  explicit FormSource(const llvm::Record *Def);

  void apply(Model &M, const llvm::Record *Accident);
  void addRules(const llvm::Record *Origin);

  const llvm::Record *Def;
  const llvm::Record *SyntaxOrigin, *NeedsOrigin;
  llvm::StringRef Syntax;
  llvm::MapVector<llvm::StringRef, SlotDecl> Slots;
  llvm::MapVector<llvm::StringRef, OperandDecl> Operands;
  std::vector<RuleDecl> Rules;

private:
  void addSlots(const llvm::Record *Origin, bool AreCommon = false);
  void addOperands(const llvm::Record *Origin, bool AreCommon = false);

  void addOptions(Model &M, const llvm::Record *Accident);
  void editSyntax(Model &M, const llvm::Record *Accident);
};

/// The records of \p Class, which is Accident or Addition, that name each Form
/// record, in the order of their definitions.
llvm::DenseMap<const llvm::Record *, RecordList>
findAmendments(const Model &M, llvm::StringRef Class);

} // namespace ptx::tblgen

#endif // PTX_UTILS_TABLEGEN_FORMSOURCE_H
