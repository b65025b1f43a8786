//===- Explain.cpp - The option -explain ----------------------------------===//
//
// Finds the forms that a name asks for. The name may be a mnemonic (ld), the
// start of several (cp.async), or an opcode pasted from a module (add.rn.f32).
//
//===----------------------------------------------------------------------===//

#include "ptx/Matcher/Explain.h"
#include "Job.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

/// Every word, without its dot, that can follow the first in an opcode of
/// \p Form.
static SmallVector<StringRef> getLaterWords(const InstrSet &ISA,
                                            const FormInfo &Form) {
  SmallVector<StringRef> Words;
  Form.Mnemonic.split('.').second.split(Words, '.', -1, /*KeepEmpty=*/false);
  for (const SlotInfo &Slot : Form.Slots)
    for (ModifierId Id : Slot.Choices)
      for (ModifierId Written : {Id, ISA.Modifiers[Id].Alias})
        ISA.Modifiers[Written].Spelling.split(Words, '.', -1,
                                              /*KeepEmpty=*/false);
  return Words;
}

static std::string didYouMean(StringRef Prefix, StringRef Word,
                              ArrayRef<StringRef> Candidates) {
  StringRef Best = suggest(Word, Candidates);
  return Best.empty() ? "" : ("; did you mean '" + Prefix + Best + "'?").str();
}

bool ptx::explain(const InstrSet &ISA, StringRef Name, StringRef OutputPath,
                  DiagnosticEngine &Diags) {
  SmallVector<StringRef> Words;
  Name.split(Words, '.');

  std::vector<const FormInfo *> Forms;
  std::vector<StringRef> Known;
  for (const FormInfo &Form : ISA.Forms) {
    Known.push_back(Form.Mnemonic.split('.').first);
    if (Known.back() == Words.front())
      Forms.push_back(&Form);
  }
  if (Forms.empty())
    return Diags.report(diag::CommandLine, {},
                        "unknown instruction " + quote(Words.front()) +
                            didYouMean("", Words.front(), Known));

  for (StringRef Word : drop_begin(Words)) {
    Known.clear();
    erase_if(Forms, [&](const FormInfo *Form) {
      SmallVector<StringRef> Allowed = getLaterWords(ISA, *Form);
      append_range(Known, Allowed);
      return !is_contained(Allowed, Word);
    });
    if (Forms.empty())
      return Diags.report(
          diag::CommandLine, {},
          "no form of " +
              quote(Name.take_front(Word.data() - Name.data() - 1)) +
              " takes " + quote("." + Word.str()) +
              didYouMean(".", Word, Known));
  }

  return writeOutput(OutputPath, Diags, [&](raw_ostream &OS) {
    ListSeparator Separator("\n");
    for (const FormInfo *Form : Forms)
      explainForm(OS << Separator, ISA, *Form);
    return false;
  });
}
