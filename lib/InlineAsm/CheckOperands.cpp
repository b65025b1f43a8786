//===- CheckOperands.cpp - Outputs and inputs against the text ------------===//
//
// A "=" output has no value on entry and needs one at the end. An input must
// keep its value, and may share the register of an output that has no "&".
//
//===----------------------------------------------------------------------===//

#include "AsmPaths.h"
#include "ConstraintChecks.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

using llvm::is_contained;
using namespace ptx;

static std::string getName(unsigned Operand) {
  return "%" + std::to_string(Operand);
}

/// The constraint of \p Op after \p Prefix, in quotes: "+r".
static std::string spell(llvm::StringRef Prefix, const AsmOperand &Op) {
  return '"' + Prefix.str() + Op.getSpelling() + '"';
}

static const AsmStep *findWriter(const AsmCode &Code, unsigned N) {
  auto It = llvm::find_if(
      Code.Steps, [&](const AsmStep &S) { return is_contained(S.Writes, N); });
  return It == Code.Steps.end() ? nullptr : &*It;
}

/// What becomes of the value that the output \p N has on entry.
static ValueFate followOldValue(const AsmCode &Code, unsigned N) {
  return followValue(
      Code, nullptr, [&](const AsmStep &S) { return is_contained(S.Reads, N); },
      [&](const AsmStep &S) { return is_contained(S.Writes, N); });
}

/// Whether another output shows \p Condition, and so says if \p N is valid.
static bool isValidityReturned(const AsmCode &Code, unsigned N,
                               RegisterId Condition) {
  llvm::ArrayRef<AsmOperand> Operands = Code.Statement->Operands;
  auto IsDefinedOutput = [&](unsigned Other) {
    const llvm::InlineAsm::ConstraintInfo &Info = Operands[Other].Constraint;
    return Info.Type == llvm::InlineAsm::isOutput &&
           (Info.hasMatchingInput() || !followOldValue(Code, Other).Survives);
  };
  if (std::optional<unsigned> Other = Code.findOperand(Condition.first))
    return IsDefinedOutput(*Other);
  return llvm::any_of(Code.Steps, [&](const AsmStep &S) {
    return !is_contained(S.Writes, N) &&
           any_of(S.Inst->getReads(),
                  [&](SymbolRef Ref) {
                    return RegisterId(Ref.Sym, Ref.Index) == Condition;
                  }) &&
           any_of(S.Writes, IsDefinedOutput);
  });
}

static void checkOutput(const AsmCode &Code, unsigned N,
                        DiagnosticEngine &Diags) {
  const AsmOperand &Op = Code.Statement->Operands[N];
  ValueFate Old = followOldValue(Code, N);
  const AsmStep *Writer = findWriter(Code, N);
  std::string Name = getName(N);
  if (Old.Reader)
    Diags.report(diag::AsmOutputRead, Old.Reader->Range,
                 Old.Reader->getQuotedName() + " reads " + Name +
                     " before it is written, but " + spell("=", Op) +
                     " passes no value in; write " + spell("+", Op));
  else if (Old.Survives && Writer &&
           !isValidityReturned(Code, N, Old.Condition))
    Diags.report(diag::AsmOutputConditional, Writer->Range,
                 "the write of " + Name + " can be skipped, and " +
                     spell("=", Op) + " does not keep the old value; write " +
                     spell("+", Op) + ", or set " + Name + " on every path");
  else if (Old.Survives && !Writer)
    Diags.report(diag::AsmOutputUnwritten, Code.Steps.front().Range,
                 "no instruction writes the output " + Name +
                     ", so its variable becomes undefined; set it, remove it, "
                     "or write " +
                     spell("+", Op) + " to keep its value");
}

static void checkInput(const AsmCode &Code, unsigned N,
                       DiagnosticEngine &Diags) {
  const AsmOperand &Op = Code.Statement->Operands[N];
  if (const AsmStep *Writer = findWriter(Code, N))
    Diags.report(diag::AsmInputWritten, Writer->Range,
                 Writer->getQuotedName() + " writes the input " + getName(N) +
                     ", which the compiler takes to be unchanged; make it an "
                     "output with " +
                     spell("=", Op) + " or " + spell("+", Op) +
                     ", or use a register that the text declares");
}

/// Whether \p V is what \p S returns for its operand \p Output.
static bool isResult(const llvm::Value *V, const AsmStatement &S,
                     unsigned Output) {
  const auto *Part = llvm::dyn_cast<llvm::ExtractValueInst>(V);
  if (!Part)
    return V == S.Call;
  unsigned Index = count_if(llvm::ArrayRef(S.Operands).take_front(Output),
                            [](const AsmOperand &Op) { return !Op.Argument; });
  return Part->getAggregateOperand() == S.Call &&
         Part->getIndices().front() == Index;
}

/// NVPTX allocates no registers, so two operands share one only where LLVM
/// coalesces a copy between them. Says how that comes about, or nothing.
static llvm::StringRef explainSharing(const AsmStatement &S, unsigned Output,
                                      unsigned Input) {
  const llvm::Value *In = S.Operands[Input].Argument;
  const llvm::InlineAsm::ConstraintInfo &Out = S.Operands[Output].Constraint;
  if (Out.hasMatchingInput() && S.Operands[Out.MatchingInput].Argument == In &&
      !llvm::isa<llvm::UndefValue>(In))
    return "they start with the same value";
  if (const auto *Phi = llvm::dyn_cast<llvm::PHINode>(In))
    for (const llvm::Value *V : Phi->incoming_values())
      if (isResult(V, S, Output))
        return "a loop feeds the one into the other";
  return "";
}

static void checkEarlyClobber(const AsmCode &Code, unsigned Output,
                              unsigned Input, DiagnosticEngine &Diags) {
  llvm::StringRef Cause = explainSharing(*Code.Statement, Output, Input);
  if (Cause.empty())
    return;
  auto Reads = [&](const AsmStep &S) { return is_contained(S.Reads, Input); };
  auto Writes = [&](const AsmStep &S) {
    return is_contained(S.Writes, Output);
  };
  for (const AsmStep &Step : Code.Steps) {
    bool IsCopy = Step.Does.Computes &&
                  Step.Does.Computes->Operation == ValueOperation::Move &&
                  Reads(Step);
    if (!Writes(Step) || IsCopy)
      continue;
    const AsmStep *Reader = followValue(Code, &Step, Reads, Writes).Reader;
    if (!Reader)
      continue;
    const AsmOperand &Op = Code.Statement->Operands[Output];
    Diags
        .report(diag::AsmEarlyClobber, Reader->Range,
                Reader->getQuotedName() + " reads " + getName(Input) +
                    " after " + getName(Output) +
                    " is written, and the two can share a register since " +
                    Cause + "; write " +
                    spell(Op.Constraint.hasMatchingInput() ? "+&" : "=&", Op))
        .note(Step.Range, getName(Output) + " is written here");
    return;
  }
}

void ptx::checkOperands(const AsmCode &Code, DiagnosticEngine &Diags) {
  // A statement with no instruction is a way to make an undefined value.
  if (Code.Steps.empty())
    return;
  llvm::ArrayRef<AsmOperand> Operands = Code.Statement->Operands;
  llvm::SmallVector<unsigned> Outputs, Inputs;
  for (auto [N, Op] : enumerate(Operands))
    if (Op.Kind == AsmOperand::Register && !Op.getTiedOutput())
      (Op.Constraint.Type == llvm::InlineAsm::isOutput ? Outputs : Inputs)
          .push_back(N);

  for (unsigned N : Outputs)
    if (!Operands[N].Constraint.hasMatchingInput())
      checkOutput(Code, N, Diags);
  for (unsigned N : Inputs)
    checkInput(Code, N, Diags);
  for (unsigned Output : Outputs)
    if (!Operands[Output].Constraint.isEarlyClobber)
      for (unsigned Input : Inputs)
        checkEarlyClobber(Code, Output, Input, Diags);
}
