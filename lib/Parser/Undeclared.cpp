//===- Undeclared.cpp - Names that no scope declares ----------------------===//
//
// Such a name is a special register, or is used too early, or is a mistake.
//
//===----------------------------------------------------------------------===//

#include "Outline.h"
#include "ParseContext.h"
#include "ptx/Decl.h"
#include "ptx/Directives.h"
#include "ptx/Matcher/Explain.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

using SymbolKind = Symbol::SymbolKind;
using Lifetime = SymbolTable::Lifetime;

SymbolRef ParseContext::resolveSpecialRegister(StringRef Name, bool &Exists) {
  const SpecialRegisterInfo *Info = findSpecialRegister(Name);
  Exists = Info;
  if (!Info || require(Info->Needs, rangeOf(Name), "'" + Name + "'"))
    return {};
  StringRef Needed = Info->NeededDirective;
  if (!Needed.empty() && !CurrentFunction->findDirective(Needed)) {
    Diags.error("missing-directive", rangeOf(Name),
                quote(Name) + " can be read only in a kernel that has '" +
                    Needed + "'");
    return {};
  }

  SpecialRegisters.resize(getSpecialRegisters().size());
  const Symbol *&Sym = SpecialRegisters[Info - getSpecialRegisters().data()];
  if (!Sym) {
    auto &Reg = Symbols.create<SpecialRegister>(Lifetime::Module);
    Reg.Name = Info->Name;
    Reg.Kind = SymbolKind::SpecialRegister;
    Reg.Space = StateSpace::SReg;
    Reg.ElementType = Info->ElementType;
    Reg.VectorLength = Info->VectorLength;
    Reg.MinBits = Info->MinBits ? Info->MinBits : getInfo(Reg.ElementType).Bits;
    Sym = &Reg;
  }
  return {Sym, 0};
}

static Function &createImplicitFunction(SymbolTable &Symbols, StringRef Name) {
  auto &F = Symbols.create<Function>(Lifetime::Module);
  F.Name = Name;
  F.Range = rangeOf(Name);
  F.Kind = SymbolKind::Function;
  F.IsImplicit = true;
  return F;
}

/// Makes a symbol with as much of a later declaration as an operand needs. Null
/// if that declaration makes no sense.
static Symbol *createStandIn(SymbolTable &Symbols, Lexer Lex,
                             const Outline::Entry &Later) {
  Lex.lexAt(Later.Statement);
  if (Lex.isWord(".func") || Lex.isWord(".entry")) {
    Function &F = createImplicitFunction(Symbols, Later.Name);
    F.IsKernel = Lex.isWord(".entry");
    return &F;
  }
  auto &Var = Symbols.create<Variable>(Lifetime::Module);
  Var.Name = Later.Name;
  Var.Range = rangeOf(Later.Name);
  Var.Space = toStateSpace(findDirective(Lex.tok().text()));
  for (; Lex.tok().Begin < Later.Name.begin() && Var.ElementType == Type::None;
       Lex.lex()) {
    if (Lex.isWord(".v2") || Lex.isWord(".v4"))
      Var.VectorLength = Lex.tok().text().back() - '0';
    Var.ElementType = findType(Lex.tok().text());
  }
  Lex.lexAt(Later.Name.end());
  static constexpr uint64_t UnknownLength = 0;
  Var.IsArray = Lex.is(Token::LSquare);
  if (Var.IsArray)
    Var.Dimensions = UnknownLength;
  return getInfo(Var.ElementType).IsDeclarable ? &Var : nullptr;
}

SymbolRef ParseContext::resolveEarlyUse(StringRef Name) {
  if (!Options.Permissive)
    return {};
  if (const Symbol *Known = EarlyUses.lookup(Name))
    return {Known, 0};
  const Outline::Entry *Later = getOutline().findAtModuleScope(Name);
  if (!Later || Later->Name.begin() < Name.begin())
    return {};
  Symbol *StandIn = createStandIn(Symbols, Lex, *Later);
  if (!StandIn)
    return {};
  refused("use-before-declaration", rangeOf(Name),
          quote(Name) + " is used before its declaration")
      .note(rangeOf(Later->Name), quote(Name) + " is declared here");
  EarlyUses[Name] = StandIn;
  return {StandIn, 0};
}

SymbolRef ParseContext::resolveUndeclared(StringRef Name) {
  bool IsSpecial = false;
  if (CurrentFunction)
    if (SymbolRef Ref = resolveSpecialRegister(Name, IsSpecial); IsSpecial)
      return Ref;
  if (SymbolRef Ref = resolveEarlyUse(Name))
    return Ref;
  reportUndeclared("undeclared-name", "name", Name, Name);
  return {};
}

SymbolRef ParseContext::resolveCallee(StringRef Name) {
  if (SymbolRef Ref = Symbols.lookup(Name))
    return Ref;
  if (SymbolRef Ref = resolveEarlyUse(Name))
    return Ref;
  if (Name.starts_with("%"))
    return resolveUndeclared(Name);
  if (!Options.Permissive) {
    reportUndeclared("undeclared-function", "function", Name, Name);
    return {};
  }
  refused("undeclared-function", rangeOf(Name),
          "undeclared function " + quote(Name));
  return {EarlyUses[Name] = &createImplicitFunction(Symbols, Name), 0};
}

static StringRef getStem(StringRef Name) { return Name.rtrim("0123456789"); }

std::string ParseContext::suggestName(StringRef Name, bool WantsLabel) {
  // The nearest declarations are the likeliest, and long names cost the most.
  constexpr unsigned MaxCandidates = 2000;
  SmallVector<StringRef, 0> Names, Stems;
  unsigned Seen = 0;
  if (SuggestionBudget <= 0 || Name.size() > 256)
    return "";
  Symbols.forEachSymbol([&](const Symbol &Sym) {
    if (!Sym.IsInvalid && (Sym.Kind == SymbolKind::Label) == WantsLabel)
      (Sym.IsRange ? Stems : Names).push_back(Sym.Name);
    return ++Seen < MaxCandidates;
  });
  if (!WantsLabel && CurrentFunction)
    for (const SpecialRegisterInfo &Info : getSpecialRegisters())
      Names.push_back(Info.Name);
  SuggestionBudget -= (Seen + Names.size()) * (1 + Name.size() / 16);

  if (StringRef Nearest = suggest(Name, Names); !Nearest.empty())
    return Nearest.str();
  StringRef Stem = getStem(Name);
  for (StringRef Other : Stems) {
    std::string Member = (Other + Name.drop_front(Stem.size())).str();
    if (!suggest(Name, {Member}).empty() && Symbols.lookup(Member))
      return Member;
  }
  return "";
}

/// Whether \p Name, in the buffer, is followed by a colon and names no list or
/// prototype.
static bool isLabelDefinition(Lexer Lex, StringRef Name) {
  Lex.lexAt(Name.end());
  if (!Lex.consume(Token::Colon))
    return false;
  Directive D = findDirective(Lex.tok().text());
  return D == Directive::Unknown || getInfo(D).Places != AfterLabel;
}

void ParseContext::reportUndeclared(StringLiteral Kind, StringRef Noun,
                                    StringRef Name, StringRef Written) {
  if (Diags.reachedErrorLimit())
    return;
  SMRange Range = rangeOf(Written);
  std::string Message = ("undeclared " + Noun + " " + quote(Name)).str();
  bool IsLabel = Noun == "label";
  StringRef Stem = getStem(Name);

  const Symbol *Members = Symbols.lookup((Stem + "0").str()).Sym;
  if (Members && Members->IsRange && !IsLabel) {
    Diags
        .error(Kind, Range,
               Message + "; the range declares " + quote((Stem + "0").str()) +
                   " to " + quote((Stem + Twine(Members->RangeSize - 1)).str()))
        .note(rangeOf(Members->Name), "the range is declared here");
    return;
  }

  const Outline::Entry *Found = nullptr;
  if (CurrentFunction) {
    Found = getOutline().findInFunction(Name, Written.begin());
    const Outline::Entry *Prefix =
        Found ? nullptr : getOutline().findInFunction(Stem, Written.begin());
    if (Prefix && *Prefix->Name.end() == '<')
      Found = Prefix;
  }
  if (!Found && !IsLabel)
    Found = getOutline().findAtModuleScope(Name);
  if (Found) {
    bool IsLater = Found->Name.begin() > Written.begin();
    StringRef Problem = " is not visible outside its block";
    if (IsLabel && !isLabelDefinition(Lex, Found->Name))
      Problem = " is not a label";
    else if (IsLater && !IsLabel)
      Problem = " is used before its declaration";
    else if (!Found->Body)
      Problem = " cannot be used in its own declaration";
    Diags
        .error(IsLater && !IsLabel ? StringLiteral("use-before-declaration")
                                   : Kind,
               Range, quote(Name) + Problem)
        .note(rangeOf(Found->Name), quote(Name) + " is declared here");
    return;
  }

  std::string Nearest = Name == Written ? suggestName(Name, IsLabel) : "";
  if (Nearest.empty())
    Diags.error(Kind, Range, Message);
  else
    Diags.error(Kind, Range, Message + "; did you mean " + quote(Nearest) + "?")
        .fixIt(Range, Nearest);
}
