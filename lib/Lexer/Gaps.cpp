//===- Gaps.cpp - What the lexer skips ------------------------------------===//
//
// Besides comments and line markers, a gap between tokens has only white space.
//
//===----------------------------------------------------------------------===//

#include "Gaps.h"
#include "ptx/Lexer.h"

using namespace llvm;
using namespace ptx;

void ptx::forEachSkipped(StringRef Text,
                         function_ref<void(Skipped, StringRef)> Visit) {
  const char *GapStart = Text.begin();
  for (Lexer Lex(Text);; Lex.lexAt(GapStart)) {
    StringRef Gap(GapStart, Lex.tok().Begin - GapStart);
    while (!(Gap = Gap.drop_until([](char C) {
              return C == '/' || C == '#';
            })).empty()) {
      bool IsMarker = Gap.front() == '#';
      bool IsBlock = Gap.starts_with("/*");
      auto [Inside, Rest] =
          Gap.substr(IsMarker ? 1 : 2).split(IsBlock ? "*/" : "\n");
      Visit(IsMarker ? Skipped::LineMarker : Skipped::Comment, Inside);
      Gap = Rest;
    }
    if (Lex.is(Token::Eof))
      return;
    GapStart = Lex.tok().End;
    // What follows this word is another language.
    if (Lex.isWord(".source_begin"))
      GapStart = Text.substr(Text.find(".source_end", GapStart - Text.begin()))
                     .begin();
  }
}
