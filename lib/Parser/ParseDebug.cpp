//===- ParseDebug.cpp - Files and source positions ------------------------===//
//
// .file, .loc, and the intermediate source that a position can refer to. None
// of these directives ends with a semicolon.
//
//===----------------------------------------------------------------------===//

#include "Grammar.h"
#include "ptx/Streamer.h"

using namespace llvm;
using namespace ptx;

bool ptx::parseFile(ParseContext &P) {
  const char *Start = P.Lex.tok().Begin;
  SMRange Keyword = P.take();
  FileDirective File;
  if (P.parseNumber(File.Index, "the index of a file") ||
      P.parseString(File.Name, "a file name in double quotes"))
    return true;
  if (P.inBody())
    P.Actions.refused(diag::MisplacedDirective, Keyword,
                      "'.file' is allowed only at module scope");
  if (P.Lex.is(Token::String)) {
    P.Actions.refused(
        diag::FileDirectory, P.Lex.tok().range(),
        "'.file' takes one string; join the directory and the name");
    File.Directory = File.Name;
    P.parseString(File.Name, "a file name");
  }
  if (P.Lex.consume(Token::Comma)) {
    SMRange Timestamp = P.Lex.tok().range();
    if (P.parseNumber(File.Timestamp.emplace(), "a timestamp") ||
        (P.Lex.consume(Token::Comma) &&
         P.parseNumber(File.Size.emplace(), "the size of the file")))
      return true;
    P.Actions.require(Feature::FileTimestamp, Timestamp);
  }
  File.Range = P.rangeFrom(Start);
  P.Actions.Debug.addFile(File);
  if (P.TS)
    P.TS->emitFile(File);
  return false;
}

/// Called at the keyword before the position.
static bool parsePosition(ParseContext &P, DebugPosition &Position) {
  if (const char *End = P.Fast.scanPosition(P.Lex.tok().End, Position)) {
    P.Lex.lexAt(End);
    return false;
  }
  P.Lex.lex();
  return P.parseNumber(Position.File, "the index of a file") ||
         P.parseNumber(Position.Line, "a line number") ||
         P.parseNumber(Position.Column, "a column number");
}

static bool parseInlinedAt(ParseContext &P, LocDirective &Loc,
                           StringRef &Written) {
  Lexer &Lex = P.Lex;
  if (!Lex.consumeWord("function_name"))
    return P.expected("'function_name'");
  if (parseLabelOrSection(P, Loc.FunctionName) ||
      (Lex.consume(Token::Plus) &&
       parseSectionOffset(P, Loc.FunctionNameOffset)) ||
      P.expect(Token::Comma, "', inlined_at'"))
    return true;
  Token Keyword = Lex.tok();
  if (!Lex.isWord("inlined_at"))
    return P.expected("'inlined_at'");
  P.Actions.requireUnlessPermissive(Feature::InlinedLocation, Keyword.range());
  if (parsePosition(P, Loc.InlinedAt))
    return true;
  Written = Lex.textFrom(Keyword.End);
  return false;
}

bool ptx::parseLoc(ParseContext &P) {
  const char *Start = P.Lex.tok().Begin;
  LocDirective Loc;
  StringRef InlinedAt;
  if (parsePosition(P, Loc.Position) ||
      (P.Lex.consume(Token::Comma) && parseInlinedAt(P, Loc, InlinedAt)))
    return true;
  Loc.Range = P.rangeFrom(Start);
  P.Actions.Debug.addLoc(Loc, InlinedAt);
  if (P.TS)
    P.TS->emitLoc(Loc);
  return false;
}

bool ptx::parseIntermediateLoc(ParseContext &P) {
  Token First = P.Lex.tok();
  if (!P.Actions.require(Directive::DotLocIntermediate, First.range()) &&
      !P.Actions.Debug.locEndsAt(P.Lex.getPreviousEnd()))
    P.report(diag::MisplacedDirective, First.range(),
             "'.loc_intermediate' is allowed only right after a '.loc'");
  LocDirective Loc;
  Loc.IsIntermediate = true;
  if (parsePosition(P, Loc.Position))
    return true;
  Loc.Range = P.rangeFrom(First.Begin);
  P.Actions.Debug.addIntermediateLoc(Loc);
  if (P.TS)
    P.TS->emitLoc(Loc);
  return false;
}

static bool parseCodeBlock(ParseContext &P, CodeBlock &Block) {
  const char *Start = P.Lex.tok().Begin;
  auto Expect = [&](StringRef Word, Token::TokenKind Next, const char *What) {
    return P.Lex.consumeWord(Word) ? P.expect(Next, What)
                                   : P.expected("'" + Word + "'");
  };
  if (Expect(".code_block", Token::LBrace, "'{'") ||
      Expect(".ir_name", Token::Colon, "':'") ||
      P.parseString(Block.IRName, "the name of a language in double quotes") ||
      Expect(".sourceFileName", Token::Colon, "':'"))
    return true;

  SMRange Index = P.Lex.tok().range();
  if (P.parseNumber(Block.File, "the index of a file"))
    return true;
  P.Actions.Debug.checkCodeBlock(Block, Index);
  if (!P.Lex.isWord(".source_begin"))
    return P.expected("'.source_begin'");

  constexpr StringLiteral End = ".source_end";
  StringRef Rest(P.Lex.tok().End, P.Buffer.end() - P.Lex.tok().End);
  size_t Length = Rest.find(End);
  if (Length == StringRef::npos)
    return P.report(diag::UnterminatedSource, P.Lex.tok().range(),
                    "this '.source_begin' has no '.source_end'");
  Block.Text = Rest.take_front(Length);
  P.Lex.lexAt(Block.Text.end() + End.size());
  if (P.expect(Token::RBrace, "'}'"))
    return true;
  Block.Range = P.rangeFrom(Start);
  return false;
}

bool ptx::parseIntermediateSource(ParseContext &P) {
  const char *Start = P.Lex.tok().Begin;
  P.takeDirective(Directive::DotIntermediateSource);
  SmallVector<CodeBlock, 1> Blocks;
  // The text of a block is not PTX, so there is no telling where to go on.
  P.Stopped = P.expect(Token::LBrace, "'{'");
  while (!P.Stopped && (Blocks.empty() || !P.Lex.consume(Token::RBrace)))
    P.Stopped = parseCodeBlock(P, Blocks.emplace_back());
  if (P.TS && !P.Stopped)
    P.TS->emitIntermediateSource(Blocks, P.rangeFrom(Start));
  return false;
}
