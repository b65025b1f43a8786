//===- Batch.h - One input or many at once ----------------------*- C++ -*-===//
//
// Reads each input of a program, hands it to a function, and prints what that
// reports. A binary stands for the PTX modules in it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_COMMON_BATCH_H
#define PTX_TOOLS_COMMON_BATCH_H

#include "Files.h"
#include "ptx/DiagnosticPrinter.h"

namespace ptx {

struct EmbeddedModule;

struct Batch {
  using Action =
      llvm::function_ref<void(llvm::MemoryBufferRef, DiagnosticEngine &)>;

  /// What becomes of an input that is a binary.
  enum BinaryPolicy {
    /// It is processed as it is.
    AsText,
    /// Its module is processed, and several are an error.
    OnlyModule,
    EachModule
  };

  /// Is called for each input that can be read, on several threads at once.
  Action Process;
  DiagnosticOptions Diagnostics;
  /// 0 for one on each core.
  unsigned Threads = 0;
  /// Whether an input fails with a warning, as it does with an error.
  bool WarningsFail = false;
  BinaryPolicy Binaries = AsText;
  /// If set, replaces Process when there is nothing else to process, so that it
  /// can use the threads itself.
  Action ProcessAlone = nullptr;
  /// If set, replaces both for the modules of a binary.
  llvm::function_ref<void(const EmbeddedModule &, llvm::StringRef Text,
                          DiagnosticEngine &)>
      ProcessEmbedded = nullptr;
};

/// Processes each of \p Paths, or standard input if there is none, and prints
/// the diagnostics in their order. For several, progress and a count go to
/// \p Terminal, unless it is null. Returns true if any input failed.
bool runBatch(const Batch &B, llvm::ArrayRef<std::string> Paths,
              DiagnosticPrinter &Printer, llvm::raw_ostream *Terminal);

} // namespace ptx

#endif // PTX_TOOLS_COMMON_BATCH_H
