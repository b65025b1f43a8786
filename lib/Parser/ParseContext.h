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

class Outline;
enum class Feature : uint8_t;
struct Function;
struct Gate;

class ParseContext {
public:
  ParseContext(llvm::StringRef Buffer, llvm::MCContext &Ctx,
               DiagnosticEngine &Diags, const ParserOptions &Options);
  ~ParseContext();

  /// Goes on with another text.
  void setBuffer(llvm::StringRef Text);

  llvm::StringRef Buffer;
  Lexer Lex;
  llvm::MCContext &Ctx;
  DiagnosticEngine &Diags;
  const ParserOptions Options;
  SymbolTable Symbols;
  Environment Env;
  /// The function whose body is being parsed.
  const Function *CurrentFunction = nullptr;
  /// Where a ';' was last reported missing: the next statement starts there.
  const char *MissingSemicolon = nullptr;
  /// Whether some kernel so far has a `.ptr .const` parameter.
  bool HasConstPointer = false;

  int64_t &setting(Setting S) { return Env.Settings[unsigned(S)]; }

  /// Reports that \p What should stand at the current token.
  bool expected(const llvm::Twine &What);

  /// Moves past a token of that kind, or reports that \p What is missing.
  bool expect(Token::TokenKind Kind, const char *What) {
    return !Lex.consume(Kind) && expected(What);
  }

  /// Reports the name with dots that starts at \p Begin, and moves past it.
  bool reportDotInName(const char *Begin);

  /// Whether the current token looks like the start of a new statement, and not
  /// like more of this one. Slow: for use once something is wrong.
  bool atNewStatement() const;

  /// Reports it if the module's version or target lacks \p What.
  bool require(RequirementId Needs, llvm::SMRange Range,
               const llvm::Twine &What);
  bool require(Feature F, llvm::SMRange Range);
  /// The same for a gate whose text is the word in \p Range.
  bool requireWord(const Gate &G, llvm::SMRange Range);
  /// Like require, but only a warning under ParserOptions::Permissive.
  bool requireUnlessPermissive(Feature F, llvm::SMRange Range);
  bool has(Feature F) const;

  /// An error about what real compilers write and ptxas refuses, or a warning
  /// under ParserOptions::Permissive.
  DiagnosticBuilder refused(llvm::StringLiteral Kind, llvm::SMRange Range,
                            const llvm::Twine &Message);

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

  /// The same for the name of a function that is called.
  SymbolRef resolveCallee(llvm::StringRef Name);

  /// Reports that no such \p Noun as \p Name is visible, and why if that can be
  /// found out. \p Written is the text that names it.
  void reportUndeclared(llvm::StringLiteral Kind, llvm::StringRef Noun,
                        llvm::StringRef Name, llvm::StringRef Written);

  /// Reports that \p Word is no known \p Noun, and suggests the nearest of
  /// \p Choices.
  bool reportUnknown(llvm::StringLiteral Kind, const llvm::Twine &Noun,
                     llvm::StringRef Word,
                     llvm::ArrayRef<llvm::StringRef> Choices);

  /// Tells the operands that named \p Sym too early of their declaration.
  void completeEarlyUses(const Symbol &Sym) {
    if (Symbol *Early = EarlyUses.lookup(Sym.Name))
      Early->Definition = &Sym;
  }

  /// Built on first use, which only an error causes.
  const Outline &getOutline();

private:
  /// Finds a special register, or reports that there is no such name.
  SymbolRef resolveUndeclared(llvm::StringRef Name);
  SymbolRef resolveSpecialRegister(llvm::StringRef Name, bool &Exists);
  SymbolRef resolveEarlyUse(llvm::StringRef Name);
  std::string suggestName(llvm::StringRef Name, bool WantsLabel);
  bool checkGate(const Gate &G, llvm::SMRange Range, const llvm::Twine &What);

  std::unique_ptr<Outline> TheOutline;
  /// The special registers that were named, by their place in the table.
  std::vector<const Symbol *> SpecialRegisters;
  /// Stand-ins for what was named before it was declared.
  llvm::DenseMap<llvm::StringRef, Symbol *> EarlyUses;
  /// Suggestions stop once this many names have been compared.
  int64_t SuggestionBudget = 2'000'000;
};

} // namespace ptx

#endif // PTX_LIB_PARSER_PARSECONTEXT_H
