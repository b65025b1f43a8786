//===- DirectiveCompletion.cpp - What can follow in a directive -----------===//
//
// The header's values, the specifiers of declarations, what follows a
// function's parameters, and the names that directives take.
//
//===----------------------------------------------------------------------===//

#include "Proposer.h"
#include "ptx/Matcher/Explain.h"
#include "ptx/Storage.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ptx::editor {

using DirectiveFilter = function_ref<bool(Directive)>;

static void addDirectives(Proposer &P, DirectiveFilter Accept) {
  for (auto [I, Info] : enumerate(getDirectives()))
    if (P.Where.has(Info) && Accept(Directive(I)))
      P.add(Info.Text, Proposal::Directive, Info.Summary);
}

static bool isInBody(const Proposer &P) {
  return P.Source.findBlock(P.At.Typed.begin());
}

/// Whether variables can be declared in \p Space at the position.
static bool canDeclare(const Proposer &P, StateSpace Space) {
  const StorageInfo &Info = getInfo(Space);
  Feature Needs = isInBody(P) ? Info.InBodyNeeds : Info.AtModuleNeeds;
  return allows(Space,
                isInBody(P) ? storage::BodyScope : storage::ModuleScope) &&
         (Needs == Feature::None || P.Where.has(getGate(Needs)));
}

static bool isLinkage(Directive D) {
  return is_contained({Directive::DotExtern, Directive::DotVisible,
                       Directive::DotWeak, Directive::DotCommon},
                      D);
}

/// Whether \p D follows the state space of a declaration.
static bool isSpecifier(Directive D) {
  return D == Directive::DotAlign || D == Directive::DotAttribute;
}

static bool isFunction(Directive D) {
  return D == Directive::DotEntry || D == Directive::DotFunc;
}

void proposeStatements(Proposer &P) {
  bool HasVersion = false, IsInHeader = true;
  for (const Index::Statement &S : P.Source.getStatements()) {
    if (S.Text.begin() >= P.At.Typed.begin() || !IsInHeader)
      break;
    HasVersion |= S.Text.starts_with(getInfo(Directive::DotVersion).Text);
    IsInHeader = S.Text.starts_with(getInfo(Directive::DotVersion).Text) ||
                 S.Text.starts_with(getInfo(Directive::DotTarget).Text);
  }
  unsigned Here = IsInHeader ? AtModule | InHeader : AtModule;
  if (isInBody(P))
    Here = P.At.FollowsLabel ? InBody | AfterLabel : InBody;
  addDirectives(P, [&](Directive D) {
    if (StateSpace Space = toStateSpace(D); Space != StateSpace::None)
      return canDeclare(P, Space);
    return getInfo(D).ManualPlaces & Here && !isSpecifier(D) &&
           !(D == Directive::DotVersion && HasVersion);
  });
}

static void proposeTargets(Proposer &P, bool HasArchitecture) {
  static constexpr Gate Options[] = {
#define PTX_TARGET_OPTION(Name, ...) {__VA_ARGS__},
#include "ptx/GenRecords.inc"
  };
  // The target that is being replaced, or assumed, rules nothing out.
  Environment Env = P.Source.getEnvironment();
  if (HasArchitecture) {
    for (const Gate &G : Options)
      if (P.Where.has(G))
        P.add(G.Text, Proposal::Value);
    return;
  }
  for (Env.Target = Tables.Targets.size(); Env.Target--;)
    if (Tables.Requirements[getRequirement(Target(Env.Target))].isMetBy(Env))
      P.add(Tables.Targets[Env.Target].Name, Proposal::Value);
}

static void proposeTypes(Proposer &P, StateSpace Space, bool IsElement,
                         bool IsKernelParameter) {
  const StorageInfo &Storage = getInfo(Space);
  for (unsigned Id = 1; getInfo(Type(Id)).IsDeclarable; ++Id) {
    const TypeInfo &Info = getInfo(Type(Id));
    bool Fits = !Storage.Types || contains(Storage.Types, Type(Id));
    if (Info.Kind == TypeKind::Predicate)
      Fits = allows(Space, storage::Predicates) && !IsElement;
    if (Info.Kind == TypeKind::Opaque)
      Fits = (allows(Space, storage::OpaqueTypes) || IsKernelParameter) &&
             !IsElement;
    if (Fits && P.Where.meets(Info.DeclarationNeeds))
      P.add(getSpelling(Type(Id)), Proposal::Modifier, "type");
  }
}

/// \p Written are the tokens of one variable or parameter so far. \p Of is the
/// directive whose parameter it is, if any.
static void proposeSpecifiers(Proposer &P, ArrayRef<Token> Written,
                              Directive Of) {
  StateSpace Space = StateSpace::None;
  bool HasType = false, HasVector = false, HasPointee = false;
  bool IsPointer = false, HasAlignment = false;
  for (const Token &Tok : Written) {
    if (Tok.is(Token::Identifier))
      return;
    Directive D = findDirective(Tok.text());
    if (Space == StateSpace::None)
      Space = toStateSpace(D);
    else
      HasPointee |= toStateSpace(D) != StateSpace::None;
    HasType |= Tok.is(Token::DotWord) && Tok.text().size() > 2 &&
               findType(Tok.text()) != Type::None;
    HasVector |= Tok.text() == ".v2" || Tok.text() == ".v4";
    IsPointer |= Tok.text() == ".ptr";
    HasAlignment = D == Directive::DotAlign || (HasAlignment && !HasType);
  }
  if (!Written.empty() &&
      findDirective(Written.back().text()) == Directive::DotAlign)
    return;

  bool IsOfKernel = Of == Directive::DotEntry;
  if (Space == StateSpace::None)
    return addDirectives(P, [&](Directive D) {
      StateSpace Named = toStateSpace(D);
      if (Of != Directive::Unknown)
        return allows(Named, IsOfKernel ? storage::KernelParameters
                                        : storage::FunctionParameters);
      bool IsCommon = findDirective(Written[0].text()) == Directive::DotCommon;
      return IsCommon ? allows(Named, storage::CommonLinkage)
                      : canDeclare(P, Named) || isFunction(D);
    });
  if (HasType) {
    if (IsOfKernel && !IsPointer)
      P.add(".ptr", Proposal::Modifier, "The parameter holds an address.");
    if (IsPointer && !is_contained(map_range(Written.take_back(2),
                                             std::mem_fn(&Token::text)),
                                   getInfo(Directive::DotAlign).Text))
      addDirectives(P, [&](Directive D) {
        return D == Directive::DotAlign ||
               (!HasPointee && allows(toStateSpace(D), storage::Pointees));
      });
    return;
  }
  proposeTypes(P, Space, HasVector, IsOfKernel);
  if (HasVector)
    return;
  if (allows(Space, storage::Vectors))
    for (StringRef Length : {".v2", ".v4"})
      P.add(Length, Proposal::Modifier, "vec");
  addDirectives(P, [&](Directive D) {
    return D == Directive::DotAlign ? !HasAlignment
                                    : D == Directive::DotAttribute &&
                                          allows(Space, storage::Attributes);
  });
}

/// \p Written follow \p Keyword: .entry, .func or .callprototype.
static void proposeInSignature(Proposer &P, Directive Keyword,
                               ArrayRef<Token> Written) {
  const Token *Parameter = nullptr;
  bool HasName = false;
  for (const Token &Tok : Written) {
    if (Tok.is(Token::LParen) || (Parameter && Tok.is(Token::Comma)))
      Parameter = &Tok + 1;
    else if (Tok.is(Token::RParen))
      Parameter = nullptr;
    else if (!Parameter)
      HasName |= Tok.is(Token::Identifier) || Tok.is(Token::Underscore);
  }
  if (Parameter)
    return proposeSpecifiers(P, ArrayRef(Parameter, Written.end()), Keyword);
  if (!HasName)
    return;
  Place Here = Keyword == Directive::DotEntry  ? OnKernel
               : Keyword == Directive::DotFunc ? OnFunction
                                               : OnPrototype;
  addDirectives(P, [&](Directive D) {
    const DirectiveInfo &Info = getInfo(D);
    return Info.ManualPlaces & Here && none_of(Written, [&](const Token &Tok) {
             Directive Earlier = findDirective(Tok.text());
             return Earlier != Directive::Unknown &&
                    ((Earlier == D && D != Directive::DotPragma) ||
                     Tok.text() == Info.Excludes ||
                     getInfo(Earlier).Excludes == Info.Text);
           });
  });
}

static void proposeNames(Proposer &P,
                         function_ref<bool(const Symbol &)> Accept) {
  VisibleNames Names(P.Source, P.At.Typed.begin());
  P.addNames(Names, [&](const Symbol &Sym, StringRef) { return Accept(Sym); });
}

void proposeInDirective(Proposer &P) {
  ArrayRef<Token> Before = P.At.getBefore();
  auto GetDirective = [&](size_t I) { return findDirective(Before[I].text()); };
  size_t First = isLinkage(GetDirective(0)) && Before.size() > 1;
  Directive D = GetDirective(First);
  bool IsFirstWord = Before.size() == 1;
  bool StartsMember = IsFirstWord || Before.back().is(Token::Comma);

  if (isFunction(D) || D == Directive::DotCallPrototype)
    return proposeInSignature(P, D, Before.drop_front(First + 1));
  if (isLinkage(D) || toStateSpace(D) != StateSpace::None || isSpecifier(D)) {
    if (none_of(Before, [](const Token &T) { return T.is(Token::Equal); }))
      return proposeSpecifiers(P, Before, Directive::Unknown);
    return proposeNames(P, [&](const Symbol &Sym) {
      return Sym.Name.begin() < Before.front().Begin &&
             (isa<Function>(Sym) || allows(Sym.Space, storage::Initializers));
    });
  }
  if (!StartsMember)
    return;
  switch (D) {
  case Directive::DotVersion:
    for (unsigned Version : reverse(Tables.Versions))
      if (!is_contained(Tables.AccidentalVersions, Version))
        P.add(formatVersion(Version), Proposal::Value);
    return;
  case Directive::DotTarget:
    return proposeTargets(P, !IsFirstWord);
  case Directive::DotAddressSize:
    P.add("64", Proposal::Value);
    return P.add("32", Proposal::Value);
  case Directive::DotAlias:
  case Directive::DotCallTargets:
    return proposeNames(P, [](const Symbol &Sym) {
      return isa<Function>(Sym) && !Sym.IsKernel;
    });
  case Directive::DotBranchTargets:
    return proposeNames(P, [](const Symbol &Sym) {
      return Sym.Kind == Symbol::SymbolKind::Label;
    });
  default:
    return;
  }
}

} // namespace ptx::editor
