//===- WrittenForms.cpp - The forms of a written instruction --------------===//
//
// Where only the operands tell forms apart, the statement is parsed once more.
//
//===----------------------------------------------------------------------===//

#include "WrittenForms.h"
#include "Forms.h"
#include "VisibleNames.h"
#include "ptx/Streamer.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace ptx::editor {

namespace {
struct FormObserver final : TargetStreamer, DiagnosticConsumer {
  using TargetStreamer::TargetStreamer;

  void emitInstruction(const MCInst &Inst) override {
    Form = Tables.getManualForm(Tables.Forms[Inst.getOpcode()]);
  }
  void handleDiagnostic(const Diagnostic &) override {}

  const FormInfo *Form = nullptr;
};
} // namespace

/// Null if the statement has an error.
static const FormInfo *match(const Index &Source, ArrayRef<Token> Tokens) {
  const char *Begin = Tokens.front().Begin;
  std::string Text(Begin, Tokens.back().End);
  if (!Tokens.back().is(Token::Semicolon))
    Text += ';';
  VisibleNames Names(Source, Begin);
  // The parser takes an invalid name to mean that it has reported an error.
  if (!Names.getFunction() || any_of(Tokens, [&](const Token &Tok) {
        SymbolRef Ref = Names.lookup(Tok.text());
        return Ref && Ref.Sym->IsInvalid;
      }))
    return nullptr;

  Assembler Objects(MemoryBuffer::getMemBuffer(""));
  Streamer Out(Objects.getContext());
  auto *Observer = new FormObserver(Out); // Out owns it.
  DiagnosticEngine Diags(*Observer);
  ParserOptions Options;
  Options.IgnoreRequirements = true;
  FragmentParser({Source.getEnvironment(), Names.getFunction(), &Names}, Diags,
                 Options, &Out)
      .parse(Text);
  return Observer->Form;
}

std::vector<Selection> selectWrittenForms(const Index &Source,
                                          const Cursor &At) {
  std::vector<Binding> Forms =
      bindWhole(InstructionText(At.Tokens).Opcode, Machine(Source));
  if (Forms.size() > 1) {
    const FormInfo *Matched = match(Source, At.Tokens);
    auto It =
        find_if(Forms, [&](const Binding &B) { return B.Form == Matched; });
    if (It != Forms.end())
      Forms = {*It};
  }

  std::vector<Selection> Result;
  for (const Binding &B : Forms) {
    Selection S(Tables, *B.Form);
    for (auto [Choices, Id] : zip_first(S.Choices, B.Slots))
      Choices = {Id};
    if (S.settle())
      Result.push_back(std::move(S));
  }
  return Result;
}

} // namespace ptx::editor
