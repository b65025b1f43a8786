//===- SpellChecker.cpp - Suggestions for unknown words -------------------===//
//
// Words the diagnostic, and its fix-it.
//
//===----------------------------------------------------------------------===//

#include "SpellChecker.h"
#include "ptx/Matcher/Explain.h"

using namespace llvm;
using namespace ptx;

bool SpellChecker::reportUnknown(DiagnosticEngine &Diags, diag::Kind Kind,
                                 const Twine &Noun, StringRef Word,
                                 ArrayRef<StringRef> Choices) {
  std::string Message = ("unknown " + Noun + " " + quote(Word)).str();
  spend(Choices.size());
  StringRef Nearest = isSpent() ? "" : suggest(Word, Choices);
  if (Nearest.empty())
    return Diags.report(Kind, rangeOf(Word), Message);
  return Diags
      .report(Kind, rangeOf(Word),
              Message + "; did you mean '" + Nearest + "'?")
      .fixIt(rangeOf(Word), Nearest);
}
