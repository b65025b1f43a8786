//===- MemberMasks.cpp - Lanes outside their mask -------------------------===//
//
// A lane that executes an instruction with a member mask must be in the mask.
// Unless a kernel declares its size, only the first such thread surely exists.
//
//===----------------------------------------------------------------------===//

#include "Check.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::lint;

static void checkMask(CheckContext &C, const Step &S, OperandIndex Operand) {
  if (std::optional<uint64_t> Mask = C.getValue(S, Operand).getConstant();
      Mask && uint32_t(*Mask) == ~0U)
    return;
  ThreadTrace &Trace = C.getTrace();
  Source From = C.getDefinitions().read(S, Operand);
  ThreadValues Masks = Trace.get(From, *S.Parent);
  ThreadSet Outside = Trace.getExecuting(S) & Masks.getPlain();
  for (unsigned Thread : seq(C.getShape().getCount()))
    if (Masks[Thread] >> Thread % WarpSize & 1)
      Outside.reset(Thread);
  if (!C.getShape().isDeclared() && Outside.any() &&
      (findFirst(Outside) != findFirst(Trace.getExecuting(S))))
    return;
  if (Outside.none() || C.getUniformity().findUnknownSplit(S) ||
      !C.getPaths().canExecute(S) || !C.claim(diag::DivergenceMask, S))
    return;
  uint32_t Mask = Masks[findFirst(Outside)];
  DiagnosticBuilder D = C.report(
      diag::DivergenceMask, S,
      getName(S) + " is executed by " + describeLanes(Outside, C.getShape()) +
          ", which its member mask 0x" +
          utohexstr(Mask, /*LowerCase=*/true, 8) +
          " leaves out; name every lane that executes it, or branch around it");
  addNote(D, From.Def ? From.Def->By : nullptr, "the mask comes from here");
}

void lint::checkMemberMasks(CheckContext &C) {
  for (const Step &S : C.steps())
    if (S.Does->Together && S.Does->Together->Mask != NoOperand)
      checkMask(C, S, S.Does->Together->Mask);
}
