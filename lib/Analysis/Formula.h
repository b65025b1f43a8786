//===- Formula.h - Conditions on unknown numbers ----------------*- C++ -*-===//
//
// Expressions over inputs, some of which must be true or false, and a search
// for numbers that make them so. It tries only numbers that are far from
// wrapping, so `n > 0` and `(n + 3) / 4 > 0` never differ.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_ANALYSIS_FORMULA_H
#define PTX_LIB_ANALYSIS_FORMULA_H

#include "ptx/Analysis/ThreadTrace.h"
#include "llvm/ADT/MapVector.h"
#include <map>
#include <random>

namespace ptx {
namespace analysis {

class Formula {
public:
  /// An expression. It is greater than its operands.
  using Id = unsigned;
  /// What tells an input from the others.
  using Name = llvm::SmallVector<uint64_t, 6>;

  /// The thread is an input too: one of \p Threads.
  explicit Formula(const ThreadSet &Threads);

  Id getNumber(uint64_t Number);
  Id getInThread(const ThreadValues &Numbers);
  Id getInput(Name N, const Value &Range, bool MayBeNegative = false);
  /// A number that may follow from any of the others.
  Id getHidden();
  /// A number that follows from \p Operands in a way that is not known. Those
  /// with the same operands and the same name \p How are one.
  Id getOpaque(llvm::ArrayRef<Id> Operands, const Value &Range,
               std::optional<Name> How = std::nullopt, unsigned Depth = 4);
  Id getComputed(const Operation &Op, llvm::ArrayRef<Id> Operands,
                 const Value &Range);
  Id getChoice(Id Condition, Id IfTrue, Id IfFalse);
  Id getInverse(Id Condition);

  /// A *group* is a set of requirements that some numbers are known to meet.
  /// \p Groups has a bit for each that this one is in.
  void require(Id Condition, bool Holds, unsigned Groups);
  /// Whether numbers were found that meet all requirements. None are sought for
  /// a requirement, or for a part of one group, that has no input in common
  /// with the rest. Each expression that is computed takes 1 from \p Budget.
  bool solve(size_t &Budget);
  /// The work that was done beside that.
  size_t getCost() const { return Cost; }

private:
  enum class Kind : uint8_t {
    Number,
    InThread,
    Computed,
    Choice,
    Inverse,
    // The rest are inputs.
    Input,
    Opaque,
    Hidden,
  };
  struct Expression {
    Kind Is = Kind::Number;
    llvm::SmallVector<Id, 3> Operands;
    uint64_t Now = 0;
    unsigned Bits = 64;
    /// Of an input: the numbers to try, and the bits that they must have.
    int64_t Least = 0, Most = 0;
    uint64_t Zeros = 0, Ones = 0;
    std::optional<Operation> Op;
    llvm::SmallVector<uint64_t, 0> ByThread;

    bool isInput() const { return Is >= Kind::Input; }
  };
  /// A requirement, with the expressions that it is made of.
  struct Goal {
    Id Condition;
    bool Holds;
    unsigned Groups;
    llvm::SmallVector<Id> Parts, Inputs;
  };
  static constexpr Id Thread = 0;

  Id add(Expression E, std::optional<Name> N);
  static Expression makeInput(Kind Is, const Value &Range, bool MayBeNegative);
  Goal makeGoal(Id Condition, bool Holds, unsigned Groups);
  void dropIndependent(llvm::SmallVectorImpl<Goal> &Goals) const;
  bool hasUnknownRelation(llvm::ArrayRef<Goal> Goals) const;
  uint64_t compute(const Expression &E) const;
  uint64_t propose(Id Input, const Goal &Unmet);
  bool search(llvm::ArrayRef<Goal> Goals, size_t &Budget);

  llvm::SmallVector<unsigned> Threads;
  std::vector<Expression> All;
  std::map<Name, Id> ByName;
  /// The groups of each condition and value.
  llvm::MapVector<std::pair<Id, unsigned>, unsigned> Required;
  /// Its sequence is the same everywhere, so findings are too.
  std::minstd_rand Random;
  size_t Cost = 0;
};

} // namespace analysis
} // namespace ptx

#endif // PTX_LIB_ANALYSIS_FORMULA_H
