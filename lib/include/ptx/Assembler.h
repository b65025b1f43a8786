//===- Assembler.h - One buffer through the parser --------------*- C++ -*-===//
//
// Owns the MC objects that a parse needs, for callers that have none of their
// own.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ASSEMBLER_H
#define PTX_ASSEMBLER_H

#include "ptx/AsmParser.h"

namespace llvm {
class MemoryBuffer;
class raw_ostream;
} // namespace llvm

namespace ptx {

struct Environment;

class Assembler {
public:
  /// \p Buffer must be followed by a NUL.
  explicit Assembler(std::unique_ptr<llvm::MemoryBuffer> Buffer);
  ~Assembler();

  llvm::SourceMgr &getSourceMgr();
  llvm::MCContext &getContext();

  /// Parses the buffer into \p Out. Returns true if there was an error.
  bool run(llvm::MCStreamer &Out, DiagnosticEngine &Diags,
           const ParserOptions &Options = {});

  /// Only checks the buffer. Returns true if there was an error.
  bool check(DiagnosticEngine &Diags, ParserOptions Options = {});

  /// Checks the buffer and prints it to \p OS, which is of no use after an
  /// error. Returns true if there was one.
  bool print(llvm::raw_ostream &OS, DiagnosticEngine &Diags,
             ParserOptions Options = {}, bool ShowInst = false);

  /// The first .version and .target of the module that was parsed.
  unsigned getVersion() const;
  std::optional<Target> getTarget() const;
  /// As it was at the end of that module.
  const Environment &getEnvironment() const;

private:
  struct State;
  std::unique_ptr<State> S;
};

} // namespace ptx

#endif // PTX_ASSEMBLER_H
