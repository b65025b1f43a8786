//===- Completion.cpp - What can be written next --------------------------===//
//
// Tells which part of a statement is being typed, and completes those of an
// instruction: its guard, opcode, modifiers and operands.
//
//===----------------------------------------------------------------------===//

#include "OperandFit.h"
#include "Proposer.h"
#include "ptx/SpecialRegisters.h"

using namespace llvm;

namespace ptx::editor {

static void proposeOpcodes(Proposer &P) {
  for (const FormInfo *Form : findMnemonics(P.At.Typed, P.Where))
    P.add(Form->Mnemonic, Proposal::Opcode, Form->Summary);
}

static SpecialRegister makeSymbol(const SpecialRegisterInfo &Info) {
  SpecialRegister Reg;
  Reg.Name = Info.Name;
  Reg.Kind = Symbol::SymbolKind::SpecialRegister;
  Reg.Space = StateSpace::SReg;
  Reg.ElementType = Info.ElementType;
  Reg.VectorLength = Info.VectorLength;
  Reg.MinBits = Info.MinBits;
  return Reg;
}

static void proposeSpecialRegisters(Proposer &P, VisibleNames &Names,
                                    OperandFit &Fit) {
  const Function *F = Names.getFunction();
  for (const SpecialRegisterInfo &Info : getSpecialRegisters()) {
    if (!P.matches(Info.Name) || !P.Where.meets(Info.Needs) ||
        Names.lookup(Info.Name) ||
        (!Info.NeededDirective.empty() &&
         !(F && F->findDirective(Info.NeededDirective))))
      continue;
    SpecialRegister Reg = makeSymbol(Info);
    if (Fit.fits(Reg))
      P.add(Info.Name, Proposal::SpecialRegister, Info.Summary);
    for (StringRef Selector : getSelectors(Reg))
      if (Fit.fits(Reg, Selector))
        P.add((Info.Name + Selector).str(), Proposal::SpecialRegister,
              Info.Summary);
  }
}

/// After the name of a vector register and a dot.
static void proposeSelectors(Proposer &P, VisibleNames &Names, StringRef Name) {
  auto Add = [&](const Symbol &Sym) {
    for (StringRef Selector : getSelectors(Sym))
      P.add(Selector, Proposal::Modifier, getSpelling(Sym.ElementType));
  };
  if (SymbolRef Ref = Names.lookup(Name))
    Add(*Ref.Sym);
  else if (const SpecialRegisterInfo *Info = findSpecialRegister(Name))
    Add(makeSymbol(*Info));
}

static void proposeOperands(Proposer &P, ArrayRef<Token> Earlier) {
  VisibleNames Names(P.Source, P.At.Typed.begin());
  if (P.At.Typed.starts_with("."))
    return proposeSelectors(P, Names, Earlier.back().text());
  // An offset is a constant, and after a whole operand comes punctuation.
  if (!Earlier.empty() && !startsOperand(Earlier.back()))
    return;
  OperandFit Fit(P.Source, P.At, Names);
  P.addNames(Names, [&](const Symbol &Sym, StringRef Selector) {
    return Fit.fits(Sym, Selector);
  });
  proposeSpecialRegisters(P, Names, Fit);
}

static void proposeGuards(Proposer &P) {
  VisibleNames Names(P.Source, P.At.Typed.begin());
  P.addNames(Names, [](const Symbol &Sym, StringRef) {
    return Sym.isRegister() && Sym.ElementType == Type::Pred;
  });
}

static void propose(Proposer &P) {
  ArrayRef<Token> Before = P.At.getBefore();
  if (Before.empty()) {
    // A word with no dot can only be meant for an opcode, wherever it stands.
    if (!P.At.Typed.empty() || P.Source.findBlock(P.At.Typed.begin()))
      proposeOpcodes(P);
    return proposeStatements(P);
  }
  if (Before.front().is(Token::DotWord))
    return proposeInDirective(P);

  InstructionText Inst(Before);
  if (Inst.Opcode.empty()) {
    if (Before.front().is(Token::At))
      Before.back().is(Token::Identifier) ? proposeOpcodes(P)
                                          : proposeGuards(P);
  } else if (Inst.Operands.empty() && P.At.Typed.starts_with(".")) {
    for (NextWord Word : findNextWords(Inst.Opcode, P.Where))
      P.add(Word.Text, Proposal::Modifier, Word.Meaning);
  } else {
    proposeOperands(P, Inst.Operands);
  }
}

Completion complete(const Index &Source, const char *Position) {
  Proposer P(Source, Position);
  if (!P.At.IsInText)
    propose(P);
  return std::move(P.Result);
}

} // namespace ptx::editor
