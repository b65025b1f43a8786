//===- Layout.cpp - Variables, laid out in memory -------------------------===//
//
// All sums saturate, since a declaration can be of any size.
//
//===----------------------------------------------------------------------===//

#include "Layout.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace ptx;

static uint64_t alignSaturating(uint64_t Offset, uint32_t Alignment) {
  return Offset > UINT64_MAX - Alignment ? UINT64_MAX
                                         : alignTo(Offset, Alignment);
}

Allocation::Allocation(const Variable &Var)
    : Name(Var.Name), Size(Var.getSize()), Alignment(Var.getAlignment()),
      Link(Var.Link) {
  if (Var.IsRange)
    Size = Var.RangeSize
               ? SaturatingMultiplyAdd<uint64_t>(
                     alignSaturating(Size, Alignment), Var.RangeSize - 1, Size)
               : 0;
}

Allocation Allocation::ofMember(const Variable &Var) {
  Allocation Member(Var);
  Member.Size = Var.getSize();
  return Member;
}

uint64_t ptx::getLayoutSize(ArrayRef<Allocation> Items) {
  uint64_t Size = 0;
  for (const Allocation &Item : Items)
    Size = SaturatingAdd(alignSaturating(Size, Item.Alignment), Item.Size);
  return Size;
}

void ptx::noteLargest(DiagnosticBuilder &D, ArrayRef<Allocation> Items) {
  constexpr size_t MaxNotes = 3;
  SmallVector<Allocation, 8> BySize(Items);
  sort(BySize, [](const Allocation &A, const Allocation &B) {
    return A.Size != B.Size ? A.Size > B.Size : A.isBefore(B);
  });
  for (const Allocation &Item : ArrayRef(BySize).take_front(MaxNotes))
    D.note(rangeOf(Item.Name), quote(Item.Name) + " takes " + Twine(Item.Size) +
                                   (Item.Size == 1 ? " byte" : " bytes"));
}
