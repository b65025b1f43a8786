//===- Parser.h - The parser of PTX modules ---------------------*- C++ -*-===//
//
// The MCAsmParser. It reads one statement after another, and hands directives
// to the functions of Grammar.h and instructions to TargetParser.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_PARSER_H
#define PTX_LIB_PARSER_PARSER_H

#include "ParseContext.h"
#include "ptx/AsmParser.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCParser/MCAsmParser.h"

namespace ptx {

class TargetParser;

class Parser final : public llvm::MCAsmParser {
public:
  Parser(llvm::SourceMgr &SM, llvm::MCContext &Ctx, llvm::MCStreamer &Out,
         const llvm::MCAsmInfo &MAI, const ParserOptions &Options,
         DiagnosticEngine *Engine);
  ~Parser() override;

  bool Run(bool NoInitialTextSection, bool NoFinalize) override;

  // The steps of Run, for FragmentParser.
  ParseContext &getParseContext() { return P; }
  void parseStatements();
  void finishModule();

  /// Shows the current token to the helpers that MCAsmParser has.
  void publishToken();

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
  /// Listening.cpp.
  void parseStatementsFor(SourceListener &Listener);
  void parseStatement();
  void parseStrayStatement();
  void parseDirective();

  bool parseExtensionDirective(llvm::StringRef &Name);
  void placePendingErrors();

  /// Set if the caller gave no engine.
  std::unique_ptr<DiagnosticConsumer> OwnConsumer;
  std::unique_ptr<DiagnosticEngine> OwnEngine;
  /// All of the buffer, of which P has what can be PTX.
  llvm::StringRef RawBuffer;
  ParseContext P;
  std::unique_ptr<llvm::MCSubtargetInfo> STI;
  llvm::MCInstrInfo MII;
  std::unique_ptr<ptx::TargetParser> Instructions;
  llvm::StringMap<ExtensionDirectiveHandler> Extensions;
  llvm::StringMap<std::string> DirectiveAliases;
};

} // namespace ptx

#endif // PTX_LIB_PARSER_PARSER_H
