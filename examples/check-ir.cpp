//===- check-ir.cpp - Check the inline PTX of an IR file ------------------===//
//
// What a JIT does before it generates code: `check-ir FILE GPU`.
//
//===----------------------------------------------------------------------===//

#include "ptx/InlineAsmCheck.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

static void printDiagnostic(const DiagnosticInfo *Info, void *) {
  DiagnosticPrinterRawOStream Printer(outs());
  outs() << LLVMContext::getDiagnosticMessagePrefix(Info->getSeverity())
         << ": ";
  Info->print(Printer);
  outs() << '\n';
}

int main(int Argc, char **Argv) {
  if (Argc != 3) {
    errs() << "usage: check-ir FILE GPU\n";
    return 2;
  }
  LLVMContext Context;
  Context.setDiagnosticHandlerCallBack(printDiagnostic);
  SMDiagnostic Problem;
  std::unique_ptr<Module> M = parseIRFile(Argv[1], Problem, Context);
  if (!M) {
    Problem.print(Argv[0], errs());
    return 2;
  }

  LLVMInitializeNVPTXTargetInfo();
  LLVMInitializeNVPTXTarget();
  LLVMInitializeNVPTXTargetMC();
  std::string Error;
  const Target *NVPTX =
      TargetRegistry::lookupTarget(M->getTargetTriple(), Error);
  if (!NVPTX) {
    errs() << Error << '\n';
    return 2;
  }
  std::unique_ptr<TargetMachine> Machine(NVPTX->createTargetMachine(
      M->getTargetTriple(), Argv[2], "", TargetOptions(), std::nullopt));

  ptx::InlineAsmCheckOptions Options;
  Options.Machine = Machine.get();
  return ptx::checkInlineAsm(*M, Options);
}
