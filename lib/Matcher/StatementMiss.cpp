//===- StatementMiss.cpp - Why a statement fits no form -------------------===//
//
// Scores each variant of each form that takes the statement's modifiers, and
// reports the first fault of the nearest.
//
//===----------------------------------------------------------------------===//

#include "NearMiss.h"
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
  /// Not to offer a number or grouping of operands that the manual lacks.
  AccidentalShape = 1,
  BrokenOperandRule = 2,
  NearOperand = 3,
  FarOperand = 5,
  BrokenModifierRule = 12,
  WrongShape = 30,
  WrongCount = 40,
};

struct Attempt {
  Binding Bound;
  SmallVector<OperandSpec, 8> Specs;
  unsigned Distance = 0;
  const RuleInfo *ModifierRule = nullptr;
  const RuleInfo *OperandRule = nullptr;
  /// The first operand that is grouped wrongly, or else that does not fit.
  std::optional<unsigned> Operand;
  Verdict Why;
  unsigned NumPositions = 0;
};
} // namespace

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

/// Returns whether the operands are as many, and grouped as, the variant's.
static bool compareOperands(const ParsedStatement &Statement, unsigned Written,
                            Attempt &A) {
  if (A.NumPositions != Written) {
    A.Distance += WrongCount;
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
    A.Distance += V.Reason == 1 && !V.Element ? FarOperand : NearOperand;
    if (!A.Operand) {
      A.Operand = I;
      A.Why = V;
    }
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
  if (M.Statement && compareOperands(*M.Statement, Written, A))
    A.Bound.Statement = M.Statement;
  // A candidate's spelling is known to be right.
  if (!M.Shortlist.empty() && A.Distance)
    return A;

  for (const RuleInfo &Rule : B.Form->Rules) {
    if (Rule.Kind > RuleInfo::Excludes || A.Bound.breaks(M.ISA, Rule) != true)
      continue;
    Binding Spelt = B;
    Spelt.Present.reset();
    bool IsInSpelling = Spelt.breaks(M.ISA, Rule) == true;
    const RuleInfo *&First = IsInSpelling ? A.ModifierRule : A.OperandRule;
    A.Distance += IsInSpelling ? BrokenModifierRule : BrokenOperandRule;
    if (!First)
      First = &Rule;
  }
  if (!all_of(getGates(M.ISA, A.Bound),
              [&](const ActiveGate &G) { return G.isOpen(M.Env); }))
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

static Diagnostic explainCount(const Miss &M, const Attempt &Nearest,
                               const std::set<unsigned> &Counts) {
  unsigned Written = countPositions(*M.Statement);
  std::vector<std::string> Numbers;
  for (unsigned Count : Counts)
    Numbers.push_back(Count ? utostr(Count) : "no");
  std::string Message = quote(M.Text) + " takes " + joinWords(Numbers) +
                        (Numbers.back() == "1" ? " operand" : " operands");
  if (Counts.size() == 1 && Nearest.NumPositions)
    Message +=
        " (" + formatOperands(M, *Nearest.Bound.Form, Nearest.Specs) + ")";
  Message += ", but has " + (Written ? utostr(Written) : "none");

  // Point at the surplus, or else at the opcode.
  StringRef At = M.Text;
  unsigned End = M.Statement->getNumOperands();
  if (Written > *Counts.rbegin()) {
    unsigned First = 0;
    while (countPositions(*M.Statement, First + 1) <= *Counts.rbegin())
      ++First;
    At = getText(*M.Statement, First, End - 1);
  }
  return makeError(diag::OperandCount, At, Message);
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
  return {
      I, Spec, A.Why, std::move(Subject), std::move(Expected), std::move(Args)};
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

Diagnostic ptx::explainStatement(const Miss &M) {
  if (!M.Words.Mnemonic || M.Words.IsTooLong)
    return explainOpcode(M);

  unsigned Written = M.Statement ? countPositions(*M.Statement) : 0;
  std::optional<Attempt> Nearest;
  std::set<unsigned> Counts;
  auto Try = [&](const Binding &B, ArrayRef<OperandSpec> Specs) {
    Attempt A = attempt(M, B, Specs, Written);
    if (M.Statement && !A.Bound.Statement && !isInManual(M.ISA, B))
      A.Distance += AccidentalShape;
    else if (!A.ModifierRule && !A.OperandRule)
      Counts.insert(A.NumPositions);
    if (!Nearest || A.Distance < Nearest->Distance)
      Nearest = std::move(A);
  };
  for (const Candidate &C : M.Shortlist)
    Try(getBinding(C, M.Env), C.Operands);
  if (M.Shortlist.empty()) {
    Binding B;
    B.Env = &M.Env;
    for (unsigned Opcode : M.Words.Mnemonic->Forms) {
      if (!B.bind(M.ISA, M.ISA.Forms[Opcode], M.Ids))
        continue;
      for (uint32_t Present : B.Form->Variants) {
        B.Present = Present;
        Try(B, getOperandSpecs(M.ISA, B));
      }
    }
  }
  if (!Nearest)
    return explainOpcode(M);

  const Attempt &A = *Nearest;
  if (A.ModifierRule)
    return explainRule(M, A.Bound, *A.ModifierRule);
  if (M.Statement && A.NumPositions != Written) {
    Counts.insert(A.NumPositions);
    return explainCount(M, A, Counts);
  }
  if (A.Operand && A.Why.fits())
    return explainShape(M, A, *A.Operand);
  if (A.Operand)
    return M.Statement->diagnoseMismatch(getMismatch(M, A, *A.Operand));
  if (A.OperandRule)
    return explainRule(M, A.Bound, *A.OperandRule);
  return explainGates(M, A.Bound);
}
