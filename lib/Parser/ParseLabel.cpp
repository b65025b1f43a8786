//===- ParseLabel.cpp - Labels --------------------------------------------===//
//
// A label names a place in a body, a .callprototype, or a list of targets.
//
//===----------------------------------------------------------------------===//

#include "Parser.h"
#include "ptx/Limits.h"
#include "llvm/ADT/SmallString.h"

using namespace llvm;
using namespace ptx;

/// The current token is a name, and a colon follows.
void Parser::parseLabel() {
  const char *Start = Toks.tok().Begin;
  StringRef Name;
  bool IsInvalid = parseName(Name, "a label");
  if (P.expect(Token::Colon, "':'"))
    return skipStatement(Start);

  Directive D = Toks.is(Token::DotWord) ? findDirective(Toks.tok().text())
                                        : Directive::Unknown;
  bool IsPlace = D == Directive::Unknown || getInfo(D).Places != AfterLabel;
  if (!inBody() && !IsPlace) {
    reportMisplaced(D, AtModule);
    return skipStatement(Start);
  }
  if (!inBody())
    P.refused("label-at-module-scope", rangeOf(Name),
              "a label can stand only in a body or a '.section'");

  if (IsPlace) {
    Symbol &Label = inBody() ? P.Symbols.createLabel(Name)
                             : P.Symbols.create<Symbol>(Lifetime::Module);
    Label.Kind = SymbolKind::Label;
    Label.Name = Name;
    Label.IsInvalid = IsInvalid;
    declareLabel(Label);
    if (TS)
      TS->emitLabelDefinition(Label);
    else
      Out.emitLabel(Ctx.createLocalSymbol(Name), rangeOf(Name).Start);
    return;
  }

  P.requireWord(getInfo(D), Toks.tok().range());
  Toks.lex();
  auto Parse = [&](auto &Sym, SymbolKind Kind, auto ParseRest, auto Emit) {
    Sym.Kind = Kind;
    Sym.Name = Name;
    bool Failed = (this->*ParseRest)(Sym);
    Sym.Range = rangeFrom(Start);
    Sym.IsInvalid |= Failed || IsInvalid;
    declareLabel(Sym);
    if (Failed || P.expect(Token::Semicolon, "';'"))
      skipStatement(Start);
    else if (TS && !Sym.IsInvalid)
      (TS->*Emit)(Sym);
  };
  if (D == Directive::DotCallPrototype)
    Parse(P.Symbols.create<Callable>(Lifetime::Function),
          SymbolKind::CallPrototype, &Parser::parseCallPrototype,
          &TargetStreamer::emitCallPrototype);
  else
    Parse(P.Symbols.create<TargetList>(Lifetime::Function),
          D == Directive::DotCallTargets ? SymbolKind::CallTargets
                                         : SymbolKind::BranchTargets,
          &Parser::parseTargetList, &TargetStreamer::emitTargetList);
}

void Parser::declareLabel(Symbol &Label) {
  Symbol *Previous = P.Symbols.declare(Label);
  if (Previous && !Label.IsInvalid)
    reportRedeclaration(Label.Name, *Previous);
}

bool Parser::parseCallPrototype(Callable &Prototype) {
  constexpr Lifetime L = Lifetime::Function;
  return (Toks.is(Token::LParen) &&
          parseParameters(Prototype, ParamRole::FunctionResult, L)) ||
         P.expect(Token::Underscore, "'_' in place of the function's name") ||
         (Toks.is(Token::LParen) &&
          parseParameters(Prototype, ParamRole::FunctionInput, L)) ||
         parseFunctionDirectives(Prototype, OnPrototype, L);
}

/// Parses one label, or a range of them.
bool Parser::parseBranchTargets(SmallVectorImpl<const Symbol *> &Targets) {
  StringRef Name = Toks.tok().text();
  if (P.expect(Token::Identifier, "a label"))
    return true;
  if (!Toks.consume(Token::Less)) {
    Targets.push_back(P.Symbols.referenceLabel(Name).Sym);
    return false;
  }
  uint32_t Count = 0;
  if (parseNumber(Count, "the size of a range") ||
      P.expect(Token::Greater, "'>'"))
    return true;
  StringRef Written = Toks.textFrom(Name.begin());
  // The names have to be made, so long ones count for more.
  LabelsInRanges += uint64_t(Count) * (1 + Name.size() / 256);
  if (LabelsInRanges > limits::LabelsInRanges)
    return error("too-many-labels", rangeOf(Written),
                 "the ranges of a module can name at most " +
                     Twine(limits::LabelsInRanges) + " labels");
  for (uint32_t I = 0; I != Count; ++I) {
    SmallString<32> Member;
    (Name + Twine(I)).toVector(Member);
    ArrayRef<char> Saved = P.Symbols.copy<char>(Member, Lifetime::Function);
    Targets.push_back(
        P.Symbols.referenceLabel({Saved.data(), Saved.size()}, Written).Sym);
  }
  return false;
}

bool Parser::parseTargetList(TargetList &List) {
  bool IsCall = List.Kind == SymbolKind::CallTargets;
  SmallVector<const Symbol *, 8> Targets;
  do {
    StringRef Name = Toks.tok().text();
    size_t First = Targets.size();
    if (!IsCall) {
      if (parseBranchTargets(Targets))
        return true;
    } else if (P.expect(Token::Identifier, "the name of a function") ||
               !Targets.emplace_back(P.resolveCallee(Name).Sym)) {
      return true;
    }
    for (const Symbol *Sym : drop_begin(Targets, First)) {
      if (Sym->IsInvalid)
        return true;
      if (Sym->Kind == (IsCall ? SymbolKind::Function : SymbolKind::Label))
        continue;
      DiagnosticBuilder D =
          error("invalid-target", rangeOf(Name),
                quote(Name) + " is not a " + (IsCall ? "function" : "label"));
      if (!isa<SpecialRegister>(Sym))
        D.note(rangeOf(Sym->Name), quote(Name) + " is declared here");
      return true;
    }
  } while (Toks.consume(Token::Comma));
  List.Targets = P.Symbols.copy<const Symbol *>(Targets, Lifetime::Function);
  return false;
}
