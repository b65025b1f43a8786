// A program that was written against the C++ library of release 0.1.0. It
// depends on no wording, and on no number of an opcode or modifier.
//
// RUN: ptx-test-0.1.0-library | FileCheck %s --match-full-lines

#include "ptx/Assembler.h"
#include "ptx/Container.h"
#include "ptx/Decuda.h"
#include "ptx/DiagnosticPrinter.h"
#include "ptx/Fragment.h"
#include "ptx/InstPrinter.h"
#include "ptx/Lexer.h"
#include "ptx/Limits.h"
#include "ptx/MCTarget.h"
#include "ptx/Matcher/Explain.h"
#include "ptx/Matcher/FormJSON.h"
#include "ptx/Matcher/FormPrinter.h"
#include "ptx/Module.h"
#include "ptx/RequirementReport.h"
#include "ptx/Streamer.h"
#include "ptx/Views.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCParser/MCAsmParserExtension.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/SourceMgr.h"

using namespace ptx;
using llvm::ArrayRef;
using llvm::dyn_cast;
using llvm::MemoryBuffer;
using llvm::outs;
using llvm::SMLoc;
using llvm::SMRange;
using llvm::StringRef;

static constexpr llvm::StringLiteral Sample = R"(.version 8.0
.target sm_80
.address_size 64
.file 1 "k.cu"
.visible .global .align 8 .u32 table[2] = {7, 9};
.extern .func helper(.param .b32 x);
.entry k(.param .u64 .ptr .global p) .maxntid 32 {
  .reg .b32 %r<4>;
  .reg .b64 %rd;
  .reg .pred %p; .reg .v2 .b32 %v;
  .loc 1 5 2
  ld.param.u64 %rd, [p];
  @!%p ld.global.nc.v2.u32 {%r0, _}, [%rd+8];
  { sub.cc.u32 %r1, %v.x, 3; }
done:
  redux.sync.add.u32 %r2, %r1, -1;
  st.shared.u32 [%r3], %r2;
  bra done;
}
.section .debug_str { name: .b8 1, 2 }
)";

/// Prints its arguments on one line, with spaces between them.
template <typename T, typename... Ts>
static void show(const T &First, const Ts &...Rest) {
  outs() << First;
  ((outs() << ' ' << Rest), ...);
  outs() << '\n';
}

static std::unique_ptr<MemoryBuffer> makeBuffer(StringRef Text) {
  return MemoryBuffer::getMemBufferCopy(Text, "in.ptx");
}

namespace {

struct KindPrinter final : DiagnosticConsumer {
  void handleDiagnostic(const Diagnostic &D) override {
    show(D.Level == Severity::Error ? "error" : "warning", D.Kind);
  }
};

} // namespace

static void readDeclarations(const Module &M) {
  const Environment &Env = M.getEnvironment();
  show(Env.Version, Tables.Targets[Env.Target].Name,
       Env.Settings[unsigned(Setting::AddressSize)], M.getFunctions().size());
  // CHECK: 80 sm_80 64 1

  const Variable &Table = *M.getVariables().front();
  show(Table.Name, getSpelling(Table.Link), getSpelling(Table.Space),
       getSpelling(Table.ElementType), Table.Dimensions[0], Table.getSize(),
       Table.getAlignment(), Table.isUnsized(), Table.isRegister());
  // CHECK-NEXT: table .visible .global .u32 2 8 8 0 0
  Table.Init.forEach([](const InitializerItem &Item) {
    if (Item.Kind == InitializerItem::Number)
      printLiteral(outs(), Item.Value);
  });
  printDeclaration(outs() << ' ', Table);
  show("");
  // CHECK-NEXT: 79 .visible .global .align 8 .u32 table[2]

  const Function &K = M.findFunction("k")->getFunction();
  show(K.IsKernel, K.HasBody, K.Results.size(), K.Inputs[0].IsPointer,
       K.Inputs[0].Role == Symbol::ParamRole::KernelInput,
       K.findDirective(".maxntid")->Arguments[0].Value);
  // CHECK-NEXT: 1 1 0 1 1 32

  M.getTopLevel().walk([&](const Statement &S) {
    if (const auto *D = dyn_cast<Declaration>(&S)) {
      if (D->getSymbol().Kind != Symbol::SymbolKind::Variable)
        show(D->getSymbol().Name, M.locate(S.getRange()).Start.Line,
             S.getEnclosingFunction() != nullptr);
    } else if (const auto *Sec = dyn_cast<Section>(&S)) {
      show(Sec->getName(), Sec->empty());
    } else if (const auto *Dir = dyn_cast<DirectiveStatement>(&S)) {
      if (const auto *File = Dir->getIf<FileDirective>())
        show(File->Index, File->Name);
      if (const auto *Loc = Dir->getIf<LocDirective>())
        show(Loc->Position.Line, Loc->Position.Column, S.getText());
      if (const auto *Data = std::get_if<SectionData>(&Dir->getContent()))
        show(Data->Bits, Data->Numbers.size());
    }
  });
  // CHECK-NEXT: 1 k.cu
  // CHECK-NEXT: helper 6 0
  // CHECK-NEXT: 5 2 .loc 1 5 2
  // CHECK-NEXT: done 15 1
  // CHECK-NEXT: .debug_str 0
  // CHECK-NEXT: 8 2
}

static void readInstructions(ArrayRef<const Instruction *> Code) {
  for (const Instruction *I : Code) {
    outs() << I->getSpelling();
    for (SymbolRef Ref : I->getWrites())
      printSymbol(outs() << " >", Ref);
    for (SymbolRef Ref : I->getReads())
      printSymbol(outs() << " <", Ref);
    show("", I->mayLoad(), I->mayStore(), I->isBranch(), I->isCall(),
         I->isReturn(), I->hasEffect(Effect::WritesCarry));
  }
  // CHECK-NEXT: ld.param.u64 >%rd 1 0 0 0 0 0
  // CHECK-NEXT: ld.global.nc.v2.u32 >%r0 <%p <%rd 1 0 0 0 0 0
  // CHECK-NEXT: sub.cc.u32 >%r1 <%v 0 0 0 0 0 1
  // CHECK-NEXT: redux.sync.add.u32 >%r2 <%r1 0 0 0 0 0 0
  // CHECK-NEXT: st.shared.u32 <%r3 <%r2 0 1 0 0 0 0
  // CHECK-NEXT: bra 0 0 1 0 0 0

  const Instruction &Load = *Code[1];
  OperandRef Offset = Load.getOperand("a").getParts()[0];
  show(Load.getMnemonic(), Load.hasModifier(".nc"),
       Load.getStateSpace() == StateSpace::Global, Load.getGuard().str(),
       isNode(Load.getOperand(0).getMCOperand(), Node::Vector),
       Offset.getNode() == Node::Offset, Offset.getParts()[0].isRegister(),
       Offset.getParts()[1].getLiteral()->Bits, Code[0]->comesBefore(Load));
  // CHECK-NEXT: ld 1 1 !%p 1 1 1 8 1

  std::optional<view::SUB_cc> Sub = Code[2]->getAs<view::SUB_cc>();
  show(Sub->type() == view::SUB_cc::Type::u32, Sub->d().getSymbol().Index,
       Sub->a().getSelector(), Sub->b().str(),
       Opcode(Sub->getInstruction().getOpcode()) == Opcode::SUB_cc,
       Load.getAs<view::SUB_cc>().has_value());
  // CHECK-NEXT: 1 1 x 3 1 0

  llvm::MCInst Inst = Code[2]->getMCInst();
  const FormInfo &Form = Code[2]->getForm();
  printInst(outs(), Inst, Code[2]->getRegisters());
  printOpcode(outs() << ' ', Tables, Inst);
  show("", Inst.getOperand(FormInfo::GuardIndex).isValid(),
       Inst.getOperand(Form.getOperandIndex(2)).getImm(),
       SymbolExpr::getSymbol(Code[5]->getOperand(0).getMCOperand()).Sym->Name);
  // CHECK-NEXT: sub.cc.u32 %r1, %v.x, 3; sub.cc.u32 0 3 done

  llvm::json::OStream JSON(outs());
  JSON.object([&] {
    writeFormJSON(JSON, Tables, Inst, [](const llvm::MCOperand &) {});
  });
  show("");
  // CHECK-NEXT: {"form":"SUB_cc",{{.*}}}
}

static void edit(Module &M, ArrayRef<const Instruction *> Code) {
  const FunctionDefinition &K = *M.findFunction("k");
  std::string Name = M.getUnusedName("%rd");
  EditResult Declared = M.prepend(K, ".reg .b64 " + Name + ";");
  EditResult Timed = M.insertBefore(*Code[0], "mov.u64 %rd_, %clock64;");
  EditResult Replaced = M.replace(*Code[3], "mov.u32 %r2, 0; mov.u32 %r3, 0;");
  EditResult Appended = M.append(K, "ret;");
  M.erase(*Code[4]);
  show(Name, bool(Declared), Timed.Succeeded, Replaced.Added.size(),
       M.locate(Appended.Added[0]->getRange()).Source);
  // CHECK-NEXT: %rd_ 1 1 2 4

  EditResult Refused = M.insertAfter(*Code[0], "mov.u32 %nothing, 0;");
  const StoredDiagnostic &D = Refused.Diagnostics.front();
  show(bool(Refused), D.Kind, D.Span.Start.Column, D.Span.End.Offset);
  // CHECK-NEXT: 0 undeclared-name 9 16

  M.print(outs());
  // CHECK:      .reg .b64 %rd_;
  // CHECK:      mov.u64 %rd_, %clock64;
  // CHECK-NEXT: ld.param.u64 %rd, [p];
  // CHECK:      done:
  // CHECK-NEXT: mov.u32 %r2, 0;
  // CHECK-NEXT: mov.u32 %r3, 0;
  // CHECK-NEXT: bra done;
  // CHECK-NEXT: ret;
  M.printJSON(outs());
  // CHECK: {"version":1,"syntax":"ptx",{{.*}}"edit":4{{.*}}}
}

namespace {

/// Overrides every callback, so that none can change its signature.
struct Counter final : TargetStreamer {
  using TargetStreamer::TargetStreamer;

  void emitVersion(unsigned Version, SMRange) override { outs() << Version; }
  void emitTarget(ArrayRef<StringRef>, SMRange) override { outs() << 'T'; }
  void emitAddressSize(unsigned, SMRange) override { outs() << 'A'; }
  void emitPragma(ArrayRef<StringRef>, SMRange) override {}
  void emitVariable(const Variable &) override { outs() << 'v'; }
  void emitAlias(const Function &, const Function &, SMRange) override {}
  void emitFunctionDeclaration(const Function &) override { outs() << 'd'; }
  void emitFunctionStart(const Function &,
                         const RegisterTable &Table) override {
    Registers = &Table;
    outs() << '(';
  }
  void emitFunctionEnd(SMLoc) override { outs() << ')'; }
  void emitScopeStart(SMLoc) override { outs() << '<'; }
  void emitScopeEnd(SMLoc) override { outs() << '>'; }
  void emitInstruction(const llvm::MCInst &) override { outs() << 'i'; }
  void emitLabelDefinition(const Symbol &) override { outs() << ':'; }
  void emitCallPrototype(const Callable &) override {}
  void emitTargetList(const TargetList &) override {}
  void emitFile(const FileDirective &) override { outs() << 'F'; }
  void emitLoc(const LocDirective &) override { outs() << 'L'; }
  void emitSectionStart(StringRef, SMRange) override { outs() << 'S'; }
  void emitSectionLabel(StringRef) override { outs() << ':'; }
  void emitSectionData(const SectionData &) override { outs() << 'b'; }
  void emitSectionEnd(SMLoc) override { outs() << "E\n"; }
  void emitDwarfSection(StringRef, StringRef, SMRange) override {}
  void emitDwarfData(const SectionData &) override {}
  void emitIntermediateSource(ArrayRef<CodeBlock>, SMRange) override {}

  const RegisterTable *Registers = nullptr;
};

/// Prints each instruction through the registered target.
struct Lister final : Streamer {
  Lister(llvm::MCContext &Ctx, const llvm::MCInstrInfo &MII,
         InstPrinter &Printer)
      : Streamer(Ctx), MII(MII), Printer(Printer) {}

  void emitInstruction(const llvm::MCInst &Inst,
                       const llvm::MCSubtargetInfo &STI) override {
    Printer.setRegisters(*static_cast<Counter *>(getPTXStreamer())->Registers);
    Printer.printInst(&Inst, 0, "", STI, outs());
    show("", MII.getName(Inst.getOpcode()),
         MII.get(Inst.getOpcode()).mayLoad());
  }

  const llvm::MCInstrInfo &MII;
  InstPrinter &Printer;
};

/// `.wrap EXPRESSION INSTRUCTION`
struct Extension final : llvm::MCAsmParserExtension {
  void Initialize(llvm::MCAsmParser &Parser) override {
    MCAsmParserExtension::Initialize(Parser);
    Parser.addDirectiveHandler(
        ".wrap", {this, HandleDirective<Extension, &Extension::parseWrap>});
  }

  bool parseWrap(StringRef, SMLoc) {
    StringRef Second = peekToken(getParser()).getString();
    int64_t Value = 0;
    if (getParser().parseAbsoluteExpression(Value))
      return true;
    show("", Second, Value);

    llvm::MCTargetAsmParser &Target = getParser().getTargetParser();
    llvm::AsmToken First = getTok();
    Lex();
    llvm::ParseInstructionInfo Info;
    llvm::SmallVector<std::unique_ptr<llvm::MCParsedAsmOperand>> Operands;
    unsigned Number = 0;
    uint64_t ErrorInfo = 0;
    return Target.parseInstruction(Info, First.getString(), First, Operands) ||
           Target.matchAndEmitInstruction(First.getLoc(), Number, Operands,
                                          getStreamer(), ErrorInfo, false);
  }
};

struct OneRegister final : OuterNames {
  OneRegister() {
    Register.Name = "%0";
    Register.Space = StateSpace::Reg;
    Register.ElementType = Type::B32;
  }
  SymbolRef lookup(StringRef Name) override {
    return {Name == Register.Name ? &Register : nullptr};
  }
  const Symbol *findLaterLabel(StringRef) override { return nullptr; }

  Variable Register;
};

struct Stamp final : DiagnosticEngine::Annotator {
  void annotate(Diagnostic &D) override { D.Notes.push_back({{}, "stamped"}); }
};

} // namespace

static void assemble(const Module &M) {
  KindPrinter Kinds;
  DiagnosticEngine Diags(Kinds);
  Assembler Streaming(makeBuffer(Sample));
  Streamer Out(Streaming.getContext());
  auto *Callbacks = new Counter(Out); // Out owns it.
  bool Failed = Streaming.run(Out, Diags);
  show(Failed, Streaming.getVersion(), Streaming.getTarget() == Target::sm_80);
  // CHECK-NEXT: 80TAFvd(vvvvLii<i>:iii)S:bE
  // CHECK-NEXT: 0 80 1
  M.emit(*Callbacks);
  // CHECK-NEXT: 80TAFvd(vvvvvLiii<i>:iiii)S:bE

  RequirementReport Report;
  ParserOptions Options{Target::sm_75, /*Relocatable=*/true};
  show(Assembler(makeBuffer(Sample)).check(Diags, Options));
  // CHECK-NEXT: error target-mismatch
  // CHECK-NEXT: 1
  Options = {};
  Options.Observer = &Report;
  Options.IgnoreRequirements = true;
  DiagnosticEngine Fresh(Kinds);
  Failed = Assembler(makeBuffer(Sample)).print(llvm::nulls(), Fresh, Options);
  show(Failed, *Report.getLowestVersion(Target::sm_80),
       Report.getLowestVersion(Target::sm_75).has_value());
  // CHECK-NEXT: 0 7{{[0-9]}} 0

  std::string Fatbin, Object;
  llvm::raw_string_ostream FatbinOS(Fatbin), ObjectOS(Object);
  writeFatbin(FatbinOS, "1234567", 80, Target::sm_80);
  llvm::cantFail(
      writeHostObject(ObjectOS, Fatbin, llvm::Triple("x86_64-linux-gnu")));
  show(Fatbin.size(), Object.substr(1, 3));
  // CHECK-NEXT: 104 ELF
}

static void useMC() {
  const llvm::Target &T = registerTarget();
  llvm::Triple TT(TripleName);
  llvm::SourceMgr SM;
  SM.AddNewSourceBuffer(makeBuffer(".version 8.0 .target sm_80 .entry k() {"
                                   ".reg .b32 r; .wrap 6 * 7 ld.u32 r, [r]; }"),
                        SMLoc());
  AsmInfo MAI;
  std::unique_ptr<llvm::MCRegisterInfo> MRI(T.createMCRegInfo(TT));
  std::unique_ptr<llvm::MCInstrInfo> MII(T.createMCInstrInfo());
  std::unique_ptr<llvm::MCSubtargetInfo> STI = createSubtargetInfo();
  std::unique_ptr<llvm::MCInstPrinter> Printer(
      T.createMCInstPrinter(TT, 0, MAI, *MII, *MRI));
  llvm::MCContext Ctx(TT, &MAI, MRI.get(), STI.get(), &SM);
  Lister Out(Ctx, *MII, static_cast<InstPrinter &>(*Printer));
  new Counter(Out); // Out owns it.
  std::unique_ptr<llvm::MCAsmParser> Parser =
      createAsmParser(SM, Ctx, Out, MAI);
  Extension Wrap;
  Wrap.Initialize(*Parser);
  bool Failed = Parser->Run(/*NoInitialTextSection=*/false);
  show("", Failed, createPrintingStreamer(Ctx, llvm::nulls()) != nullptr);
  // CHECK-NEXT: 80T(v * 42
  // CHECK-NEXT: ld.u32 r, [r]; LD 1
  // CHECK-NEXT: ) 0 1
}

static void checkFragments() {
  KindPrinter Kinds;
  DiagnosticEngine Diags(Kinds);
  Function Kernel;
  Kernel.Kind = Symbol::SymbolKind::Function;
  Kernel.IsKernel = true;
  OneRegister Names;
  FragmentParser Parser({makeEnvironment(80, Target::sm_80), &Kernel, &Names},
                        Diags);
  show(Parser.parse("{ .reg .b32 t; mov.b32 t, %0;"));
  // CHECK-NEXT: 0
  show(Parser.parse("mov.b64 t, 1; bra nowhere; }"));
  // CHECK-NEXT: error operand-type
  // CHECK:      1
  Parser.finish();
  show(Diags.getNumErrors());
  // CHECK: 2
}

static void reportOwnKinds() {
  StringRef Text = "one\ntwo";
  SMRange Two = rangeOf(Text.drop_front(4));
  SourceList Sources;
  Sources.add(Text);
  std::vector<StoredDiagnostic> List;
  DiagnosticCollector Collector(Sources, List);
  DiagnosticEngine Diags(Collector, {/*ErrorLimit=*/2, /*IgnoreWarnings=*/false,
                                     /*WarningsAsErrors=*/true});
  Stamp Annotator;
  Diags.setAnnotator(&Annotator);
  Diags.warning("house-style", Two, "found " + quote("two"))
      .note(Two, "here")
      .fixIt(Two, "2");
  Diags.report({Severity::Error, "house-rule", Two, "broken", {}, {}});
  show(List[0], List[0].Kind, List[0].Notes.size(), List[0].FixIts[0].Text,
       List[1].Kind, Diags.getNumWarnings(), Diags.reachedErrorLimit());
  // CHECK-NEXT: 2:1: error: found 'two' house-style 2 2 house-rule 0 1

  auto Print = [&](DiagnosticPrinter &&Printer) {
    Printer.setSource({Text, "in.txt"});
    DiagnosticEngine Engine(Printer);
    Engine.error("house-rule", Two, "broken");
  };
  Print(TextDiagnosticPrinter(outs(), /*UseColor=*/false));
  // CHECK-NEXT: in.txt:2:1: error: broken
  // CHECK-NEXT: two
  // CHECK-NEXT: ^~~
  Print(JSONDiagnosticPrinter(outs()));
  // CHECK: {{.*}}"kind":{{ ?}}"house-rule"{{.*}}
  show("\nline", LineTable(Text).getPosition(Two.End).Line);
  // CHECK: line 2
}

static void readTables() {
  const MnemonicInfo &Popc = *Tables.findMnemonic("popc");
  const FormInfo &Form = Tables.Forms[Popc.Forms[0]];
  const OperandInfo &Result = Form.Operands[0];
  const RequirementInfo &Needs = Tables.Requirements[Form.Needs];
  show(Form.Name, getSyntaxLine(Form), Form.Slots[0].Name,
       Form.Slots[0].Choices.size(), Result.Name, Result.IsWritten,
       Result.isTied(), Tables.Classes[Result.Class].Name, Needs.Text,
       Needs.isMetBy(makeEnvironment(14, Target::sm_13)));
  // CHECK-NEXT: POPC popc.type d, a type 2 d 1 0 RegisterClass 2.0 sm_20 0

  Spelling Words(Tables, StringRef("popc.b64"));
  Binding Bound;
  bool Fits = Bound.bind(Tables, Form, Words.Modifiers[0].Id);
  Bound.Present = Form.Variants[0];
  ModifierId Source = getOperandSpecs(Tables, Bound)[1].Args[0];
  show(Fits, Words.Name, toType(Source) == Type::B64,
       Bound.evaluate(Tables, Form.Operands[1].Args[0]) == int64_t(Mod::B64));
  // CHECK-NEXT: 1 popc 1 1

  const TypeInfo &U32 = getInfo(Type::U32);
  show(U32.Bits, U32.Kind == TypeKind::Unsigned, contains(U32.Fits, Type::B32),
       contains(U32.Fits, Type::F32), contains(U32.FitsWider, Type::U64),
       toStateSpace(Tables.findModifier(".local")) == StateSpace::Local,
       fitsGPU(Target::sm_90a, Target::sm_100),
       Tables.findTarget("sm_90a")->Level, limits::BlockDepth >= 1024);
  // CHECK-NEXT: 32 1 1 0 1 1 0 90 1

  show(formatVersion(78), joinWords({"a", "b", "c"}),
       suggest("sharde", {"global", "shared"}), substitute("%1-%0", {"a", "b"}),
       formatValue(Tables, ValueKind::Modifier, Source));
  // CHECK-NEXT: 7.8 a, b or c shared b-a .b64
  std::string Page;
  llvm::raw_string_ostream OS(Page);
  explainForm(OS, Tables, Form);
  const FormInfo &Bfe = Tables.Forms[unsigned(Opcode::BFE)];
  for (const std::string &Text :
       {Page, describeOperand(Tables, Form, Result),
        describeRequirement(Tables, Needs),
        explainRequirement(Tables, Needs, {}), describeTargets(Tables, 1),
        describeValue(Tables, Form, Result.Args[0]),
        describeRule(Tables, Bfe, Bfe.Rules[0]),
        describeCondition(Tables, Bfe, Bfe.Rules[0].When)})
    outs() << !Text.empty();
  show("");
  // CHECK-NEXT: 11111111
}

static void readOtherText() {
  Lexer Lex("ld.u32 42U, // c\n 0f3F800000");
  StringRef Name = Lex.takeDottedName();
  show(Name, Lex.tok().Value, Lex.tok().IsUnsigned,
       getKindName(Lex.peek().Kind));
  // CHECK-NEXT: ld.u32 42 1 comma

  KindPrinter Kinds;
  DiagnosticEngine Diags(Kinds);
  std::unique_ptr<decuda::Listing> Listing =
      decuda::Listing::parse(".entry k\n{\nnot.b32 $r0, $r1\n}\n", Diags);
  const auto &Kernel = std::get<decuda::Kernel>(Listing->Items[0]);
  const llvm::MCInst &Inst = std::get<decuda::Instruction>(Kernel.Body[0]).Inst;
  const FormInfo &Form = decuda::Tables.Forms[Inst.getOpcode()];
  show(Kernel.Name, Form.Mnemonic, Listing->getText(*Inst.end()[-1].getInst()));
  // CHECK-NEXT: k not $r1
}

int main() {
  ParseResult Result = parseModule(Sample);
  Module &M = *Result.TheModule;
  std::vector<const Instruction *> Code;
  M.findFunction("k")->walk<Instruction>(
      [&](const Instruction &I) { Code.push_back(&I); });

  readDeclarations(M);
  readInstructions(Code);
  edit(M, Code);
  assemble(M);
  useMC();
  checkFragments();
  reportOwnKinds();
  readTables();
  readOtherText();
}
