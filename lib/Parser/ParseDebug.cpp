//===- ParseDebug.cpp - Debug information ---------------------------------===//
//
// Files, source positions and sections of data. None of these directives ends
// with a semicolon.
//
//===----------------------------------------------------------------------===//

#include "Outline.h"
#include "Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace ptx;

/// Reads blanks and a short decimal number, with no token: positions
/// and bytes make up most of a module with debug information. Returns false if
/// \p Text starts with anything else. The caller must check what follows.
static bool scanDecimal(const char *&Text, uint32_t &Value) {
  while (*Text == ' ' || *Text == '\t')
    ++Text;
  const char *First = Text;
  for (Value = 0; isDigit(*Text); ++Text)
    Value = Value * 10 + (*Text - '0');
  return Text - First == 1 ||
         (Text != First && *First != '0' && Text - First <= 9);
}

//===----------------------------------------------------------------------===//
// Source positions
//===----------------------------------------------------------------------===//

bool Parser::parseFile() {
  const char *Start = Toks.tok().Begin;
  if (inBody())
    P.refused("misplaced-directive", Toks.tok().range(),
              "'.file' is allowed only at module scope");
  Toks.lex();
  FileDirective File;
  if (parseNumber(File.Index, "the index of a file") ||
      parseString(File.Name, "a file name in double quotes"))
    return true;
  if (Toks.is(Token::String)) {
    P.refused("file-directory", Toks.tok().range(),
              "'.file' takes one string; join the directory and the name");
    File.Directory = File.Name;
    parseString(File.Name, "a file name");
  }
  if (Toks.consume(Token::Comma)) {
    P.require(Feature::FileTimestamp, Toks.tok().range());
    if (parseNumber(File.Timestamp.emplace(), "a timestamp") ||
        (Toks.consume(Token::Comma) &&
         parseNumber(File.Size.emplace(), "the size of the file")))
      return true;
  }
  File.Range = rangeFrom(Start);
  auto [It, IsNew] = Files.try_emplace(File.Index, File.Range);
  if (!IsNew)
    error("duplicate-file", File.Range,
          "file " + Twine(File.Index) + " is already declared")
        .note(It->second, "the earlier '.file' is here");
  if (TS)
    TS->emitFile(File);
  return false;
}

/// The current token is the keyword before the position.
bool Parser::parsePosition(DebugPosition &Position) {
  const char *Text = Toks.tok().End;
  if (scanDecimal(Text, Position.File) && scanDecimal(Text, Position.Line) &&
      scanDecimal(Text, Position.Column) && (*Text == '\n' || *Text == ',')) {
    Toks.lexAt(Text);
    return false;
  }
  Toks.lex();
  return parseNumber(Position.File, "the index of a file") ||
         parseNumber(Position.Line, "a line number") ||
         parseNumber(Position.Column, "a column number");
}

static std::pair<uint64_t, uint64_t> getKey(DebugPosition Position) {
  return {uint64_t(Position.Line) << 32 | Position.Column, Position.File};
}

bool Parser::parseLoc() {
  const char *Start = Toks.tok().Begin;
  LocDirective Loc;
  if (parsePosition(Loc.Position) ||
      (Toks.consume(Token::Comma) && parseInlinedAt(Loc)))
    return true;
  Loc.Range = rangeFrom(Start);
  if (SeenPositions.insert(getKey(Loc.Position)).second)
    UsedFiles.try_emplace(Loc.Position.File, Loc.Range);
  Locs.push_back({Toks.getPreviousEnd(), Loc.Position});
  if (TS)
    TS->emitLoc(Loc);
  return false;
}

bool Parser::parseInlinedAt(LocDirective &Loc) {
  if (!Toks.consumeWord("function_name"))
    return P.expected("'function_name'");
  if (parseLabelOrSection(Loc.FunctionName) ||
      (Toks.consume(Token::Plus) && parseOffset(Loc.FunctionNameOffset)) ||
      P.expect(Token::Comma, "', inlined_at'"))
    return true;
  SMRange Keyword = Toks.tok().range();
  if (!Toks.isWord("inlined_at"))
    return P.expected("'inlined_at'");
  P.requireUnlessPermissive(Feature::InlinedLocation, Keyword);
  if (parsePosition(Loc.InlinedAt))
    return true;
  if (!SeenPositions.contains(getKey(Loc.InlinedAt))) {
    StringRef Written = Toks.textFrom(Keyword.End.getPointer()).ltrim();
    error("unknown-inlined-position", rangeOf(Written),
          "no earlier '.loc' has the position " + quote(Written));
  }
  InlinedNames.insert(Loc.FunctionName);
  return false;
}

bool Parser::parseIntermediateLoc() {
  Token First = Toks.tok();
  if (!P.requireWord(getInfo(Directive::DotLocIntermediate), First.range()) &&
      (Locs.empty() || Locs.back().End != Toks.getPreviousEnd()))
    error("misplaced-directive", First.range(),
          "'.loc_intermediate' is allowed only right after a '.loc'");
  LocDirective Loc;
  Loc.IsIntermediate = true;
  if (parsePosition(Loc.Position))
    return true;
  Loc.Range = rangeFrom(First.Begin);
  UsedFiles.try_emplace(Loc.Position.File, Loc.Range);
  if (TS)
    TS->emitLoc(Loc);
  return false;
}

void Parser::annotate(Diagnostic &D) {
  const char *At = D.Range.Start.getPointer();
  auto Next =
      partition_point(Locs, [&](const PlacedLoc &L) { return L.End <= At; });
  // Line 0 stands for code that comes from no line.
  if (Next == Locs.begin() || !Next[-1].Position.Line)
    return;
  DebugPosition Position = Next[-1].Position;
  constexpr size_t MaxNameLength = 1024;
  std::string File =
      P.getOutline().getFileName(Position.File).take_back(MaxNameLength).str();
  if (File.empty())
    File = "<file " + std::to_string(Position.File) + ">";
  D.Notes.push_back({{},
                     (Twine("this code comes from ") + File + ":" +
                      Twine(Position.Line) + ":" + Twine(Position.Column))
                         .str()});
}

void Parser::checkDebugInformation() {
  if (!DebugOption.empty() && SectionNames.empty())
    error("missing-debug-section", rangeOf(DebugOption),
          "the target option 'debug' needs a '.section' of debug information");
  for (auto [Index, Range] : UsedFiles)
    if (!Files.contains(Index))
      P.Diags.warning("undeclared-file", Range,
                      "no '.file' has the index " + Twine(Index));
  for (StringRef Name : InlinedNames)
    if (!SectionNames.contains(Name))
      P.uncompilable("undefined-function-name", rangeOf(Name),
                     "no '.section' defines " + quote(Name));
}

//===----------------------------------------------------------------------===//
// Sections
//===----------------------------------------------------------------------===//

/// 0 if \p Word starts no line of data.
static unsigned getDataBits(StringRef Word) {
  return StringSwitch<unsigned>(Word)
      .Cases({".b8", ".byte"}, 8)
      .Cases({".b32", ".4byte"}, 32)
      .Cases({".b64", ".quad"}, 64)
      .Case(".b16", 16)
      .Default(0);
}

bool Parser::parseSectionName(StringRef &Name) {
  Name = Toks.tok().text();
  if (!Toks.is(Token::DotWord) || isDigit(Name[1]) || getDataBits(Name) ||
      findType(Name) != Type::None || findDirective(Name) != Directive::Unknown)
    return P.expected("the name of a section, such as '.debug_info'");
  Toks.lex();
  return false;
}

bool Parser::parseLabelOrSection(StringRef &Name) {
  if (Toks.is(Token::DotWord))
    return parseSectionName(Name);
  if (!P.Options.Permissive || !Toks.is(Token::Identifier) ||
      *Toks.tok().End != '.')
    return parseName(Name, "a label");
  Name = Toks.takeDottedName();
  return P.refused("dot-in-name", rangeOf(Name), "a name cannot contain '.'");
}

bool Parser::parseOffset(uint64_t &Offset) {
  Offset = Toks.tok().Value;
  return P.expect(Token::Integer, "an offset that is a plain number");
}

bool Parser::parseSection() {
  Token First = Toks.tok();
  P.requireWord(getInfo(Directive::DotSection), First.range());
  Toks.lex();
  StringRef Name;
  if (parseSectionName(Name))
    return true;
  SectionNames.insert(Name);
  SMRange Range = rangeFrom(First.Begin), Brace = Toks.tok().range();
  if (P.expect(Token::LBrace, "'{'"))
    return true;
  if (TS)
    TS->emitSectionStart(Name, Range);

  while (!Toks.is(Token::RBrace) && !P.Diags.reachedErrorLimit()) {
    scanByteLines();
    const char *Start = Toks.tok().Begin;
    if (Toks.is(Token::Eof) || Toks.isWord(".section")) {
      error("unclosed-brace", rangeOf(StringRef(Toks.getPreviousEnd(), 0)),
            "expected '}' to end the section " + quote(Name))
          .note(Brace, "this '{' is not closed");
      break;
    }
    if (parseSectionLine())
      skipLine(Start);
  }
  if (TS)
    TS->emitSectionEnd(Toks.tok().range().Start);
  Toks.consume(Token::RBrace);
  return false;
}

/// Takes lines of plain decimal bytes for as long as a directive follows each.
void Parser::scanByteLines() {
  const char *Done = nullptr;
  for (const char *Line = Toks.tok().Begin;
       StringRef(Line, P.Buffer.end() - Line).starts_with(".b8 ");) {
    SectionNumbers.clear();
    const char *End = Line + StringRef(".b8").size();
    uint32_t Value = 0;
    bool IsPlain = true;
    do {
      IsPlain = scanDecimal(++End, Value) && Value <= UINT8_MAX;
      SectionNumbers.push_back(Value);
    } while (IsPlain && *End == ',');
    const char *Next = End;
    while (*Next == '\n' || *Next == '\t' || *Next == ' ')
      ++Next;
    if (!IsPlain || *End != '\n' || *Next != '.')
      break;
    if (TS) {
      SectionData Data;
      Data.Range = rangeOf(StringRef(Line, End - Line));
      Data.Bits = 8;
      Data.Numbers = SectionNumbers;
      TS->emitSectionData(Data);
    }
    Done = End;
    Line = Next;
  }
  if (Done)
    Toks.lexAt(Done);
}

bool Parser::parseSectionLine() {
  if (Toks.is(Token::Semicolon)) {
    parseStrayStatement();
    return false;
  }
  if (!Toks.is(Token::Identifier)) {
    SectionData Data;
    if (parseSectionData(Data))
      return true;
    if (TS)
      TS->emitSectionData(Data);
    return false;
  }
  StringRef Name;
  if (parseName(Name, "a label") ||
      P.expect(Token::Colon, "':' after the label"))
    return true;
  P.requireUnlessPermissive(Feature::SectionLabel, rangeOf(Name));
  if (auto [It, IsNew] = SectionNames.insert(Name); !IsNew)
    error("redeclaration", rangeOf(Name),
          quote(Name) + " is already a label of a section")
        .note(rangeOf(*It), "the earlier label is here");
  if (TS)
    TS->emitSectionLabel(Name);
  return false;
}

bool Parser::parseSectionData(SectionData &Data) {
  const char *Start = Toks.tok().Begin;
  StringRef Word = Toks.tok().text();
  Data.Bits = getDataBits(Word);
  if (uint8_t Count; !Data.Bits && Word.consume_front(".b8") &&
                     !Word.getAsInteger(10, Count) && Count)
    return parseByteFill(Data, Count);
  if (!Data.Bits)
    return P.expected("'.b8', '.b16', '.b32' or '.b64'");
  Toks.lex();

  if (!Toks.is(Token::Identifier) && !Toks.is(Token::DotWord)) {
    if (parseSectionNumbers(Data))
      return true;
  } else {
    bool IsLabel = Toks.is(Token::Identifier);
    if (parseLabelOrSection(Data.Label))
      return true;
    if (Data.Bits < 32)
      return error("section-data-width", rangeOf(Data.Label),
                   "the address of " + quote(Data.Label) +
                       " needs '.b32' or '.b64'");
    SMRange Operator = Toks.tok().range();
    if (Toks.consume(Token::Plus)) {
      P.requireUnlessPermissive(Feature::SectionOffset, Operator);
      if (parseOffset(Data.Offset))
        return true;
    } else if (IsLabel && Toks.consume(Token::Minus)) {
      P.requireUnlessPermissive(Feature::SectionDifference, Operator);
      Data.Subtrahend = Toks.tok().text();
      if (P.expect(Token::Identifier, "a label after '-'"))
        return true;
    }
    if (Toks.is(Token::Comma))
      return error("section-data-list", Toks.tok().range(),
                   "a label must stand alone on its line of data");
  }
  Data.Range = rangeFrom(Start);
  return false;
}

/// LLVM writes padding of four bytes of 255 as `.b84,255`.
bool Parser::parseByteFill(SectionData &Data, unsigned Count) {
  Token First = Toks.tok();
  Toks.lex();
  uint32_t Value = 0;
  if (P.refused("byte-fill", First.range(),
                quote(First.text()) + " is no type; list the " + Twine(Count) +
                    " bytes after '.b8'") ||
      (Toks.consume(Token::Comma) && parseNumber(Value, "a byte")))
    return true;
  Data.Range = rangeFrom(First.Begin);
  if (Value > UINT8_MAX)
    return error("number-out-of-range", Data.Range,
                 "'" + Twine(Value) + "' does not fit in 8 bits");
  SectionNumbers.assign(Count, Value);
  Data.Bits = 8;
  Data.Numbers = SectionNumbers;
  return false;
}

bool Parser::parseSectionNumbers(SectionData &Data) {
  SectionNumbers.clear();
  const uint64_t Max = maxUIntN(Data.Bits);
  bool SawNegative = false;
  do {
    const char *Start = Toks.tok().Begin;
    bool IsNegative = Toks.consume(Token::Minus);
    uint64_t Value = Toks.tok().Value;
    if (P.expect(Token::Integer, "a number"))
      return true;
    if (IsNegative && !std::exchange(SawNegative, true))
      P.requireUnlessPermissive(Feature::SectionNegative, rangeFrom(Start));
    // A .b32 that is too large is only cut.
    if (IsNegative ? Value > Max / 2 + 1 : Data.Bits < 32 && Value > Max)
      return error("number-out-of-range", rangeFrom(Start),
                   quote(Toks.textFrom(Start)) + " does not fit in " +
                       Twine(Data.Bits) + " bits");
    SectionNumbers.push_back((IsNegative ? -Value : Value) & Max);
  } while (Toks.consume(Token::Comma));
  Data.Numbers = SectionNumbers;
  return false;
}

bool Parser::parseDwarfLine() {
  StringRef Keyword(Toks.tok().Begin, StringRef("@@DWARF").size());
  Toks.lexAt(Keyword.end());
  if (P.require(Feature::DwarfLine, rangeOf(Keyword)))
    return true;
  if (!Toks.consumeWord(".section")) {
    SectionData Data;
    if (parseSectionData(Data))
      return true;
    if (SectionNames.empty())
      return error("misplaced-directive", Data.Range,
                   "'@@DWARF' data must follow an '@@DWARF .section'");
    if (TS)
      TS->emitDwarfData(Data);
    return false;
  }
  StringRef Name, Flags;
  if (parseSectionName(Name))
    return true;
  SectionNames.insert(Name);
  if (P.expect(Token::Comma, "','") ||
      parseString(Flags, "flags in double quotes") ||
      P.expect(Token::Comma, "','") || P.expect(Token::At, "'@progbits'"))
    return true;
  if (Toks.tok().Begin != Toks.getPreviousEnd() ||
      !Toks.consumeWord("progbits"))
    return P.expected("'@progbits'");
  if (TS)
    TS->emitDwarfSection(Name, Flags, rangeFrom(Keyword.begin()));
  return false;
}

//===----------------------------------------------------------------------===//
// Intermediate source
//===----------------------------------------------------------------------===//

bool Parser::parseIntermediateSource() {
  Token First = Toks.tok();
  P.requireWord(getInfo(Directive::DotIntermediateSource), First.range());
  Toks.lex();
  SmallVector<CodeBlock, 1> Blocks;
  // The text of a block is not PTX, so there is no telling where to go on.
  Stopped = P.expect(Token::LBrace, "'{'");
  while (!Stopped && (Blocks.empty() || !Toks.consume(Token::RBrace)))
    Stopped = parseCodeBlock(Blocks.emplace_back());
  if (TS && !Stopped)
    TS->emitIntermediateSource(Blocks, rangeFrom(First.Begin));
  return false;
}

bool Parser::parseCodeBlock(CodeBlock &Block) {
  const char *Start = Toks.tok().Begin;
  auto Expect = [&](StringRef Word, Token::TokenKind Next, const char *What) {
    return Toks.consumeWord(Word) ? P.expect(Next, What)
                                  : P.expected("'" + Word + "'");
  };
  if (Expect(".code_block", Token::LBrace, "'{'") ||
      Expect(".ir_name", Token::Colon, "':'") ||
      parseString(Block.IRName, "the name of a language in double quotes") ||
      Expect(".sourceFileName", Token::Colon, "':'"))
    return true;
  if (Block.IRName != "TileIR")
    P.reportUnknown("unknown-language", "intermediate language", Block.IRName,
                    {"TileIR"});
  SMRange Index = Toks.tok().range();
  if (parseNumber(Block.File, "the index of a file"))
    return true;
  if (!Files.contains(Block.File))
    error("undeclared-file", Index,
          "no earlier '.file' has the index " + Twine(Block.File));
  if (!Toks.isWord(".source_begin"))
    return P.expected("'.source_begin'");

  constexpr StringLiteral End = ".source_end";
  StringRef Rest(Toks.tok().End, P.Buffer.end() - Toks.tok().End);
  size_t Length = Rest.find(End);
  if (Length == StringRef::npos)
    return error("unterminated-source", Toks.tok().range(),
                 "this '.source_begin' has no '.source_end'");
  Block.Text = Rest.take_front(Length);
  Toks.lexAt(Block.Text.end() + End.size());
  if (P.expect(Token::RBrace, "'}'"))
    return true;
  Block.Range = rangeFrom(Start);
  return false;
}
