//===- EditOperands.cpp - Changing what a statement uses ------------------===//
//
// Each statement is printed with the change and parsed again, since another
// operand can make it another form, or none.
//
//===----------------------------------------------------------------------===//

#include "Transaction.h"
#include "ptx/InstPrinter.h"
#include "ptx/Lexer.h"
#include "ptx/Matcher/FormPrinter.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace ptx {

static unsigned countWritten(const Instruction &Inst) {
  return count_if(seq(Inst.getNumOperands()),
                  [&](unsigned I) { return bool(Inst.getOperand(I)); });
}

/// \p Inst, with \p Text for the operand that has \p Position in its MCInst.
static std::string printWith(const Instruction &Inst, unsigned Position,
                             StringRef Text) {
  MCInst Parts = Inst.getMCInst();
  MCOperand &Changed = Parts.getOperand(Position);
  Changed = Text.empty() ? MCOperand() : MCOperand::createImm(0);
  std::string Result;
  raw_string_ostream OS(Result);
  auto Print = [&](const MCOperand &Op) {
    if (&Op == &Changed)
      OS << Text;
    else
      printOperand(OS, Op, Inst.getRegisters());
  };
  if (const MCOperand &Guard = Parts.getOperand(FormInfo::GuardIndex);
      Guard.isValid()) {
    OS << '@';
    Print(Guard);
    OS << ' ';
  }
  printOpcode(OS, Tables, Parts);
  printOperands(OS, Tables, Parts, Print);
  OS << ';';
  return Result;
}

/// Checks that \p Text cannot end its statement, or hide the rest of it.
static bool checkIsPart(Transaction &T, StringRef Text) {
  std::string Ended = (Text + " ;").str();
  Lexer Lex(Ended);
  while (!Lex.is(Token::Semicolon) && !Lex.is(Token::Eof))
    Lex.lex();
  return Lex.tok().Begin != &Ended.back() &&
         T.refuse({}, quote(Text) + " is not one operand");
}

EditResult Module::setOperand(const Instruction &Inst, unsigned Index,
                              StringRef Text) {
  Transaction T(*S);
  Text = Text.trim();
  if (T.checkOwned(Inst) || checkIsPart(T, Text))
    return T.finish();
  if (Index >= Inst.getNumOperands()) {
    T.refuse(Inst.getRange(),
             quote(Inst.getSpelling()) + " has no such operand");
    return T.finish();
  }
  unsigned Opcode = Inst.getOpcode();
  unsigned NumWritten =
      countWritten(Inst) - bool(Inst.getOperand(Index)) + !Text.empty();
  if (!T.rewrite(
          Inst, printWith(Inst, Inst.getForm().getOperandIndex(Index), Text)) &&
      (countWritten(Inst) != NumWritten ||
       (Inst.getOpcode() == Opcode &&
        bool(Inst.getOperand(Index)) == Text.empty())))
    T.refuse(Inst.getRange(), "the edit would change other operands too");
  return T.finish();
}

EditResult Module::setOperand(const Instruction &Inst, StringRef Name,
                              StringRef Text) {
  ArrayRef<OperandInfo> Infos = Inst.getForm().Operands;
  const OperandInfo *Info =
      find_if(Infos, [&](const OperandInfo &Op) { return Op.Name == Name; });
  return setOperand(Inst, Info - Infos.begin(), Text);
}

EditResult Module::setGuard(const Instruction &Inst, StringRef Text) {
  Transaction T(*S);
  Text = Text.trim();
  std::string Spelling = Inst.getSpelling();
  if (!T.checkOwned(Inst) && !checkIsPart(T, Text) &&
      !T.rewrite(Inst, printWith(Inst, FormInfo::GuardIndex, Text)) &&
      Inst.getSpelling() != Spelling)
    T.refuse({}, quote(Text) + " is not one operand");
  return T.finish();
}

/// The text of \p User, with \p New for each use of the name \p Old.
static std::string substitute(Module::State &M, const Statement &User,
                              StringRef Old, StringRef New) {
  std::string Text = printStatement(M, User), Result;
  const char *Copied = Text.data();
  // The first name that is no guard is the mnemonic, or what is being declared.
  bool SawHead = false, IsGuard = false;
  for (Lexer Lex(Text); !Lex.is(Token::Eof); Lex.lex()) {
    IsGuard |= Lex.is(Token::At);
    if (!Lex.is(Token::Identifier))
      continue;
    bool IsUse = std::exchange(IsGuard, false) || std::exchange(SawHead, true);
    if (IsUse && Lex.isWord(Old)) {
      Result.append(Copied, Lex.tok().Begin).append(New);
      Copied = Lex.tok().End;
    }
  }
  return Result + Copied;
}

static bool checkDeclared(Transaction &T, SymbolRef Ref) {
  if (!Ref)
    return T.refuse({}, "the reference to a symbol is null");
  return !T.M.getUses().getDeclaration(*Ref.Sym) &&
         T.refuse({}, "this " + quote(getName(Ref)) +
                          " has no declaration in the module");
}

/// \p New is null, or what \p Text must mean.
static void replaceUses(Transaction &T, SymbolRef Old, StringRef Text,
                        const Symbol *New) {
  UseIndex &Uses = T.M.getUses();
  if (checkDeclared(T, Old) || checkIsPart(T, Text))
    return;
  std::string OldName = getName(Old);
  for (const Statement *User : Uses.getUsers(*Uses.find(*Old.Sym), Old.Index)) {
    const auto *Inst = dyn_cast<Instruction>(User);
    unsigned NumWritten = Inst ? countWritten(*Inst) : 0;
    if (T.rewrite(*User, substitute(T.M, *User, OldName, Text)))
      return;
    if (Inst && countWritten(*Inst) != NumWritten) {
      T.refuse({}, quote(Text) + " is not one operand");
      return;
    }
    const Symbol *Other = nullptr;
    forEachUse(*User, [&](SymbolRef Ref) {
      if (New && Uses.find(*Ref.Sym) != Uses.find(*New) && getName(Ref) == Text)
        Other = Ref.Sym;
    });
    if (Other) {
      T.refuse(User->getRange(), quote(Text) + " means something else here")
          .note(rangeOf(Other->Name), "it is declared here");
      return;
    }
  }
}

EditResult Module::replaceAllUses(SymbolRef Old, StringRef Text) {
  Transaction T(*S);
  if (Text.trim().empty())
    T.refuse({}, "the text for the uses is empty");
  else
    replaceUses(T, Old, Text, nullptr);
  return T.finish();
}

EditResult Module::replaceAllUses(SymbolRef Old, SymbolRef New) {
  Transaction T(*S);
  if (isa_and_present<SpecialRegister>(New.Sym) || !checkDeclared(T, New))
    replaceUses(T, Old, getName(New), New.Sym);
  return T.finish();
}

} // namespace ptx
