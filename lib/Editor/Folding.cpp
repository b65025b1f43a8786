//===- Folding.cpp - What an editor can fold ------------------------------===//
//
// Braces, parentheses and comments that span lines. They are found from the
// tokens alone, so errors do not move them.
//
//===----------------------------------------------------------------------===//

#include "Cursor.h"
#include "ptx/Editor/Structure.h"
#include "ptx/Lexer.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace ptx::editor {

std::vector<Fold> getFolds(const Index &Source) {
  std::vector<Fold> Folds;
  auto Add = [&](StringRef Text, bool IsComment) {
    if (Text.contains('\n'))
      Folds.push_back({Text, IsComment});
  };
  std::vector<const char *> Braces, Parentheses;
  for (Lexer Lex(Source.getText());; Lex.lex()) {
    const Token &Tok = Lex.tok();
    StringRef Gap = between(Lex.getPreviousEnd(), Tok.Begin);
    // A `//` after a token is about that line, and not the start of a run.
    StringRef Comments = Gap;
    if (Gap.begin() != Source.getText().begin() &&
        Gap.ltrim(" \t").starts_with("//"))
      Comments = Gap.split('\n').second;
    Add(Comments.trim(), /*IsComment=*/true);
    if (Tok.is(Token::Eof))
      break;

    bool IsBrace = Tok.is(Token::LBrace) || Tok.is(Token::RBrace);
    std::vector<const char *> &Open = IsBrace ? Braces : Parentheses;
    if (Tok.is(Token::LBrace) || Tok.is(Token::LParen)) {
      Open.push_back(Tok.Begin);
    } else if ((IsBrace || Tok.is(Token::RParen)) && !Open.empty()) {
      Add(between(Open.back(), Tok.Begin).rtrim(), /*IsComment=*/false);
      Open.pop_back();
    }
    // A parenthesis that is never closed ends with its statement.
    if (IsBrace || Tok.is(Token::Semicolon))
      Parentheses.clear();
  }
  for (const char *Brace : Braces)
    Add(between(Brace, Source.getText().end()).rtrim(), /*IsComment=*/false);

  sort(Folds, [](const Fold &A, const Fold &B) {
    return A.Text.begin() < B.Text.begin();
  });
  return Folds;
}

} // namespace ptx::editor
