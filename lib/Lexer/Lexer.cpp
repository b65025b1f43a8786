//===- Lexer.cpp - PTX tokens ---------------------------------------------===//
//
// Names, punctuation and white space take one table look-up a byte. Numbers,
// strings and comments are out of line.
//
//===----------------------------------------------------------------------===//

#include "ptx/Lexer.h"
#include "LineMarkers.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MathExtras.h"
#include <array>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

using namespace llvm;
using namespace ptx;

namespace {
enum Problem : uint8_t {
  StrayByte,
  OpenComment,
  OpenString,
  NonASCIIString,
  BadNumber,
  BadHexFloat,
  IntegerOverflow,
  FloatOutOfRange,
  Preprocessor,
};

enum CharFlag : uint8_t { Space = 1, Letter = 2, NamePart = 4 };

/// What a token's first byte says, unless it is a whole token.
enum Start : uint8_t { Rare, Blank, OfName, Sigil, OfNumber, Dot };
static_assert(uint8_t(Dot) < Token::Comma);
} // namespace

static constexpr std::array<uint8_t, 256> CharFlags = [] {
  std::array<uint8_t, 256> Flags{};
  for (char C : {' ', '\t', '\n', '\r', '\f'})
    Flags[C] = Space;
  for (char C = 'a'; C <= 'z'; ++C)
    Flags[C] = Flags[C - 'a' + 'A'] = Letter | NamePart;
  for (char C = '0'; C <= '9'; ++C)
    Flags[C] = NamePart;
  Flags['_'] = Flags['$'] = NamePart;
  return Flags;
}();

/// The kinds of the bytes that are tokens and start no longer one, and the
/// Start of each other byte.
static constexpr std::array<uint8_t, 256> Starts = [] {
  std::array<uint8_t, 256> Kinds{};
  for (unsigned C = 0; C != Kinds.size(); ++C)
    Kinds[C] = CharFlags[C] & Space      ? Blank
               : CharFlags[C] & Letter   ? OfName
               : CharFlags[C] & NamePart ? OfNumber
                                         : Rare;
  Kinds['%'] = Kinds['$'] = Kinds['_'] = Sigil;
  Kinds['.'] = Dot;
  Kinds[','] = Token::Comma;
  Kinds[';'] = Token::Semicolon;
  Kinds[':'] = Token::Colon;
  Kinds['('] = Token::LParen;
  Kinds[')'] = Token::RParen;
  Kinds['['] = Token::LSquare;
  Kinds[']'] = Token::RSquare;
  Kinds['{'] = Token::LBrace;
  Kinds['}'] = Token::RBrace;
  Kinds['@'] = Token::At;
  Kinds['?'] = Token::Question;
  Kinds['+'] = Token::Plus;
  Kinds['-'] = Token::Minus;
  Kinds['*'] = Token::Star;
  Kinds['~'] = Token::Tilde;
  Kinds['^'] = Token::Caret;
  return Kinds;
}();

static bool has(char C, CharFlag Flag) {
  return CharFlags[static_cast<unsigned char>(C)] & Flag;
}

static const char *skipName(const char *P) {
  while (has(*P, NamePart))
    ++P;
  return P;
}

/// For identifiers, which can be mangled names of hundreds of bytes.
static const char *skipName(const char *P, [[maybe_unused]] const char *End) {
#ifdef __SSE2__
  for (; End - P >= 16; P += 16) {
    __m128i Bytes = _mm_loadu_si128(reinterpret_cast<const __m128i *>(P));
    auto InRange = [](__m128i V, char Low, char High) {
      // Moves the range to the top of the signed bytes.
      __m128i Moved = _mm_add_epi8(V, _mm_set1_epi8(char(INT8_MAX - High)));
      return _mm_cmpgt_epi8(Moved,
                            _mm_set1_epi8(char(INT8_MAX - (High - Low) - 1)));
    };
    __m128i Lower = _mm_or_si128(Bytes, _mm_set1_epi8(0x20));
    __m128i Signs = _mm_or_si128(_mm_cmpeq_epi8(Bytes, _mm_set1_epi8('_')),
                                 _mm_cmpeq_epi8(Bytes, _mm_set1_epi8('$')));
    unsigned InName = _mm_movemask_epi8(
        _mm_or_si128(Signs, _mm_or_si128(InRange(Lower, 'a', 'z'),
                                         InRange(Bytes, '0', '9'))));
    if (InName != 0xffff)
      return P + countr_one(InName);
  }
#endif
  return skipName(P);
}

static const char *skipDigits(const char *P) {
  while (isDigit(*P))
    ++P;
  return P;
}

/// \p P is at the dot.
static inline const char *skipDotWord(const char *P) {
  P = skipName(P + 1);
  if (LLVM_LIKELY(*P != ':'))
    return P;
  while (P[0] == ':' && P[1] == ':' && has(P[2], NamePart))
    P = skipName(P + 2);
  // A ratio, as in .sp::2:4.
  if (P[0] == ':' && P[-2] == ':' && isDigit(P[-1]) && isDigit(P[1]))
    P = skipName(P + 1);
  return P;
}

/// Skips a decimal float, or returns \p P if there is none.
static const char *skipDecimalFloat(const char *P) {
  const char *Q = skipDigits(P);
  bool IsFloat = *Q == '.';
  if (IsFloat)
    Q = skipDigits(Q + 1);
  if (*Q == 'e' || *Q == 'E') {
    const char *Digits = Q + 1 + (Q[1] == '+' || Q[1] == '-');
    if (isDigit(*Digits))
      return skipDigits(Digits);
  }
  return IsFloat ? Q : P;
}

Lexer::Lexer(StringRef Buffer)
    : PreviousEnd(Buffer.begin()), BufferEnd(Buffer.end()) {
  lexAt(Buffer.begin());
}

void Lexer::lexAt(const char *Position) {
  PreviousEnd = Position;
  const char *P = Position;
  uint8_t Kind;
  while ((Kind = Starts[static_cast<unsigned char>(*P)]) == Blank)
    ++P;
  Tok.Begin = P;
  if (Kind >= Token::Comma) {
    Tok.Kind = Token::TokenKind(Kind);
    Tok.End = P + 1;
  } else if (Kind == OfName || (Kind == Sigil && has(P[1], NamePart))) {
    Tok.Kind = Token::Identifier;
    Tok.End = skipName(P + 1, BufferEnd);
  } else if (Kind == OfNumber) {
    lexNumber(P);
  } else if (Kind == Dot && has(P[1], Letter)) {
    Tok.Kind = Token::DotWord;
    Tok.End = skipDotWord(P);
  } else {
    lexRare(P);
  }
}

StringRef Lexer::takeDottedName() {
  const char *Begin = Tok.Begin;
  const char *P = Tok.End;
  while (P[0] == '.' && has(P[1], NamePart))
    P = skipDotWord(P);
  lexAt(P);
  return {Begin, size_t(P - Begin)};
}

void Lexer::lexRare(const char *P) {
  auto Find = [&](const char *From, StringRef Text) {
    size_t At = StringRef(From, BufferEnd - From).find(Text);
    return At == StringRef::npos ? BufferEnd : From + At;
  };
  auto Make = [&](Token::TokenKind Kind, const char *End) {
    Tok.Kind = Kind;
    Tok.End = End;
  };
  auto Reject = [&](Problem Why, const char *End) {
    Tok.Value = Why;
    Make(Token::Invalid, End);
  };
  auto OneOrTwo = [&](Token::TokenKind One, char Next, Token::TokenKind Two) {
    P[1] == Next ? Make(Two, P + 2) : Make(One, P + 1);
  };

  // Comments and line markers are white space.
  const char *Start = P;
  for (;;) {
    while (has(*P, Space))
      ++P;
    Tok.Begin = P;
    if (P[0] == '/' && P[1] == '/') {
      P = Find(P, "\n");
    } else if (P[0] == '/' && P[1] == '*') {
      P = Find(P + 2, "*/");
      if (P == BufferEnd)
        return Reject(OpenComment, P);
      P += 2;
    } else if (P[0] == '#') {
      const char *End = Find(P, "\n");
      if (!LineMarker::parse(StringRef(P + 1, End - P - 1)))
        return Reject(Preprocessor, End);
      P = End;
    } else {
      break;
    }
  }
  if (P != Start) {
    const char *Previous = PreviousEnd;
    lexAt(P);
    PreviousEnd = Previous;
    return;
  }

  switch (*P) {
  case '.':
    // .5 is a float, but .2d is a modifier.
    if (isDigit(P[1]) && skipDecimalFloat(P) >= skipName(P + 1))
      return lexNumber(P);
    if (has(P[1], NamePart))
      return Make(Token::DotWord, skipDotWord(P));
    return Reject(StrayByte, P + 1);
  case '"': {
    // There are no escapes.
    const char *End = P + 1;
    while (End != BufferEnd && *End != '"' && *End != '\n')
      ++End;
    if (*End != '"')
      return Reject(OpenString, End);
    if (any_of(StringRef(P, End - P), [](char C) { return !C || !isASCII(C); }))
      return Reject(NonASCIIString, End + 1);
    return Make(Token::String, End + 1);
  }
  case '_':
    return Make(Token::Underscore, P + 1);
  case '/':
    return Make(Token::Slash, P + 1);
  case '%':
    return Make(Token::Percent, P + 1);
  case '&':
    return OneOrTwo(Token::Amp, '&', Token::AmpAmp);
  case '|':
    return OneOrTwo(Token::Pipe, '|', Token::PipePipe);
  case '!':
    return OneOrTwo(Token::Exclaim, '=', Token::ExclaimEqual);
  case '=':
    return OneOrTwo(Token::Equal, '=', Token::EqualEqual);
  case '<':
    if (P[1] == '<')
      return Make(Token::LessLess, P + 2);
    return OneOrTwo(Token::Less, '=', Token::LessEqual);
  case '>':
    if (P[1] == '>')
      return Make(Token::GreaterGreater, P + 2);
    return OneOrTwo(Token::Greater, '=', Token::GreaterEqual);
  default:
    if (P == BufferEnd)
      return Make(Token::Eof, P);
    // One token for all the bytes of a UTF-8 character, or a word of them.
    const char *End = P + 1;
    while (!isASCII(*P) && !isASCII(*End))
      ++End;
    return Reject(StrayByte, End);
  }
}

void Lexer::lexNumber(const char *P) {
  // Most numbers are short and decimal.
  uint64_t Decimal = 0;
  const char *Stop = P;
  for (; isDigit(*Stop); ++Stop)
    Decimal = Decimal * 10 + (*Stop - '0');
  bool IsOctal = *P == '0' && Stop - P > 1;
  if (Stop - P > 18 || IsOctal || *Stop == '.' || has(*Stop, NamePart))
    return lexRareNumber(P);
  Tok.Kind = Token::Integer;
  Tok.Value = Decimal;
  Tok.IsUnsigned = false;
  Tok.End = Stop;
}

void Lexer::lexRareNumber(const char *P) {
  auto Reject = [&](Problem Why, const char *End) {
    Tok.Kind = Token::Invalid;
    Tok.Value = Why;
    Tok.End = skipName(End);
  };
  char Prefix = P[0] == '0' ? toLower(P[1]) : '\0';

  if (Prefix == 'f' || Prefix == 'd') {
    const char *End = P + 2;
    uint64_t Bits = 0;
    for (unsigned Digit; (Digit = hexDigitValue(*End)) < 16; ++End)
      Bits = Bits << 4 | Digit;
    if (End - P != (Prefix == 'f' ? 10 : 18) || has(*End, NamePart))
      return Reject(BadHexFloat, P);
    Tok.End = End;
    Tok.Value = Bits;
    Tok.Kind = Prefix == 'f' ? Token::Single : Token::Double;
    return;
  }

  if (const char *End = skipDecimalFloat(P); End != P) {
    if (has(*End, NamePart))
      return Reject(BadNumber, End);
    Tok.End = End;
    APFloat Value(APFloat::IEEEdouble());
    APFloat::opStatus Status = cantFail(
        Value.convertFromString(Tok.text(), APFloat::rmNearestTiesToEven));
    if (Status & (APFloat::opOverflow | APFloat::opUnderflow))
      return Reject(FloatOutOfRange, End);
    Tok.Kind = Token::Double;
    Tok.Value = Value.bitcastToAPInt().getZExtValue();
    return;
  }

  unsigned Radix = Prefix == 'x' ? 16 : Prefix == 'b' ? 2 : *P == '0' ? 8 : 10;
  const char *Digits = Radix == 16 || Radix == 2 ? P + 2 : P;
  const char *End = Digits;
  uint64_t Value = 0;
  bool Overflow = false;
  for (unsigned Digit; (Digit = hexDigitValue(*End)) < Radix; ++End) {
    if (Value >> 59) {
      bool DigitOverflows;
      SaturatingMultiplyAdd<uint64_t>(Value, Radix, Digit, &DigitOverflows);
      Overflow |= DigitOverflows;
    }
    Value = Value * Radix + Digit;
  }
  if (End == Digits)
    return Reject(BadNumber, P);
  Tok.IsUnsigned = *End == 'U' || Value >> 63;
  End += *End == 'U';
  if (has(*End, NamePart))
    return Reject(BadNumber, End);
  if (Overflow)
    return Reject(IntegerOverflow, End);
  Tok.Kind = Token::Integer;
  Tok.Value = Value;
  Tok.End = End;
}

static std::string explainStrayByte(StringRef Text) {
  if (Text == ".")
    return "a '.' must start a directive or modifier, with no space after it";
  if (Text == "'")
    return "PTX has no single quotes; a string takes double ones";
  if (!isASCII(Text.front()))
    return quote(Text) + " is not ASCII, so it can appear only in a comment";
  return quote(Text) + " cannot appear in PTX";
}

static StringRef explainBadNumber(StringRef Text) {
  if (all_of(Text, isDigit))
    return "after a leading 0 the digits are octal";
  if (Text.starts_with_insensitive("0b"))
    return "'0b' takes binary digits";
  if (Text.equals_insensitive("0x"))
    return "'0x' takes hexadecimal digits";
  return "the only suffix is 'U', on an integer, and no name starts with a "
         "digit";
}

/// How PTX writes \p Text, if that is a number with a suffix of C's. Else "".
static std::string respellSuffix(StringRef Text) {
  std::string Number = Text.rtrim("uUlL").str();
  if (skipDecimalFloat(Text.begin()) == Text.end() - 1 &&
      StringRef("fFlL").contains(Text.back()))
    Number = Text.drop_back();
  else if (Text.contains_insensitive('u'))
    Number += 'U';
  Token Tok = Lexer(Number).tok();
  return !Tok.is(Token::Invalid) && Tok.text() == Number ? Number : "";
}

static std::string explainHash(StringRef Line) {
  StringRef Word = Line.drop_front().ltrim().take_while(isAlnum);
  if (Word == "line" || (!Word.empty() && isDigit(Word.front())))
    return "a line marker takes a number and a file name in double quotes";
  if (is_contained({"include", "define", "undef", "if", "ifdef", "ifndef",
                    "elif", "else", "endif", "pragma", "error"},
                   Word))
    return ("PTX has no preprocessor to read '#" + Word +
            "'; run 'cpp -P' on this file first")
        .str();
  return "'#' starts no comment in PTX; use '//'";
}

/// Whether \p Text starts with an immediate as other assemblers write it.
static bool isHashNumber(StringRef Text) {
  return Text.consume_front("#") &&
         !Text.ltrim("+-").take_while(isDigit).empty();
}

void Lexer::diagnoseInStatement(const Token &T, DiagnosticEngine &Diags) {
  bool NamesFile = T.text().ltrim("#0123456789").ltrim().starts_with("\"");
  if (!isHashNumber(T.text()) || NamesFile)
    return diagnose(T, Diags);
  StringRef Code =
      T.text().split("//").first.split("/*").first.split('"').first;
  DiagnosticBuilder Error =
      Diags.report(diag::PreprocessorDirective, rangeOf(Code.take_front()),
                   "a number takes no '#' in PTX; remove it");
  for (; !Code.empty(); Code = Code.drop_front())
    if (isHashNumber(Code))
      Error.fixIt(rangeOf(Code.take_front()), "");
}

void Lexer::diagnose(const Token &T, DiagnosticEngine &Diags) {
  std::string Text = quote(T.text());
  switch (static_cast<Problem>(T.Value)) {
  case StrayByte:
    Diags.report(diag::InvalidCharacter, T.range(), explainStrayByte(T.text()));
    return;
  case OpenComment:
    Diags.report(diag::UnterminatedComment, rangeOf(T.text().take_front(2)),
                 "this comment has no closing '*/'");
    return;
  case OpenString:
    Diags.report(diag::UnterminatedString, T.range(),
                 "this string has no closing '\"' on its line");
    return;
  case NonASCIIString:
    Diags.report(diag::InvalidCharacter, T.range(),
                 "a string can hold only ASCII characters other than NUL");
    return;
  case BadNumber:
    if (std::string Number = respellSuffix(T.text()); !Number.empty())
      Diags
          .report(diag::InvalidNumber, T.range(),
                  Text + " is not a number; " +
                      (Number.back() == 'U' ? "the only suffix is 'U', so"
                                            : "drop the suffix, and") +
                      " write " + quote(Number))
          .fixIt(T.range(), Number);
    else
      Diags.report(diag::InvalidNumber, T.range(),
                   Text + " is not a number; " + explainBadNumber(T.text()));
    return;
  case BadHexFloat:
    Diags.report(diag::InvalidNumber, T.range(),
                 "a float takes exactly 8 hexadecimal digits after '0f', or 16 "
                 "after '0d'");
    return;
  case IntegerOverflow:
    Diags.report(diag::NumberOutOfRange, T.range(),
                 Text + " does not fit in 64 bits");
    return;
  case FloatOutOfRange:
    Diags.report(diag::NumberOutOfRange, T.range(),
                 Text + " is outside the normal range of .f64");
    return;
  case Preprocessor:
    Diags.report(diag::PreprocessorDirective, T.range(), explainHash(T.text()));
    return;
  }
}

StringRef ptx::getKindName(Token::TokenKind Kind) {
  static constexpr StringLiteral Names[] = {"eof",
                                            "invalid",
                                            "identifier",
                                            "dot-word",
                                            "integer",
                                            "single",
                                            "double",
                                            "string",
                                            "underscore",
                                            "comma",
                                            "semicolon",
                                            "colon",
                                            "l-paren",
                                            "r-paren",
                                            "l-square",
                                            "r-square",
                                            "l-brace",
                                            "r-brace",
                                            "at",
                                            "question",
                                            "plus",
                                            "minus",
                                            "star",
                                            "slash",
                                            "percent",
                                            "tilde",
                                            "caret",
                                            "amp",
                                            "amp-amp",
                                            "pipe",
                                            "pipe-pipe",
                                            "exclaim",
                                            "exclaim-equal",
                                            "equal",
                                            "equal-equal",
                                            "less",
                                            "less-equal",
                                            "less-less",
                                            "greater",
                                            "greater-equal",
                                            "greater-greater"};
  static_assert(std::size(Names) == Token::GreaterGreater + 1);
  return Names[Kind];
}
