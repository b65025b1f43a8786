//===- InstructionParser.h - decuda's instructions --------------*- C++ -*-===//
//
// Parses one instruction and has the shared matcher choose its form.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_DECUDA_INSTRUCTIONPARSER_H
#define PTX_LIB_DECUDA_INSTRUCTIONPARSER_H

#include "LineLexer.h"
#include "ptx/Matcher/Matcher.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"

#define GET_OPERAND_ENUMS
#define GET_OPERAND_ARGS
#include "Decuda/GenOperandMethods.inc"

namespace ptx::decuda {

/// Operands are built as they are parsed; the fields are for the predicates.
struct Operand : ParsedOperand {
  Node Kind = Node::Sink;
  bool IsNegated = false;
  /// Of a register: the constant of its file, or 0 for a special register.
  int64_t File = 0;
  bool IsReadOnly = false;
  /// "a texture".
  llvm::StringRef Noun;
  std::vector<Operand> Elements;
  llvm::MCOperand Rendered;
};

class InstructionParser final : private ParsedStatement {
public:
  InstructionParser(LineLexer &Lex, Listing &Result)
      : Lex(Lex), Result(Result), TheMatcher(Tables, Env, Lex.Diags) {}

  /// Parses the rest of the line, and adds the labels that it names to \p Uses.
  bool parse(Instruction &I, std::vector<llvm::StringRef> &Uses);

private:
#define GET_OPERAND_METHOD_DECLS
#include "Decuda/GenOperandMethods.inc"

  unsigned getNumOperands() const override { return Operands.size(); }
  const Operand &getOperand(unsigned I) const override { return Operands[I]; }
  Verdict validateOperand(unsigned I, const OperandSpec &S) const override {
    return validateOperandClass(Operands[I], S);
  }
  int64_t answerQuery(unsigned Query, unsigned I) const override {
    return runQuery(Query, I < Operands.size() ? &Operands[I] : nullptr);
  }
  void explainMismatch(unsigned I, const OperandSpec &S, Verdict V,
                       Diagnostic &D) const override;

  bool parseGuard(llvm::MCOperand &Guard);
  void diagnoseOpcode(llvm::StringRef Opcode, const SpellingInfo &Info);
  bool parseOperands(const SpellingInfo &Info);
  bool parsePosition(unsigned Parsers);
  bool parseRegister(Operand &Op, bool MayBeHalf = true);
  bool parseMemory(Operand &Op);
  bool parseNumber(Operand &Op);

  llvm::MCOperand addText(llvm::StringRef Text);
  llvm::MCOperand makeNode(Node N, llvm::ArrayRef<llvm::MCOperand> Parts);

  LineLexer &Lex;
  Listing &Result;
  /// Listings have no versions or targets.
  const Environment Env;
  Matcher TheMatcher;
  llvm::SmallVector<Operand, 6> Operands;
};

} // namespace ptx::decuda

#endif // PTX_LIB_DECUDA_INSTRUCTIONPARSER_H
