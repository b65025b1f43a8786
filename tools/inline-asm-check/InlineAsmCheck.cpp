//===- InlineAsmCheck.cpp - A pass that checks inline PTX -----------------===//
//
// The plugin for clang and opt that docs/inline-asm.md describes. The asm
// statements of each function go through one FragmentParser, so that a later
// one sees what an earlier one declared.
//
//===----------------------------------------------------------------------===//

#include "AsmStatement.h"
#include "LiveAsm.h"
#include "ModuleSymbols.h"
#include "ptx/Assembler.h"
#include "ptx/Fragment.h"
#include "ptx/Streamer.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassManager.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"
#include <set>

using namespace llvm;
using ptx::AsmStatement;

namespace {
/// What the attributes of a function say. Without them the back end's command
/// line decides, which a pass cannot see.
struct Subtarget {
  std::optional<ptx::Target> GPU;
  std::optional<unsigned> Version;
};

/// Hands diagnostics to the LLVMContext.
class Reporter final : public ptx::DiagnosticConsumer {
public:
  explicit Reporter(const Module &M) : M(M) {}

  void handleDiagnostic(const ptx::Diagnostic &D) override;

  // Of the function being checked.
  Subtarget Machine;
  std::deque<AsmStatement> Statements;

private:
  const AsmStatement *findStatement(SMLoc Loc) const;
  void report(const AsmStatement *S, SMRange Range, SourceMgr::DiagKind Kind,
              const std::string &Message);

  const Module &M;
  /// Inlining and unrolling copy a statement, and with it its errors.
  std::set<std::tuple<uint64_t, std::string, std::string>> Seen;
};

/// The operands of the statement being checked, and then the module's names.
class Names final : public ptx::OuterNames {
public:
  Names(ptx::ModuleSymbols &Symbols, const Function *Within)
      : Symbols(Symbols), Within(Within) {}

  ptx::SymbolRef lookup(StringRef Name) override {
    unsigned N;
    if (!Current || !Name.starts_with("%") ||
        Name.drop_front().getAsInteger(10, N) || N >= Current->Operands.size())
      return {Symbols.lookup(Name, Within), 0};
    ptx::Variable &Register = Registers.emplace_back();
    Register.Name = Name.copy(Arena);
    Register.Space = ptx::StateSpace::Reg;
    Register.ElementType = Current->Operands[N].RegisterType;
    return {&Register, 0};
  }

  const AsmStatement *Current = nullptr;

private:
  ptx::ModuleSymbols &Symbols;
  const Function *Within;
  std::deque<ptx::Variable> Registers;
  BumpPtrAllocator Arena;
};

/// Makes what module-level asm declares visible to the functions.
struct DeclarationCollector final : ptx::TargetStreamer {
  DeclarationCollector(MCStreamer &S, ptx::ModuleSymbols &Symbols)
      : TargetStreamer(S), Symbols(Symbols) {}

  void emitVariable(const ptx::Variable &Var) override {
    if (!InBody)
      Symbols.add(Var);
  }
  void emitFunctionDeclaration(const ptx::Function &F) override {
    Symbols.add(F);
  }
  void emitFunctionStart(const ptx::Function &F,
                         const ptx::RegisterTable &) override {
    Symbols.add(F);
    InBody = true;
  }
  void emitFunctionEnd(SMLoc) override { InBody = false; }

  ptx::ModuleSymbols &Symbols;
  bool InBody = false;
};

struct InlineAsmCheckPass : PassInfoMixin<InlineAsmCheckPass> {
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &);
  /// So that it runs without optimisation too.
  static bool isRequired() { return true; }
};
} // namespace

static bool contains(StringRef Text, SMLoc Loc) {
  return Loc.getPointer() >= Text.begin() && Loc.getPointer() <= Text.end();
}

const AsmStatement *Reporter::findStatement(SMLoc Loc) const {
  for (const AsmStatement &S : reverse(Statements))
    if (contains(S.Text, Loc))
      return &S;
  return nullptr;
}

/// \p S is null for module-level asm.
void Reporter::report(const AsmStatement *S, SMRange Range,
                      SourceMgr::DiagKind Kind, const std::string &Message) {
  StringRef Text = S ? S->Text : M.getModuleInlineAsm();
  if (!contains(Text, Range.Start))
    Range = ptx::rangeOf(Text.take_front(0));

  // opt knows nothing of cookies, but prints the name of the buffer.
  std::string Name = "<inline asm>";
  if (const DILocation *Loc = S ? S->Call.getDebugLoc().get() : nullptr)
    Name =
        (Loc->getFilename() + ":" + Twine(Loc->getLine()) + ": " + Name).str();
  else if (S)
    Name = ("<inline asm in " + S->Call.getFunction()->getName() + ">").str();
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Text, Name), SMLoc());
  uint64_t Cookie =
      S ? S->getLocationCookie(Range.Start.getPointer() - Text.begin()) : 0;
  M.getContext().diagnose(DiagnosticInfoSrcMgr(
      Sources.GetMessage(Range.Start, Kind, Message, Range), M.getName(),
      /*InlineAsmDiag=*/true, Cookie));
}

void Reporter::handleDiagnostic(const ptx::Diagnostic &D) {
  const AsmStatement *S = findStatement(D.Range.Start);
  if ((S && !S->IsExact) ||
      (!Machine.GPU && D.is(ptx::diag::VersionOrTarget)) ||
      (!(Machine.GPU && Machine.Version) && D.is(ptx::diag::RemovedFeature)))
    return;
  uint64_t Cookie =
      S ? S->getLocationCookie(D.Range.Start.getPointer() - S->Text.data()) : 0;
  if (Cookie && !Seen.insert({Cookie, S->Text, D.Message}).second)
    return;

  // The declaration of an operand is its constraint.
  std::string Message = D.Message;
  SmallVector<const ptx::DiagnosticNote *> Notes;
  for (const ptx::DiagnosticNote &Note : D.Notes) {
    const char *Begin = Note.Range.Start.getPointer();
    StringRef Name(Begin, Note.Range.End.getPointer() - Begin);
    if (unsigned N; S && Name.consume_front("%") && !Name.getAsInteger(10, N) &&
                    N < S->Operands.size())
      Message += " (%" + Name.str() + " has the constraint \"" +
                 S->Operands[N].Constraint + "\")";
    else if (findStatement(Note.Range.Start))
      Notes.push_back(&Note);
  }
  report(S, D.Range,
         D.Level == ptx::Severity::Error ? SourceMgr::DK_Error
                                         : SourceMgr::DK_Warning,
         Message);
  for (const ptx::DiagnosticNote *Note : Notes)
    report(findStatement(Note->Range.Start), Note->Range, SourceMgr::DK_Note,
           Note->Message);
}

static Subtarget getSubtarget(const Function &F) {
  Subtarget Machine;
  if (const ptx::TargetInfo *Info = ptx::Tables.findTarget(
          F.getFnAttribute("target-cpu").getValueAsString()))
    Machine.GPU = ptx::Target(Info - ptx::Tables.Targets.data());
  for (StringRef Feature :
       split(F.getFnAttribute("target-features").getValueAsString(), ','))
    if (unsigned N;
        Feature.consume_front("+ptx") && !Feature.getAsInteger(10, N))
      Machine.Version = std::max(N, Machine.Version.value_or(0));
  return Machine;
}

static ptx::Environment getEnvironment(const Subtarget &Machine,
                                       const Module &M) {
  auto Newest = ptx::Target(ptx::Tables.Targets.size() - 1);
  return ptx::makeEnvironment(
      Machine.Version.value_or(ptx::Tables.Versions.back()),
      Machine.GPU.value_or(Newest),
      M.getTargetTriple().isArch64Bit() ? 64 : 32);
}

static void checkFunction(const Function &F, ptx::ModuleSymbols &Symbols,
                          Reporter &Out, unsigned &Serial) {
  Subtarget Machine = getSubtarget(F);
  unsigned SM =
      Machine.GPU ? ptx::Tables.Targets[unsigned(*Machine.GPU)].Level : 0;
  std::vector<const CallBase *> Calls = ptx::findLiveAsm(F, SM);
  if (Calls.empty())
    return;

  Out.Machine = Machine;
  ptx::DiagnosticEngine Diags(Out);
  Names Outer(Symbols, &F);
  ptx::FragmentParser Parser(
      {getEnvironment(Machine, *F.getParent()), &Symbols.get(F), &Outer},
      Diags);
  Out.Statements.clear();
  for (const CallBase *Call : Calls) {
    Outer.Current = &Out.Statements.emplace_back(*Call, Serial++);
    Parser.parse(Outer.Current->Text);
  }
  Parser.finish();
}

PreservedAnalyses InlineAsmCheckPass::run(Module &M, ModuleAnalysisManager &) {
  if (!M.getTargetTriple().isNVPTX())
    return PreservedAnalyses::all();
  Reporter Out(M);
  ptx::ModuleSymbols Symbols(M);

  // This holds the declarations of module-level asm.
  ptx::Assembler Owner(MemoryBuffer::getMemBuffer(""));
  if (!M.getModuleInlineAsm().empty()) {
    auto Defined = find_if(M, [](const Function &F) { return !F.empty(); });
    Out.Machine = Defined != M.end() ? getSubtarget(*Defined) : Subtarget();
    ptx::Streamer Stream(Owner.getContext());
    new DeclarationCollector(Stream, Symbols); // Stream owns it.
    ptx::DiagnosticEngine Diags(Out);
    // It comes first in the output, so it sees none of the module's names.
    ptx::FragmentParser Parser({getEnvironment(Out.Machine, M)}, Diags, {},
                               &Stream);
    Parser.parse(M.getModuleInlineAsm());
    Parser.finish();
  }

  unsigned Serial = 0;
  for (const Function &F : M)
    if (!F.isDeclarationForLinker())
      checkFunction(F, Symbols, Out, Serial);
  return PreservedAnalyses::all();
}

static void registerCallbacks(PassBuilder &Builder) {
  // Any earlier, and the operands of "n" need not be constants yet.
  Builder.registerOptimizerLastEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel, ThinOrFullLTOPhase) {
        Passes.addPass(InlineAsmCheckPass());
      });
  Builder.registerPipelineParsingCallback(
      [](StringRef Name, ModulePassManager &Passes,
         ArrayRef<PassBuilder::PipelineElement>) {
        if (Name != "ptx-inline-asm-check")
          return false;
        Passes.addPass(InlineAsmCheckPass());
        return true;
      });
}

extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "PTXInlineAsmCheck", PTX_VERSION,
          registerCallbacks};
}
