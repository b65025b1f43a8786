//===- Reporting.h - The format of a program's diagnostics ------*- C++ -*-===//
//
// The option -diagnostics-format, and the printer that it chooses.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_COMMON_REPORTING_H
#define PTX_TOOLS_COMMON_REPORTING_H

#include "ptx/DiagnosticPrinter.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/CommandLine.h"

namespace ptx {

class Reporting {
public:
  /// Registers the option, so it must be made before the command line is read.
  Reporting(llvm::StringRef ToolName, llvm::cl::OptionCategory &Category);

  /// ptx::parseCommandLine, with this program's name and category.
  void parseCommandLine(int Argc, char **Argv, llvm::StringRef Overview) const;

  /// Returns what \p Body does. It is given the printer for standard error,
  /// whose source is the program, and that stream if a person is watching it.
  bool run(bool ShowKinds,
           llvm::function_ref<bool(DiagnosticPrinter &, llvm::raw_ostream *)>
               Body) const;

private:
  enum class Format { Text, JSON, SARIF };

  llvm::StringRef ToolName;
  llvm::cl::OptionCategory &Category;
  llvm::cl::opt<Format> Chosen;
};

} // namespace ptx

#endif // PTX_TOOLS_COMMON_REPORTING_H
