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

static bool parseVariables(ParseContext &P, const char *Start, Linkage Link) {
  VariableSema &Variables = P.Actions.Variables;
  DeclReader Reader(P);
  DeclSpec Spec;
  Variable Common;
  Common.Link = Link;
  if (Reader.readSpecifiers(Spec) || Variables.applySpecifiers(Spec, Common))
    return true;
  do {
    Declarator D;
    Variable *Var =
        Reader.readDeclarator(D) ? nullptr : Variables.create(Common, D);
    if (!Var)
      return true;
    // The other declarators would have the same fault.
    Common.IsInvalid = Var->IsInvalid;
    bool Failed =
        D.HasInitializer && (Var->IsInvalid || parseInitializer(P, *Var));
    Var->Range = P.rangeFrom(Start);
    // An array's initialiser gives its length, or the signature of calls.
    Var->IsInvalid |= Failed && Var->IsArray;
    Variables.declare(*Var);
    if (Failed)
      return true;
    if (P.TS && !Var->IsInvalid)
      P.TS->emitVariable(*Var);
  } while (P.Lex.consume(Token::Comma));
  return P.expect(Token::Semicolon, "',' or ';'");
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
  bool IsSection = First.isWord(".section") ||
                   First.isWord(".nv_intermediate_source_section");
  if (First.is(Token::DotWord) && First.peek().is(Token::Colon))
    return Lex.lexAt(First.peek().End);
  if (!P.inBody() && First.is(Token::LBrace))
    Lex = First;
  else
    P.skipStatement(Start);
  if (First.is(Token::DotWord))
    DeclReader::skim(P.Buffer, First, Lex.tok().Begin,
                     [&](const DeclSpec &, const Declarator &D) {
                       P.Actions.Variables.declareInvalid(D);
                     });

  // Braces that follow belong to it, unless they can be a block.
  if (P.inBody() && !IsSection)
    return;
  for (unsigned Depth = 0;
       (Depth || Lex.is(Token::LBrace)) && !Lex.is(Token::Eof); Lex.lex())
    Depth += Lex.is(Token::LBrace) - Lex.is(Token::RBrace);
}
