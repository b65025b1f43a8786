//===- Parser.h - The parser of PTX modules ---------------------*- C++ -*-===//
//
// Reads one statement after another, in a single loop that keeps the open
// blocks on a stack. It parses directives itself, and hands instructions to
// TargetParser.
//
// A function that returns bool returns true if an error left the lexer inside
// the statement. An error after which parsing can go on is only reported.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_PARSER_H
#define PTX_LIB_PARSER_PARSER_H

#include "ParseContext.h"
#include "ptx/Directives.h"
#include "ptx/SpecialRegisters.h"
#include "ptx/Streamer.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCParser/MCAsmParser.h"

namespace ptx {

class OuterNames;
class TargetParser;
struct FragmentPlace;

class Parser final : public llvm::MCAsmParser,
                     private DiagnosticEngine::Annotator {
public:
  Parser(llvm::SourceMgr &SM, llvm::MCContext &Ctx, llvm::MCStreamer &Out,
         const llvm::MCAsmInfo &MAI, const ParserOptions &Options,
         DiagnosticEngine *Engine);
  ~Parser() override;

  bool Run(bool NoInitialTextSection, bool NoFinalize) override;

  /// The first .version, or 0, and the first architecture of a .target.
  unsigned getVersion() const { return FirstVersion; }
  std::optional<Target> getTarget() const { return FirstTarget; }
  const Environment &getEnvironment() const { return P.Env; }

  // In place of Run, for FragmentParser: Fragment.cpp.
  void startFragments(const FragmentPlace &Where);
  void parseFragment(llvm::StringRef Text);
  void finishFragments(OuterNames *Names);
  RegisterTable &getRegisters() { return P.Symbols.getRegisters(); }

  // The rest of MC's interface, which is for extensions: MCInterface.cpp.
  void addDirectiveHandler(llvm::StringRef Name,
                           ExtensionDirectiveHandler Handler) override;
  void addAliasForDirective(llvm::StringRef Name,
                            llvm::StringRef Alias) override;
  const llvm::AsmToken &Lex() override;
  void Note(llvm::SMLoc Loc, const llvm::Twine &Message,
            llvm::SMRange Range) override;
  bool Warning(llvm::SMLoc Loc, const llvm::Twine &Message,
               llvm::SMRange Range) override;
  bool printError(llvm::SMLoc Loc, const llvm::Twine &Message,
                  llvm::SMRange Range) override;
  bool parseIdentifier(llvm::StringRef &Name) override;
  llvm::StringRef parseStringToEndOfStatement() override;
  bool parseEscapedString(std::string &Data) override;
  bool parseAngleBracketString(std::string &Data) override;
  void eatToEndOfStatement() override;
  bool parseExpression(const llvm::MCExpr *&Result, llvm::SMLoc &End) override;
  bool parsePrimaryExpr(const llvm::MCExpr *&Result, llvm::SMLoc &End,
                        llvm::AsmTypeInfo *) override;
  bool parseParenExpression(const llvm::MCExpr *&Result,
                            llvm::SMLoc &End) override;
  bool parseAbsoluteExpression(int64_t &Result) override;
  /// PTX has no current section.
  bool checkForValidSection() override { return false; }
  // Nor has it MS-style inline assembly.
  void setParsingMSInlineAsm(bool) override {}
  bool isParsingMSInlineAsm() override { return false; }
  bool parseMSInlineAsm(std::string &, unsigned &, unsigned &,
                        llvm::SmallVectorImpl<std::pair<void *, bool>> &,
                        llvm::SmallVectorImpl<std::string> &,
                        llvm::SmallVectorImpl<std::string> &,
                        const llvm::MCInstrInfo *, llvm::MCInstPrinter *,
                        llvm::MCAsmParserSemaCallback &) override;

private:
  using Lifetime = SymbolTable::Lifetime;
  using SymbolKind = Symbol::SymbolKind;
  using ParamRole = Symbol::ParamRole;

  bool hasErrors() const { return P.Diags.getNumErrors() != EarlierErrors; }
  bool inBody() const { return !OpenBraces.empty(); }
  Lifetime getLifetime() const {
    return inBody() ? Lifetime::Function : Lifetime::Module;
  }
  llvm::SMRange rangeFrom(const char *Begin) const {
    return rangeOf(Toks.textFrom(Begin));
  }
  DiagnosticBuilder error(llvm::StringLiteral Kind, llvm::SMRange Range,
                          const llvm::Twine &Message) {
    return P.Diags.error(Kind, Range, Message);
  }

  // Statements and small parts of them: Parser.cpp.
  void parseStatement();
  void parseStrayStatement();
  void parseDirective();
  bool parseKnownDirective(Directive D);
  bool reportMisplaced(Directive D, unsigned Here);
  void openBlock();
  void closeBlock(llvm::SMLoc Brace);
  void closeUnfinishedFunction(llvm::SMRange Where, const llvm::Twine &Found);
  void finishModule();
  bool parseName(llvm::StringRef &Name, const char *What);
  bool parseString(llvm::StringRef &Text, const char *What);
  /// One integer literal or WARP_SZ, where PTX takes no expression.
  bool parseNumber(uint64_t &Value, const char *What);
  bool parseNumber(uint32_t &Value, const char *What);
  /// Reports a clash of \p Name with \p Previous.
  bool reportRedeclaration(llvm::StringRef Name, const Symbol &Previous);

  // After an error: Recovery.cpp.
  void skipStatement(const char *Start);
  void skipLine(const char *Start);
  void skipDeclaration(const char *Start);
  void declareInvalid(llvm::StringRef Name, bool IsRange);

  // The start of the file, targets and pragmas: ParseHeader.cpp.
  bool checkBytes();
  bool parseHeader();
  bool parseVersion();
  bool parseTarget();
  void setArchitecture(Target T, llvm::SMRange Range);
  void parseTargetWord(llvm::StringRef Word);
  bool parseAddressSize();
  bool parsePragma(llvm::SmallVectorImpl<llvm::StringRef> &Strings);
  void checkPragma(llvm::StringRef Text);

  // Variables: ParseVariable.cpp.
  bool parseDeclaration();
  bool parseVariables(const char *Start, Linkage Link);
  bool parseSpecifiers(Variable &Var);
  bool parseType(Variable &Var);
  bool checkType(const Variable &Var, llvm::SMRange Range);
  bool parseAlignment(uint32_t &Alignment);
  bool parseAttributes(Variable &Var);
  bool parseUnified(std::optional<UnifiedId> &Id);
  bool parseBank(Variable &Var);
  bool parseDeclarator(Variable &Var);
  bool parseDimensions(Variable &Var, Lifetime L, bool IsParameter);
  bool checkPlacement(Variable &Var);
  bool checkStorage(const Variable &Var);
  void declareVariable(Variable &Var);
  bool checkNotPredefined(llvm::StringRef Name);

  // Initialisers: ParseInitializer.cpp.
  bool parseInitializer(Variable &Var);
  bool parseInitialPart(const Variable &Var, unsigned Level, uint64_t &Count);
  bool parseInitialValue(const Variable &Var);
  bool parseInitialAddress(const Variable &Var, InitializerItem &Item);
  bool parseInitialNumber(const Variable &Var, InitializerItem &Item);
  bool parseInitialField(const Variable &Var);

  // Functions: ParseFunction.cpp.
  bool parseFunction(const char *Start, Linkage Link);
  bool parseFunctionHeader(Function &F);
  bool parseParameters(Callable &C, ParamRole Role, Lifetime L);
  bool parseParameter(Variable &Var, const Callable &C, Lifetime L);
  bool parsePointerAttribute(Variable &Var);
  bool checkParameter(const Variable &Var, const Callable &C, bool IsLast);
  bool parseFunctionDirectives(Callable &C, Place Here, Lifetime L);
  bool parseFunctionDirective(Directive D, FunctionDirective &Result,
                              Lifetime L);
  bool parseLanguage(FunctionDirective::Argument &Arg);
  void checkFunctionDirectives(const Callable &C);
  void startFunction(Function &F);
  void addKernelParameter(const Variable &Var);
  void checkKernelParameterBytes();
  void finishFunction();

  // Declarations of one name against one another: Linkage.cpp.
  void redeclareVariable(const Variable &Var, Symbol &Previous);
  void declareFunction(Function &F);
  bool checkSameSignature(const Function &F, const Function &Other,
                          llvm::SMRange Range);
  void checkRedeclaration(const Function &F, const Function &First);
  bool parseAlias();
  const Function *parseAliasName();
  void checkFunctionsAreDefined();

  // Labels, and what they can name: ParseLabel.cpp.
  void parseLabel();
  void declareLabel(Symbol &Label);
  bool parseCallPrototype(Callable &Prototype);
  bool parseTargetList(TargetList &List);
  bool parseBranchTargets(llvm::SmallVectorImpl<const Symbol *> &Targets);

  // Debug information: ParseDebug.cpp.
  bool parseFile();
  bool parseLoc();
  bool parseIntermediateLoc();
  bool parsePosition(DebugPosition &Position);
  bool parseInlinedAt(LocDirective &Loc);
  bool parseSection();
  bool parseSectionName(llvm::StringRef &Name);
  bool parseLabelOrSection(llvm::StringRef &Name);
  bool parseOffset(uint64_t &Offset);
  void scanByteLines();
  bool parseSectionLine();
  bool parseSectionData(SectionData &Data);
  bool parseByteFill(SectionData &Data, unsigned Count);
  bool parseSectionNumbers(SectionData &Data);
  bool parseDwarfLine();
  bool parseIntermediateSource();
  bool parseCodeBlock(CodeBlock &Block);
  void checkDebugInformation();
  void annotate(Diagnostic &D) override;

  // Extensions: MCInterface.cpp.
  bool parseExtensionDirective(llvm::StringRef &Name);
  void publishToken();
  void placePendingErrors();

  /// Set if the caller gave no engine.
  std::unique_ptr<DiagnosticConsumer> OwnConsumer;
  std::unique_ptr<DiagnosticEngine> OwnEngine;
  /// All of the buffer, of which P has what can be PTX.
  llvm::StringRef RawBuffer;
  ParseContext P;
  ptx::Lexer &Toks = P.Lex;
  /// Null if the streamer has none.
  TargetStreamer *TS = nullptr;
  std::unique_ptr<llvm::MCSubtargetInfo> STI;
  llvm::MCInstrInfo MII;
  std::unique_ptr<ptx::TargetParser> Instructions;
  llvm::StringMap<ExtensionDirectiveHandler> Extensions;
  llvm::StringMap<std::string> DirectiveAliases;
  /// Those that the engine had counted before this parse.
  unsigned EarlierErrors = 0;
  /// Set by an error after which nothing more can be said.
  bool Stopped = false;

  // The module.
  unsigned FirstVersion = 0;
  std::optional<Target> FirstTarget;
  /// The words of .target that said so, or empty.
  llvm::StringRef TextureMode, DebugOption;
  bool HeaderIsOver = false;
  uint64_t ConstantBytes = 0;
  uint64_t LabelsInRanges = 0;
  /// The first declarations of the functions that need a body.
  std::vector<const Function *> AwaitedFunctions;
  struct AliasInfo {
    const Function *Aliasee;
    llvm::SMRange Range;
  };
  llvm::MapVector<const Function *, AliasInfo> Aliases;

  // The current function.
  std::vector<llvm::SMLoc> OpenBraces;
  uint64_t KernelParameterBytes = 0;
  /// The input is fragments of a body that starts and ends elsewhere.
  bool InForeignBody = false;

  // Debug information.
  struct PlacedLoc {
    const char *End;
    DebugPosition Position;
  };
  /// Those of the current function.
  std::vector<PlacedLoc> Locs;
  llvm::DenseSet<std::pair<uint64_t, uint64_t>> SeenPositions;
  /// By index, the first directive that declares or uses each file.
  llvm::MapVector<uint64_t, llvm::SMRange> Files, UsedFiles;
  /// The labels and names of sections.
  llvm::DenseSet<llvm::StringRef> SectionNames;
  /// The first use of each `function_name`.
  llvm::SetVector<llvm::StringRef> InlinedNames;

  // Scratch space.
  llvm::SmallVector<uint8_t, 0> InitializerBytes;
  llvm::SmallVector<uint64_t, 0> SectionNumbers;
};

} // namespace ptx

#endif // PTX_LIB_PARSER_PARSER_H
