//===- TokenReader.cpp - The small steps of the grammar -------------------===//
//
// Names, strings and numbers, and the wording of errors of syntax.
//
//===----------------------------------------------------------------------===//

#include "TokenReader.h"
#include "Looks.h"
#include "ptx/Limits.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

bool TokenReader::atNewStatement() {
  switch (Lex.tok().Kind) {
  case Token::Eof:
    return true;
  case Token::RBrace: {
    Token Next = Lex.peek();
    return !Next.is(Token::Comma) && !Next.is(Token::Semicolon) &&
           !atSurplusBrace();
  }
  case Token::LBrace:
    return Lex.isFirstOnLine() && looks::likeBlock(Lex);
  case Token::At:
    return Lex.isFirstOnLine();
  case Token::DotWord:
    return Lex.isFirstOnLine() && getDirective() != Directive::Unknown;
  default:
    // On the same line, only an opcode with a modifier will do.
    return Lex.isFirstOnLine()
               ? looks::likeLabel(Lex) || looks::likeOpcode(Lex)
               : *Lex.tok().End == '.' && looks::likeOpcode(Lex);
  }
}

bool TokenReader::reportExpected(const Twine &What, bool MayEnd) {
  const Token &Tok = Lex.tok();
  if (Tok.is(Token::Invalid)) {
    Lexer::diagnoseInStatement(Tok, Diags);
    return true;
  }
  if (Tok.is(Token::Identifier) && Tok.text().starts_with("%") &&
      isDigit(Tok.Begin[1]) && Tok.Begin != Buffer.begin() &&
      (isDigit(Tok.Begin[-1]) || Tok.Begin[-1] == ')'))
    return report(diag::PercentStartsName, Tok.range(),
                  quote(Tok.text()) +
                      " is a name; for a remainder, put a space after '%'")
        .fixIt(rangeOf(Tok.text().take_front()), "% ");

  SMRange AfterPrevious = afterPrevious();
  bool MayBeDirective = Tok.is(Token::DotWord) && Lex.isFirstOnLine();
  if (MayEnd && (MayBeDirective || atNewStatement())) {
    MissingSemicolon = Lex.getPreviousEnd();
    return report(diag::MissingSemicolon, AfterPrevious,
                  "expected ';' at the end of the statement")
        .fixIt(AfterPrevious, ";");
  }
  if (Tok.is(Token::Eof))
    return report(diag::ExpectedToken, AfterPrevious,
                  "expected " + What + ", but the file ends here");
  if (Lex.isFirstOnLine() && !Tok.is(Token::LBrace) && atNewStatement())
    return report(diag::ExpectedToken, AfterPrevious,
                  "expected " + What + " before the next statement")
        .note(Tok.range(), "the next statement seems to start here");
  return report(diag::ExpectedToken, Tok.range(),
                "expected " + What + ", but found " + quote(Tok.text()));
}

bool TokenReader::parseName(StringRef &Name, const char *What) {
  if (!Lex.is(Token::Identifier))
    return expected(What);
  Name = Lex.tok().text();
  Lex.lex();
  if (*Name.end() == '.' &&
      findDirective(Lex.tok().text()) == Directive::Unknown) {
    // The name is taken up to its first dot, which is how operands read it.
    return reportDotInName(Name.begin());
  }
  if (isReserved(Name))
    report(diag::ReservedName, rangeOf(Name),
           quote(Name) + " is a reserved word and cannot be a name");
  if (Name.size() > limits::NameBytes)
    report(diag::NameTooLong, rangeOf(Name),
           "this name is longer than " + Twine(limits::NameBytes) + " bytes");
  return false;
}

bool TokenReader::parseString(StringRef &Text, const char *What) {
  if (!Lex.is(Token::String))
    return expected(What);
  Text = Lex.tok().text().drop_front().drop_back();
  Lex.lex();
  return false;
}

bool TokenReader::parseNumber(uint64_t &Value, const char *What) {
  if (Lex.is(Token::Integer))
    Value = Lex.tok().Value;
  else if (Lex.isWord("WARP_SZ"))
    Value = WarpSize;
  else
    return expected(What);
  Lex.lex();
  // An operator on a later line is rather the start of another statement.
  if (!Lex.tok().isOperator() || Lex.tok().Kind > Token::Pipe ||
      Lex.isFirstOnLine())
    return false;
  return report(diag::ExpressionNotAllowed, Lex.tok().range(),
                Twine(What) + " must be one number, not an expression");
}

bool TokenReader::parseNumber(uint32_t &Value, const char *What) {
  SMRange Range = Lex.tok().range();
  uint64_t Wide = 0;
  if (parseNumber(Wide, What))
    return true;
  Value = Wide;
  return Value != Wide && report(diag::NumberOutOfRange, Range,
                                 Twine(What) + " must fit in 32 bits");
}

static StringRef describePlaces(Directive D) {
  unsigned Places = getInfo(D).Places;
  if (D == Directive::DotVersion)
    return "only once, at the start of the file";
  if (D == Directive::DotAddressSize)
    return "only once, right after '.target'";
  if (D == Directive::DotTarget)
    return "only before '.address_size' and all declarations, or in a body";
  if (Places == AtModule)
    return "only at module scope";
  if (Places == InBody)
    return "only in the body of a function";
  if (Places == AfterLabel)
    return "only after a label, in the body of a function";
  if (!(Places & OnFunction))
    return "only between the parameters and the body of an '.entry'";
  return Places & OnKernel ? "only after the parameters of a function"
                           : "only after the parameters of a '.func'";
}

bool TokenReader::reportMisplaced(Directive D, unsigned Here) {
  StringRef Word = Lex.tok().text();
  if (D != Directive::Unknown)
    return report(diag::MisplacedDirective, rangeOf(Word),
                  quote(Word) + " is allowed " + describePlaces(D));
  if (findType(Word) != Type::None || Word == ".v2" || Word == ".v4")
    return report(diag::MissingStateSpace, rangeOf(Word),
                  "a declaration needs a state space, such as '.reg' or "
                  "'.global', before " +
                      quote(Word));
  if (Word == ".sreg")
    return report(diag::InvalidStateSpace, rangeOf(Word),
                  "special registers are predefined and cannot be declared");
  if (Lex.peek().is(Token::Colon))
    return report(diag::DotInName, rangeOf(Word),
                  "a label cannot start with '.'")
        .fixIt(rangeOf(Word.take_front()), "$");
  SmallVector<StringRef, 32> Choices;
  for (const DirectiveInfo &Info : getDirectives())
    if (Info.Places & Here)
      Choices.push_back(Info.Text);
  return Spelling.reportUnknown(Diags, diag::UnknownDirective, "directive",
                                Word, Choices);
}

static bool isInDottedName(char C) {
  return isAlnum(C) || StringRef("%$_.").contains(C);
}

bool TokenReader::reportDotInName(const char *Begin) {
  StringRef Whole =
      StringRef(Begin, Buffer.end() - Begin).take_while(isInDottedName);
  std::string Mended = Whole.str();
  replace(Mended, '.', '_');
  Lex.lexAt(Whole.end());
  return report(diag::DotInName, rangeOf(Whole),
                "a name cannot contain '.'; use '_' or '$' in " + quote(Whole))
      .fixIt(rangeOf(Whole), Mended);
}
