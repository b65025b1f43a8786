//===- Looks.h - What text looks like ---------------------------*- C++ -*-===//
//
// Guesses at what starts at a token, for when the grammar has failed. They know
// no scopes and report nothing.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_LOOKS_H
#define PTX_LIB_PARSER_LOOKS_H

#include "ptx/Directives.h"
#include "ptx/Lexer.h"

namespace ptx::looks {

/// The directive that the current token is, or Unknown.
inline Directive getDirective(const Lexer &Lex) {
  return Lex.is(Token::DotWord) ? findDirective(Lex.tok().text())
                                : Directive::Unknown;
}

/// Whether \p D starts what has its usual place at module scope.
bool isOfModule(Directive D);

/// The first word of an instruction's name, and no variable of that name.
bool likeOpcode(const Lexer &Lex);
/// A name and a colon.
bool likeLabel(const Lexer &Lex);
/// An instruction, a label, or a directive that has its usual place in a body.
bool likeBodyStatement(const Lexer &Lex);
/// A statement that has no ';', and so usually ends with its line.
bool likeLine(const Lexer &Lex);
/// A '{' that opens a block, and no vector, initialiser or section.
bool likeBlock(Lexer Lex);
/// `.func` or `.entry`, and what can follow it.
bool likeFunction(const Lexer &Lex);
/// The start of a section, or of a function that is to have a body. No body
/// goes on past one.
bool likeDefinition(Lexer Lex);
/// A ')' that closes nothing, if one comes before the end of the statement.
std::optional<Lexer> findLoneParen(Lexer Lex);
inline bool likeParameters(const Lexer &Lex) {
  return findLoneParen(Lex).has_value();
}

} // namespace ptx::looks

#endif // PTX_LIB_PARSER_LOOKS_H
