//===- Precedent.h - Statements that passed a form's rules ------*- C++ -*-===//
//
// A candidate's open rules see a statement only through their queries. So one
// that answers as an earlier one did gets the same verdict, and the rules need
// not be evaluated for it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MATCHER_PRECEDENT_H
#define PTX_LIB_MATCHER_PRECEDENT_H

#include "ptx/Matcher/Matcher.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Allocator.h"

namespace ptx {

struct Precedent {
  struct Answer {
    unsigned Query, Operand;
    int64_t Value;
  };
  /// In the order in which the rules asked, since a query may make sense only
  /// after the answers before it.
  llvm::ArrayRef<Answer> Answers;
  const Precedent *Older;
  unsigned NumOlder;
};

inline bool hasPrecedent(const Candidate &C, const QueryAnswerer &Statement) {
  for (const Precedent *P = C.Precedents; P; P = P->Older)
    if (llvm::all_of(P->Answers, [&](const Precedent::Answer &A) {
          return Statement.answerQuery(A.Query, A.Operand) == A.Value;
        }))
      return true;
  return false;
}

/// Stands between the rules and a statement.
class PrecedentRecorder final : public QueryAnswerer {
public:
  explicit PrecedentRecorder(const QueryAnswerer &Statement)
      : Statement(Statement) {}

  int64_t answerQuery(unsigned Query, unsigned Operand) const override {
    for (const Precedent::Answer &A : Answers)
      if (A.Query == Query && A.Operand == Operand)
        return A.Value;
    Answers.push_back({Query, Operand, Statement.answerQuery(Query, Operand)});
    return Answers.back().Value;
  }

  void addTo(const Candidate &C, llvm::BumpPtrAllocator &Arena) const {
    // Rules about a constant's value can meet another answer each time.
    constexpr unsigned MaxPrecedents = 4;
    unsigned NumOlder = C.Precedents ? C.Precedents->NumOlder + 1 : 0;
    if (NumOlder != MaxPrecedents)
      C.Precedents = new (Arena) Precedent{llvm::ArrayRef(Answers).copy(Arena),
                                           C.Precedents, NumOlder};
  }

private:
  const QueryAnswerer &Statement;
  mutable llvm::SmallVector<Precedent::Answer, 8> Answers;
};

} // namespace ptx

#endif // PTX_LIB_MATCHER_PRECEDENT_H
