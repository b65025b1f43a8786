//===- Extract.cpp - The modules of a binary, as files --------------------===//
//
// -extract writes each module as it is stored, without parsing it.
//
//===----------------------------------------------------------------------===//

#include "Batch.h"
#include "Job.h"
#include "ptx/Binary.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace ptx;

bool ptx::runExtract(const Job &J, ArrayRef<std::string> Paths,
                     StringRef Folder, unsigned Threads,
                     DiagnosticPrinter &Printer) {
  auto Refuse = [](MemoryBufferRef, DiagnosticEngine &Diags) {
    Diags.report(diag::CommandLine, {},
                 "-extract takes a fatbin, an ELF file or an archive, and this "
                 "is none");
  };
  auto Write = [&](const EmbeddedModule &Module, StringRef Text,
                   DiagnosticEngine &Diags) {
    SmallString<256> Path(Folder);
    sys::path::append(Path, Module.getFileName());
    writeInFolder(Path, Diags, Text);
  };
  Batch B{Refuse, J.Diagnostics, Threads};
  B.Binaries = Batch::EachModule;
  B.ProcessEmbedded = Write;
  return runBatch(B, Paths, Printer, /*Terminal=*/nullptr);
}
