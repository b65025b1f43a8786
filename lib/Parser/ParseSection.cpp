//===- ParseSection.cpp - Sections of debug data --------------------------===//
//
// .section, and the @@DWARF lines of PTX 1.x. A line of data ends with no
// semicolon.
//
//===----------------------------------------------------------------------===//

#include "Grammar.h"
#include "Looks.h"
#include "ptx/Streamer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace ptx;

namespace {
class SectionParser {
public:
  explicit SectionParser(ParseContext &P)
      : P(P), Lex(P.Lex), Debug(P.Actions.Debug) {}

  bool parseSection();
  bool parseDwarfLine();

private:
  bool takeByteLines();
  bool parseLine();
  bool parseData(SectionData &Data);
  bool parseLabelData(SectionData &Data);
  bool parseByteFill(SectionData &Data, unsigned Count);
  bool parseNumbers(SectionData &Data);

  // After an error.
  bool hasMoreData() const;
  bool atRestOfModule() const;
  bool skipToData();
  void skipLine(const char *Start);

  ParseContext &P;
  Lexer &Lex;
  DebugSema &Debug;
  /// Those of the current line.
  SmallVector<uint64_t, 64> Numbers;
};
} // namespace

/// 0 if \p Word starts no line of data.
static unsigned getDataBits(StringRef Word) {
  return StringSwitch<unsigned>(Word)
      .Cases({".b8", ".byte"}, 8)
      .Cases({".b32", ".4byte"}, 32)
      .Cases({".b64", ".quad"}, 64)
      .Case(".b16", 16)
      .Default(0);
}

static bool parseSectionName(ParseContext &P, StringRef &Name) {
  Name = P.Lex.tok().text();
  if (!P.Lex.is(Token::DotWord) || isDigit(Name[1]) || getDataBits(Name) ||
      findType(Name) != Type::None || findDirective(Name) != Directive::Unknown)
    return P.expected("the name of a section, such as '.debug_info'");
  P.Lex.lex();
  return false;
}

bool ptx::parseLabelOrSection(ParseContext &P, StringRef &Name) {
  if (P.Lex.is(Token::DotWord))
    return parseSectionName(P, Name);
  if (!P.Actions.Options.Permissive || !P.Lex.is(Token::Identifier) ||
      *P.Lex.tok().End != '.')
    return P.parseName(Name, "a label");
  Name = P.Lex.takeDottedName();
  return P.Actions.refused(diag::DotInName, rangeOf(Name),
                           "a name cannot contain '.'");
}

bool ptx::parseSectionOffset(ParseContext &P, uint64_t &Offset) {
  Offset = P.Lex.tok().Value;
  return P.expect(Token::Integer, "an offset that is a plain number");
}

bool SectionParser::parseNumbers(SectionData &Data) {
  Numbers.clear();
  bool SawNegative = false;
  do {
    const char *Start = Lex.tok().Begin;
    bool IsNegative = Lex.consume(Token::Minus);
    uint64_t Value = Lex.tok().Value;
    bool IsUnsigned = Lex.tok().IsUnsigned;
    if (P.expect(Token::Integer, "a number"))
      return true;
    if (IsNegative && IsUnsigned)
      return P.report(diag::InvalidNumber, P.rangeFrom(Start),
                      "in a section, '-' takes a signed number: one that has "
                      "no 'U' and is below 2^63");
    if (IsNegative && !std::exchange(SawNegative, true))
      P.Actions.requireUnlessPermissive(Feature::SectionNegative,
                                        P.rangeFrom(Start));
    if (Debug.checkNumber(Value, IsNegative, Data.Bits, Lex.textFrom(Start)))
      return true;
    Numbers.push_back((IsNegative ? -Value : Value) & maxUIntN(Data.Bits));
  } while (Lex.consume(Token::Comma));
  Data.Numbers = Numbers;
  return false;
}

/// `Label`, `Label+Offset` or `Label-Subtrahend`.
bool SectionParser::parseLabelData(SectionData &Data) {
  bool IsLabel = Lex.is(Token::Identifier);
  if (parseLabelOrSection(P, Data.Label) || Debug.checkLabelWidth(Data))
    return true;
  if (Lex.is(Token::Plus)) {
    P.Actions.requireUnlessPermissive(Feature::SectionOffset, P.take());
    if (parseSectionOffset(P, Data.Offset))
      return true;
  } else if (IsLabel && Lex.is(Token::Minus)) {
    P.Actions.requireUnlessPermissive(Feature::SectionDifference, P.take());
    Data.Subtrahend = Lex.tok().text();
    if (P.expect(Token::Identifier, "a label after '-'"))
      return true;
  }
  return Lex.is(Token::Comma) &&
         P.report(diag::SectionDataList, Lex.tok().range(),
                  "a label must stand alone on its line of data");
}

/// LLVM writes padding of four bytes of 255 as `.b84,255`.
bool SectionParser::parseByteFill(SectionData &Data, unsigned Count) {
  StringRef Word = Lex.tok().text();
  if (P.Actions.refused(diag::ByteFill, P.take(),
                        quote(Word) + " is no type; list the " + Twine(Count) +
                            " bytes after '.b8'"))
    return true;
  Data.Bits = 8;
  uint32_t Value = 0;
  if (Lex.consume(Token::Comma))
    if (StringRef Text = Lex.tok().text();
        P.parseNumber(Value, "a byte") ||
        Debug.checkNumber(Value, /*IsNegative=*/false, Data.Bits, Text))
      return true;
  Numbers.assign(Count, Value);
  Data.Numbers = Numbers;
  return false;
}

bool SectionParser::parseData(SectionData &Data) {
  const char *Start = Lex.tok().Begin;
  StringRef Word = Lex.tok().text();
  bool Failed;
  Data.Bits = getDataBits(Word);
  if (Data.Bits) {
    Lex.lex();
    if (Lex.is(Token::DotWord) && getDataBits(Lex.tok().text()))
      return P.report(diag::ExpectedToken, P.afterPrevious(),
                      "expected a number or a label after " + quote(Word));
    Failed = Lex.is(Token::Identifier) || Lex.is(Token::DotWord)
                 ? parseLabelData(Data)
                 : parseNumbers(Data);
  } else if (uint8_t Count; Word.consume_front(".b8") &&
                            !Word.getAsInteger(10, Count) && Count) {
    Failed = parseByteFill(Data, Count);
  } else {
    return P.expected("'.b8', '.b16', '.b32' or '.b64'");
  }
  Data.Range = P.rangeFrom(Start);
  return Failed;
}

bool SectionParser::parseLine() {
  if (Lex.is(Token::Semicolon)) {
    P.Recover.skipStraySemicolon();
    return false;
  }
  // No number is due yet, so a '#' is taken for a line marker.
  if (Lex.is(Token::Invalid)) {
    Lexer::diagnose(Lex.tok(), P.Diags);
    return true;
  }
  if (!Lex.is(Token::Identifier)) {
    SectionData Data;
    if (parseData(Data))
      return true;
    if (P.TS)
      P.TS->emitSectionData(Data);
    return false;
  }
  StringRef Name;
  if (P.parseName(Name, "a label"))
    return true;
  if (!Lex.is(Token::Colon) && Lex.isFirstOnLine())
    return P.report(diag::ExpectedToken, P.afterPrevious(),
                    "expected ':' after the label " + quote(Name));
  if (P.expect(Token::Colon, "':' after the label"))
    return true;
  Debug.addSectionLabel(Name);
  if (P.TS)
    P.TS->emitSectionLabel(Name);
  return false;
}

/// Takes the lines that the fast path can read, and returns whether there were
/// any. A directive follows the last.
bool SectionParser::takeByteLines() {
  const char *Next = Lex.tok().Begin, *Done = nullptr;
  SectionData Data;
  Data.Bits = 8;
  for (StringRef Line; !(Line = P.Fast.scanByteLine(Next, Numbers)).empty();
       Done = Line.end()) {
    Data.Range = rangeOf(Line);
    Data.Numbers = Numbers;
    if (P.TS)
      P.TS->emitSectionData(Data);
  }
  if (Done)
    Lex.lexAt(Done);
  return Done != nullptr;
}

static bool startsLine(const Lexer &Lex) {
  return (Lex.is(Token::DotWord) && getDataBits(Lex.tok().text())) ||
         looks::likeLabel(Lex);
}

/// Whether the '}' at the current token is followed by more of the section.
bool SectionParser::hasMoreData() const {
  Lexer Next = Lex;
  Next.lex();
  return !Next.is(Token::Eof) &&
         !looks::isOfModule(looks::getDirective(Next)) &&
         P.Recover.getImbalance(Lex) < -1 && P.Recover.mayGuess();
}

bool SectionParser::atRestOfModule() const {
  return Lex.is(Token::DotWord) && !getDataBits(Lex.tok().text()) &&
         Lex.isFirstOnLine() && looks::isOfModule(P.getDirective()) &&
         P.Recover.getImbalance(Lex) >= 0;
}

/// After an error before the '{'. Returns false if no data follows.
bool SectionParser::skipToData() {
  if (P.Recover.getImbalance(Lex) > 0 && !Lex.is(Token::LBrace))
    return false;
  for (Lexer Ahead = Lex; !Ahead.is(Token::Eof); Ahead.lex()) {
    if (Ahead.isFirstOnLine() &&
        looks::isOfModule(looks::getDirective(Ahead)) &&
        Ahead.tok().Begin != Lex.tok().Begin)
      break;
    if ((Ahead.isFirstOnLine() && startsLine(Ahead)) ||
        (Ahead.is(Token::RBrace) && P.Recover.getImbalance(Ahead) == -1)) {
      Lex = Ahead;
      return true;
    }
  }
  return false;
}

/// Keeps the section's own '}'.
void SectionParser::skipLine(const char *Start) {
  if (Lex.tok().Begin == Start)
    Lex.lex();
  while (!Lex.is(Token::Eof) && !Lex.isFirstOnLine() &&
         (!Lex.is(Token::RBrace) || hasMoreData()))
    Lex.lex();
}

bool SectionParser::parseSection() {
  const char *Keyword = Lex.tok().Begin;
  P.takeDirective(Directive::DotSection);
  StringRef Name;
  bool Failed = parseSectionName(P, Name);
  if (!Failed)
    Debug.addSection(Name);
  SMRange Range = P.rangeFrom(Keyword), Brace = Lex.tok().range();
  if (Failed || P.expect(Token::LBrace, "'{'")) {
    if (!skipToData())
      return true;
    Failed = true;
  }
  if (P.TS)
    P.TS->emitSectionStart(Name, Range);

  // Lines of data are no statements that a fix-it could be tried on.
  P.StatementStart = nullptr;
  while (!P.Diags.reachedErrorLimit()) {
    if (takeByteLines())
      Failed = false;
    const char *Start = Lex.tok().Begin;
    if (Lex.is(Token::RBrace) && !hasMoreData())
      break;
    if (Lex.is(Token::Eof) || atRestOfModule()) {
      // An error may have been for what stands in its place.
      if (!Failed)
        P.report(diag::UnclosedBrace, P.afterPrevious(),
                 "expected '}' to end the section " + quote(Name))
            .note(Brace, "this '{' is not closed");
      break;
    }
    Failed = parseLine();
    if (Failed)
      skipLine(Start);
  }
  if (P.TS)
    P.TS->emitSectionEnd(Lex.tok().range().Start);
  Lex.consume(Token::RBrace);
  return false;
}

bool SectionParser::parseDwarfLine() {
  StringRef Keyword(Lex.tok().Begin, StringRef("@@DWARF").size());
  Lex.lexAt(Keyword.end());
  if (P.Actions.require(Feature::DwarfLine, rangeOf(Keyword)))
    return true;
  if (!Lex.consumeWord(".section")) {
    SectionData Data;
    if (parseData(Data) || Debug.checkDwarfData(Data))
      return true;
    if (P.TS)
      P.TS->emitDwarfData(Data);
    return false;
  }
  StringRef Name, Flags;
  if (parseSectionName(P, Name))
    return true;
  Debug.addSection(Name);
  if (P.expect(Token::Comma, "','") ||
      P.parseString(Flags, "flags in double quotes") ||
      P.expect(Token::Comma, "','") || P.expect(Token::At, "'@progbits'"))
    return true;
  if (Lex.tok().Begin != Lex.getPreviousEnd() || !Lex.consumeWord("progbits"))
    return P.expected("'@progbits'");
  if (P.TS)
    P.TS->emitDwarfSection(Name, Flags, P.rangeFrom(Keyword.begin()));
  return false;
}

bool ptx::parseSection(ParseContext &P) {
  return SectionParser(P).parseSection();
}

bool ptx::parseDwarfLine(ParseContext &P) {
  return SectionParser(P).parseDwarfLine();
}
