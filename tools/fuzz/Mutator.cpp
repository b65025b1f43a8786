//===- Mutator.cpp - Changes to a text, by its tokens ---------------------===//
//
// New words come from the text itself, from the tables, and from a list of
// awkward values.
//
//===----------------------------------------------------------------------===//

#include "Mutator.h"
#include "ptx/ISA.h"
#include "ptx/Lexer.h"

using namespace llvm;
using namespace ptx;

static constexpr StringRef Awkward[] = {"0",
                                        "-1",
                                        "4294967296",
                                        "0x8000000000000000",
                                        "(1<<63)/-1",
                                        "1e308",
                                        ".5",
                                        "0f7FC00000",
                                        "0dFFF0000000000000",
                                        "WARP_SZ",
                                        "_",
                                        "%tid.x",
                                        "{",
                                        "}",
                                        "[",
                                        "]",
                                        "(",
                                        ")",
                                        "<",
                                        ">",
                                        ",",
                                        ";",
                                        ":",
                                        "|",
                                        "!",
                                        "-",
                                        "+",
                                        "@",
                                        "=",
                                        "\"",
                                        "/*",
                                        "//",
                                        "#",
                                        "\n",
                                        "\r",
                                        "\xff",
                                        {"\0", 1}};

/// What can stand between two tokens.
static constexpr StringRef Gaps[] = {"",
                                     " ",
                                     "\t",
                                     "\n",
                                     "\r\n",
                                     "\n\n\n",
                                     "\f",
                                     "/**/",
                                     "/*\n */",
                                     " // note\n",
                                     "// NOLINT\n",
                                     "\n// NOLINTNEXTLINE\n",
                                     "\n# 1 \"f\"\n"};

std::string ptx::mutate(StringRef Text, std::mt19937 &Random) {
  auto Pick = [&](const auto &List) {
    return std::begin(List)[Random() % std::size(List)];
  };
  std::string Result = Text.str();
  std::vector<Token> Tokens;
  for (Lexer Lex(Result); !Lex.is(Token::Eof); Lex.lex())
    Tokens.push_back(Lex.tok());
  if (Tokens.empty())
    return Result + Pick(Awkward).str();

  // The lines from that of a token on, with their line breaks.
  auto LinesAt = [&](const Token &Tok, unsigned Count) {
    StringRef All = Result;
    size_t Begin = All.rfind('\n', Tok.Begin - All.begin()) + 1, End = Begin;
    while (Count--)
      End = std::min(All.find('\n', End), All.size() - 1) + 1;
    return All.slice(Begin, End);
  };

  Token Victim = Pick(Tokens);
  StringRef Old = Victim.text(), New;
  switch (Random() % 9) {
  case 0:
    break;
  case 1:
    New = Pick(Awkward);
    break;
  case 2:
    Old = Old.take_front(0);
    New = Random() % 2 ? Pick(Awkward) : Pick(Tokens).text();
    break;
  case 3:
    Old = Victim.is(Token::DotWord) ? Old : Old.take_back(0);
    New = Pick(Tables.Modifiers).Spelling;
    break;
  case 4:
    Old = LinesAt(Victim, 1 + Random() % 32);
    break;
  case 5:
    Old = LinesAt(Victim, 0);
    New = LinesAt(Pick(Tokens), 1 + Random() % 3);
    break;
  case 6: {
    StringRef Before(Result.data(), Victim.Begin - Result.data());
    Old = Before.substr(Before.rtrim().size());
    New = Pick(Gaps);
    break;
  }
  default:
    // One of the same kind is the likeliest to be accepted.
    for (unsigned Tries = 0; Tries != 20 && New.empty(); ++Tries)
      if (Token Other = Pick(Tokens); Other.is(Victim.Kind))
        New = Other.text();
    break;
  }
  return Result.replace(Old.begin() - Result.data(), Old.size(), New.str());
}
