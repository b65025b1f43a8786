//===- ExprCompiler.h - Expressions in records ------------------*- C++ -*-===//
//
// Compiles the expressions of docs/records.md to nodes of the model.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_UTILS_TABLEGEN_EXPRCOMPILER_H
#define PTX_UTILS_TABLEGEN_EXPRCOMPILER_H

#include "FormSource.h"
#include "Model.h"
#include <map>
#include <optional>

namespace ptx::tblgen {

/// Compiles expressions about one form, whose slots and operand names are
/// known.
class ExprCompiler {
public:
  ExprCompiler(Model &M, const llvm::Record *Def, const FormSource &Source,
               llvm::ArrayRef<SlotInfo> Slots,
               llvm::ArrayRef<OperandInfo> Operands)
      : M(M), Def(Def), Source(Source), Slots(Slots), Operands(Operands) {}

  ExprId compileValue(llvm::StringRef Text);
  ExprId compileCondition(llvm::StringRef Text);
  /// An argument of an operand class: a value, or a list of options. With
  /// \p AreOptions, a number stands for options too.
  ExprId compileArgument(llvm::StringRef Text, bool AreOptions);

  /// For each option, by its value, the condition under which it is given.
  using OptionMap = std::map<uint64_t, ExprId>;

  /// Further names, which hide all others.
  llvm::StringMap<ExprId> Bindings;

  /// What the expressions so far have named.
  struct Usage {
    bool HasQuery = false;
    std::optional<unsigned> FirstOperand;
    /// Whether the last argument names an option, and the options it gives.
    bool HasOption = false;
    OptionMap Options;
  } Used;

private:
  bool collectOptions(ExprId E, ExprId When, ExprId &Others);
  void expectEnd() const;

  ExprId parseSelect();
  ExprId parseLogical(char Operator);
  ExprId parseNot();
  ExprId parseComparison();
  ExprId parseList(ExprId Value);
  ExprId parseArithmetic(llvm::StringRef Operators);
  ExprId parseAtom();
  ExprId parseName(llvm::StringRef Name);
  ExprId parseCall(llvm::StringRef Name);
  ExprId parseQuery(unsigned Query);
  std::optional<int64_t> parseInteger();
  std::optional<ModifierId> parseModifier();
  llvm::StringRef parseWord();
  std::optional<unsigned> findOperand(llvm::StringRef Name);

  bool consume(llvm::StringRef Token);
  void expect(llvm::StringRef Token);
  [[noreturn]] void fail(const llvm::Twine &Message) const;

  ExprId make(ExprNode::Operator Op, ValueKind Kind, unsigned A, unsigned B = 0,
              unsigned C = 0);
  ExprId constant(ValueKind Kind, int64_t Value);
  ExprId fold(ExprId E);
  ExprId toCondition(ExprId E);
  ExprId combine(ExprNode::Operator Op, ExprId Left, ExprId Right);
  ExprId add(ExprId Left, ExprId Right);
  bool isModifier(ExprId E) const {
    return M.Exprs[E].Kind == ValueKind::Modifier;
  }
  void checkAlike(ExprId A, ExprId B) const;
  ExprId checkNumber(ExprId E) const;

  Model &M;
  const llvm::Record *Def;
  /// May declare more than the syntax line names.
  const FormSource &Source;
  llvm::ArrayRef<SlotInfo> Slots;
  llvm::ArrayRef<OperandInfo> Operands;

  llvm::StringRef Whole, Rest;
  /// The arguments of the Function records that are being expanded.
  std::vector<ExprId> Arguments;
};

} // namespace ptx::tblgen

#endif // PTX_UTILS_TABLEGEN_EXPRCOMPILER_H
