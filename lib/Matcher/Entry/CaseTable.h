//===- CaseTable.h - Expressions as lists of cases --------------*- C++ -*-===//
//
// A reader wants ".v4 with .f64", not "len(vec) * bits(type) == 256". So an
// expression is never printed. It is evaluated for every value of its factors,
// and the rows in which it holds are gathered into a few cases.
//
// A factor is a slot, whether an operand is written, a setting, or a test: a
// comparison that only a statement can decide, and that is worded as it stands.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MATCHER_ENTRY_CASETABLE_H
#define PTX_LIB_MATCHER_ENTRY_CASETABLE_H

#include "ptx/Matcher/Selection.h"

namespace ptx::entry {

struct Factor {
  enum FactorKind : uint8_t { Slot, Operand, Setting, Test };
  FactorKind Kind;
  /// For a test, its ExprId.
  unsigned Index;

  bool operator==(const Factor &Other) const {
    return Kind == Other.Kind && Index == Other.Index;
  }
};

/// Divides the values that a factor can have into two lists, neither empty.
struct Constraint : Factor {
  std::vector<int64_t> Allowed, Refused;

  Constraint negated() const { return {*this, Refused, Allowed}; }
};

/// All of these hold, so an empty case always does.
using Case = std::vector<Constraint>;
/// One of these holds, so an empty list never does.
using Cases = std::vector<Case>;

inline bool holdsAlways(const Cases &List) {
  return List.size() == 1 && List.front().empty();
}

/// Whether \p N says that a value lies between two bounds.
bool isRangeTest(const InstrSet &ISA, const ExprNode &N);

class CaseTable {
public:
  /// Has a row for each way of valuing the factors of \p Conditions and
  /// \p Values in \p S, but for those that break one of \p Assumed.
  CaseTable(const Selection &S, llvm::ArrayRef<ExprId> Conditions,
            llvm::ArrayRef<ExprId> Values, llvm::ArrayRef<RuleInfo> Assumed);

  /// If so, there are no rows.
  bool isTooLarge() const { return IsTooLarge; }
  size_t size() const { return Rows.size(); }

  /// The factors of the conditions and then of the values, from left to right.
  llvm::ArrayRef<Factor> getFactors() const { return Factors; }
  int64_t getValue(size_t Row, size_t Column) const {
    return Domains[Column][Rows[Row][Column]];
  }

  /// Fails for a value that only a statement has.
  std::optional<int64_t> evaluate(size_t Row, ExprId E) const;
  bool holds(size_t Row, ExprId E) const {
    return evaluate(Row, E).value_or(0);
  }

  /// Few and short cases that hold in just the rows for which \p Holds does.
  Cases cover(llvm::function_ref<bool(size_t Row)> Holds) const;

private:
  using Digits = llvm::SmallVector<unsigned, 8>;

  void addFactor(Factor F, std::vector<int64_t> Domain);
  void addLeaves(ExprId E);
  void addCondition(ExprId E);
  bool isTest(ExprId E) const;
  Binding bind(llvm::ArrayRef<unsigned> Row, Environment &Env) const;
  bool isPossible(llvm::ArrayRef<unsigned> Row,
                  llvm::ArrayRef<const RuleInfo *> Assumed) const;

  const Selection &S;
  const InstrSet &ISA;
  std::vector<Factor> Factors;
  /// The values of each factor.
  std::vector<std::vector<int64_t>> Domains;
  /// Each digit indexes a domain.
  std::vector<Digits> Rows;
  bool IsTooLarge = false;
};

/// The values that a setting has on the platforms of \p S, in rising order.
std::vector<int64_t> getSettingValues(const Selection &S, unsigned Setting);

} // namespace ptx::entry

#endif // PTX_LIB_MATCHER_ENTRY_CASETABLE_H
