// The library at the level of MC: the registered target, a caller's own
// streamers, and extensions.
//
// RUN: ptx-test-mc | FileCheck %s

#include "ptx/AsmParser.h"
#include "ptx/MCTarget.h"
#include "ptx/Streamer.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCParser/MCAsmParserExtension.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCSymbol.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include <thread>

using namespace llvm;

namespace {

/// All that a caller brings, made by the registered target.
struct Setup {
  Setup(const Target &T, StringRef Body, raw_ostream &OS) : T(T), OS(OS) {
    std::string Text =
        ".version 8.0 .target sm_90a .entry k() { .reg .b32 %r<8>;\n" +
        Body.str() + "}";
    SM.AddNewSourceBuffer(MemoryBuffer::getMemBufferCopy(Text), SMLoc());
    SM.setDiagHandler(
        [](const SMDiagnostic &D, void *Stream) {
          static const char *const Kinds[] = {"error", "warning", "remark",
                                              "note"};
          *static_cast<raw_ostream *>(Stream)
              << D.getLineNo() << ':' << D.getColumnNo() + 1 << ": "
              << Kinds[D.getKind()] << ": " << D.getMessage() << '\n';
        },
        &OS);
  }

  void run(MCStreamer &Out, MCAsmParserExtension *Extension = nullptr) {
    std::unique_ptr<MCAsmParser> Parser =
        ptx::createAsmParser(SM, Ctx, Out, *MAI);
    if (Extension)
      Extension->Initialize(*Parser);
    bool Failed = Parser->Run(/*NoInitialTextSection=*/false);
    OS << (Failed ? "failed\n" : "parsed\n");
  }

  const Target &T;
  raw_ostream &OS;
  Triple TT{ptx::TripleName};
  SourceMgr SM;
  std::unique_ptr<MCRegisterInfo> MRI{T.createMCRegInfo(TT)};
  std::unique_ptr<MCAsmInfo> MAI{T.createMCAsmInfo(*MRI, TT, {})};
  std::unique_ptr<MCInstrInfo> MII{T.createMCInstrInfo()};
  std::unique_ptr<MCSubtargetInfo> STI{T.createMCSubtargetInfo(TT, "", "")};
  std::unique_ptr<MCInstPrinter> Printer{
      T.createMCInstPrinter(TT, 0, *MAI, *MII, *MRI)};
  MCContext Ctx{TT, MAI.get(), MRI.get(), STI.get(), &SM};
};

/// Knows nothing of PTX.
struct PlainStreamer final : MCStreamer {
  explicit PlainStreamer(Setup &S) : MCStreamer(S.Ctx), S(S) {}

  void emitInstruction(const MCInst &Inst, const MCSubtargetInfo &) override {
    const MCInstrDesc &Desc = S.MII->get(Inst.getOpcode());
    S.OS << S.MII->getName(Inst.getOpcode()) << ' '
         << S.Printer->getMnemonic(Inst).first
         << (Desc.mayLoad() ? " loads" : "")
         << (Desc.isBranch() ? " branches" : "")
         << (Desc.operands().front().isPredicate() ? "" : " no guard")
         << (Desc.getNumOperands() == Inst.size() ? "" : " wrong size");
    if (int Tied = Desc.getOperandConstraint(Inst.size() - 1, MCOI::TIED_TO);
        Tied >= 0)
      S.OS << " tied="
           << (Inst.getOperand(Tied).getInst() == Inst.end()[-1].getInst());
    S.OS << '\n';
  }
  void emitLabel(MCSymbol *Label, SMLoc Loc) override {
    MCStreamer::emitLabel(Label, Loc);
    S.OS << "label " << Label->getName() << '\n';
  }
  bool emitSymbolAttribute(MCSymbol *, MCSymbolAttr) override { return false; }
  void emitCommonSymbol(MCSymbol *, uint64_t, Align) override {}

  Setup &S;
};

/// That of another target, and too small to be taken for PTX's.
struct ForeignTargetStreamer final : MCTargetStreamer {
  using MCTargetStreamer::MCTargetStreamer;
};

struct Lister final : ptx::TargetStreamer {
  Lister(MCStreamer &Out, Setup &S) : TargetStreamer(Out), S(S) {}

  void emitFunctionStart(const ptx::Function &,
                         const ptx::RegisterTable &Registers) override {
    static_cast<ptx::InstPrinter &>(*S.Printer).setRegisters(Registers);
  }
  void emitInstruction(const MCInst &Inst) override {
    S.Printer->printInst(&Inst, 0, "seen", *S.STI, S.OS);
    if (!getInstructionText().empty())
      S.OS << " as " << getInstructionText();
    S.OS << '\n';
  }

  Setup &S;
};

class Extension final : public MCAsmParserExtension {
public:
  explicit Extension(Setup &S) : S(S) {}

  void Initialize(MCAsmParser &Parser) override {
    MCAsmParserExtension::Initialize(Parser);
    add<&Extension::parseSum>(".sum");
    add<&Extension::parsePeek>(".peek");
    add<&Extension::parseRefuse>(".refuse");
    add<&Extension::parseTwice>(".twice");
    add<&Extension::parseRegister>(".register");
    add<&Extension::parseBackwards>(".backwards");
    add<&Extension::parseNowhere>(".nowhere");
    Parser.addAliasForDirective(".total", ".sum");
  }

private:
  template <bool (Extension::*Method)(StringRef, SMLoc)>
  void add(StringRef Name) {
    getParser().addDirectiveHandler(Name,
                                    {this, HandleDirective<Extension, Method>});
  }

  /// .sum NAME: EXPRESSION, ...;
  bool parseSum(StringRef, SMLoc) {
    StringRef Name;
    if (getParser().parseIdentifier(Name))
      return TokError("expected a name");
    int64_t Sum = 0;
    auto ParseTerm = [&] {
      int64_t Term = 0;
      bool Failed = getParser().parseAbsoluteExpression(Term);
      Sum += Term;
      return Failed;
    };
    if (parseToken(AsmToken::Colon, "expected a colon") || parseMany(ParseTerm))
      return true;
    S.OS << Name << " = " << Sum << '\n';
    return false;
  }

  bool parsePeek(StringRef, SMLoc) {
    S.OS << getTok().getString() << " then "
         << ptx::peekToken(getParser()).getString() << '\n';
    getParser().eatToEndOfStatement();
    return false;
  }

  bool parseRefuse(StringRef, SMLoc Loc) {
    Error(getTok().getLoc(), "refused");
    getParser().Note(Loc, "by this");
    return true;
  }

  /// .twice INSTRUCTION
  bool parseTwice(StringRef, SMLoc) {
    MCTargetAsmParser &Instructions = getParser().getTargetParser();
    AsmToken First = getTok();
    Lex();
    ParseInstructionInfo Info;
    SmallVector<std::unique_ptr<MCParsedAsmOperand>> Operands;
    if (Instructions.parseInstruction(Info, First.getString(), First, Operands))
      return true;
    for (const auto &Op : Operands)
      S.OS << (Op->isReg()   ? "reg "
               : Op->isImm() ? "imm "
               : Op->isMem() ? "mem "
                             : "other ");
    unsigned Opcode = 0;
    uint64_t ErrorInfo = 0;
    for (unsigned I = 0; I != 2; ++I)
      if (Instructions.matchAndEmitInstruction(First.getLoc(), Opcode, Operands,
                                               getStreamer(), ErrorInfo, false))
        return true;
    S.OS << S.MII->getName(Opcode) << '\n';
    return false;
  }

  using Operands = SmallVector<std::unique_ptr<MCParsedAsmOperand>>;

  /// Only the location says which instruction is read.
  bool parseInstruction(Operands &Result, SMLoc Loc) {
    ParseInstructionInfo Info;
    return getParser().getTargetParser().parseInstruction(Info, "any", Loc,
                                                          Result);
  }

  /// .backwards INSTRUCTION... ; emits them last first, with the last two
  /// operands of each exchanged.
  bool parseBackwards(StringRef, SMLoc Loc) {
    SmallVector<Operands> All;
    while (!parseOptionalToken(AsmToken::EndOfStatement))
      if (parseInstruction(All.emplace_back(), getTok().getLoc()))
        return true;
    for (Operands &Ops : reverse(All)) {
      if (Ops.size() > 1)
        std::swap(Ops.end()[-1], Ops.end()[-2]);
      unsigned Opcode = 0;
      uint64_t ErrorInfo = 0;
      if (getParser().getTargetParser().matchAndEmitInstruction(
              Loc, Opcode, Ops, getStreamer(), ErrorInfo, false))
        return true;
    }
    return false;
  }

  bool parseNowhere(StringRef, SMLoc) {
    Operands Ops;
    return parseInstruction(Ops, SMLoc());
  }

  bool parseRegister(StringRef, SMLoc) {
    MCRegister Reg;
    SMLoc Start, End;
    if (getParser().getTargetParser().parseRegister(Reg, Start, End))
      return true;
    S.Printer->printRegName(S.OS, Reg);
    S.OS << " has " << End.getPointer() - Start.getPointer() << " bytes\n";
    return parseEOL();
  }

  Setup &S;
};

} // namespace

static void runExtended(const Target &T, StringRef Body, raw_ostream &OS) {
  Setup S(T, Body, OS);
  ptx::Streamer Out(S.Ctx);
  new Lister(Out, S); // Out owns it.
  Extension Directives(S);
  S.run(Out, &Directives);
}

int main() {
  // LLVM's own target keeps its triple.
  // CHECK:      by triple: nvptx64, with a parser: 0
  // CHECK-NEXT: by name: 1, registered once: 1
  LLVMInitializeNVPTXTargetInfo();
  LLVMInitializeNVPTXTargetMC();
  const Target &T = ptx::registerTarget();
  Triple TT(ptx::TripleName);
  std::string Problem;
  const Target *Theirs = TargetRegistry::lookupTarget(TT, Problem);
  outs() << "by triple: " << Theirs->getName()
         << ", with a parser: " << Theirs->hasMCAsmParser() << "\nby name: "
         << (TargetRegistry::lookupTarget("ptx", TT, Problem) == &T)
         << ", registered once: " << (&ptx::registerTarget() == &T) << '\n';

  // Sibling scopes can repeat a label.
  // CHECK-NEXT: label L
  // CHECK-NEXT: LD ld loads{{$}}
  // CHECK-NEXT: label L
  // CHECK-NEXT: BRA bra branches{{$}}
  // CHECK-NEXT: {{[A-Za-z0-9_]+}} wgmma.mma_async {{.*}}tied=1{{$}}
  // CHECK-NEXT: parsed
  Setup Plain(T,
              "{ L: ld.shared::cta.u32 %r0, [%r1]; } { L: bra L; } .reg .b64 "
              "d; .reg .pred p;"
              "wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {%r0, %r1}, "
              "d, d, p, 1, 1, 0, 0;",
              outs());
  PlainStreamer Out(Plain);
  Plain.run(Out);

  // Another target's streamer is told of nothing, whatever it is attached to,
  // and may take the place of ours.
  // CHECK-NEXT: label M
  // CHECK-NEXT: RET ret
  // CHECK-NEXT: parsed
  // CHECK-NEXT: ours: 1, then 0
  // CHECK-NEXT: parsed
  Setup Foreign(T, ".local .b8 x; { M: ret; }", outs());
  PlainStreamer ForeignOut(Foreign);
  new ForeignTargetStreamer(ForeignOut); // ForeignOut owns it.
  Foreign.run(ForeignOut);
  Setup Replaced(T, ".local .b8 x; { M: ret; }", outs());
  ptx::Streamer ReplacedOut(Replaced.Ctx);
  const Lister *Ours = new Lister(ReplacedOut, Replaced);
  outs() << "ours: " << (ReplacedOut.getPTXStreamer() == Ours);
  new ForeignTargetStreamer(ReplacedOut);
  outs() << ", then " << bool(ReplacedOut.getPTXStreamer()) << '\n';
  Replaced.run(ReplacedOut);

  // What is matched is the operands that are given, not the last that were
  // parsed.
  // CHECK-NEXT: mov.b64 d, {%r4, %r5}; // seen{{$}}
  // CHECK-NEXT: @!p sub.u32 %r0, 2, %r1; // seen{{$}}
  // CHECK-NEXT: exit; // seen{{$}}
  // CHECK-NEXT: mov.b64 {%r2, %r3}, d; // seen{{$}}
  // CHECK-NEXT: ret; // seen as ret /* ; */ ;{{$}}
  // CHECK-NEXT: parsed
  runExtended(T,
              ".reg .pred p; .reg .b64 d; .backwards mov.b64 d, {%r2, %r3};"
              "exit; @!p sub.u32 %r0, %r1, 2; mov.b64 {%r4, %r5}, d; ;"
              "ret /* ; */ ;",
              outs());
  // CHECK-NEXT: 2:25: error: operand 1 of 'mov.u32'
  // CHECK-NEXT: 3:10: error: the location of the instruction is not in the input
  // CHECK-NEXT: 4:8: error: expected an instruction, but found a label
  // CHECK-NEXT: failed
  runExtended(T, ".backwards mov.u32 %r0, 1; ;\n.nowhere ret;\n.twice L: ret;",
              outs());

  // MC's helpers see PTX's tokens, and a newline ends nothing. AsmLexer would
  // split both of the words that are peeked at.
  // CHECK-NEXT: a = 49
  // CHECK-NEXT: %b = 3
  // CHECK-NEXT: x then 0f3F800000
  // CHECK-NEXT: y then .shared::cta
  // CHECK-NEXT: %r7 has 3 bytes
  // CHECK-NEXT: reg reg imm add.u32 %r0, %r1, 2; // seen
  // CHECK-NEXT: add.u32 %r0, %r1, 2; // seen
  // CHECK-NEXT: ADD_int
  // CHECK-NEXT: ret; // seen
  // CHECK-NEXT: parsed
  runExtended(T,
              ".sum a: 42U,\n 1 + 2 * 3; .total %b: 1 ? 3 : 4;"
              ".peek x 0f3F800000; .peek y .shared::cta;"
              ".register %r7; .twice add.u32 %r0, %r1, 2; ret;",
              outs());

  // TokError has the place of the token. An error at text that is no token does
  // not set the GNU lexer going. Each statement after an error is still read.
  // CHECK-NEXT: 2:6: error: expected a name
  // CHECK-NEXT: 3:8: error: expected a colon
  // CHECK-NEXT: 4:9: error: refused
  // CHECK-NEXT: 4:1: note: by this
  // CHECK-NEXT: 5:11: error: expected a register
  // CHECK-NEXT: reg mem imm 6:21: error: operand 2 of 'add.u32'
  // CHECK:      c = 1
  // CHECK-NEXT: failed
  static constexpr StringLiteral Faulty =
      ".sum 1;\n.sum a 1;\n.refuse ` 0f3F800000;\n"
      ".register k;\n.twice add.u32 %r0, [%r1], 2;\n.sum c: 1;";
  runExtended(T, Faulty, outs());

  // CHECK-NEXT: threads: 1 50
  std::vector<std::string> Texts(4);
  std::vector<std::thread> Threads;
  for (std::string &Text : Texts)
    Threads.emplace_back([&T, &Text] {
      raw_string_ostream OS(Text);
      for (unsigned I = 0; I != 50; ++I)
        runExtended(T, Faulty, OS);
    });
  for (std::thread &Thread : Threads)
    Thread.join();
  outs() << "threads: " << all_equal(Texts) << ' '
         << StringRef(Texts[0]).count("c = 1") << '\n';
}
