//===- Probe.h - Looks at the text, to word an error ------------*- C++ -*-===//
//
// Answers Sema's questions about text that the parser has not reached, and
// tries each fix-it out before it is offered.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_PROBE_H
#define PTX_LIB_PARSER_PROBE_H

#include "Sema/SemaContext.h"

namespace ptx {

class ParseContext;

class Probe final : public TextProbe {
public:
  explicit Probe(ParseContext &P) : P(P) {}

  void forEachName(Lifetime Within,
                   llvm::function_ref<void(llvm::StringRef)> Visit) override;
  bool blameBraces() override;
  bool mayMend(llvm::ArrayRef<FixIt> FixIts) override {
    return tryOut(FixIts).value_or(true);
  }

  /// Only the parser of a whole module tries fix-its out, and only so often
  /// that a million errors take no longer than their text suggests.
  void allowTrials() { TrialsLeft = 2000; }

  /// Drops the fix-its of \p D if they do not mend its statement, looks for one
  /// if it is an error of syntax, and notes where a statement was cut short.
  void advise(Diagnostic &D);

private:
  /// How far a statement may reach on either side of a fix-it that is tried.
  static constexpr size_t MaxReach = 8192;

  /// Whether the current statement has no error once it is changed so. Unset if
  /// that cannot be told, or would take too long.
  std::optional<bool> tryOut(llvm::ArrayRef<FixIt> FixIts);

  // Advice.cpp.
  void findRepair(Diagnostic &D);
  void replaceParentheses(Diagnostic &D);
  void mendLaterTokens(Diagnostic &D);
  bool leavesBracesUnmatched(const Diagnostic &D);
  bool endsWrongName(const FixIt &Fix);
  void noteLineBefore(Diagnostic &D);

  ParseContext &P;
  unsigned TrialsLeft = 0;
};

} // namespace ptx

#endif // PTX_LIB_PARSER_PROBE_H
