//===- Job.h - What ptx-as does with its inputs -----------------*- C++ -*-===//
//
// The command line as data, and the functions that carry it out.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_PTX_AS_JOB_H
#define PTX_TOOLS_PTX_AS_JOB_H

#include "Files.h"
#include "ptx/AsmParser.h"

namespace ptx {

class DiagnosticPrinter;
struct InstrSet;

/// What to make of an input.
enum class Product {
  Nothing,
  Assembly,
  JSON,
  Fatbin,
  Object,
  Tokens,
  Requirements,
  Resources,
  ResourcesJSON
};

enum class Syntax { ByExtension, PTX, Decuda };

struct Job {
  Syntax Language = Syntax::ByExtension;
  Product Make = Product::Assembly;
  std::string OutputPath;
  /// The triple of the host that an object is for.
  std::string Host;
  bool ShowInst = false;
  /// Build the owned module even if nothing is made of it, to measure that.
  bool BuildModule = false;
  ParserOptions Parser;
  DiagnosticOptions Diagnostics;
};

/// Does \p J for one input. It failed if \p Diags has counted an error. Threads
/// may call this at once if \p J makes nothing.
void runJob(const Job &J, llvm::MemoryBufferRef Source,
            DiagnosticEngine &Diags);

/// Writes one fatbin with a module from each of \p Paths. Returns true if there
/// was an error.
bool runBundle(const Job &J, llvm::ArrayRef<std::string> Paths,
               DiagnosticPrinter &Printer);

/// Writes the modules of the binary in \p Paths, or on standard input, into
/// \p Folder. Returns true if there was an error.
bool runExtract(const Job &J, llvm::ArrayRef<std::string> Paths,
                llvm::StringRef Folder, unsigned Threads,
                DiagnosticPrinter &Printer);

/// Writes the reference's entries for \p Name, in the language and for the GPU
/// of \p J. Returns true if there was an error.
bool runExplain(const Job &J, llvm::StringRef Name, DiagnosticEngine &Diags);

} // namespace ptx

#endif // PTX_TOOLS_PTX_AS_JOB_H
