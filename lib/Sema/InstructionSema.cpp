//===- InstructionSema.cpp - The rules of instructions --------------------===//
//
// The few rules that hold for every instruction alike, and the generated
// dispatch from operand classes to their predicates.
//
//===----------------------------------------------------------------------===//

#include "InstructionSema.h"
#include "Compile/UsageRecorder.h"

#define GET_CHECKER_DISPATCH
#include "ptx/GenOperandMethods.inc"

using namespace llvm;
using namespace ptx;

InstructionSema::InstructionSema(SemaContext &S)
    : S(S), TheMatcher(Tables, S.Env, S.Diags),
      WarnsOfDoubles(S.Options.Compile.WarnOfDoubles) {
  contextChanged();
}

void InstructionSema::contextChanged() {
  TheMatcher.getOptions() = {S.GPU || S.Options.GPUFromTarget, S.Observer,
                             S.Options.IgnoreRequirements,
                             S.GPU && S.Usage ? &S.Usage->getIfCompiled()
                                              : nullptr};
  TheMatcher.environmentChanged();
  IsWatching = S.Usage || WarnsOfDoubles;
  if (S.Usage)
    S.Usage->forgetCandidates();
}

void InstructionSema::watch(const ParsedInstruction &Inst, const Candidate &C) {
  if (S.Usage)
    S.Usage->addInstruction(Inst, C);
  if (WarnsOfDoubles && is_contained(C.Slots, ModifierId(Type::F64))) {
    WarnsOfDoubles = false;
    S.report(diag::DoublePrecisionUse, rangeOf(Inst.OpcodePieces.front()),
             "the module uses double precision, first here");
  }
}

void InstructionSema::checkVectorElement(const Operand &Element) {
  if (Element.Key == uint8_t(Type::Pred))
    S.report(diag::PredicateElement, rangeOf(Element.Text),
             "a predicate has no bits to be part of a vector");
}

void InstructionSema::dropIgnoredSink(ParsedInstruction &Inst) {
  SmallVectorImpl<Operand> &Operands = Inst.Operands;
  if (Operands.size() == 2 && Operands[0].is(Operand::Register) &&
      Operands[0].Selector.size() <= 2 && Operands[1].Join &&
      Operands[1].Text ==
          Tables.Groups[getGroup(Operands[1].Join)].IgnorableMember) {
    S.report(diag::IgnoredSink, rangeOf(Operands.pop_back_val().Text),
             "there is no second result to discard; '|_' is ignored");
    Operands[0].Join = 0;
  }
}
