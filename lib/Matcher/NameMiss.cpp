//===- NameMiss.cpp - Why an opcode has no instruction's name -------------===//
//
// Explains a name that is unknown or incomplete, or whose words are parted.
//
//===----------------------------------------------------------------------===//

#include "Mend.h"
#include "llvm/ADT/STLExtras.h"
#include <functional>

using namespace llvm;
using namespace ptx;

/// The names that start with \p Prefix and a dot.
static ArrayRef<MnemonicInfo> getLongerNames(const InstrSet &ISA,
                                             StringRef Prefix) {
  std::string Start = Prefix.str() + ".";
  ArrayRef<MnemonicInfo> From(
      partition_point(ISA.Mnemonics,
                      [&](const MnemonicInfo &N) { return N.Name < Start; }),
      ISA.Mnemonics.end());
  return From.take_while(
      [&](const MnemonicInfo &N) { return N.Name.starts_with(Start); });
}

static bool isInManual(const InstrSet &ISA, const MnemonicInfo &Name) {
  return any_of(Name.Forms, [&](unsigned Opcode) {
    return ISA.getManualForm(ISA.Forms[Opcode]);
  });
}

StringRef ptx::getWordAt(StringRef Text, size_t Offset) {
  return Text.slice(Offset, Text.find_first_of(". \t\r\n/", Offset + 1));
}

SmallVector<StringRef, 16> ptx::getNextWords(const InstrSet &ISA,
                                             StringRef Start) {
  SmallVector<StringRef, 16> Next;
  for (const MnemonicInfo &N :
       Start.empty() ? ISA.Mnemonics : getLongerNames(ISA, Start))
    if (StringRef W = getWordAt(N.Name, Start.size());
        (Next.empty() || Next.back() != W) && isInManual(ISA, N))
      Next.push_back(W);
  return Next;
}

bool ptx::guessSpelling(const Miss &M, StringRef Word,
                        ArrayRef<StringRef> Candidates, Diagnostic &D) {
  StringRef Better = M.IsHurried ? "" : suggest(Word, Candidates);
  if (!Better.empty())
    D.Message += "; did you mean " + quote(Better) + "?";
  return !Better.empty();
}

Diagnostic ptx::explainUnknownName(const Miss &M) {
  // Follow the opcode for as long as it is the start of some name.
  StringRef Known = M.Text.take_front(0), Word;
  while (!(Word = getWordAt(M.Text, Known.size())).empty()) {
    StringRef Longer = M.Text.take_front(Known.size() + Word.size());
    if (getLongerNames(M.ISA, Longer).empty())
      break;
    Known = Longer;
  }

  Mends All = findMends(M);
  if (Known.empty()) {
    Diagnostic D = makeError(diag::UnknownInstruction, Word,
                             "unknown instruction " + quote(Word));
    if (!M.IsHurried && !suggestSpelling(M, All, Word, D))
      guessSpelling(M, Word, getNextWords(M.ISA, ""), D);
    return D;
  }

  bool HasWord = Word.starts_with(".");
  Diagnostic D =
      makeError(diag::IncompleteInstructionName, HasWord ? Word : Known,
                quote(Known) + " cannot be followed by " + quote(Word));
  if (HasWord && suggestSpelling(M, All, Word, D))
    return D;
  Mends Best = selectLikeliest(All);
  Mends Here = select(Best, [&](const Mend &C) {
    return C.replaces() ? C.changes(Word) : C.After.end() == Known.end();
  });
  SmallVector<StringRef, 16> Next =
      Here.empty() ? getNextWords(M.ISA, Known) : getNewWords(Here);
  if (Here.empty() && HasWord &&
      (!Best.empty() || guessSpelling(M, Word, Next, D))) {
    if (!Best.empty())
      D.Message += "; " + describeMends(M, Best);
  } else {
    D.Message = quote(Known) + " must be followed directly by " +
                listQuoted(Next) + (HasWord ? ", not " + quote(Word) : "");
  }
  addFixIt(M, Best, D);
  return D;
}

std::optional<Diagnostic> ptx::explainShortName(const Miss &M,
                                                ArrayRef<Mend> Best) {
  Mends Longer =
      select(Best, [](const Mend &C) { return !C.Form && !C.After.empty(); });
  if (Longer.empty())
    return std::nullopt;

  Diagnostic D;
  if (Mends Moves = select(Longer, std::mem_fn(&Mend::moves)); !Moves.empty()) {
    const Mend &C = Moves.front();
    D = makeError(diag::IncompleteInstructionName, C.Old,
                  quote(C.Old) + " is part of the name " +
                      quote(C.After.str() + C.New) + ", so it must follow " +
                      quote(C.After) + " with nothing between");
    addFixIt(M, C, D);
    return D;
  }
  // If a modifier will do as well as one longer name, the user more likely
  // meant the instruction as written.
  if (Longer.size() == 1 &&
      any_of(Best, [](const Mend &C) { return C.Form && !C.replaces(); }))
    return std::nullopt;
  StringRef Start = Longer.front().After;
  erase_if(Longer, [&](const Mend &C) { return C.After != Start; });
  D = makeError(diag::IncompleteInstructionName, M.Text,
                quote(M.Text) + " needs " + listQuoted(getNewWords(Longer)) +
                    " directly after " + quote(Start));
  addFixIt(M, Longer, D);
  return D;
}
