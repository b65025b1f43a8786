//===- ParseVariable.cpp - Declarations of variables ----------------------===//
//
// A declaration is specifiers and a list of declarators. Sema makes a variable
// of each declarator.
//
//===----------------------------------------------------------------------===//

#include "DeclReader.h"
#include "Grammar.h"
#include "ptx/Streamer.h"

using namespace llvm;
using namespace ptx;

/// After an error of syntax among the names. Returns true.
static bool loseName(ParseContext &P) {
  P.Actions.Names.Undeclared.loseName(P.Actions.getLifetime());
  return true;
}

/// Whether an error comes next that may be the fault of the name just read. The
/// statement may even be an instruction that has lost its first word.
static bool isInDoubt(ParseContext &P) {
  if (P.Lex.is(Token::Comma))
    return P.Lex.peek().is(Token::LSquare);
  return !P.Lex.isFirstOnLine() && !P.atNewStatement();
}

static bool parseSpecifiers(ParseContext &P, Variable &Common) {
  const char *Start = P.Lex.tok().Begin;
  if (const char *End = P.Fast.recallSpecifiers(Start, Common)) {
    P.Lex.lexAt(End);
    return false;
  }
  DeclSpec Spec;
  if (DeclReader(P).readSpecifiers(Spec) ||
      P.Actions.Variables.applySpecifiers(Spec, Common))
    return true;
  // An observer hears of each requirement at each place.
  if (!Common.IsInvalid && !P.Actions.Observer)
    P.Fast.rememberSpecifiers(Start, Spec, Common);
  return false;
}

static bool parseVariables(ParseContext &P, const char *Start, Linkage Link) {
  VariableSema &Variables = P.Actions.Variables;
  DeclReader Reader(P);
  Variable Common;
  Common.Link = Link;
  if (parseSpecifiers(P, Common))
    return true;
  bool HasInitializer = false;
  do {
    Declarator D;
    if (Reader.readDeclarator(D))
      return loseName(P);
    Variable *Var = Variables.create(Common, D);
    if (!Var)
      return true;
    // The other declarators would have the same fault.
    Common.IsInvalid = Var->IsInvalid;
    HasInitializer = D.HasInitializer;
    bool Failed =
        HasInitializer && (Var->IsInvalid || parseInitializer(P, *Var));
    Var->Range = P.rangeFrom(Start);
    // An array's initialiser gives its length, or the signature of calls.
    Var->IsInvalid |= Failed && Var->IsArray;
    Var->IsInvalid |= !Failed && !P.Lex.is(Token::Semicolon) && isInDoubt(P);
    Variables.declare(*Var);
    if (Failed)
      return true;
    if (P.TS && !Var->IsInvalid)
      P.TS->emitVariable(*Var);
  } while (P.Lex.consume(Token::Comma));
  return P.expect(Token::Semicolon, "',' or ';'") &&
         (P.MissingSemicolon > Start || HasInitializer || loseName(P));
}

bool ptx::parseDeclaration(ParseContext &P, Directive First) {
  const char *Start = P.Lex.tok().Begin;
  Written<Linkage> Link{toLinkage(First), P.Lex.tok().range()};
  if (Link.Value != Linkage::Internal)
    P.takeDirective(First);
  if (P.Lex.isWord(".func") || P.Lex.isWord(".entry"))
    return parseFunction(P, Start, Link);
  return P.Actions.Variables.checkLinkage(Link.Value, Link.Range) ||
         parseVariables(P, Start, Link.Value);
}

void ptx::skipDeclaration(ParseContext &P, const char *Start) {
  Lexer &Lex = P.Lex;
  Lexer First = Lex;
  First.lexAt(Start);
  if (First.is(Token::DotWord) && First.peek().is(Token::Colon))
    return Lex.lexAt(First.peek().End);
  P.Recover.skipStatement(Start);
  if (First.is(Token::DotWord))
    DeclReader::skim(P.Buffer, First, Lex.tok().Begin,
                     [&](const DeclSpec &, const Declarator &D) {
                       P.Actions.Variables.declareInvalid(D);
                     });
}
