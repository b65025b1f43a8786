//===- AsmParser.h - The PTX parser, at the level of MC ---------*- C++ -*-===//
//
// Creates the MCAsmParser that reads a PTX module and hands it to a streamer.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ASMPARSER_H
#define PTX_ASMPARSER_H

#include "ptx/Diagnostic.h"
#include "ptx/ParserOptions.h"
#include <memory>

namespace llvm {
class AsmToken;
class MCAsmInfo;
class MCAsmParser;
class MCContext;
class MCStreamer;
class SourceMgr;
} // namespace llvm

namespace ptx {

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
