//===- TargetParser.h - The parser of PTX instructions ----------*- C++ -*-===//
//
// Parses one instruction, has the matcher choose its form, and emits the
// MCInst. The methods that the records name are declared by generated code and
// defined under Operands/.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_TARGETPARSER_H
#define PTX_LIB_PARSER_TARGETPARSER_H

#include "Operand.h"
#include "ParseContext.h"
#include "QuickScan.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include <deque>

// The enums Constant and OperandClass.
#define GET_OPERAND_ENUMS
#include "ptx/GenOperandMethods.inc"

namespace ptx {

enum class Node : unsigned;

class TargetParser final : public llvm::MCTargetAsmParser,
                           private ParsedStatement {
public:
  /// \p MCOptions is copied. The others must outlive the parser.
  TargetParser(ParseContext &P, llvm::MCStreamer &Out,
               const llvm::MCSubtargetInfo &STI, const llvm::MCInstrInfo &MII,
               const llvm::MCTargetOptions &MCOptions);

  /// Parses an instruction from its guard or opcode to its semicolon. Fails if
  /// an error left the lexer inside the statement. NoMatch says that it is a
  /// label.
  llvm::ParseStatus parseStatement();

  /// Call after each change to P.Env.
  void environmentChanged();
  void startFunction() { TheMatcher.startFunction(); }

  // MC's interface, which keeps operands on the heap. It works on the lexer's
  // current position, like parseStatement.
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
#define GET_OPERAND_METHOD_DECLS
#include "ptx/GenOperandMethods.inc"

  // ParsedStatement.
  unsigned getNumOperands() const override { return Operands.size(); }
  const Operand &getOperand(unsigned I) const override { return Operands[I]; }
  Verdict validateOperand(unsigned I, const OperandSpec &S) const override {
    return validateOperandClass(Operands[I], S);
  }
  int64_t answerQuery(unsigned Query, unsigned I) const override;
  void explainMismatch(unsigned I, const OperandSpec &S, Verdict V,
                       Diagnostic &D) const override;

  // The steps of a statement.
  bool parseGuard();
  bool parseOpcodeAndOperands();
  const char *parseOpcode();
  const char *recallOpcode();
  const char *scanPlainRegister(const char *Text);
  bool parsePosition(unsigned Parsers);
  const Candidate *matchStatement();
  void emit(const Candidate &C, llvm::SMLoc Loc, llvm::MCStreamer &To);

  // For custom parsers, each of which appends to Operands.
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
  bool isOnSameLine() const;
  bool isSelector() const;
  bool diagnoseGuard(const Operand &Op);
  void diagnoseOpcode();
  bool diagnoseMinusOffset();
  void explainSignature(const Operand &Op, Diagnostic &D) const;

  // For predicates.
  Verdict checkVector(const Operand &Op, const OperandSpec &Spec,
                      bool IsResult) const;
  llvm::ArrayRef<Operand> getElements(const Operand &Op) const {
    return llvm::ArrayRef(Elements).slice(Op.FirstElement, Op.NumElements);
  }

  // For render methods.
  llvm::MCOperand renderCompound(const Operand &Op);
  llvm::MCInst &createNode(Node N);
  llvm::MCOperand renderNode(Node N, llvm::ArrayRef<llvm::MCOperand> Parts);
  llvm::MCOperand renderSymbol(SymbolRef Ref);

  ParseContext &P;
  llvm::MCStreamer &Out;
  Matcher TheMatcher;

  /// In front of the matcher's own cache, for short opcodes.
  struct RecentOpcode {
    quick::ShortWord Word;
    const SpellingInfo *Info = nullptr;
  };
  static constexpr unsigned RecentOpcodeBits = 9;
  RecentOpcode RecentOpcodes[1 << RecentOpcodeBits];

  // The current statement.
  std::optional<Operand> Guard;
  bool FoundLabel = false;
  llvm::SmallVector<llvm::StringRef, 4> OpcodePieces;
  const SpellingInfo *CurrentSpelling = nullptr;
  llvm::SmallVector<Operand, 16> Operands;
  llvm::SmallVector<Operand, 16> Elements;
  llvm::MCInst Inst;

  // Its nested operands, unless the streamer may keep them.
  std::deque<llvm::MCInst> Nodes;
  unsigned NumNodes = 0;
  llvm::BumpPtrAllocator Exprs;
};

} // namespace ptx

#endif // PTX_LIB_PARSER_TARGETPARSER_H
