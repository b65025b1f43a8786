// A parser for Inputs/Stack.td, written against release 0.1.0.
//
// RUN: ptx-test-0.1.0-syntax | FileCheck %s --match-full-lines

#include "ptx/Lexer.h"
#include "ptx/Matcher/FormPrinter.h"
#include "ptx/Matcher/Matcher.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/Support/raw_ostream.h"

#include "GenEnums.inc"
#include "GenMatcher.inc"

#define GET_OPERAND_ENUMS
#include "GenOperandMethods.inc"

using llvm::outs;

namespace stack {

struct Operand : ptx::ParsedOperand {
  ptx::Token::TokenKind Kind = ptx::Token::Eof;
  /// A number, or the length of a list.
  int64_t Value = 0;
};

class Parser final : ptx::ParsedStatement, ptx::DiagnosticConsumer {
public:
  explicit Parser(llvm::StringRef Text) : Lex(Text) {}
  void run(const ptx::Environment &Env);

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
  void explainMismatch(unsigned I, const ptx::OperandSpec &Spec, ptx::Verdict V,
                       ptx::Diagnostic &D) const override {
    if (OperandClass(Spec.Class) == OperandClass::NumberClass)
      D.Notes.push_back({ptx::rangeOf(Operands[I].Text),
                         "reason " + std::to_string(V.Reason)});
  }
  void handleDiagnostic(const ptx::Diagnostic &D) override {
    outs() << (D.Level == ptx::Severity::Error ? "error " : "warning ")
           << D.Kind;
    for (const ptx::DiagnosticNote &Note : D.Notes)
      if (llvm::StringRef(Note.Message).starts_with("reason"))
        outs() << ", " << Note.Message;
    outs() << '\n';
  }

  ptx::Lexer Lex;
  std::vector<Operand> Operands;
};

ptx::Verdict Parser::isAny(const Operand &Op, const ptx::OperandSpec &) const {
  return {Op.Kind == ptx::Token::LParen};
}

ptx::Verdict Parser::isNumber(const Operand &Op,
                              const ptx::OperandSpec &Spec) const {
  if (Op.Kind != ptx::Token::Integer || Op.Value >> Spec.Args[0])
    return {1};
  if (Op.Value == 0 && !(Spec.Args[1] & AllowZero))
    return {2};
  if (Op.Value % 2 && !(Spec.Args[1] & AllowOdd))
    return {3};
  return {};
}

ptx::Verdict Parser::isList(const Operand &Op,
                            const ptx::OperandSpec &Spec) const {
  return {Op.Kind != ptx::Token::LParen || Op.Value != Spec.Args[0]};
}

llvm::ParseStatus Parser::parseList() {
  const char *Begin = Lex.tok().Begin;
  if (!Lex.consume(ptx::Token::LParen))
    return llvm::ParseStatus::NoMatch;
  int64_t Length = 0;
  while (Lex.consume(ptx::Token::Underscore))
    ++Length;
  if (!Lex.consume(ptx::Token::RParen))
    return llvm::ParseStatus::Failure;
  Operands.push_back({{Lex.textFrom(Begin)}, ptx::Token::LParen, Length});
  return llvm::ParseStatus::Success;
}

int64_t Parser::queryValue(const Operand &Op) const { return Op.Value; }

llvm::MCOperand Parser::renderOperand(const Operand &Op) {
  return llvm::MCOperand::createImm(Op.Value);
}

llvm::MCOperand Parser::renderList(const Operand &Op) {
  return llvm::MCOperand::createImm(-Op.Value);
}

void Parser::run(const ptx::Environment &Env) {
  ptx::DiagnosticEngine Diags(*this);
  ptx::Matcher Matcher(Tables, Env, Diags);
  llvm::StringRef Opcode = Lex.takeDottedName();
  const ptx::SpellingInfo &Info = Matcher.lookup(Opcode);
  if (Info.Candidates.empty())
    return Matcher.diagnose(Opcode, nullptr);

  do {
    if (!tryCustomParsers(Info.getParsers(Operands.size())).isNoMatch())
      continue;
    const ptx::Token &Tok = Lex.tok();
    Operands.push_back({{Tok.text()},
                        Tok.Kind,
                        Tok.is(ptx::Token::Integer) ? int64_t(Tok.Value) : 0});
    Lex.lex();
  } while (Lex.consume(ptx::Token::Comma));

  const ptx::Candidate *Match =
      Matcher.match(Info, Opcode, llvm::ArrayRef(Operands), *this);
  if (!Match)
    return;
  llvm::MCInst Inst;
  Matcher.convert(*Match, llvm::MCOperand(), Inst,
                  [&](unsigned I, const ptx::OperandSpec &Spec) {
                    return renderOperandClass(Operands[I], Spec);
                  });
  outs() << Match->Form->Name
         << (Match->Form->Effects & uint32_t(Effect::Grows) ? " grows: "
                                                            : ": ");
  ptx::printOpcode(outs(), Tables, Inst);
  ptx::printOperands(outs(), Tables, Inst,
                     [](const llvm::MCOperand &Op) { outs() << Op.getImm(); });
  outs() << '\n';
}

} // namespace stack

#define GET_OPERAND_DISPATCH
#include "GenOperandMethods.inc"

int main() {
#define STACK_WIDTH(Name, Text, Size)                                          \
  outs() << (Text) << ' ' << (Size) << ' '                                     \
         << stack::Tables.Modifiers[unsigned(stack::Width::Name)].Order + 0    \
         << '\n';
#include "GenRecords.inc"
  // CHECK:      .w8 1 1
  // CHECK-NEXT: .w16 2 1

  ptx::Environment Env{20, unsigned(stack::Target::large)};
  Env.Settings[unsigned(stack::Setting::Depth)] = 10;
  auto Run = [&](llvm::StringRef Text) { stack::Parser(Text).run(Env); };

  // The form with the sub-class is tried first.
  Run("push.byte.twice 0x9");
  // CHECK-NEXT: PUSH_number grows: push.twice.byte 9
  Run("push.w8 256");
  // CHECK-NEXT: PUSH_any grows: push.w8 256
  Run("push.w16 256");
  // CHECK-NEXT: PUSH_number grows: push.w16 256

  // Each operand has its own options.
  Run("skip.w8 2, 3");
  // CHECK-NEXT: SKIP grows: skip.w8 2, 3
  Run("skip.w8 3");
  // CHECK-NEXT: error operand-mismatch, reason 3
  Run("skip.w8 2, 0");
  // CHECK-NEXT: error operand-mismatch, reason 2

  Run("pop (_ _)");
  // CHECK-NEXT: POP_2: pop -2
  Run("pop (_)");
  // CHECK-NEXT: POP_1: pop -1

  Run("skip.quietly.w8 2");
  // CHECK-NEXT: warning ignored-modifier
  // CHECK-NEXT: SKIP grows: skip.w8 2
  Run("skip.w8 2, 2");
  // CHECK-NEXT: warning doubtful-instruction
  // CHECK-NEXT: SKIP grows: skip.w8 2, 2
  Run("skip 2");
  // CHECK-NEXT: error missing-modifier
  Run("push.twice.w8 10");
  // CHECK-NEXT: error operand-rule
  Env.Target = unsigned(stack::Target::small);
  Run("push.twice.w8 1");
  // CHECK-NEXT: error version-or-target
}
