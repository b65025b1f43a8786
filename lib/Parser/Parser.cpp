//===- Parser.cpp - The parser of PTX modules -----------------------------===//
//
// The loop over statements, blocks, and the tokens that many directives share.
//
//===----------------------------------------------------------------------===//

#include "Parser.h"
#include "TargetParser.h"
#include "ptx/Limits.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCSectionELF.h"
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
      P(trimBuffer(RawBuffer), Ctx, Engine ? *Engine : *OwnEngine, Options),
      STI(createSubtargetInfo()),
      Instructions(std::make_unique<ptx::TargetParser>(P, Out, *STI, MII,
                                                       MCTargetOptions())) {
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
  TS = static_cast<TargetStreamer *>(Out.getTargetStreamer());
  // MCStreamer::emitLabel needs a section, though PTX has none.
  if (!TS && !Out.getCurrentSection().first)
    Out.switchSection(Ctx.getELFSection(".text", ELF::SHT_PROGBITS,
                                        ELF::SHF_ALLOC | ELF::SHF_EXECINSTR));

  EarlierErrors = P.Diags.getNumErrors();
  P.Diags.setAnnotator(this);
  Stopped = checkBytes() || parseHeader();
  while (!Toks.is(Token::Eof) && !Stopped && !P.Diags.reachedErrorLimit())
    parseStatement();
  Stopped |= P.Diags.reachedErrorLimit();
  finishModule();
  P.Diags.setAnnotator(nullptr);

  HadError = hasErrors();
  if (!HadError && !NoFinalize)
    Out.finish(Toks.tok().range().Start);
  return HadError;
}

void Parser::finishModule() {
  if (inBody())
    closeUnfinishedFunction(rangeOf(StringRef(Toks.getPreviousEnd(), 0)),
                            "the file ends here");
  // An error may have hidden what these look for.
  if (hasErrors())
    return;
  checkFunctionsAreDefined();
  checkDebugInformation();
}

void Parser::parseStatement() {
  const char *Start = Toks.tok().Begin;
  if (Toks.is(Token::DotWord))
    return parseDirective();
  if (!inBody())
    return parseStrayStatement();
  switch (Toks.tok().Kind) {
  case Token::Identifier:
  case Token::At: {
    ParseStatus Status = Instructions->parseStatement();
    if (Status.isFailure())
      return skipStatement(Start);
    if (Status.isNoMatch()) {
      Toks.lexAt(Start);
      parseLabel();
    }
    return;
  }
  case Token::LBrace:
    return openBlock();
  case Token::RBrace:
    Toks.lex();
    return closeBlock(SMLoc::getFromPointer(Start));
  default:
    return parseStrayStatement();
  }
}

/// Whatever is no directive, and in a body no instruction, label or brace.
void Parser::parseStrayStatement() {
  Token Tok = Toks.tok();
  if (StringRef(Tok.Begin, P.Buffer.end() - Tok.Begin).starts_with("@@DWARF")) {
    HeaderIsOver = true;
    if (parseDwarfLine())
      skipLine(Tok.Begin);
  } else if (Tok.is(Token::Identifier) && Toks.peek().is(Token::Colon)) {
    parseLabel();
  } else if (Tok.is(Token::Semicolon)) {
    error("empty-statement", Tok.range(),
          "this ';' ends no statement; remove it")
        .fixIt(Tok.range(), "");
    Toks.lex();
  } else if (Tok.is(Token::RBrace)) {
    error("unmatched-brace", Tok.range(), "this '}' closes nothing");
    Toks.lex();
  } else if (Tok.is(Token::Invalid)) {
    ptx::Lexer::diagnose(Tok, P.Diags);
    do
      Toks.lex();
    while (Toks.is(Token::Invalid) && !Toks.isFirstOnLine());
  } else {
    error("expected-statement", Tok.range(),
          Twine(inBody() ? "expected an instruction, a label or a directive"
                         : "expected a directive at module scope") +
              ", but found " + quote(Tok.text()));
    skipDeclaration(Tok.Begin);
  }
}

void Parser::parseDirective() {
  const char *Start = Toks.tok().Begin;
  StringRef Name = Toks.tok().text();
  if ((!Extensions.empty() || !DirectiveAliases.empty()) &&
      parseExtensionDirective(Name))
    return;

  Directive D = findDirective(Name);
  HeaderIsOver |= D != Directive::DotTarget && D != Directive::DotAddressSize &&
                  D != Directive::Unknown;
  unsigned Here =
      (inBody() ? InBody : AtModule) | (HeaderIsOver ? 0U : unsigned(InHeader));
  if (D == Directive::Unknown || !(getInfo(D).Places & Here) ||
      D == Directive::DotVersion) {
    reportMisplaced(D, Here);
  } else if (!parseKnownDirective(D)) {
    return;
  }

  switch (D) {
  case Directive::DotLoc:
  case Directive::DotLocIntermediate:
  case Directive::DotFile:
  case Directive::DotVersion:
  case Directive::DotTarget:
  case Directive::DotAddressSize:
    return skipLine(Start);
  case Directive::DotPragma:
  case Directive::DotAlias:
    return skipStatement(Start);
  default:
    return skipDeclaration(Start);
  }
}

bool Parser::parseKnownDirective(Directive D) {
  switch (D) {
  case Directive::DotLoc:
    return parseLoc();
  case Directive::DotLocIntermediate:
    return parseIntermediateLoc();
  case Directive::DotTarget:
    return parseTarget();
  case Directive::DotAddressSize:
    return parseAddressSize();
  case Directive::DotFile:
    return parseFile();
  case Directive::DotSection:
    return parseSection();
  case Directive::DotIntermediateSource:
    return parseIntermediateSource();
  case Directive::DotAlias:
    return parseAlias();
  case Directive::DotPragma: {
    const char *Start = Toks.tok().Begin;
    SmallVector<StringRef, 2> Strings;
    if (parsePragma(Strings))
      return true;
    if (TS)
      TS->emitPragma(Strings, rangeFrom(Start));
    return false;
  }
  default:
    return parseDeclaration();
  }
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

/// Reports that the current token is no directive that can stand \p Here.
bool Parser::reportMisplaced(Directive D, unsigned Here) {
  StringRef Word = Toks.tok().text();
  if (D != Directive::Unknown)
    return error("misplaced-directive", rangeOf(Word),
                 quote(Word) + " is allowed " + describePlaces(D));
  if (findType(Word) != Type::None || Word == ".v2" || Word == ".v4")
    return error("missing-state-space", rangeOf(Word),
                 "a declaration needs a state space, such as '.reg' or "
                 "'.global', before " +
                     quote(Word));
  if (Word == ".sreg")
    return error("invalid-state-space", rangeOf(Word),
                 "special registers are predefined and cannot be declared");
  if (Toks.peek().is(Token::Colon))
    return error("dot-in-name", rangeOf(Word), "a label cannot start with '.'")
        .fixIt(rangeOf(Word.take_front()), "$");
  SmallVector<StringRef, 32> Choices;
  for (const DirectiveInfo &Info : getDirectives())
    if (Info.Places & Here)
      Choices.push_back(Info.Text);
  return P.reportUnknown("unknown-directive", "directive", Word, Choices);
}

void Parser::openBlock() {
  SMRange Brace = Toks.tok().range();
  if (OpenBraces.size() == limits::BlockDepth) {
    Stopped = error("blocks-too-deep", Brace,
                    "blocks are nested more than " + Twine(limits::BlockDepth) +
                        " deep");
    return;
  }
  Toks.lex();
  OpenBraces.push_back(Brace.Start);
  P.Symbols.enterScope();
  if (TS)
    TS->emitScopeStart(Brace.Start);
}

void Parser::closeBlock(SMLoc Brace) {
  bool EndsFunction = OpenBraces.size() == 1;
  if (EndsFunction)
    finishFunction();
  if (TS)
    EndsFunction ? TS->emitFunctionEnd(Brace) : TS->emitScopeEnd(Brace);
  OpenBraces.pop_back();
  P.Symbols.leaveScope();
  if (!EndsFunction)
    return;
  P.Symbols.endFunction();
  P.CurrentFunction = nullptr;
  Locs.clear();
}

void Parser::closeUnfinishedFunction(SMRange Where, const Twine &Found) {
  if (InForeignBody) {
    Stopped =
        Stopped || error("misplaced-directive", Where,
                         "a function cannot be defined in the body of another");
    return;
  }
  Locs.clear();
  if (!Stopped)
    error("unclosed-brace", Where,
          "expected '}' to end " + quote(P.CurrentFunction->Name) + ", but " +
              Found)
        .note(rangeOf(StringRef(OpenBraces.back().getPointer(), 1)),
              "this '{' is not closed");
  while (inBody())
    closeBlock(Where.Start);
}

bool Parser::parseName(StringRef &Name, const char *What) {
  if (!Toks.is(Token::Identifier))
    return P.expected(What);
  Name = Toks.tok().text();
  Toks.lex();
  if (*Name.end() == '.' &&
      findDirective(Toks.tok().text()) == Directive::Unknown) {
    // The name is taken up to its first dot, which is how operands read it.
    return P.reportDotInName(Name.begin());
  }
  if (Name == "WARP_SZ" || Name == "function_name" || Name == "inlined_at")
    error("reserved-name", rangeOf(Name),
          quote(Name) + " is a reserved word and cannot be a name");
  if (Name.size() > limits::NameBytes)
    error("name-too-long", rangeOf(Name),
          "this name is longer than " + Twine(limits::NameBytes) + " bytes");
  return false;
}

bool Parser::parseString(StringRef &Text, const char *What) {
  if (!Toks.is(Token::String))
    return P.expected(What);
  Text = Toks.tok().text().drop_front().drop_back();
  Toks.lex();
  return false;
}

bool Parser::parseNumber(uint64_t &Value, const char *What) {
  if (Toks.is(Token::Integer))
    Value = Toks.tok().Value;
  else if (Toks.isWord("WARP_SZ"))
    Value = WarpSize;
  else
    return P.expected(What);
  Toks.lex();
  if (Toks.tok().Kind < Token::Plus || Toks.tok().Kind > Token::Pipe)
    return false;
  return error("expression-not-allowed", Toks.tok().range(),
               Twine(What) + " must be one number, not an expression");
}

bool Parser::parseNumber(uint32_t &Value, const char *What) {
  SMRange Range = Toks.tok().range();
  uint64_t Wide = 0;
  if (parseNumber(Wide, What))
    return true;
  Value = Wide;
  return Value != Wide && error("number-out-of-range", Range,
                                Twine(What) + " must fit in 32 bits");
}

bool Parser::reportRedeclaration(StringRef Name, const Symbol &Previous) {
  return !Previous.IsInvalid &&
         error("redeclaration", rangeOf(Name),
               quote(Name) + " is already declared in this scope")
             .note(rangeOf(Previous.Name), "the earlier declaration is here");
}
