//===- Recovery.h - Going on after an error ---------------------*- C++ -*-===//
//
// One slip is to give one error. So after an error, the parser skips to where a
// statement plainly starts, Sema is told of the names in what was skipped, and
// braces that do not match are reported at most once in a function.
//
// Nothing here keeps an error back unless another has been reported, and no
// guess makes an error of text that could be valid.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_RECOVERY_H
#define PTX_LIB_PARSER_RECOVERY_H

#include "BraceMap.h"

namespace ptx {

class ParseContext;

class Recovery {
public:
  explicit Recovery(ParseContext &P) : P(P) {}

  /// Call when the parser goes on with another text.
  void reset();

  // Statements: Recovery.cpp. Each routine moves past at least one token of the
  // statement that starts at Start.

  /// Skips the rest of a statement, from its error on.
  void skipStatement(const char *Start);
  /// The same for the directives that have no ';'.
  void skipLine(const char *Start);
  /// These two report what they skip.
  void skipStraySemicolon();
  void skipInvalidTokens();
  /// At `!%p` or `!@%p`, reports it, skips its statement and returns true.
  bool skipMisorderedGuard();
  /// Call after a statement that had an error, whether or not it was skipped.
  void finishStatement(const char *Start);
  /// Whether the current token can only be a leftover of the statement before.
  bool atLeftover();
  /// Tells Sema that the text from \p Start to the current token may have been
  /// meant to declare its names.
  void excuseNames(const char *Start);

  // Braces: RecoverBraces.cpp.

  /// How many braces would be open at the next function, if the parser went on
  /// from \p From with those that are open now. 0 if they match.
  int getImbalance(const Lexer &From);
  /// Whether the text has an error for certain, here or elsewhere, so that a
  /// guess about its braces can do no harm.
  bool mayGuess();
  /// Where the text of the current function ends at the latest.
  const char *findFunctionEnd();
  /// Call at a '}' that would end a body. Returns true if it is one too many,
  /// and has been skipped.
  bool skipEarlyBrace();
  /// Call at a '}' that closes nothing.
  void skipStrayBrace();
  /// Call at a directive in a body. Closes the body if it seems to have ended.
  void closeIfBodyIsOver();
  /// Whether the function's braces do not match, so that its scopes are not the
  /// intended ones. Sees to it that an error says so.
  bool blameBraces();
  /// Whether an error accounts for any brace of the current or last function
  /// that does not match.
  bool BracesAreBlamed = false;

  // Headers of functions: RecoverHeader.cpp.

  /// The first token of the body that a header at \p From leads to. That is its
  /// '{', if it has one.
  std::optional<Lexer> findBody(const Lexer &From);
  /// Moves from an error in a header to its body and returns true, or else
  /// skips a declaration. \p From is past the keyword.
  bool skipHeader(const Lexer &From);
  /// A `.func` or `.entry` whose linkage was skipped.
  const char *DoubtfulHeader = nullptr;

private:
  bool atFunction();
  void skipLeftovers();
  bool bodyGoesOn();
  void openLostBody(const char *Start);

  ParseContext &P;
  BraceMap Braces;
  /// What earlier looks ahead have found.
  const char *BodyGoesOnTo = nullptr, *NoBodyBefore = nullptr;
  /// How many bytes findBody has read.
  size_t Searched = 0;
};

} // namespace ptx

#endif // PTX_LIB_PARSER_RECOVERY_H
