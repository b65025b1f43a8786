//===- InlineAsmCheck.cpp - Checking the inline PTX of IR -----------------===//
//
// Rebuilds the text that the back end will print for each asm statement, and
// the names that will surround it. The statements of a function go through one
// FragmentParser, so that a later one sees what an earlier one declared.
//
// A check that goes beyond the parser's is a function in a file of its own.
// Observer calls those of NameClashes.h with each declaration, and collects the
// instructions for those of ConstraintChecks.h, which run after the parse.
//
//===----------------------------------------------------------------------===//

#include "ptx/InlineAsmCheck.h"
#include "AsmText.h"
#include "ConstraintChecks.h"
#include "LiveAsm.h"
#include "ModuleSymbols.h"
#include "NameClashes.h"
#include "Reporter.h"
#include "StoreIndex.h"
#include "Subtarget.h"
#include "ptx/Assembler.h"
#include "ptx/Fragment.h"
#include "ptx/Streamer.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Target/TargetMachine.h"

using llvm::SMLoc;
using llvm::StringRef;
using namespace ptx;

namespace {
/// What lasts from one function of a module to the next.
struct ModuleState final : DiagnosticConsumer {
  ModuleState(const llvm::Module &M, const InlineAsmCheckOptions &Options)
      : Options(Options), Symbols(M), Out(M, Text, Options.SkipRepeats) {}

  /// Takes the warnings about constraints, which are all in a statement.
  void handleDiagnostic(const Diagnostic &D) override {
    HadError |= D.Level == Severity::Error;
    Out.report(D, *Text.locate(D.Range.Start).Statement);
  }

  const InlineAsmCheckOptions &Options;
  AsmText Text;
  ModuleSymbols Symbols;
  Reporter Out;
  StoreIndex Stores;
  /// Its context holds the symbols that asm declares.
  Assembler Owner{llvm::MemoryBuffer::getMemBuffer("")};
  bool HadError = false;
};

/// Checks the asm of one function, or the module-level asm.
class BodyChecker final : DiagnosticConsumer, OuterNames {
public:
  /// \p F is null for module-level asm.
  BodyChecker(ModuleState &State, const llvm::Function *F,
              const Subtarget &Machine, AsmText::Body Body)
      : State(State), F(F), Machine(Machine), Body(std::move(Body)),
        Diags(*this, State.Options.Diagnostics), Code(State.Text, this->Body) {}

  void run();

private:
  class Observer;

  void parse();
  void checkConstraints();
  SymbolRef lookup(StringRef Name) override;
  void handleDiagnostic(const Diagnostic &D) override;
  std::string explain(const Diagnostic &D, const AsmStatement &S);

  ModuleState &State;
  const llvm::Function *F;
  const Subtarget &Machine;
  AsmText::Body Body;
  DiagnosticEngine Diags;
  FunctionCode Code;
  /// The registers and labels that operands stand for.
  std::map<const AsmOperand *, Variable> OperandSymbols;
};

/// Hears of what the parser has read.
class BodyChecker::Observer final : public TargetStreamer {
public:
  Observer(llvm::MCStreamer &Out, BodyChecker &C) : TargetStreamer(Out), C(C) {}

  void emitScopeStart(SMLoc) override { ++Depth; }
  void emitScopeEnd(SMLoc) override { --Depth; }
  void emitFunctionEnd(SMLoc) override { --Depth; }

  void emitFunctionStart(const Function &F, const RegisterTable &) override {
    declare(F);
    ++Depth;
  }
  /// A function has module scope wherever it is declared.
  void emitFunctionDeclaration(const Function &F) override {
    C.State.Symbols.add(F);
  }
  void emitVariable(const Variable &Var) override {
    declare(Var, Var.Link != Linkage::Extern);
    C.Code.addVariable(Var);
  }
  void emitLabelDefinition(const Symbol &Label) override {
    declare(Label);
    C.Code.addLabel(Label, Depth != 0);
  }
  void emitInstruction(const llvm::MCInst &Inst) override {
    C.Code.addInstruction(Inst, getInstructionText());
  }

private:
  void declare(const Symbol &Sym, bool IsDefinition = true) {
    ModuleState &State = C.State;
    if (Depth)
      return;
    if (C.F)
      return checkClashInBody(Sym, *C.F, State.Text, C.Body, State.Symbols,
                              C.Diags);
    if (IsDefinition)
      checkClashInModule(Sym, State.Symbols, C.Diags);
    State.Symbols.add(Sym);
  }

  BodyChecker &C;
  unsigned Depth = 0;
};
} // namespace

SymbolRef BodyChecker::lookup(StringRef Name) {
  const AsmOperand *Op = State.Text.findOperand(Name);
  if (!Op)
    return {State.Symbols.lookup(Name, *F), 0};
  Variable &Sym = OperandSymbols[Op];
  Sym.Name = State.Text.getDeclaration(Name);
  Code.addOperand(Sym, *Op, Name);
  if (Op->Kind == AsmOperand::Label) {
    Sym.Kind = Symbol::SymbolKind::Label;
  } else {
    Sym.Space = StateSpace::Reg;
    Sym.ElementType = Op->RegisterType;
  }
  return {&Sym, 0};
}

/// The cause of \p D if it lies with LLVM, where the parser cannot see it.
std::string BodyChecker::explain(const Diagnostic &D, const AsmStatement &S) {
  if (D.is(diag::NegativeOffset) &&
      llvm::any_of(S.Operands, [](const AsmOperand &Op) {
        return Op.Kind == AsmOperand::Constant && Op.Global && Op.Offset < 0;
      }))
    return "LLVM prints a constant address without the '+'; pass it in a "
           "register";
  if (D.is(diag::VersionOrTarget) && Machine.OverridesFunction)
    return "the target machine sets .target and .version, as with llc's -mcpu "
           "and -mattr; a function's attributes do not";
  if (F && D.is(diag::Redeclaration) && !D.Notes.empty())
    if (const AsmStatement *First =
            State.Text.locate(D.Notes.front().Range.Start).Statement;
        First && First != &S && First->getTemplate() == S.getTemplate())
      return "each copy of the statement declares it; enclose the text in '{' "
             "and '}', or end the name with '%='";
  if (!F || !(D.is(diag::UndeclaredName) || D.is(diag::UndeclaredFunction)))
    return "";
  const char *Begin = D.Range.Start.getPointer();
  StringRef Name(Begin, D.Range.End.getPointer() - Begin);
  if (unsigned N;
      Name.starts_with("%") && !Name.drop_front().getAsInteger(10, N))
    return ("an operand is written '$" + llvm::Twine(N) +
            "' in IR, and with one '%' in C")
        .str();
  return State.Symbols.explainAbsence(Name, *F);
}

void BodyChecker::handleDiagnostic(const Diagnostic &D) {
  if (State.Options.ConstraintsOnly)
    return;
  const AsmStatement *S = State.Text.locate(D.Range.Start).Statement;
  if (!S)
    S = Body.Statements.front();
  else if (!S->Obstacle.empty())
    return;
  if ((D.is(diag::VersionOrTarget) && !Machine.GPU) ||
      (D.is(diag::RemovedFeature) && !(Machine.GPU && Machine.Version)))
    return State.Out.reportUnchecked(
        *S, Machine.GPU ? "it depends on the PTX version, which is not known"
                        : "it depends on the GPU, which is not known");

  State.HadError |= D.Level == Severity::Error;
  Diagnostic Explained = D;
  if (std::string Cause = explain(D, *S); !Cause.empty())
    Explained.Message += " (" + Cause + ")";
  State.Out.report(Explained, *S);
}

void BodyChecker::parse() {
  // Module-level asm comes first in the output, so it sees none of our names.
  FragmentPlace Place{Machine.Env};
  if (F) {
    Place.Enclosing = &State.Symbols.get(*F);
    Place.Names = this;
    Place.Registers = &Code.getRegisters();
  }
  Streamer Stream(State.Owner.getContext());
  new Observer(Stream, *this); // Stream owns it.
  ParserOptions Options;
  Options.EmitInstructions = F != nullptr;
  FragmentParser Parser(Place, Diags, Options, &Stream);
  for (StringRef Passage : Body.Passages)
    if (Parser.parse(Passage))
      Code.discard(Passage);
  Parser.finish();
}

void BodyChecker::checkConstraints() {
  const DiagnosticOptions &Wanted = State.Options.Diagnostics;
  DiagnosticEngine Warnings(State, Wanted);
  Code.finish();
  auto Complete =
      make_filter_range(Code.statements(), std::mem_fn(&AsmCode::IsComplete));
  for (const AsmCode &S : Complete)
    addStores(S, State.Stores);
  for (const AsmCode &S : Complete) {
    checkOperands(S, Warnings);
    checkCarry(S, Code, Warnings);
    checkLabelScopes(S, Warnings);
    if (!checkEffects(S, State.Stores, Warnings) &&
        Wanted.Warnings[diag::AsmMissingMemory].IsRequested)
      checkMemoryClobber(S, Warnings);
  }
}

void BodyChecker::run() {
  for (const AsmStatement *S : Body.Statements)
    if (!S->Obstacle.empty() && !State.Options.ConstraintsOnly)
      State.Out.reportUnchecked(*S, S->Obstacle);
  parse();
  if (F)
    checkConstraints();
}

bool ptx::checkInlineAsm(const llvm::Module &M,
                         const InlineAsmCheckOptions &Options) {
  const llvm::TargetMachine *TM = Options.Machine;
  if (!(TM ? TM->getTargetTriple() : M.getTargetTriple()).isNVPTX())
    return false;
  ModuleState State(M, Options);
  auto Defined = make_filter_range(M, [](const llvm::Function &F) {
    return !F.isDeclarationForLinker() && !F.empty();
  });

  if (StringRef Text = M.getModuleInlineAsm(); !Text.empty()) {
    Subtarget Machine(M, Defined.empty() ? nullptr : &*Defined.begin(), TM);
    BodyChecker(State, nullptr, Machine, State.Text.addModuleAsm(Text)).run();
  }
  for (const llvm::Function &F : Defined) {
    Subtarget Machine(M, &F, TM);
    unsigned SM =
        Machine.GPU ? Tables.Targets[unsigned(*Machine.GPU)].Level : 0;
    std::vector<const llvm::CallBase *> Calls = findLiveAsm(F, SM);
    if (!Calls.empty())
      BodyChecker(State, &F, Machine, State.Text.addFunction(Calls)).run();
  }
  State.Out.finish();
  return State.HadError;
}

llvm::PreservedAnalyses InlineAsmCheckPass::run(llvm::Module &M,
                                                llvm::ModuleAnalysisManager &) {
  checkInlineAsm(M, Options);
  return llvm::PreservedAnalyses::all();
}
