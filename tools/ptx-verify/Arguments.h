//===- Arguments.h - The command line of ptxas ------------------*- C++ -*-===//
//
// What ptx-verify takes from a command line meant for ptxas.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_PTX_VERIFY_ARGUMENTS_H
#define PTX_TOOLS_PTX_VERIFY_ARGUMENTS_H

#include "ptx/Diagnostic.h"
#include "ptx/ISA.h"
#include "ptx/ParserOptions.h"
#include <optional>

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace ptx {

struct Arguments {
  enum Question {
    None,
    Help,
    Version,
    ListArchitectures,
    ListVersions,
    LatestVersion
  };

  /// To be answered in place of a check.
  Question Asked = None;
  std::vector<std::string> InputPaths;
  /// Modules that were given as text.
  std::vector<std::string> InputTexts;
  std::string OutputPath;
  std::optional<Target> Architecture;
  std::string ArchitectureName;
  /// It was named as compute_XX or lto_XX, for which ptxas makes no code.
  bool IsVirtual = false;
  bool IsRelocatable = false;
  bool IsVerbose = false;
  /// Compile has all but these.
  std::vector<std::string> Kernels;
  CompileOptions Compile;
  DiagnosticOptions Diagnostics;
  /// Of options that have no effect. ptxas gives the first kind before it has
  /// read -w and -Werror, which so leave them alone.
  std::vector<std::string> EarlyWarnings, Warnings;
  /// If false, the other members are a guess: an unknown option may take the
  /// next word as its value, or change what is valid.
  bool IsUnderstood = true;

  bool wantsCubin() const {
    return !IsVirtual && !OutputPath.empty() && OutputPath != "/dev/null";
  }

  /// Returns true if there was an error. With \p Lenient there is none: what
  /// would be one clears IsUnderstood.
  bool parse(llvm::ArrayRef<llvm::StringRef> Words, bool Lenient,
             DiagnosticEngine &Diags);
};

/// Lists the options, in the layout in which LLVM's lit looks for targets.
void printHelp(llvm::raw_ostream &OS);

} // namespace ptx

#endif // PTX_TOOLS_PTX_VERIFY_ARGUMENTS_H
