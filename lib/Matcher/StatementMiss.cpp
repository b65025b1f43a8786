//===- StatementMiss.cpp - Why a statement fits no form -------------------===//
//
// Words the first fault of the variant that the statement comes nearest to. One
// that it matches once some operands are rewritten, as with brackets, is nearer
// than any other.
//
//===----------------------------------------------------------------------===//

#include "Attempt.h"
#include "Mend.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace llvm;
using namespace ptx;

std::string ptx::nameOperand(const Miss &M, unsigned I) {
  return "operand " + utostr(countPositions(*M.Statement, I + 1)) + " of " +
         quote(M.Text);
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
  if (unsigned Index = getGroup(M.Statement->getOperand(I).Join)) {
    const OperandGroupInfo &Group = M.ISA.Groups[Index];
    Found = "joins " + utostr(LastWritten - I + 1) + " operands " +
            (Group.Open.empty()
                 ? "with " + quote(Group.Separator)
                 : "in " + quote(Group.Open.str() + "..." + Group.Close.str()));
  }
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

static Diagnostic explainTarget(const Miss &M, const Attempt &A,
                                bool OperandsFit) {
  Diagnostic D = explainGates(M, A.Bound);
  // What this target has in place of a newer feature does something else.
  if (OperandsFit && !D.is(diag::RemovedFeature))
    return D;
  Mends Best = selectLikeliest(findMends(M, Outcome::Passes));
  if (!OperandsFit)
    noteMends(M, Best, D);
  else if (!Best.empty() && Best.front().adds())
    addFixIt(M, Best, D);
  return D;
}

Diagnostic ptx::explainStatement(const Miss &M) {
  if (!M.Words.Mnemonic || M.Words.IsTooLong)
    return explainOpcode(M);
  std::vector<Attempt> Attempts = attemptAll(M);
  if (Attempts.empty())
    return explainOpcode(M);

  std::set<unsigned> Counts;
  for (const Attempt &A : Attempts)
    if (!A.ModifierRule && !A.OperandRule && A.SuitsTarget &&
        (A.IsInManual || A.Bound.Statement))
      Counts.insert(A.NumPositions);
  const Attempt &A = findNearest(M, Attempts);
  if (A.ModifierRule)
    return explainRule(M, A.Bound, *A.ModifierRule);
  bool OperandsFit = !M.Statement || (A.Bound.Statement && !A.Operand);
  if ((OperandsFit && !A.OperandRule) ||
      (M.Candidates.empty() && !A.SuitsTarget))
    return explainTarget(M, A, OperandsFit);
  if (OperandsFit)
    return explainRule(M, A.Bound, *A.OperandRule);

  for (const Attempt &Other : Attempts)
    if (!M.IsHurried && !Other.ModifierRule && Other.SuitsTarget &&
        Other.IsInManual)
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
