//===- Phrases.h - Modifiers and cases in words -----------------*- C++ -*-===//
//
// The parts from which the sentences of an entry are built. Slots are called
// what the entry's syntax line calls them.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MATCHER_ENTRY_PHRASES_H
#define PTX_LIB_MATCHER_ENTRY_PHRASES_H

#include "CaseTable.h"
#include "ptx/Matcher/Entry.h"

namespace ptx::entry {

/// Many modifiers that differ in one number only.
struct Series {
  /// With a letter for the number: ".m64nNk16".
  std::string Pattern;
  char Letter;
  /// Where the number starts in each spelling.
  size_t Offset;

  int64_t getNumber(llvm::StringRef Spelling) const;
};

/// The series that the choices of a slot make up, if any.
std::optional<Series> findSeries(const Selection &S, unsigned Slot);

/// ".type", or the modifier if the slot can hold only one.
std::string nameSlot(const Selection &S, unsigned Slot);

/// ".a, .b or .c", or ".xN with N = 1, 2, 4, ..., 128". Skips a 0 in \p Ids.
std::string listChoices(const Selection &S, unsigned Slot,
                        llvm::ArrayRef<int64_t> Ids);

/// ".version 7.8 with sm_90 or higher"; empty for all platforms.
std::string describePlatforms(const InstrSet &ISA, const Platforms &Where);

/// Words the cases of one selection.
class Phraser {
public:
  /// A quantity that depends on modifiers takes its value from \p Row of
  /// \p Table, if there is one.
  explicit Phraser(const Selection &S, const CaseTable *Table = nullptr,
                   size_t Row = 0)
      : S(S), ISA(*S.ISA), Table(Table), Row(Row) {}

  /// ".type is .u32 and .sat is written"
  std::string state(const Case &C);
  /// The same, joined by ", or if ".
  std::string state(const Cases &List);
  /// ".type must be .u32 or .sat must be left out": one of \p Ways must hold.
  /// \p Premise is what was stated just before.
  std::string demand(const Case &Ways, const Case &Premise = {});

  /// "it", if \p Premise ends with a clause about \p Subject.
  std::string refer(const std::string &Subject, const Case &Premise);

  /// ".sat with .u32 or .s32", if \p C only names things that are written.
  std::optional<std::string> name(const Case &C) const;

  /// "255", ".type", or "the length of operand a".
  std::string describeQuantity(ExprId E);

  /// Whether something had no words, and was given as an expression.
  bool hasFailed() const { return HasFailed; }

private:
  struct Clause {
    std::string Subject;
    /// What follows "is" or "has".
    std::string Complement;
    bool IsNegated = false;
    bool UsesHave = false;

    std::string conjugate(bool IsDemand) const;
  };

  Clause getClause(const Constraint &C);
  Clause getSlotClause(const Constraint &C) const;
  Clause getSettingClause(const Constraint &C) const;
  Clause getTestClause(ExprId E);
  static Clause getRecordedClause(const ClauseInfo &Info);
  std::optional<std::string> name(const Constraint &C) const;

  const Selection &S;
  const InstrSet &ISA;
  const CaseTable *Table;
  size_t Row;
  bool HasFailed = false;
};

/// Fills in Rules and Requirements.
void addRules(const Selection &S, ReferenceEntry &Entry);

/// The sentences for one rule, without capitals or full stops. There are none
/// if no statement of \p S that meets \p Assumed can break it.
std::vector<std::string> wordRule(const Selection &S, const RuleInfo &Rule,
                                  llvm::ArrayRef<RuleInfo> Assumed = {});

ReferenceEntry::Operand wordOperand(const Selection &S, const OperandInfo &Op);

/// Whether the arguments \p Args of an operand's class call for \p Text.
bool applies(const OperandTextInfo &Text, const OperandInfo &Op,
             llvm::ArrayRef<int64_t> Args);

/// Empty if none is found.
std::string makeExample(const Selection &S);

} // namespace ptx::entry

#endif // PTX_LIB_MATCHER_ENTRY_PHRASES_H
