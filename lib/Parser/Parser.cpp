//===- Parser.cpp - The parser of PTX modules -----------------------------===//
//
// The loop over statements, and the choice of what reads each.
//
//===----------------------------------------------------------------------===//

#include "Parser.h"
#include "Grammar.h"
#include "Lexer/LineMarkers.h"
#include "Looks.h"
#include "Support/RepeatFilter.h"
#include "TargetParser.h"
#include "ptx/Streamer.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace ptx;

namespace {
/// Reports through a SourceMgr, and so through its handler if it has one.
class SourceMgrConsumer final : public DiagnosticConsumer {
public:
  explicit SourceMgrConsumer(SourceMgr &SM) : SM(SM) {}

  void handleDiagnostic(const Diagnostic &D) override {
    SmallVector<SMFixIt, 1> FixIts;
    for (const FixIt &Fix : D.FixIts)
      FixIts.emplace_back(Fix.Range, Fix.Text);
    SM.PrintMessage(D.Range.Start,
                    D.Level == Severity::Error ? SourceMgr::DK_Error
                                               : SourceMgr::DK_Warning,
                    D.Message, D.Range, FixIts);
    for (const DiagnosticNote &Note : D.Notes)
      SM.PrintMessage(Note.Range.Start, SourceMgr::DK_Note, Note.Message,
                      Note.Range);
  }

private:
  SourceMgr &SM;
};

/// Vets each diagnostic's advice, and leads from it to the sources that the
/// text was generated from.
class ModuleAnnotator final : public DiagnosticEngine::Annotator {
public:
  explicit ModuleAnnotator(ParseContext &P) : P(P), Markers(P.Buffer) {}

  void annotate(Diagnostic &D) override {
    P.Advice.advise(D);
    Markers.annotate(D);
    P.Actions.Debug.annotate(D);
  }

private:
  ParseContext &P;
  LineMarkers Markers;
};
} // namespace

/// Drops a byte order mark and trailing NULs, which checkBytes reports.
static StringRef trimBuffer(StringRef Buffer) {
  Buffer.consume_front("\xEF\xBB\xBF");
  return Buffer.rtrim('\0');
}

Parser::Parser(SourceMgr &SM, MCContext &Ctx, MCStreamer &Out,
               const MCAsmInfo &MAI, const ParserOptions &Options,
               DiagnosticEngine *Engine)
    : MCAsmParser(Ctx, Out, SM, MAI),
      OwnConsumer(Engine ? nullptr : std::make_unique<SourceMgrConsumer>(SM)),
      OwnEngine(Engine ? nullptr
                       : std::make_unique<DiagnosticEngine>(*OwnConsumer)),
      RawBuffer(SM.getMemoryBuffer(SM.getMainFileID())->getBuffer()),
      P(trimBuffer(RawBuffer), Ctx, Out, Engine ? *Engine : *OwnEngine,
        Options),
      STI(createSubtargetInfo()),
      Instructions(std::make_unique<ptx::TargetParser>(P, *STI, MII,
                                                       MCTargetOptions())) {
  P.IsExtension = [this](StringRef Name) { return Extensions.contains(Name); };
  setTargetParser(*Instructions);
  publishToken();
}

Parser::~Parser() = default;

std::unique_ptr<MCAsmParser> ptx::createAsmParser(SourceMgr &SM, MCContext &Ctx,
                                                  MCStreamer &Out,
                                                  const MCAsmInfo &MAI,
                                                  const ParserOptions &Options,
                                                  DiagnosticEngine *Diags) {
  return std::make_unique<Parser>(SM, Ctx, Out, MAI, Options, Diags);
}

bool Parser::Run(bool NoInitialTextSection, bool NoFinalize) {
  P.attachStreamer();
  P.Actions.startModule(/*IsWhole=*/true);
  P.Advice.allowTrials();
  RepeatFilter Once(P.Diags);
  ModuleAnnotator Annotator(P);
  P.Diags.setAnnotator(&Annotator);
  P.Stopped = checkBytes(P, RawBuffer) || parseHeader(P);
  parseStatements();
  finishModule();
  P.Diags.setAnnotator(nullptr);

  HadError = P.Actions.hasErrors();
  if (!HadError && !NoFinalize)
    Out.finish(P.Lex.tok().range().Start);
  return HadError;
}

void Parser::parseStatements() {
  if (SourceListener *Listener = P.Actions.Options.Listener)
    parseStatementsFor(*Listener);
  else
    while (P.goesOn())
      parseStatement();
  P.StatementStart = nullptr;
}

void Parser::finishModule() {
  if (P.inBody())
    P.closeUnfinishedBody(P.afterPrevious(), "the file ends here");
  P.Actions.finishModule(/*IsComplete=*/!P.Stopped);
}

void Parser::parseStatement() {
  const char *Start = P.StatementStart = P.Lex.tok().Begin;
  if (P.Lex.is(Token::DotWord))
    return parseDirective();
  if (!P.inBody())
    return parseStrayStatement();
  switch (P.Lex.tok().Kind) {
  case Token::Identifier:
    if (*P.Lex.tok().End == ':')
      return parseLabel(P);
    [[fallthrough]];
  case Token::At: {
    ParseStatus Status = Instructions->parseStatement();
    if (Status.isFailure())
      return P.Recover.skipStatement(Start);
    if (Status.isNoMatch()) {
      P.Lex.lexAt(Start);
      parseLabel(P);
    }
    return;
  }
  case Token::LBrace:
    return P.openBlock();
  case Token::RBrace:
    if (P.closeAtBrace())
      return;
    [[fallthrough]];
  default:
    return parseStrayStatement();
  }
}

/// Whatever is no directive, and in a body no instruction, label or brace.
void Parser::parseStrayStatement() {
  Token Tok = P.Lex.tok();
  if (StringRef(Tok.Begin, P.Buffer.end() - Tok.Begin).starts_with("@@DWARF")) {
    P.HeaderIsOver = true;
    if (parseDwarfLine(P))
      P.Recover.skipLine(Tok.Begin);
  } else if (Tok.is(Token::Identifier) && P.Lex.peek().is(Token::Colon)) {
    parseLabel(P);
  } else if (Tok.is(Token::Semicolon)) {
    P.Recover.skipStraySemicolon();
  } else if (Tok.is(Token::RBrace)) {
    P.Recover.skipStrayBrace();
  } else if (Tok.is(Token::Invalid)) {
    P.Recover.skipInvalidTokens();
  } else if (!P.Recover.skipMisorderedGuard()) {
    P.report(diag::ExpectedStatement, Tok.range(),
             Twine(P.inBody()
                       ? "expected an instruction, a label or a directive"
                       : "expected a directive at module scope") +
                 ", but found " + quote(Tok.text()));
    skipDeclaration(P, Tok.Begin);
  }
}

static bool parseKnownDirective(ParseContext &P, Directive D) {
  switch (D) {
  case Directive::DotLoc:
    return parseLoc(P);
  case Directive::DotLocIntermediate:
    return parseIntermediateLoc(P);
  case Directive::DotTarget:
    return parseTarget(P);
  case Directive::DotAddressSize:
    return parseAddressSize(P);
  case Directive::DotFile:
    return parseFile(P);
  case Directive::DotSection:
    return parseSection(P);
  case Directive::DotIntermediateSource:
    return parseIntermediateSource(P);
  case Directive::DotAlias:
    return parseAlias(P);
  case Directive::DotPragma:
    return parsePragma(P);
  default:
    return parseDeclaration(P, D);
  }
}

void Parser::parseDirective() {
  const char *Start = P.Lex.tok().Begin;
  StringRef Name = P.Lex.tok().text();
  if ((!Extensions.empty() || !DirectiveAliases.empty()) &&
      parseExtensionDirective(Name))
    return;

  Directive D = findDirective(Name);
  if (P.inBody() && D != Directive::DotLoc && looks::isOfModule(D))
    P.Recover.closeIfBodyIsOver();
  bool HeaderWasOver = P.HeaderIsOver;
  P.HeaderIsOver |= D != Directive::DotTarget &&
                    D != Directive::DotAddressSize && D != Directive::Unknown;
  unsigned Here = (P.inBody() ? InBody : AtModule) |
                  (P.HeaderIsOver ? 0U : unsigned(InHeader));
  if (D == Directive::Unknown || !(getInfo(D).Places & Here) ||
      D == Directive::DotVersion) {
    P.reportMisplaced(D, Here);
  } else if (!parseKnownDirective(P, D)) {
    return;
  }

  // A stray word in the header does not end it.
  P.HeaderIsOver = HeaderWasOver || D == Directive::DotAddressSize;
  switch (D) {
  case Directive::DotLoc:
  case Directive::DotLocIntermediate:
  case Directive::DotFile:
  case Directive::DotVersion:
  case Directive::DotTarget:
  case Directive::DotAddressSize:
    return P.Recover.skipLine(Start);
  case Directive::DotPragma:
  case Directive::DotAlias:
    return P.Recover.skipStatement(Start);
  default:
    return skipDeclaration(P, Start);
  }
}
