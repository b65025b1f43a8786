//===- Attempt.cpp - How near a statement comes to each variant -----------===//
//
// Each fault adds to a distance: an operand that does not fit, one too many or
// too few, a broken rule, and a version or target that lacks the form.
//
//===----------------------------------------------------------------------===//

#include "Attempt.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace ptx;

namespace {
/// What each fault adds to the distance between a statement and a variant.
enum Distance : unsigned {
  ClosedGate = 1,
  BrokenOperandRule = 2,
  NearOperand = 3,
  /// One operand is missing or needless, and all the others fit.
  OneOperand = 4,
  FarOperand = 5,
  BrokenModifierRule = 12,
  WrongShape = 30,
  WrongCount = 40,
  /// Not to offer a number or grouping of operands that the manual lacks.
  AccidentalShape = 100,
  /// Not to ask for operands that the version or target would then refuse.
  OperandsOfOtherTarget = 1000,
};
} // namespace

unsigned ptx::countPositions(const ParsedStatement &Statement, unsigned End) {
  unsigned Count = 0;
  for (unsigned I = 0; I != End; ++I)
    Count += !continuesGroup(Statement.getOperand(I).Join);
  return Count;
}

unsigned ptx::countPositions(const ParsedStatement &Statement) {
  return countPositions(Statement, Statement.getNumOperands());
}

static SmallVector<unsigned, 8>
findStarts(unsigned Count, function_ref<uint8_t(unsigned)> GetJoin) {
  SmallVector<unsigned, 8> Starts;
  for (unsigned I = 0; I <= Count; ++I)
    if (I == Count || !continuesGroup(GetJoin(I)))
      Starts.push_back(I);
  return Starts;
}

SmallVector<unsigned, 8> ptx::getPositions(const ParsedStatement &Statement) {
  return findStarts(Statement.getNumOperands(),
                    [&](unsigned I) { return Statement.getOperand(I).Join; });
}

SmallVector<unsigned, 8> ptx::getPositions(ArrayRef<OperandSpec> Specs) {
  return findStarts(Specs.size(), [&](unsigned I) { return Specs[I].Join; });
}

/// Scores a variant with another number of positions, by how many of them fit
/// from the start and from the end.
static void alignOperands(const ParsedStatement &Statement, Attempt &A) {
  SmallVector<unsigned, 8> Has = getPositions(Statement),
                           Takes = getPositions(A.Specs);
  auto Fits = [&](unsigned Written, unsigned Wanted) {
    unsigned I = Has[Written], J = Takes[Wanted];
    for (; I != Has[Written + 1] && J != Takes[Wanted + 1]; ++I, ++J)
      if (Statement.getOperand(I).Join != A.Specs[J].Join ||
          !Statement.validateOperand(I, A.Specs[J]).fits())
        return false;
    return I == Has[Written + 1] && J == Takes[Wanted + 1];
  };
  unsigned Fewer = std::min(Has.size(), Takes.size()) - 1;
  unsigned More = std::max(Has.size(), Takes.size()) - 1;
  unsigned Front = 0, Back = 0;
  while (Front != Fewer && Fits(Front, Front))
    ++Front;
  while (Back != Fewer && Fits(Has.size() - 2 - Back, Takes.size() - 2 - Back))
    ++Back;
  if (More == Fewer + 1)
    for (unsigned Odd = Fewer - Back; Odd <= Front; ++Odd)
      A.OddPositions.push_back(Odd);
  A.Distance += A.OddPositions.empty()
                    ? WrongCount + More - std::min(Front + Back, Fewer)
                    : OneOperand;
}

/// Returns whether the operands are as many, and grouped as, the variant's.
static bool compareOperands(const Miss &M, unsigned Written, Attempt &A) {
  const ParsedStatement &Statement = *M.Statement;
  if (A.NumPositions != Written) {
    if (M.IsHurried)
      A.Distance += WrongCount;
    else
      alignOperands(Statement, A);
    return false;
  }
  size_t Common = std::min<size_t>(A.Specs.size(), Statement.getNumOperands());
  unsigned I = 0;
  while (I != Common && A.Specs[I].Join == Statement.getOperand(I).Join)
    ++I;
  if (I != Common || A.Specs.size() != Statement.getNumOperands()) {
    bool Continues = I == Common || continuesGroup(A.Specs[I].Join) ||
                     continuesGroup(Statement.getOperand(I).Join);
    A.Operand = I - Continues;
    A.Distance += WrongShape;
    return false;
  }

  for (auto [I, Spec] : enumerate(A.Specs)) {
    Verdict V = Statement.validateOperand(I, Spec);
    if (V.fits())
      continue;
    A.Distance += isFar(V) ? FarOperand : NearOperand;
    if (!A.NumMisfits++)
      A.Operand = I;
  }
  return true;
}

/// Whether the manual has the variant that \p B names.
static bool isInManual(const InstrSet &ISA, const Binding &B) {
  const FormInfo *Manual = ISA.getManualForm(*B.Form);
  if (!Manual || Manual == B.Form)
    return Manual;
  uint32_t Present = 0;
  for (auto [I, Op] : enumerate(B.Form->Operands)) {
    if (!(B.Present.value_or(0) >> I & 1))
      continue;
    const OperandInfo *Same =
        find_if(Manual->Operands,
                [&Op = Op](const OperandInfo &O) { return O.Name == Op.Name; });
    if (Same == Manual->Operands.end())
      return false;
    Present |= 1U << (Same - Manual->Operands.begin());
  }
  return is_contained(Manual->Variants, Present);
}

static Attempt attempt(const Miss &M, const Binding &B,
                       ArrayRef<OperandSpec> Specs, unsigned Written) {
  Attempt A;
  A.Bound = B;
  A.Specs.assign(Specs);
  A.NumPositions = count_if(
      A.Specs, [](const OperandSpec &S) { return !continuesGroup(S.Join); });
  if (M.Statement && compareOperands(M, Written, A))
    A.Bound.Statement = M.Statement;
  A.IsInManual = isInManual(M.ISA, B);
  if (M.Statement && !A.Bound.Statement && !A.IsInManual) {
    A.Distance += AccidentalShape;
    A.OddPositions.clear();
  }
  // A candidate's spelling is known to be right.
  if (M.IsHurried && A.Distance)
    return A;

  for (const RuleInfo &Rule : B.Form->Rules) {
    if (!M.breaks(A.Bound, Rule))
      continue;
    Binding Spelt = B;
    Spelt.Present.reset();
    bool IsInSpelling = M.breaks(Spelt, Rule);
    const RuleInfo *&First = IsInSpelling ? A.ModifierRule : A.OperandRule;
    A.Distance += IsInSpelling ? BrokenModifierRule : BrokenOperandRule;
    if (!First)
      First = &Rule;
  }
  // What the operands themselves need does not count against the form.
  A.SuitsTarget = M.suitsTarget(B);
  if (!A.SuitsTarget && A.Distance && !M.Candidates.empty())
    A.Distance += OperandsOfOtherTarget;
  else if (!M.suitsTarget(A.Bound))
    A.Distance += ClosedGate;
  return A;
}

std::vector<Attempt> ptx::attemptAll(const Miss &M) {
  unsigned Written = M.Statement ? countPositions(*M.Statement) : 0;
  std::vector<Attempt> Attempts;
  if (M.IsHurried && !M.Candidates.empty()) {
    for (const Candidate &C : M.Candidates)
      Attempts.push_back(attempt(M, getBinding(C, M.Env), C.Operands, Written));
    return Attempts;
  }
  Binding B;
  B.Env = &M.Env;
  for (unsigned Opcode : M.Words.Mnemonic->Forms) {
    if (!B.bind(M.ISA, M.ISA.Forms[Opcode], M.Ids))
      continue;
    for (uint32_t Present : B.Form->Variants) {
      B.Present = Present;
      Attempts.push_back(attempt(M, B, getOperandSpecs(M.ISA, B), Written));
    }
  }
  return Attempts;
}

const Attempt &ptx::findNearest(const Miss &M, ArrayRef<Attempt> Attempts) {
  const Attempt &Nearest =
      *min_element(Attempts, [](const Attempt &A, const Attempt &B) {
        return A.Distance < B.Distance;
      });
  if (Nearest.OddPositions.empty() || Nearest.ModifierRule ||
      Nearest.OddPositions.back() == countPositions(*M.Statement))
    return Nearest;
  // An operand is rather wrong than needless. And if just one is wrong, it is
  // rather that than a later, optional one that has moved up.
  for (const Attempt &A : Attempts) {
    if (!A.Bound.Statement || A.ModifierRule || !A.SuitsTarget ||
        A.NumMisfits + bool(A.OperandRule) != 1)
      continue;
    if (!A.Operand || A.Bound.Form == Nearest.Bound.Form ||
        (A.NumPositions > Nearest.NumPositions &&
         is_contained(Nearest.OddPositions,
                      countPositions(*M.Statement, *A.Operand + 1) - 1)))
      return A;
  }
  return Nearest;
}
