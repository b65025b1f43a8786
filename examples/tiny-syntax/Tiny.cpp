//===- Tiny.cpp - A parser for Tiny.td ------------------------------------===//
//
// Matches the statement that its argument holds, and prints it from the MCInst.
//
//===----------------------------------------------------------------------===//

#include "ptx/Lexer.h"
#include "ptx/Matcher/FormPrinter.h"
#include "ptx/Matcher/Matcher.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/Support/raw_ostream.h"

#include "GenMatcher.inc"

#define GET_OPERAND_ENUMS
#include "GenOperandMethods.inc"

namespace tiny {

struct Operand : ptx::ParsedOperand {
  ptx::Token Tok;
};

class Parser final : ptx::ParsedStatement, ptx::DiagnosticConsumer {
public:
  /// Returns true if there was an error.
  bool run(llvm::StringRef Text);

private:
#define GET_OPERAND_METHOD_DECLS
#include "GenOperandMethods.inc"

  unsigned getNumOperands() const override { return Operands.size(); }
  const Operand &getOperand(unsigned I) const override { return Operands[I]; }
  ptx::Verdict validateOperand(unsigned I,
                               const ptx::OperandSpec &Spec) const override {
    return validateOperandClass(Operands[I], Spec);
  }
  int64_t answerQuery(unsigned Query, unsigned I) const override {
    return runQuery(Query, &Operands[I]);
  }
  void explainMismatch(unsigned I, const ptx::OperandSpec &, ptx::Verdict,
                       ptx::Diagnostic &D) const override {
    D.Message += ", but is " + ptx::quote(Operands[I].Text);
  }
  void handleDiagnostic(const ptx::Diagnostic &D) override {
    llvm::errs() << "error: " << D.Message << '\n';
  }

  std::vector<Operand> Operands;
};

ptx::Verdict Parser::isNumber(const Operand &Op,
                              const ptx::OperandSpec &Spec) const {
  return {!Op.Tok.is(ptx::Token::Integer) || Op.Tok.Value >> Spec.Args[0]};
}

llvm::MCOperand Parser::renderOperand(const Operand &Op) {
  return llvm::MCOperand::createImm(Op.Tok.Value);
}

bool Parser::run(llvm::StringRef Text) {
  ptx::Lexer Lex(Text);
  llvm::StringRef Opcode = Lex.takeDottedName();
  for (; !Lex.is(ptx::Token::Eof); Lex.lex())
    Operands.push_back({{Lex.tok().text()}, Lex.tok()});

  ptx::DiagnosticEngine Diags(*this);
  ptx::Environment Env;
  ptx::Matcher Matcher(Tables, Env, Diags);
  const ptx::Candidate *Match = Matcher.match(Matcher.lookup(Opcode), Opcode,
                                              llvm::ArrayRef(Operands), *this);
  if (!Match)
    return true;

  llvm::MCInst Inst;
  Matcher.convert(*Match, llvm::MCOperand(), Inst,
                  [&](unsigned I, const ptx::OperandSpec &Spec) {
                    return renderOperandClass(Operands[I], Spec);
                  });
  llvm::raw_ostream &OS = llvm::outs();
  ptx::printOpcode(OS, Tables, Inst);
  ptx::printOperands(OS, Tables, Inst,
                     [&](const llvm::MCOperand &Op) { OS << Op.getImm(); });
  OS << '\n';
  return false;
}

} // namespace tiny

#define GET_OPERAND_DISPATCH
#include "GenOperandMethods.inc"

int main(int Argc, char **Argv) {
  return Argc != 2 || tiny::Parser().run(Argv[1]);
}
