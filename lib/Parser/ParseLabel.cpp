//===- ParseLabel.cpp - Labels --------------------------------------------===//
//
// A label names a place in a body, a .callprototype, or a list of targets.
//
//===----------------------------------------------------------------------===//

#include "Grammar.h"
#include "ptx/Streamer.h"
#include "llvm/MC/MCContext.h"

using namespace llvm;
using namespace ptx;

using SymbolKind = Symbol::SymbolKind;

SymbolKind ptx::getLabelKind(Directive Next) {
  switch (Next) {
  case Directive::DotCallPrototype:
    return SymbolKind::CallPrototype;
  case Directive::DotCallTargets:
    return SymbolKind::CallTargets;
  case Directive::DotBranchTargets:
    return SymbolKind::BranchTargets;
  default:
    return SymbolKind::Label;
  }
}

/// A function, a label, or a range of labels.
static bool parseListMember(ParseContext &P, bool IsCall,
                            LabelSema::Targets &Targets) {
  LabelSema &Labels = P.Actions.Labels;
  StringRef Name = P.Lex.tok().text();
  if (P.expect(Token::Identifier,
               IsCall ? "the name of a function" : "a label"))
    return true;
  if (IsCall)
    return Labels.addCallTarget(Name, Targets);
  if (!P.Lex.consume(Token::Less))
    return Labels.addBranchTarget(Name, Targets);
  uint32_t Count = 0;
  return P.parseNumber(Count, "the size of a range") ||
         P.expect(Token::Greater, "'>'") ||
         Labels.addBranchTargets(Name, Count, P.Lex.textFrom(Name.begin()),
                                 Targets);
}

static bool parseTargetList(ParseContext &P, TargetList &List) {
  SmallVector<const Symbol *, 8> Targets;
  do {
    if (parseListMember(P, List.Kind == SymbolKind::CallTargets, Targets))
      return true;
  } while (P.Lex.consume(Token::Comma));
  P.Actions.Labels.setTargets(List, Targets);
  return false;
}

void ptx::parseLabel(ParseContext &P) {
  const char *Start = P.Lex.tok().Begin;
  StringRef Name;
  bool IsInvalid = P.parseName(Name, "a label");
  if (!P.Lex.consume(Token::Colon) && !IsInvalid)
    IsInvalid = P.report(diag::ExpectedToken, P.afterPrevious(),
                         "expected ':' after the label " + quote(Name))
                    .fixIt(P.afterPrevious(), ":");

  Directive D = P.getDirective();
  SymbolKind Kind = getLabelKind(D);
  if (Kind == SymbolKind::Label) {
    const Symbol &Label = P.Actions.Labels.define(Name, IsInvalid);
    if (P.TS)
      P.TS->emitLabelDefinition(Label);
    else
      P.Out.emitLabel(P.Actions.Ctx.createLocalSymbol(Name),
                      rangeOf(Name).Start);
    return;
  }
  if (!P.inBody()) {
    P.reportMisplaced(D, AtModule);
    return P.Recover.skipStatement(Start);
  }

  P.takeDirective(D);
  auto Parse = [&](auto &Sym, auto ParseRest, auto Emit) {
    Sym.Kind = Kind;
    Sym.Name = Name;
    bool Failed = ParseRest(P, Sym);
    Sym.Range = P.rangeFrom(Start);
    Sym.IsInvalid |= Failed || IsInvalid;
    P.Actions.Labels.declare(Sym);
    if (Failed || P.expect(Token::Semicolon, "';'"))
      P.Recover.skipStatement(Start);
    else if (P.TS && !Sym.IsInvalid)
      (P.TS->*Emit)(Sym);
  };
  SymbolTable &Symbols = P.Actions.Symbols;
  if (Kind == SymbolKind::CallPrototype)
    Parse(Symbols.create<Callable>(Lifetime::Function), parseCallPrototype,
          &TargetStreamer::emitCallPrototype);
  else
    Parse(Symbols.create<TargetList>(Lifetime::Function), parseTargetList,
          &TargetStreamer::emitTargetList);
}
