//===- StatementMiss.cpp - Why a statement fits no form -------------------===//
//
// Scores each variant of each form that takes the statement's modifiers, and
// reports the first fault of the nearest. A variant that the statement matches
// once some operands are rewritten, as with brackets, is nearer than any other.
//
//===----------------------------------------------------------------------===//

#include "Mend.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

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

struct Attempt {
  Binding Bound;
  SmallVector<OperandSpec, 8> Specs;
  unsigned Distance = 0;
  const RuleInfo *ModifierRule = nullptr;
  const RuleInfo *OperandRule = nullptr;
  bool SuitsTarget = true;
  /// The first operand that is grouped wrongly, or else that does not fit.
  std::optional<unsigned> Operand;
  unsigned NumMisfits = 0;
  unsigned NumPositions = 0;
  /// If there is one position too many or too few: each that can be the one.
  SmallVector<unsigned, 2> OddPositions;
};
} // namespace

/// Whether the operand is of quite another kind.
static bool isFar(Verdict V) { return V.Reason == 1 && !V.Element; }

static unsigned countPositions(const ParsedStatement &Statement, unsigned End) {
  unsigned Count = 0;
  for (unsigned I = 0; I != End; ++I)
    Count += !continuesGroup(Statement.getOperand(I).Join);
  return Count;
}

static unsigned countPositions(const ParsedStatement &Statement) {
  return countPositions(Statement, Statement.getNumOperands());
}

std::string ptx::nameOperand(const Miss &M, unsigned I) {
  return "operand " + utostr(countPositions(*M.Statement, I + 1)) + " of " +
         quote(M.Text);
}

/// Where each position starts among \p Count operands, and where the last ends.
static SmallVector<unsigned, 8>
getPositions(unsigned Count, function_ref<uint8_t(unsigned)> GetJoin) {
  SmallVector<unsigned, 8> Starts;
  for (unsigned I = 0; I <= Count; ++I)
    if (I == Count || !continuesGroup(GetJoin(I)))
      Starts.push_back(I);
  return Starts;
}

static SmallVector<unsigned, 8> getPositions(const ParsedStatement &Statement) {
  return getPositions(Statement.getNumOperands(),
                      [&](unsigned I) { return Statement.getOperand(I).Join; });
}

static SmallVector<unsigned, 8> getPositions(ArrayRef<OperandSpec> Specs) {
  return getPositions(Specs.size(), [&](unsigned I) { return Specs[I].Join; });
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

/// The operands \p Specs by name, as in "d|p, [a, b]".
static std::string formatOperands(const Miss &M, const FormInfo &Form,
                                  ArrayRef<OperandSpec> Specs) {
  std::string Text;
  for (auto [I, Spec] : enumerate(Specs)) {
    const OperandGroupInfo &Group = M.ISA.Groups[getGroup(Spec.Join)];
    if (continuesGroup(Spec.Join))
      Text += Group.Separator == "," ? ", " : Group.Separator;
    else
      Text += (I ? ", " : "") + Group.Open.str();
    Text += Form.Operands[Spec.Index].Name;
    if (I + 1 == Specs.size() || !continuesGroup(Specs[I + 1].Join))
      Text += Group.Close;
  }
  return Text;
}

static StringRef getText(const ParsedStatement &Statement, unsigned First,
                         unsigned Last) {
  const char *Begin = Statement.getOperand(First).Text.begin();
  return {Begin, size_t(Statement.getOperand(Last).Text.end() - Begin)};
}

/// The text of the positions from \p First to \p Last.
static StringRef getPositionText(const ParsedStatement &Statement,
                                 unsigned First, unsigned Last) {
  SmallVector<unsigned, 8> Starts = getPositions(Statement);
  return getText(Statement, Starts[First], Starts[Last + 1] - 1);
}

static Diagnostic explainCount(const Miss &M, const Attempt &A,
                               std::set<unsigned> Counts) {
  unsigned Written = countPositions(*M.Statement);
  // Another form may take as many operands, but of other sorts.
  bool IsOfSort = Counts.count(Written);
  if (IsOfSort)
    Counts.clear();
  Counts.insert(A.NumPositions);
  std::vector<std::string> Numbers;
  for (unsigned Count : Counts)
    Numbers.push_back(Count ? utostr(Count) : "no");
  std::string Message = quote(M.Text) +
                        (IsOfSort ? " with such operands takes " : " takes ") +
                        joinWords(Numbers);
  if (!IsOfSort)
    Message += Numbers.back() == "1" ? " operand" : " operands";
  if (Counts.size() == 1 && A.NumPositions)
    Message += " (" + formatOperands(M, *A.Bound.Form, A.Specs) + ")";
  Message += ", but has " + (Written ? utostr(Written) : "none");

  // Point at the surplus, or else at the opcode.
  StringRef At = M.Text;
  if (Written > A.NumPositions && !A.OddPositions.empty())
    At = getPositionText(*M.Statement, A.OddPositions.back(),
                         A.OddPositions.back());
  else if (Written > *Counts.rbegin())
    At = getPositionText(*M.Statement, *Counts.rbegin(), Written - 1);
  if (Written && Written < A.NumPositions && A.OddPositions.size() == 1) {
    SmallVector<unsigned, 8> Starts = getPositions(A.Specs);
    unsigned Odd = A.OddPositions.front();
    Message += "; " +
               quote(formatOperands(M, *A.Bound.Form,
                                    ArrayRef(A.Specs)
                                        .take_front(Starts[Odd + 1])
                                        .drop_front(Starts[Odd]))) +
               " is missing";
  }

  Diagnostic D = makeError(diag::OperandCount, At, Message);
  const FormInfo *Manual = M.ISA.getManualForm(*A.Bound.Form);
  D.Notes.push_back(
      {rangeOf(M.Words.Name),
       "the syntax is " + getSyntaxLine(Manual ? *Manual : *A.Bound.Form)});
  return D;
}

static Mismatch getMismatch(const Miss &M, const Attempt &A, unsigned I) {
  const OperandSpec &Spec = A.Specs[I];
  const OperandInfo &Info = A.Bound.Form->Operands[Spec.Index];
  std::string Subject = nameOperand(M, I);
  if (Spec.Join)
    Subject = "part " + Info.Name.str() + " of " + Subject;
  std::vector<std::string> Args;
  for (auto [Arg, Value] : zip(Info.Args, Spec.Args))
    Args.push_back(formatValue(M.ISA, M.ISA.Exprs[Arg].Kind, Value));
  std::string Expected =
      substitute(M.ISA.Classes[Spec.Class].DiagnosticString, Args);
  return {I,
          Spec,
          M.Statement->validateOperand(I, Spec),
          std::move(Subject),
          std::move(Expected),
          std::move(Args)};
}

static Diagnostic explainShape(const Miss &M, const Attempt &A, unsigned I) {
  while (continuesGroup(A.Specs[I].Join))
    --I;
  unsigned LastExpected = I, LastWritten = I;
  while (LastExpected + 1 != A.Specs.size() &&
         continuesGroup(A.Specs[LastExpected + 1].Join))
    ++LastExpected;
  while (LastWritten + 1 != M.Statement->getNumOperands() &&
         continuesGroup(M.Statement->getOperand(LastWritten + 1).Join))
    ++LastWritten;

  std::string Expected = getMismatch(M, A, I).Expected;
  if (LastExpected != I)
    Expected =
        "of the form " +
        quote(formatOperands(M, *A.Bound.Form,
                             ArrayRef(A.Specs).slice(I, LastExpected - I + 1)));
  StringRef At = getText(*M.Statement, I, LastWritten);
  std::string Found = "is a single operand";
  if (unsigned Group = getGroup(M.Statement->getOperand(I).Join))
    Found = "joins " + utostr(LastWritten - I + 1) + " operands with " +
            quote(M.ISA.Groups[Group].Separator);
  return makeError(diag::OperandShape, At,
                   nameOperand(M, I) + " must be " + Expected + ", but " +
                       quote(At) + " " + Found);
}

Diagnostic ParsedStatement::diagnoseMismatch(const Mismatch &M) const {
  Diagnostic D = makeError(diag::OperandMismatch, getOperand(M.Index).Text,
                           M.Subject + " must be " + M.Expected);
  explainMismatch(M.Index, M.Spec, M.Why, D);
  return D;
}

void ParsedStatement::explainMismatch(unsigned, const OperandSpec &, Verdict,
                                      Diagnostic &) const {}

std::optional<Rewrite> ParsedStatement::rewriteOperands(
    unsigned, unsigned, const OperandSpec &,
    function_ref<bool(const ParsedStatement &)>) const {
  return std::nullopt;
}

/// The error for a statement that matches \p A once some of its operands are
/// rewritten, if there is such a rewrite.
static std::optional<Diagnostic> explainRewrite(const Miss &M,
                                                const Attempt &A) {
  const ParsedStatement &Statement = *M.Statement;
  if (A.Specs.empty() || A.Specs.size() > Statement.getNumOperands())
    return std::nullopt;
  unsigned Count = Statement.getNumOperands() - A.Specs.size() + 1;
  // The other operands need only be of the right kind so far: whether they fit
  // can depend on the rewritten one, as a callee does on its arguments.
  auto IsOfKind = [&](unsigned I, unsigned J) {
    return Statement.getOperand(I).Join == A.Specs[J].Join &&
           !isFar(Statement.validateOperand(I, A.Specs[J]));
  };
  unsigned Earliest = A.Specs.size() - 1, Latest = 0;
  while (Earliest && IsOfKind(Earliest + Count - 1, Earliest))
    --Earliest;
  while (Latest + 1 != A.Specs.size() && IsOfKind(Latest, Latest))
    ++Latest;

  auto Passes = [&](const ParsedStatement &Rewritten) {
    return tryVariant(M, A.Bound, A.Specs, Rewritten) == Outcome::Passes;
  };
  for (unsigned First = Earliest; First <= Latest; ++First) {
    if (Statement.getOperand(First).Join != A.Specs[First].Join)
      continue;
    std::optional<Rewrite> R =
        Statement.rewriteOperands(First, Count, A.Specs[First], Passes);
    if (!R)
      continue;
    Mismatch What = getMismatch(M, A, First);
    StringRef At = getText(Statement, First, First + Count - 1);
    Diagnostic D =
        Count == 1
            ? Statement.diagnoseMismatch(What)
            : makeError(diag::OperandShape, At,
                        What.Subject + " must be " + What.Expected + ", but " +
                            quote(At) + " are " + utostr(Count) + " operands");
    if (!R->Advice.empty())
      D.Message += "; " + R->Advice;
    D.FixIts = std::move(R->FixIts);
    return D;
  }
  return std::nullopt;
}

/// Each variant of each form that takes the modifiers.
static std::vector<Attempt> attemptAll(const Miss &M) {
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

static const Attempt &findNearest(const Miss &M, ArrayRef<Attempt> Attempts) {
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

Diagnostic ptx::explainStatement(const Miss &M) {
  if (!M.Words.Mnemonic || M.Words.IsTooLong)
    return explainOpcode(M);
  std::vector<Attempt> Attempts = attemptAll(M);
  if (Attempts.empty())
    return explainOpcode(M);

  std::set<unsigned> Counts;
  for (Attempt &A : Attempts) {
    if (M.Statement && !A.Bound.Statement && !isInManual(M.ISA, A.Bound)) {
      A.Distance += AccidentalShape;
      A.OddPositions.clear();
    } else if (!A.ModifierRule && !A.OperandRule && A.SuitsTarget) {
      Counts.insert(A.NumPositions);
    }
  }
  const Attempt &A = findNearest(M, Attempts);
  if (A.ModifierRule)
    return explainRule(M, A.Bound, *A.ModifierRule);
  bool OperandsFit = !M.Statement || (A.Bound.Statement && !A.Operand);
  if (OperandsFit && !A.OperandRule)
    return explainGates(M, A.Bound);
  if (M.Candidates.empty() && !A.SuitsTarget) {
    Diagnostic D = explainGates(M, A.Bound);
    if (!OperandsFit)
      noteMends(M, selectLikeliest(findMends(M, Outcome::Passes)), D);
    return D;
  }
  if (OperandsFit)
    return explainRule(M, A.Bound, *A.OperandRule);

  for (const Attempt &Other : Attempts)
    if (!M.IsHurried && !Other.ModifierRule && Other.SuitsTarget &&
        isInManual(M.ISA, Other.Bound))
      if (std::optional<Diagnostic> D = explainRewrite(M, Other))
        return *D;
  Diagnostic D =
      !A.Operand ? explainCount(M, A, std::move(Counts))
      : !A.NumMisfits
          ? explainShape(M, A, *A.Operand)
          : M.Statement->diagnoseMismatch(getMismatch(M, A, *A.Operand));
  // The slip may as well be in the opcode.
  noteMends(M, selectLikeliest(findMends(M, Outcome::Passes)), D);
  return D;
}
