//===- DeclReader.h - The syntax of declarations ----------------*- C++ -*-===//
//
// The one reader of specifiers and declarators. Variables and parameters are
// parsed with it, and error recovery and the outline skim with it. It needs no
// scopes and applies no rules.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_DECLREADER_H
#define PTX_LIB_PARSER_DECLREADER_H

#include "Sema/ParsedDecl.h"
#include "TokenReader.h"

namespace ptx {

/// Internal if \p D is no linkage.
Linkage toLinkage(Directive D);

class DeclReader {
public:
  explicit DeclReader(TokenReader &R) : R(R), Lex(R.Lex) {}

  /// The state space, alignments and attributes in any order, then the type.
  bool readSpecifiers(DeclSpec &Spec);
  /// What may follow the type of a parameter.
  bool readPointer(PointerSpec &Spec);
  /// `.unified(Upper, Lower)`
  bool readUnified(Written<UnifiedId> &Id);
  /// Stops at any initialiser.
  bool readDeclarator(Declarator &D);
  /// That of a parameter, which is no range.
  bool readParameterDeclarator(Declarator &D, bool MayBeUnnamed);

  using Visitor =
      llvm::function_ref<void(const DeclSpec &, const Declarator &)>;
  /// Moves \p Lex over a declaration, which may be of a function and may have
  /// any error, and visits what can be made out of each name. Reports nothing.
  /// Stops at \p End, or if that is null where the declaration seems to end.
  static void skim(llvm::StringRef Buffer, Lexer &Lex, const char *End,
                   Visitor Visit);

private:
  bool readSpace(Directive D, DeclSpec &Spec);
  bool readAlignment(Written<uint32_t> &Alignment);
  bool readAttributes(DeclSpec &Spec);
  bool readType(DeclSpec &Spec);
  bool readDimensions(Declarator &D);

  TokenReader &R;
  Lexer &Lex;
};

} // namespace ptx

#endif // PTX_LIB_PARSER_DECLREADER_H
