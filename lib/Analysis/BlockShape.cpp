//===- BlockShape.cpp - The threads of a CTA ------------------------------===//
//
// Takes the shape from a kernel's directives, or from the registers it reads.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/BlockShape.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;

ThreadSet analysis::getWholeWarps(const ThreadSet &Threads) {
  ThreadSet Result, Warp = getFirstThreads(WarpSize);
  for (; Warp.any(); Warp <<= WarpSize)
    if ((Threads & Warp).any())
      Result |= Warp;
  return Result;
}

unsigned analysis::findFirst(const ThreadSet &Threads) {
  unsigned Thread = 0;
  while (Thread != MaxThreads && !Threads[Thread])
    ++Thread;
  return Thread;
}

static bool isBeyondX(OperandRef Op) {
  if (Op.getNode() == Node::Select) {
    std::string Selector = Op.getSelector();
    if (Selector == "x" || Selector == "r")
      return false;
    Op = Op.getParts().front();
  }
  const Symbol *Sym = Op.isRegister() ? Op.getSymbol().Sym : nullptr;
  if (!isa_and_present<SpecialRegister>(Sym))
    return false;
  const SpecialRegisterInfo *Info = findSpecialRegister(Sym->Name);
  return Info && (Info->Meaning == RegisterMeaning::ThreadIndex ||
                  Info->Meaning == RegisterMeaning::ThreadCount);
}

static bool readsBeyondX(const ControlFlowGraph &Graph) {
  return any_of(Graph.steps(), [](const Step &S) {
    return any_of(seq(S.Inst->getNumOperands()),
                  [&](unsigned I) { return isBeyondX(S.getOperand(I)); });
  });
}

/// False if \p D is null, or gives a size that no launch can have.
static bool takeSize(const FunctionDirective *D, uint32_t (&Size)[3]) {
  if (!D || D->Arguments.size() > 3)
    return false;
  uint64_t Count = 1;
  for (const FunctionDirective::Argument &Extent : D->Arguments)
    Count = SaturatingMultiply<uint64_t>(Count, Extent.Value);
  if (!Count || Count > MaxThreads)
    return false;
  for (auto [I, Extent] : enumerate(D->Arguments))
    Size[I] = Extent.Value;
  return true;
}

BlockShape::BlockShape(const ControlFlowGraph &Graph) {
  const Function &F = Graph.getFunction();
  if (takeSize(F.findDirective(".reqntid"), Size)) {
    Basis = Required;
  } else if (readsBeyondX(Graph)) {
    Basis = Unknown;
    Size[0] = WarpSize;
  } else if (takeSize(F.findDirective(".maxntid"), Size)) {
    // Only the product of the extents is bounded.
    Basis = Bounded;
    Size[0] = getCount();
    Size[1] = Size[2] = 1;
  }
}

std::optional<uint32_t> BlockShape::read(RegisterMeaning Meaning,
                                         unsigned Element,
                                         unsigned Thread) const {
  uint32_t Lane = Thread % WarpSize, Own = 1U << Lane, Below = Own - 1;
  switch (Meaning) {
  case RegisterMeaning::ThreadIndex:
    if (Basis == Unknown || Element > 2)
      return std::nullopt;
    for (unsigned I = 0; I != Element; ++I)
      Thread /= Size[I];
    return Thread % Size[Element];
  case RegisterMeaning::ThreadCount:
    if (Basis != Required || Element > 2)
      return std::nullopt;
    return Size[Element];
  case RegisterMeaning::LaneIndex:
    return Lane;
  case RegisterMeaning::LanesEqual:
    return Own;
  case RegisterMeaning::LanesLess:
    return Below;
  case RegisterMeaning::LanesLessOrEqual:
    return Below | Own;
  case RegisterMeaning::LanesGreater:
    return ~(Below | Own);
  case RegisterMeaning::LanesGreaterOrEqual:
    return ~Below;
  default:
    return std::nullopt;
  }
}
