//===- ParseContext.cpp - What the parts of the parser share --------------===//
//
// Connects the lexer, Sema and the streamer.
//
//===----------------------------------------------------------------------===//

#include "ParseContext.h"
#include "Grammar.h"
#include "Sema/Outline.h"
#include "ptx/Streamer.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCSectionELF.h"

using namespace llvm;
using namespace ptx;

ParseContext::ParseContext(StringRef Text, MCContext &Ctx, MCStreamer &Out,
                           DiagnosticEngine &Diags,
                           const ParserOptions &Options)
    : TokenReader(Text, Lexer(Text), Diags), Actions(Ctx, Diags, Options),
      Out(Out) {
  Fast.setBuffer(Text, Options);
  Actions.Labels.setTextSize(Text.size());
  Actions.Probe = &Advice;
  Actions.GetOutline = [this]() -> const Outline & {
    if (!TheOutline)
      TheOutline = std::make_unique<Outline>(readOutline(Buffer));
    return *TheOutline;
  };
}

ParseContext::~ParseContext() = default;

void ParseContext::attachStreamer() {
  TS = TargetStreamer::get(Out);
  // MCStreamer::emitLabel needs a section, though PTX has none.
  if (!TS && !Out.getCurrentSection().first)
    Out.switchSection(Actions.Ctx.getELFSection(
        ".text", ELF::SHT_PROGBITS, ELF::SHF_ALLOC | ELF::SHF_EXECINSTR));
}

void ParseContext::setBuffer(StringRef Text) {
  Buffer = Text;
  Lex = Lexer(Text);
  Fast.setBuffer(Text, Actions.Options);
  // More fragments may follow, or stand around this one.
  Actions.Labels.setTextSize(UINT64_MAX);
  MissingSemicolon = nullptr;
  TheOutline.reset();
  // Each fragment answers for its own errors.
  Recover.reset();
  Actions.Names.Undeclared.forget(Lifetime::Function);
  Actions.Names.Undeclared.forget(Lifetime::Module);
}

void ParseContext::recoverFromErrors() {
  if (const char *Start = std::exchange(StatementStart, nullptr))
    Recover.finishStatement(Start);
  ErrorsSeen = Diags.getNumErrors();
  Stopped |= Diags.reachedErrorLimit();
}

void ParseContext::environmentChanged() {
  Actions.Instructions.contextChanged();
  Fast.forget();
}
