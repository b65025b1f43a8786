//===- MCInterface.cpp - MCAsmParser's interface --------------------------===//
//
// What an MCAsmParserExtension calls. The inherited helpers read the base
// lexer's current token, so each routine here that moves our lexer publishes
// its token there. The parser's own code never does, and so pays nothing.
//
// A semicolon is published as EndOfStatement, and a dotted word as an
// Identifier.
//
//===----------------------------------------------------------------------===//

#include "Parser.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace ptx;

static AsmToken toAsmToken(const Token &Tok) {
  // Invalid must not become AsmToken::Error, on which MCAsmParser::Error would
  // run the base lexer. No valid token is a BackSlash.
  static constexpr AsmToken::TokenKind Kinds[] = {
      AsmToken::Eof,          AsmToken::BackSlash,      AsmToken::Identifier,
      AsmToken::Identifier,   AsmToken::Integer,        AsmToken::Real,
      AsmToken::Real,         AsmToken::String,         AsmToken::Identifier,
      AsmToken::Comma,        AsmToken::EndOfStatement, AsmToken::Colon,
      AsmToken::LParen,       AsmToken::RParen,         AsmToken::LBrac,
      AsmToken::RBrac,        AsmToken::LCurly,         AsmToken::RCurly,
      AsmToken::At,           AsmToken::Question,       AsmToken::Plus,
      AsmToken::Minus,        AsmToken::Star,           AsmToken::Slash,
      AsmToken::Percent,      AsmToken::Tilde,          AsmToken::Caret,
      AsmToken::Amp,          AsmToken::AmpAmp,         AsmToken::Pipe,
      AsmToken::PipePipe,     AsmToken::Exclaim,        AsmToken::ExclaimEqual,
      AsmToken::Equal,        AsmToken::EqualEqual,     AsmToken::Less,
      AsmToken::LessEqual,    AsmToken::LessLess,       AsmToken::Greater,
      AsmToken::GreaterEqual, AsmToken::GreaterGreater};
  static_assert(std::size(Kinds) == Token::GreaterGreater + 1);
  return {Kinds[Tok.Kind], Tok.text(),
          Tok.is(Token::Integer) ? int64_t(Tok.Value) : 0};
}

AsmToken ptx::peekToken(MCAsmParser &Parser) {
  const SourceMgr &SM = Parser.getSourceManager();
  const char *From = Parser.getTok().getString().end();
  const char *End = SM.getMemoryBuffer(SM.getMainFileID())->getBufferEnd();
  return toAsmToken(Lexer(StringRef(From, End - From).rtrim('\0')).tok());
}

void Parser::publishToken() {
  // With a position, a stray call of AsmLexer::peekTok is safe.
  Lexer.setBuffer(RawBuffer, P.Lex.tok().End);
  // AsmLexer has no other way to replace its token without lexing.
  const_cast<AsmToken &>(Lexer.getTok()) = toAsmToken(P.Lex.tok());
}

/// TokError takes its location from the base lexer, which has none.
void Parser::placePendingErrors() {
  for (MCPendingError &Pending : PendingErrors)
    if (!Pending.Loc.isValid())
      Pending.Loc = P.Lex.tok().range().Start;
}

const AsmToken &Parser::Lex() {
  placePendingErrors();
  if (P.Lex.is(Token::Invalid))
    ptx::Lexer::diagnose(P.Lex.tok(), P.Diags);
  P.Lex.lex();
  publishToken();
  return getTok();
}

void Parser::addDirectiveHandler(StringRef Name,
                                 ExtensionDirectiveHandler Handler) {
  Extensions[Name] = Handler;
}

void Parser::addAliasForDirective(StringRef Name, StringRef Alias) {
  DirectiveAliases[Name] = Alias.str();
}

/// Returns whether an extension took the statement. If not, \p Name becomes the
/// directive of which it is an alias, if any.
bool Parser::parseExtensionDirective(StringRef &Name) {
  Token First = P.Lex.tok();
  if (auto Alias = DirectiveAliases.find(Name); Alias != DirectiveAliases.end())
    Name = Alias->second;
  auto It = Extensions.find(Name);
  if (It == Extensions.end())
    return false;

  auto [Extension, Handler] = It->second;
  unsigned ErrorsBefore = P.Diags.getNumErrors();
  Lex();
  bool Failed = Handler(Extension, First.text(), First.range().Start);
  placePendingErrors();
  Failed |= printPendingErrors();
  if (!Failed)
    return true;
  if (P.Diags.getNumErrors() == ErrorsBefore)
    P.report(diag::Extension, First.range(),
             "invalid " + quote(Name) + " directive");
  if (P.Lex.getPreviousEnd()[-1] != ';')
    P.Recover.skipStatement(First.Begin);
  return true;
}

static SMRange getRange(SMLoc Loc, SMRange Range) {
  return {Loc, Range.isValid() && Range.End.getPointer() > Loc.getPointer()
                   ? Range.End
                   : Loc};
}

/// MC gives a note after its error, and the engine takes the two together.
void Parser::Note(SMLoc Loc, const Twine &Message, SMRange Range) {
  if (!hasPendingError()) {
    Warning(Loc, Message, Range);
    return;
  }
  placePendingErrors();
  MCPendingError Last = PendingErrors.pop_back_val();
  printPendingErrors();
  P.report(diag::Extension, getRange(Last.Loc, Last.Range), Last.Msg)
      .note(getRange(Loc, Range), Message);
}

bool Parser::Warning(SMLoc Loc, const Twine &Message, SMRange Range) {
  return P.Diags.report(Severity::Warning, diag::Extension,
                        getRange(Loc, Range), Message);
}

bool Parser::printError(SMLoc Loc, const Twine &Message, SMRange Range) {
  return P.report(diag::Extension, getRange(Loc, Range), Message);
}

bool Parser::parseIdentifier(StringRef &Name) {
  if (!getTok().is(AsmToken::Identifier))
    return true;
  Name = P.Lex.tok().text();
  Lex();
  return false;
}

StringRef Parser::parseStringToEndOfStatement() {
  const char *Start = P.Lex.tok().Begin;
  while (!P.Lex.is(Token::Semicolon) && !P.Lex.is(Token::Eof))
    Lex();
  return P.Lex.tok().Begin == Start ? "" : P.Lex.textFrom(Start);
}

/// PTX's strings have no escapes.
bool Parser::parseEscapedString(std::string &Data) {
  if (check(!P.Lex.is(Token::String), "expected a string"))
    return true;
  Data = getTok().getStringContents().str();
  Lex();
  return false;
}

bool Parser::parseAngleBracketString(std::string &) {
  return TokError("PTX has no strings in angle brackets");
}

void Parser::eatToEndOfStatement() {
  parseStringToEndOfStatement();
  if (P.Lex.is(Token::Semicolon))
    Lex();
}

bool Parser::parseAbsoluteExpression(int64_t &Result) {
  placePendingErrors();
  bool Failed = P.parseInteger(Result);
  publishToken();
  return Failed;
}

/// An integer constant expression.
bool Parser::parseExpression(const MCExpr *&Result, SMLoc &End) {
  int64_t Value = 0;
  if (parseAbsoluteExpression(Value))
    return true;
  Result = MCConstantExpr::create(Value, Ctx);
  End = SMLoc::getFromPointer(P.Lex.getPreviousEnd());
  return false;
}

bool Parser::parsePrimaryExpr(const MCExpr *&Result, SMLoc &End,
                              AsmTypeInfo *) {
  if (parseOptionalToken(AsmToken::LParen))
    return parseParenExpression(Result, End);
  int64_t Value = 0;
  End = getTok().getEndLoc();
  if (parseIntToken(Value))
    return true;
  Result = MCConstantExpr::create(Value, Ctx);
  return false;
}

/// The '(' has been read.
bool Parser::parseParenExpression(const MCExpr *&Result, SMLoc &End) {
  if (parseExpression(Result, End))
    return true;
  End = getTok().getEndLoc();
  return parseRParen();
}

bool Parser::parseMSInlineAsm(std::string &, unsigned &, unsigned &,
                              SmallVectorImpl<std::pair<void *, bool>> &,
                              SmallVectorImpl<std::string> &,
                              SmallVectorImpl<std::string> &,
                              const MCInstrInfo *, MCInstPrinter *,
                              MCAsmParserSemaCallback &) {
  return printError({}, "PTX has no MS-style inline assembly", {});
}
