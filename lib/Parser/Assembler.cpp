//===- Assembler.cpp - One buffer through the parser ----------------------===//
//
// Sets up a SourceMgr and an MCContext, and runs the parser on them.
//
//===----------------------------------------------------------------------===//

#include "ptx/Assembler.h"
#include "Parser.h"
#include "ptx/Streamer.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace ptx;

struct Assembler::State {
  SourceMgr SM;
  AsmInfo MAI;
  std::unique_ptr<MCSubtargetInfo> STI = createSubtargetInfo();
  MCContext Ctx{STI->getTargetTriple(), &MAI, nullptr, STI.get(), &SM};
  unsigned Version = 0;
  std::optional<ptx::Target> FirstTarget;
  Environment Env;
};

Assembler::Assembler(std::unique_ptr<MemoryBuffer> Buffer)
    : S(std::make_unique<State>()) {
  S->SM.AddNewSourceBuffer(std::move(Buffer), SMLoc());
}

Assembler::~Assembler() = default;

SourceMgr &Assembler::getSourceMgr() { return S->SM; }
MCContext &Assembler::getContext() { return S->Ctx; }
unsigned Assembler::getVersion() const { return S->Version; }
std::optional<ptx::Target> Assembler::getTarget() const {
  return S->FirstTarget;
}
const Environment &Assembler::getEnvironment() const { return S->Env; }

bool Assembler::run(MCStreamer &Out, DiagnosticEngine &Diags,
                    const ParserOptions &Options) {
  Parser TheParser(S->SM, S->Ctx, Out, S->MAI, Options, &Diags);
  bool Failed =
      TheParser.Run(/*NoInitialTextSection=*/false, /*NoFinalize=*/false);
  const Sema &Actions = TheParser.getParseContext().Actions;
  S->Version = Actions.Header.getVersion();
  S->FirstTarget = Actions.Header.getTarget();
  S->Env = Actions.Env;
  return Failed;
}

bool Assembler::check(DiagnosticEngine &Diags, ParserOptions Options) {
  Options.RetainAll = false;
  Options.EmitInstructions = false;
  Streamer Out(S->Ctx);
  new TargetStreamer(Out); // Out owns it.
  return run(Out, Diags, Options);
}

bool Assembler::print(raw_ostream &OS, DiagnosticEngine &Diags,
                      ParserOptions Options, bool ShowInst) {
  Options.RetainAll = false;
  Options.EmitInstructions = true;
  return run(*createPrintingStreamer(S->Ctx, OS, ShowInst), Diags, Options);
}
