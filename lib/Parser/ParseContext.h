//===- ParseContext.h - What the parts of the parser share ------*- C++ -*-===//
//
// The state and the small steps that the parsers of directives and of
// instructions have in common. As in MC, a function that returns bool returns
// true after it has reported an error.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_PARSECONTEXT_H
#define PTX_LIB_PARSER_PARSECONTEXT_H

#include "SymbolTable.h"
#include "ptx/AsmParser.h"
#include "ptx/Lexer.h"

namespace ptx {

struct Function;

class ParseContext {
public:
  ParseContext(llvm::StringRef Buffer, llvm::MCContext &Ctx,
               DiagnosticEngine &Diags, const ParserOptions &Options)
      : Lex(Buffer), Ctx(Ctx), Diags(Diags), Options(Options),
        Symbols(Ctx, Options.RetainAll) {}

  Lexer Lex;
  llvm::MCContext &Ctx;
  DiagnosticEngine &Diags;
  const ParserOptions Options;
  SymbolTable Symbols;
  Environment Env;
  /// The function whose body is being parsed.
  const Function *CurrentFunction = nullptr;

  int64_t &setting(Setting S) { return Env.Settings[unsigned(S)]; }

  /// Reports that \p What should stand at the current token.
  bool expected(const llvm::Twine &What);

  /// Moves past a token of that kind, or reports that \p What is missing.
  bool expect(Token::TokenKind Kind, const char *What) {
    return !Lex.consume(Kind) && expected(What);
  }

  /// Reports it if the module's version or target lacks \p What.
  bool require(RequirementId Needs, llvm::SMRange Range,
               const llvm::Twine &What);

  /// A warning about what passes the checks but cannot be compiled, or an error
  /// if a GPU is named.
  DiagnosticBuilder uncompilable(llvm::StringLiteral Kind, llvm::SMRange Range,
                                 const llvm::Twine &Message);

  /// Parses a constant expression.
  bool parseConstant(Literal &Value);
  /// Parses a constant expression that must be an integer.
  bool parseInteger(int64_t &Value);

  /// What the name of an operand means. Null after an error.
  SymbolRef resolve(llvm::StringRef Name) {
    if (SymbolRef Ref = Symbols.lookup(Name))
      return Ref;
    return resolveUndeclared(Name);
  }

private:
  /// Finds a special register, or reports that there is no such name.
  SymbolRef resolveUndeclared(llvm::StringRef Name);
};

} // namespace ptx

#endif // PTX_LIB_PARSER_PARSECONTEXT_H
