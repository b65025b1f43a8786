//===- TargetParser.h - The parser of PTX instructions ----------*- C++ -*-===//
//
// The MCTargetAsmParser. It reads one instruction, has Sema choose its form,
// and emits the MCInst. The custom parsers that the records name are declared
// by generated code, and defined in ParseOperand.cpp.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_TARGETPARSER_H
#define PTX_LIB_PARSER_TARGETPARSER_H

#include "ParseContext.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"

namespace ptx {

class TargetParser final : public llvm::MCTargetAsmParser {
public:
  /// \p MCOptions is copied. The others must outlive the parser.
  TargetParser(ParseContext &P, const llvm::MCSubtargetInfo &STI,
               const llvm::MCInstrInfo &MII,
               const llvm::MCTargetOptions &MCOptions)
      : MCTargetAsmParser(MCOptions, STI, MII), P(P) {}

  /// Parses an instruction from its guard or opcode to its semicolon. Fails if
  /// an error left the lexer inside the statement. NoMatch says that it is a
  /// label.
  llvm::ParseStatus parseStatement();

  // MC's interface, which keeps operands on the heap: MCTargetInterface.cpp.
  bool parseRegister(llvm::MCRegister &Reg, llvm::SMLoc &Start,
                     llvm::SMLoc &End) override;
  llvm::ParseStatus tryParseRegister(llvm::MCRegister &Reg, llvm::SMLoc &Start,
                                     llvm::SMLoc &End) override;
  bool parseInstruction(llvm::ParseInstructionInfo &Info, llvm::StringRef Name,
                        llvm::SMLoc NameLoc, llvm::OperandVector &Ops) override;
  bool matchAndEmitInstruction(llvm::SMLoc Loc, unsigned &Opcode,
                               llvm::OperandVector &Ops, llvm::MCStreamer &Out,
                               uint64_t &ErrorInfo, bool InlineAsm) override;
  /// Only MS-style inline assembly calls this, and PTX has none.
  void convertToMapAndConstraints(unsigned,
                                  const llvm::OperandVector &) override {}

private:
#define GET_PARSER_DECLS
#include "ptx/GenOperandMethods.inc"

  // The steps of a statement.
  /// Like parseStatement, but only fills Inst, and stops at the semicolon.
  llvm::ParseStatus read();
  bool parseGuard();
  llvm::ParseStatus parseOpcode();
  bool parseOperands(const char *Next);
  bool parsePosition(unsigned Parsers);

  // After an opcode that fits no form: BadOpcode.cpp.
  bool hasGoodOpcode() const { return !Inst.Spelling->Candidates.empty(); }
  /// Whether it is rather a label, with a dot or without its colon.
  bool isFaultyLabel();
  void diagnoseOpcode();
  bool parseAnyOperand();
  /// For a name that means nothing. Returns false if reading can go on.
  bool standInForName(Operand &Op);

  // For custom parsers, each of which appends to Inst.Operands.
  /// What the current token names. Null after an error.
  LLVM_ATTRIBUTE_ALWAYS_INLINE SymbolRef
  resolveName(const char *What = "an operand") {
    SymbolTable &Symbols = P.Actions.Symbols;
    llvm::StringRef Name = P.Lex.tok().text();
    SymbolRef Ref = Symbols.lookup(Name);
    return Ref ? Symbols.noteUse(Name, Ref) : resolveUndeclaredName(What);
  }
  SymbolRef resolveUndeclaredName(const char *What);
  /// A register, name, constant or `_`, with `!`, `-`, a selector or an offset.
  bool parseScalar(Operand &Op);
  /// The same, or a vector.
  bool parseScalarOrVector(Operand &Op);
  /// Scalars up to the token \p Close, as the elements of \p Op.
  bool parseElements(Operand &Op, Token::TokenKind Close, const char *Expected);
  bool parseOffset(Operand &Op);
  bool parseBaseAndOffset(Operand &Op);
  bool parseArrayIndex(Operand &Op);
  llvm::ParseStatus parseGroupMembers(unsigned Group, Token::TokenKind Next);
  bool reportTooManyOperands();
  /// Whether the current token is on the line of the one before it.
  bool isOnSameLine() const { return !P.Lex.isFirstOnLine(); }
  bool isSelector() const;
  bool diagnoseMinusOffset();

  ParseContext &P;
  ParsedInstruction Inst;
  /// Whether Inst has a stand-in for a name.
  bool HasUnknownNames = false;
};

} // namespace ptx

#endif // PTX_LIB_PARSER_TARGETPARSER_H
