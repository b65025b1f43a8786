//===- Linkage.cpp - Declarations of one name -----------------------------===//
//
// Checks a variable or function against its earlier declarations, and an alias
// against what it stands for.
//
//===----------------------------------------------------------------------===//

#include "Parser.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx;

static std::string quoteDeclaration(const Variable &Var) {
  std::string Text;
  raw_string_ostream OS(Text);
  printDeclaration(OS, Var);
  return quote(Text);
}

static bool haveSameElements(const Variable &A, const Variable &B) {
  return A.ElementType == B.ElementType && A.VectorLength == B.VectorLength;
}

/// An unsized array agrees with one of any length.
static bool agree(const Variable &A, const Variable &B) {
  unsigned Skipped = A.isUnsized() || B.isUnsized();
  return haveSameElements(A, B) && A.Dimensions.size() == B.Dimensions.size() &&
         A.Dimensions.drop_front(Skipped) == B.Dimensions.drop_front(Skipped);
}

void Parser::redeclareVariable(const Variable &Var, Symbol &Previous) {
  if (Var.IsInvalid || Previous.IsInvalid)
    return;
  const auto *Known = dyn_cast<Variable>(&Previous.getDefinition());
  if (!Known || Known->IsRange != Var.IsRange ||
      (Known->Link != Linkage::Extern && Var.Link != Linkage::Extern)) {
    reportRedeclaration(Var.Name, Previous.getDefinition());
    return;
  }
  if (!agree(Var, *Known))
    error("conflicting-declaration", rangeOf(Var.Name),
          quoteDeclaration(Var) + " conflicts with the earlier " +
              quoteDeclaration(*Known))
        .note(rangeOf(Known->Name), "the earlier declaration is here");
  else if (Var.Link == Linkage::Internal)
    error("conflicting-linkage", rangeOf(Var.Name),
          quote(Var.Name) + " was declared '.extern', so its definition must "
                            "be '.visible', '.weak' or '.common'")
        .note(rangeOf(Known->Name), "the earlier declaration is here");
  else if (Var.Link != Linkage::Extern)
    Previous.Definition = &Var;
}

bool Parser::checkSameSignature(const Function &F, const Function &Other,
                                SMRange Range) {
  auto Reject = [&](const Twine &Here, const Twine &There) -> bool {
    std::string Whose =
        F.Name == Other.Name ? "its earlier declaration" : quote(Other.Name);
    return error("conflicting-declaration", Range,
                 quote(F.Name) + " has " + Here + ", but " + Whose + " has " +
                     There)
        .note(rangeOf(Other.Name), quote(Other.Name) + " is declared here");
  };
  auto Compare = [&](ArrayRef<Variable> Ours, ArrayRef<Variable> Theirs,
                     StringRef Noun) {
    if (Ours.size() != Theirs.size())
      return Reject(Twine(Ours.size()) + " " + Noun +
                        (Ours.size() == 1 ? "" : "s"),
                    Twine(Theirs.size()));
    for (auto [A, B] : zip(Ours, Theirs))
      if (A.Space != B.Space || !haveSameElements(A, B) ||
          A.Dimensions != B.Dimensions || A.getAlignment() != B.getAlignment())
        return Reject("the " + Noun + " " + quoteDeclaration(A),
                      quoteDeclaration(B));
    return false;
  };
  if (Compare(F.Results, Other.Results, "result") ||
      Compare(F.Inputs, Other.Inputs, "parameter"))
    return true;
  bool NoReturn = F.findDirective(".noreturn");
  return NoReturn != bool(Other.findDirective(".noreturn")) &&
         Reject(NoReturn ? "'.noreturn'" : "no '.noreturn'",
                NoReturn ? "not" : "it");
}

static std::optional<uint32_t> getValue(const Function &F, StringRef Name) {
  if (const FunctionDirective *D = F.findDirective(Name))
    return D->Arguments.front().Value;
  return std::nullopt;
}

static std::string describe(Linkage Link) {
  return Link == Linkage::Internal ? "without linkage"
                                   : quote(getSpelling(Link));
}

void Parser::checkRedeclaration(const Function &F, const Function &First) {
  SMRange Range = rangeOf(F.Name);
  auto Reject = [&](StringLiteral Kind, const Twine &Problem) {
    error(Kind, Range, quote(F.Name) + Problem)
        .note(rangeOf(First.getDefinition().Name),
              "the earlier declaration is here");
  };
  if (First.HasBody || First.Definition)
    return Reject("redeclaration",
                  F.HasBody ? " is already defined"
                            : " cannot be declared after its definition");
  if (F.IsKernel != First.IsKernel)
    return Reject("conflicting-declaration",
                  " is declared both as an '.entry' and as a '.func'");
  if (First.Link == Linkage::Extern && F.HasBody)
    return Reject("conflicting-linkage",
                  " was declared '.extern', so it cannot be defined here");
  if (F.Link != First.Link &&
      (F.Link != Linkage::Internal || First.Link == Linkage::Extern))
    return Reject("conflicting-linkage", " is declared " + describe(F.Link) +
                                             " here, but " +
                                             describe(First.Link) + " earlier");
  if (checkSameSignature(F, First, Range))
    return;
  if (F.Unified && First.Unified &&
      (F.Unified->Upper != First.Unified->Upper ||
       F.Unified->Lower != First.Unified->Lower))
    return Reject("conflicting-declaration",
                  " has another '.unified' identifier than before");
  for (StringRef Name : {".abi_preserve", ".abi_preserve_control"})
    if (getValue(F, Name) != getValue(First, Name))
      P.uncompilable("conflicting-abi", Range,
                     quote(F.Name) + " differs from its earlier declaration " +
                         "in '" + Name + "'")
          .note(rangeOf(First.Name), "the earlier declaration is here");
}

/// Functions have module scope, wherever they are declared.
void Parser::declareFunction(Function &F) {
  if (F.Name.empty() || checkNotPredefined(F.Name))
    return;
  Symbol *Previous = nullptr;
  if (!inBody()) {
    Previous = P.Symbols.declare(F);
  } else if (Previous = P.Symbols.lookupInCurrentScope(F.Name); !Previous) {
    Previous = P.Symbols.lookupAtModuleScope(F.Name);
    if (!Previous)
      P.Symbols.declareAtModuleScope(F);
  }

  if (F.HasBody && F.Link == Linkage::Extern) {
    error("conflicting-linkage", rangeOf(F.Name),
          quote(F.Name) + " is '.extern', so it cannot have a body");
  } else if (!Previous) {
    P.completeEarlyUses(F);
    if (!F.HasBody && F.Link != Linkage::Extern && !F.IsInvalid)
      AwaitedFunctions.push_back(&F);
  } else if (!isa<Function>(Previous)) {
    reportRedeclaration(F.Name, *Previous);
  } else if (!F.IsInvalid && !Previous->IsInvalid) {
    checkRedeclaration(F, *cast<Function>(Previous));
  }
  if (F.HasBody && Previous && isa<Function>(Previous))
    Previous->Definition = &F;
}

/// Null after an error.
const Function *Parser::parseAliasName() {
  StringRef Name = Toks.tok().text();
  if (P.expect(Token::Identifier, "the name of a function"))
    return nullptr;
  const Symbol *Sym = P.resolve(Name).Sym;
  if (!Sym || Sym->IsInvalid)
    return nullptr;
  if (isa<Function>(Sym) && !Sym->IsKernel)
    return cast<Function>(Sym);
  DiagnosticBuilder D =
      error("invalid-alias", rangeOf(Name),
            quote(Name) + " is not a '.func', so '.alias' cannot name it");
  if (!isa<SpecialRegister>(Sym))
    D.note(rangeOf(Sym->Name), quote(Name) + " is declared here");
  return nullptr;
}

bool Parser::parseAlias() {
  const char *Start = Toks.tok().Begin;
  P.requireWord(getInfo(Directive::DotAlias), Toks.tok().range());
  Toks.lex();
  const Function *Alias = parseAliasName();
  if (!Alias || P.expect(Token::Comma, "','"))
    return true;
  const Function *Aliasee = parseAliasName();
  if (!Aliasee)
    return true;

  SMRange Range = rangeFrom(Start);
  auto Reject = [&](const Function &F, const Twine &Problem) -> bool {
    return error("invalid-alias", Range, quote(F.Name) + Problem)
        .note(rangeOf(F.getDefinition().Name),
              quote(F.Name) + " is declared here");
  };
  if (Alias == Aliasee)
    return Reject(*Alias, " cannot be an alias of itself");
  if (Alias->HasBody || Alias->Definition)
    return Reject(*Alias, " has a body, so it cannot be an alias");
  if (Aliasee->Link == Linkage::Extern || Aliasee->Link == Linkage::Weak)
    return Reject(*Aliasee, " is " + describe(Aliasee->Link) +
                                ", so it cannot have an alias");
  auto [It, IsNew] = Aliases.try_emplace(Alias, AliasInfo{Aliasee, Range});
  if (!IsNew)
    return error("invalid-alias", Range,
                 quote(Alias->Name) + " is already an alias of " +
                     quote(It->second.Aliasee->Name))
        .note(It->second.Range, "the earlier '.alias' is here");
  if ((!Alias->IsImplicit && !Aliasee->IsImplicit &&
       checkSameSignature(*Alias, *Aliasee, Range)) ||
      P.expect(Token::Semicolon, "';'"))
    return true;
  if (TS)
    TS->emitAlias(*Alias, *Aliasee, rangeFrom(Start));
  return false;
}

void Parser::checkFunctionsAreDefined() {
  for (const Function *F : AwaitedFunctions)
    if (!F->Definition && !Aliases.contains(F))
      P.uncompilable("undefined-function", rangeOf(F->Name),
                     quote(F->Name) + " is never defined; declare it "
                                      "'.extern' if another module defines it");
  for (const auto &[Alias, Info] : Aliases) {
    if (Alias->Definition)
      P.uncompilable("invalid-alias", rangeOf(Alias->Definition->Name),
                     quote(Alias->Name) +
                         " is an alias, so it cannot have a body")
          .note(Info.Range, "the '.alias' is here");
    else if (Aliases.contains(Info.Aliasee))
      P.uncompilable("invalid-alias", Info.Range,
                     quote(Info.Aliasee->Name) +
                         " is itself an alias, so it cannot have one");
  }
}
