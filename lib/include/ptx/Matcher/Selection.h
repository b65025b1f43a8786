//===- Selection.h - Some of the statements of a form -----------*- C++ -*-===//
//
// What can still be written once some modifiers, or the machine, are known.
// Choosing .v8 for a load rules out the 64-bit types, and choosing a GPU rules
// out the modifiers that it lacks.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_MATCHER_SELECTION_H
#define PTX_MATCHER_SELECTION_H

#include "ptx/Matcher/Binding.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <vector>

namespace ptx {

/// A set of pairs of a version and a target.
class Platforms {
public:
  /// A version, and the targets that the set has with that very version.
  using Row = RequirementInfo::Alternative;

  /// All that the manual of \p ISA has.
  explicit Platforms(const InstrSet &ISA);

  /// Keeps those that meet \p R, or those that do not.
  void require(const RequirementInfo &R);
  void exclude(const RequirementInfo &R);
  /// Keeps only the latest version that is left.
  void keepNewest();
  void operator&=(const Platforms &Other);
  void operator|=(const Platforms &Other);
  void operator-=(const Platforms &Other);

  bool empty() const;
  bool anyMeets(const RequirementInfo &R) const;
  bool allMeet(const RequirementInfo &R) const;

  /// One for each version of the manual, oldest first.
  llvm::ArrayRef<Row> getRows() const { return Rows; }
  /// The alternatives of the requirement that names each target of the set with
  /// its first version.
  std::vector<Row> getAlternatives() const;

  /// Set where the targets are all ways of naming one machine.
  bool IsOneMachine = false;

private:
  std::vector<Row> Rows;
  uint64_t AllTargets;
};

struct Selection {
  /// All the statements of \p Form.
  Selection(const InstrSet &ISA, const FormInfo &Form);

  /// Drops the choices, variants and platforms that some rule leaves no use
  /// for. Returns false if nothing is left.
  bool narrow();

  /// Narrows, and keeps just the platforms on which some opcode and variant
  /// break no rule. Returns false if there are none.
  bool settle();

  /// Calls \p Accept on selections of one opcode and one variant until it
  /// returns true. Choices are tried in the order that \p Arrange leaves them
  /// in, given the slot. Returns whether one was accepted.
  bool search(llvm::function_ref<void(Selection &, unsigned Slot)> Arrange,
              llvm::function_ref<bool(const Selection &)> Accept) const;

  /// Knows the slots that have one choice left, and nothing else.
  Binding getBinding() const;

  /// Whether \p Rule is sure to refuse \p B on all the platforms.
  bool refuses(const RuleInfo &Rule, const Binding &B) const;

  const InstrSet *ISA;
  const FormInfo *Form;
  /// For each slot, the modifiers that it can hold; 0 if it can be left out.
  std::vector<std::vector<ModifierId>> Choices;
  /// Some of the form's.
  std::vector<uint32_t> Variants;
  Platforms Where;
  /// Whether a rule that only warns refuses too.
  bool HeedsWarnings = false;
  /// After narrowing has failed, the rule that it failed at, or null.
  const RuleInfo *Broken = nullptr;
};

} // namespace ptx

#endif // PTX_MATCHER_SELECTION_H
