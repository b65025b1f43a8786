//===- Listening.cpp - The loop over statements, for a listener -----------===//
//
// The symbol table reports the names that the parser gets to. This adds the
// bounds of each statement, and the names that an error made the parser skip.
//
//===----------------------------------------------------------------------===//

#include "Parser.h"

using namespace llvm;
using namespace ptx;

/// Looks up the names of \p Statement, which is no more than tokens to us.
static void skim(ParseContext &P, StringRef Statement,
                 SourceListener &Listener) {
  Lexer Lex = P.Lex;
  Lex.lexAt(Statement.begin());
  auto GoesOn = [&] { return Lex.tok().Begin < Statement.end(); };
  auto Step = [&] {
    if (TokenReader::isName(Lex.tok()))
      Listener.skimmed(Lex.tok().text(),
                       P.Actions.Symbols.lookup(Lex.tok().text()));
    Lex.lex();
  };
  if (Lex.consume(Token::At)) {
    Lex.consume(Token::Exclaim);
    if (GoesOn())
      Step();
  }
  // A variable can have the name of an opcode.
  Lex.consume(Token::Identifier);
  while (GoesOn())
    Step();
}

void Parser::parseStatementsFor(SourceListener &Listener) {
  while (P.goesOn()) {
    const char *Start = P.Lex.tok().Begin;
    unsigned EarlierErrors = P.Diags.getNumErrors();
    parseStatement();
    // What is skipped after an error belongs to the statement.
    P.goesOn();
    // Recovery can end a block without taking a token.
    StringRef Text(Start, std::max(P.Lex.getPreviousEnd(), Start) - Start);
    // A name whose declaration had an error ends a statement in silence.
    if (std::exchange(P.Actions.Symbols.HasNamedInvalid, false) ||
        P.Diags.getNumErrors() != EarlierErrors)
      skim(P, Text, Listener);
    Listener.finishedStatement(Text);
  }
}
