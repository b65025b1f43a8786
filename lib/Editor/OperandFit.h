//===- OperandFit.h - Which names can be an operand -------------*- C++ -*-===//
//
// Asks Sema's own predicates, with a made-up instruction that has the name in
// the place of interest. Then takes out what fits only by an accident of ptxas.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_EDITOR_OPERANDFIT_H
#define PTX_LIB_EDITOR_OPERANDFIT_H

#include "Forms.h"
#include "Sema/OperandChecker.h"
#include "Sema/SemaContext.h"
#include "VisibleNames.h"
#include "ptx/Assembler.h"

namespace ptx::editor {

/// The list of a call in which a position is.
struct CallList {
  /// Null unless \p Position is in parentheses, and the statement names a
  /// function or a prototype.
  const Callable *Callee = nullptr;
  bool IsResults = false;

  CallList(llvm::ArrayRef<Token> Operands, const char *Position,
           VisibleNames &Names);

  llvm::ArrayRef<Variable> getFormals() const {
    return IsResults ? Callee->Results : Callee->Inputs;
  }
};

class OperandFit {
public:
  /// \p At must be among the operands of an instruction.
  OperandFit(const Index &Source, const Cursor &At, VisibleNames &Names);

  /// \p Selector is empty, or chooses an element of a vector register. All fits
  /// if the opcode is not yet a valid one.
  bool fits(const Symbol &Sym, llvm::StringRef Selector = "");

private:
  /// The operand at the place, in one variant of one form.
  struct Wanted {
    Binding Bound;
    OperandSpec Spec;
    unsigned Number;
  };

  bool fitsAnywhere(const Operand &Op);
  bool fitsWanted(const Wanted &W, const Operand &Op);
  bool fitsCall(const Operand &Op);
  bool check(const Wanted &W, const Operand &Op);

  Machine Where;
  OperandPlace Place;
  CallList Call;
  bool HasForms;
  /// The register with which the vector at the place starts.
  std::optional<Operand> FirstElement;
  std::vector<Wanted> Choices;
  /// All plain registers of one type get the same verdict.
  llvm::SmallDenseMap<unsigned, bool, 16> ByType;

  // What OperandChecker needs.
  Assembler Objects;
  IgnoringConsumer Consumer;
  DiagnosticEngine Diags{Consumer};
  SemaContext Context;
  ParsedInstruction Inst;
};

} // namespace ptx::editor

#endif // PTX_LIB_EDITOR_OPERANDFIT_H
