//===- ReadOutline.cpp - A rough reading of a whole module ----------------===//
//
// One pass over the tokens, which checks nothing.
//
//===----------------------------------------------------------------------===//

#include "DeclReader.h"
#include "Grammar.h"
#include "Sema/Outline.h"

using namespace llvm;
using namespace ptx;

static void readDeclaration(StringRef Buffer, Lexer &Lex, Directive First,
                            const char *Body, Outline &Result) {
  DeclReader::skim(Buffer, Lex, nullptr,
                   [&](const DeclSpec &Spec, const Declarator &D) {
                     Outline::Entry E{D.Name, Body};
                     E.Space = toStateSpace(First);
                     if (E.Space == StateSpace::None)
                       E.Kind = Symbol::SymbolKind::Function;
                     E.IsKernel = First == Directive::DotEntry;
                     E.ElementType = Spec.ElementType;
                     E.VectorLength = Spec.VectorLength;
                     E.IsArray = !D.Dimensions.empty();
                     E.IsRange = D.IsRange;
                     Result.add(E);
                   });
}

static void readFile(Lexer &Lex, Outline &Result) {
  FileDirective File;
  File.Index = Lex.tok().Value;
  if (!Lex.consume(Token::Integer))
    return;
  for (; Lex.is(Token::String); Lex.lex()) {
    if (!File.Name.empty())
      File.Directory = File.Name;
    File.Name = Lex.tok().text().drop_front().drop_back();
  }
  Result.addFile(File);
}

Outline ptx::readOutline(StringRef Buffer) {
  Outline Result;
  const char *Body = nullptr;
  unsigned Depth = 0;
  for (Lexer Lex(Buffer); !Lex.is(Token::Eof);) {
    Token Tok = Lex.tok();
    if (Tok.is(Token::Identifier)) {
      // The modifiers of an opcode are no directives.
      if (Lex.takeDottedName() == Tok.text() && Lex.consume(Token::Colon) &&
          Body)
        Result.add(
            {Tok.text(), Body, getLabelKind(findDirective(Lex.tok().text()))});
      continue;
    }
    Directive D =
        Tok.is(Token::DotWord) ? findDirective(Tok.text()) : Directive::Unknown;
    if (D == Directive::DotFunc || D == Directive::DotEntry ||
        toStateSpace(D) != StateSpace::None) {
      readDeclaration(Buffer, Lex, D, Body, Result);
      continue;
    }
    Lex.lex();
    if (D == Directive::DotFile)
      readFile(Lex, Result);
    else if (Tok.is(Token::LBrace) && !Depth++)
      Result.addBody(Body = Tok.Begin);
    else if (Tok.is(Token::RBrace) && Depth && !--Depth)
      Body = nullptr;
  }
  Result.finish();
  return Result;
}
