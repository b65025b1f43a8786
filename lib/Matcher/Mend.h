//===- Mend.h - Changes of one word to an opcode ----------------*- C++ -*-===//
//
// A mend adds, removes, replaces or moves one word of an opcode. Each is tried
// with the statement's own operands and the module's version and target, so
// that advice names only what would then pass.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MATCHER_MEND_H
#define PTX_LIB_MATCHER_MEND_H

#include "NearMiss.h"

namespace ptx {

/// How a statement fares, from best to worst. Operands that were not parsed
/// are taken to fit.
enum class Outcome : uint8_t {
  Passes,
  /// It would pass under another version or target.
  NeedsTarget,
  /// The opcode is right, but not for these operands.
  NeedsOperands,
  NeedsBoth,
  Fails,
};

struct Mend {
  static constexpr unsigned None = ~0U;

  /// How likely it is to be what was meant, from most to least.
  enum Likelihood : uint8_t {
    Likely,
    /// The new word has nothing to do with the old, or changes the name.
    Unrelated,
    /// The name's first word changes.
    OtherInstruction,
  };

  /// The word that goes; empty if none does.
  llvm::StringRef Old;
  /// The word that comes; empty if none does.
  std::string New = {};
  /// The word that New is to follow; empty if it takes the place of Old.
  llvm::StringRef After = {};
  Likelihood Rank = Likely;
  Outcome Result = Outcome::Fails;
  /// The slot that New fills, unless it is a part of the name.
  const FormInfo *Form = nullptr;
  unsigned Slot = None;

  bool adds() const { return Old.empty(); }
  bool removes() const { return New.empty(); }
  bool moves() const { return !Old.empty() && !After.empty(); }
  bool replaces() const { return !removes() && After.empty(); }
  /// Whether Old is this very occurrence of a word.
  bool changes(llvm::StringRef Word) const {
    return Old.begin() == Word.begin();
  }
};

using Mends = std::vector<Mend>;

// Finding them: FindMends.cpp.

/// How \p Statement fares with the variant that \p B names, whose operands are
/// \p Specs. No worse than NeedsOperands.
Outcome tryVariant(const Miss &M, Binding B, llvm::ArrayRef<OperandSpec> Specs,
                   const ParsedStatement &Statement);

/// How the statement fares once its text has been changed by \p Change.
Outcome tryMend(const Miss &M, const Mend &Change);

/// All that fare no worse than \p Worst. None if \p M is hurried.
Mends findMends(const Miss &M, Outcome Worst = Outcome::NeedsBoth);

// Choosing among them, and wording them: Mend.cpp.

Mends select(llvm::ArrayRef<Mend> All,
             llvm::function_ref<bool(const Mend &)> Keep);
/// Those with the best outcome.
Mends selectBest(llvm::ArrayRef<Mend> All);
/// Of those, the likeliest.
Mends selectLikeliest(llvm::ArrayRef<Mend> All);
/// The new words, each once.
llvm::SmallVector<llvm::StringRef, 16> getNewWords(llvm::ArrayRef<Mend> All);

/// From low to high: another case, two letters swapped, one too many or too
/// few, one wrong, and so on. Nothing if \p Word is no misspelling of \p Meant.
std::optional<unsigned> getSpellingCost(llvm::StringRef Word,
                                        llvm::StringRef Meant);

/// Ends \p D with "; did you mean" if some of \p All respell \p Word.
bool suggestSpelling(const Miss &M, llvm::ArrayRef<Mend> All,
                     llvm::StringRef Word, Diagnostic &D);

/// "write '.a' or '.b' in place of '.c', or remove '.d'".
std::string describeMends(const Miss &M, llvm::ArrayRef<Mend> All);

/// Adds a note that describes \p Best, if the statement is known to pass with
/// them.
void noteMends(const Miss &M, llvm::ArrayRef<Mend> Best, Diagnostic &D);

/// Gives \p D a fix-it if \p All come to one change, with which it passes.
void addFixIt(const Miss &M, llvm::ArrayRef<Mend> All, Diagnostic &D);

} // namespace ptx

#endif // PTX_LIB_MATCHER_MEND_H
