//===- AsmParser.h - The PTX parser, at the level of MC ---------*- C++ -*-===//
//
// Creates the MCAsmParser that reads a PTX module and hands it to a streamer.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ASMPARSER_H
#define PTX_ASMPARSER_H

#include "ptx/Diagnostic.h"
#include <memory>
#include <optional>

namespace llvm {
class AsmToken;
class MCAsmInfo;
class MCAsmParser;
class MCContext;
class MCStreamer;
class SourceMgr;
} // namespace llvm

namespace ptx {

class RequirementObserver;
enum class Target : uint8_t;

struct ParserOptions {
  /// A GPU for which the module must be able to compile. Its .target must fit,
  /// and what passes the checks but cannot be compiled becomes an error.
  std::optional<Target> GPU;
  /// The code is to be linked with other modules, as with `ptxas -c`.
  bool Relocatable = false;
  /// Only warn of what real compilers write and ptxas refuses.
  bool Permissive = false;
  /// Reject a byte order mark and trailing NULs, as ptxas does.
  bool StrictBytes = false;
  /// Whether the streamer may keep the symbols and instructions that it is
  /// given. If so they live as long as the MCContext. If not, an instruction is
  /// valid during its call, and a function's symbols until that function ends.
  bool RetainAll = true;
  /// If false, instructions are checked but not handed to the streamer.
  bool EmitInstructions = true;
  RequirementObserver *Observer = nullptr;
  /// Allow what the module's .version and .target do not, so that the observer
  /// can learn what they should be.
  bool IgnoreRequirements = false;
};

/// A parser for the main buffer of \p SM. Problems go to \p Diags, or through
/// \p SM if that is null. \p Out is told of directives if it has a
/// ptx::TargetStreamer.
std::unique_ptr<llvm::MCAsmParser>
createAsmParser(llvm::SourceMgr &SM, llvm::MCContext &Ctx,
                llvm::MCStreamer &Out, const llvm::MCAsmInfo &MAI,
                const ParserOptions &Options = {},
                DiagnosticEngine *Diags = nullptr);

/// The token after the current one of a parser from createAsmParser. Use this
/// in an MCAsmParserExtension: AsmLexer::peekTok reads GNU syntax, not PTX.
llvm::AsmToken peekToken(llvm::MCAsmParser &Parser);

} // namespace ptx

#endif // PTX_ASMPARSER_H
