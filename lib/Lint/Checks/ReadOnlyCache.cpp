//===- ReadOnlyCache.cpp - Cached reads of written data -------------------===//
//
// A load through the read-only cache need not see what the kernel writes. Two
// accesses are taken to concern the same data if they count from one pointer.
//
//===----------------------------------------------------------------------===//

#include "Check.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::lint;

/// A variable, or a kernel's parameter and the offset of a pointer in it.
using Buffer = std::pair<const Variable *, uint64_t>;

static Buffer findBuffer(const Source &From, const Definitions &Defs,
                         unsigned Depth = 8) {
  if (From.Var || !From.Def || !Depth || From.Def->getBits() != 64)
    return {From.Var, 0};
  const Definition &Def = *From.Def;
  if (Def.Kind == Definition::Merged) {
    Source First;
    First.Def = &Defs.getIncoming(Def, *Def.Block->predecessors().front());
    return Def.Block->isReentered() ? findBuffer(First, Defs, Depth - 1)
                                    : Buffer();
  }
  std::optional<Operation> Op = Defs.getOperation(Def);
  if (!Op) {
    if (!Def.By || Def.By->Does->Accesses.size() != 1 ||
        Defs.getResults(*Def.By).size() != 1)
      return {};
    Source Loaded = Defs.read(*Def.By, Def.By->Does->Accesses[0].Address);
    return Loaded.Var && Loaded.Var->Role == Symbol::ParamRole::KernelInput
               ? Buffer(Loaded.Var, Loaded.Offset)
               : Buffer();
  }
  if (Op->is(ValueOperation::Add)) {
    Buffer Left = findBuffer(Op->Inputs[0], Defs, Depth - 1),
           Right = findBuffer(Op->Inputs[1], Defs, Depth - 1);
    return Left.first && Right.first ? Buffer() : Left.first ? Left : Right;
  }
  if (!is_contained({ValueOperation::Move, ValueOperation::AddressOf,
                     ValueOperation::ToGeneric, ValueOperation::FromGeneric,
                     ValueOperation::MultiplyAddWide},
                    Op->How->Operation))
    return {};
  return findBuffer(Op->Inputs.back(), Defs, Depth - 1);
}

void lint::checkReadOnlyCache(CheckContext &C) {
  const Definitions &Defs = C.getDefinitions();
  DenseMap<Buffer, const Step *> Writes;
  SmallVector<std::pair<Buffer, const Step *>> Reads;
  for (const Step &S : C.steps())
    for (const MemoryAccess &Access : S.Does->Accesses) {
      bool IsCached = Access.Proxy == MemoryProxy::ReadOnly;
      if (!IsCached && !Access.writes())
        continue;
      Buffer B = findBuffer(Defs.read(S, Access.Address), Defs);
      if (B.first && IsCached)
        Reads.push_back({B, &S});
      else if (B.first)
        Writes.try_emplace(B, &S);
    }
  for (auto [B, Read] : Reads) {
    auto It = Writes.find(B);
    if (It == Writes.end())
      continue;
    DiagnosticBuilder D = C.report(
        diag::FenceReadOnlyCache, *Read,
        "this reads through the read-only cache from " + quote(B.first->Name) +
            ", which the kernel also writes; leave '.nc' out, unless "
            "the two never touch the same bytes");
    addNote(D, It->second, "it is written here");
    Writes.erase(It);
  }
}
