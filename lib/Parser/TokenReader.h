//===- TokenReader.h - The small steps of the grammar -----------*- C++ -*-===//
//
// A lexer with diagnostics: it reads the tokens that many statements share,
// and says what is missing.
//
// As in MC, a function that returns bool returns true if an error left the
// lexer inside the statement. An error after which reading can go on is only
// reported.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_TOKENREADER_H
#define PTX_LIB_PARSER_TOKENREADER_H

#include "Sema/SpellChecker.h"
#include "ptx/Directives.h"
#include "ptx/Lexer.h"

namespace ptx {

class TokenReader {
public:
  /// \p Lex is at some position in \p Buffer.
  TokenReader(llvm::StringRef Buffer, const Lexer &Lex, DiagnosticEngine &Diags)
      : Buffer(Buffer), Lex(Lex), Diags(Diags) {}
  virtual ~TokenReader() = default;

  llvm::StringRef Buffer;
  Lexer Lex;
  DiagnosticEngine &Diags;
  SpellChecker Spelling;

  DiagnosticBuilder report(diag::Kind Kind, llvm::SMRange Range,
                           const llvm::Twine &Message) {
    return Diags.report(Kind, Range, Message);
  }
  /// From \p Begin to the end of the previous token.
  llvm::SMRange rangeFrom(const char *Begin) const {
    return rangeOf(Lex.textFrom(Begin));
  }
  /// The empty range at the end of the previous token.
  llvm::SMRange afterPrevious() const {
    return rangeFrom(Lex.getPreviousEnd());
  }

  /// The directive that the current token is, or Unknown.
  Directive getDirective() const {
    return Lex.is(Token::DotWord) ? findDirective(Lex.tok().text())
                                  : Directive::Unknown;
  }
  /// WARP_SZ looks like a name but is a constant.
  static bool isName(const Token &Tok) {
    return Tok.is(Token::Identifier) && Tok.text() != "WARP_SZ";
  }
  /// Whether nothing can be declared with this name.
  static bool isReserved(llvm::StringRef Name) {
    return Name == "WARP_SZ" || Name == "function_name" || Name == "inlined_at";
  }
  /// Moves past the current token, and returns its range.
  llvm::SMRange take() {
    llvm::SMRange Range = Lex.tok().range();
    Lex.lex();
    return Range;
  }

  /// Reports that \p What should stand at the current token.
  bool expected(const llvm::Twine &What) {
    return reportExpected(What, /*MayEnd=*/false);
  }
  /// The same where a ';' is among the choices.
  bool expectedEnd(const llvm::Twine &What) {
    return reportExpected(What, /*MayEnd=*/true);
  }
  /// Moves past a token of that kind, or reports that \p What is missing.
  bool expect(Token::TokenKind Kind, const char *What) {
    return !Lex.consume(Kind) && reportExpected(What, Kind == Token::Semicolon);
  }

  /// A name that is being declared.
  bool parseName(llvm::StringRef &Name, const char *What);
  bool parseString(llvm::StringRef &Text, const char *What);
  /// One integer literal or WARP_SZ, where PTX takes no expression.
  bool parseNumber(uint64_t &Value, const char *What);
  bool parseNumber(uint32_t &Value, const char *What);

  /// Reports that the current token is no directive that can stand \p Here, a
  /// set of Place.
  bool reportMisplaced(Directive D, unsigned Here);
  /// Reports the name with dots that starts at \p Begin, and moves past it.
  bool reportDotInName(const char *Begin);

  /// Whether the current token looks like the start of a new statement, and not
  /// like more of this one. Slow: for use once something is wrong.
  bool atNewStatement();
  /// Whether the current token starts a line, and a label or an opcode with
  /// modifiers.
  bool atNextInstruction() {
    char Next = *Lex.tok().End;
    return LLVM_UNLIKELY(Next == '.' || Next == ':') &&
           Lex.is(Token::Identifier) && Lex.isFirstOnLine() && atNewStatement();
  }
  /// Whether the current token, a '}', is more than the open braces need.
  virtual bool atSurplusBrace() { return false; }

  /// Where a ';' was last reported missing: the next statement starts there.
  const char *MissingSemicolon = nullptr;

private:
  [[gnu::cold]] bool reportExpected(const llvm::Twine &What, bool MayEnd);
};

} // namespace ptx

#endif // PTX_LIB_PARSER_TOKENREADER_H
