//===- TextureOperands.cpp - Handles and coordinates ----------------------===//
//
// The operands that say which texture, surface or tensor an instruction uses,
// and where in it. Their classes are in td/ptx/Texture.td and TensorCopy.td.
//
//===----------------------------------------------------------------------===//

#include "Sema/OperandChecker.h"

using namespace llvm;
using namespace ptx;

static OperandSpec makeSpec(Type T, int64_t Options = 0, int64_t Length = 0) {
  return {{int64_t(T), Options, Length}};
}

/// Checks the symbol of \p Op, which stands for a variable of type \p Wanted.
static Verdict checkHandle(const Operand &Op, Type Wanted) {
  if (!Op.Ref)
    return misfit(Misfit::Kind);
  if (Op.HasOffset)
    return misfit(Misfit::Offset);
  const Symbol &Sym = *Op.Ref.Sym;
  bool IsHandle;
  if (Sym.isRegister())
    IsHandle = !Sym.VectorLength && registerFits(Sym.ElementType, Type::U64, 0);
  else if (Sym.Space == StateSpace::Tex)
    IsHandle = Wanted == Type::TexRef;
  else
    IsHandle = Sym.ElementType == Wanted;
  if (IsHandle)
    return Fits;
  return misfit(Op.is(Operand::Address) ? Misfit::Space : Misfit::Kind);
}

Verdict OperandChecker::isHandle(const Operand &Op,
                                 const OperandSpec &Spec) const {
  return Op.isBare() ? checkHandle(Op, getType(Spec)) : misfit(Misfit::Kind);
}

Verdict OperandChecker::isHandleAddress(const Operand &Op,
                                        const OperandSpec &Spec) const {
  if (!Op.is(Operand::Address) || Op.IsElement)
    return misfit(Misfit::Kind);
  if (!Op.Selector.empty())
    return misfit(Misfit::Selector);
  return checkHandle(Op, getType(Spec));
}

Verdict OperandChecker::isTensorMap(const Operand &Op,
                                    const OperandSpec &) const {
  if (!Op.isBare())
    return misfit(Op.HasOffset ? Misfit::Offset : Misfit::Kind);
  const Symbol &Sym = *Op.Ref.Sym;
  bool IsAddress =
      Sym.isRegister() ? !Sym.VectorLength : Sym.Space == StateSpace::Global;
  return IsAddress ? Fits : misfit(Misfit::Kind);
}

bool OperandChecker::queryIsAddress(const Operand &Op) const {
  return Op.is(Operand::Address);
}

/// The length that a short vector should have, if it has \p Length.
static int64_t getShortLength(int64_t Length) {
  return Length == 1 || Length == 2 ? Length : 4;
}

/// What a short vector of \p Length elements is held against.
static OperandSpec getVectorSpec(const OperandSpec &Spec, int64_t Length,
                                 int64_t MoreOptions = 0) {
  Length = getShortLength(Length);
  Type Element = getType(Spec);
  bool IsPacked = Spec.Args[2];
  if (IsPacked)
    for (Type Part : {Type::B32, Type::B16, Type::B8})
      if (getInfo(Part).Bits * Length >= getInfo(getType(Spec)).Bits &&
          getInfo(Part).Bits < getInfo(Element).Bits)
        Element = Part;
  return makeSpec(Element, getOptions(Spec) | MoreOptions, Length);
}

Verdict OperandChecker::isShortSource(const Operand &Op,
                                      const OperandSpec &Spec) const {
  if (!queryIsVector(Op))
    return isValue(Op, Spec);
  return isSourceVector(Op, getVectorSpec(Spec, queryLength(Op)));
}

Verdict OperandChecker::isShortResult(const Operand &Op,
                                      const OperandSpec &Spec) const {
  if (!queryIsVector(Op))
    return isRegister(Op, Spec);
  return isResultVector(Op, getVectorSpec(Spec, queryLength(Op), AllowSink));
}

Verdict OperandChecker::isCoordinates(const Operand &Op,
                                      const OperandSpec &Spec) const {
  if (!queryIsVector(Op))
    return Op.Selector.empty() ? isRegister(Op, Spec) : misfit(Misfit::Kind);
  uint32_t Index = Spec.Args[2];
  if (!Index || Op.NumElements < 2 ||
      Op.NumElements != getShortLength(Op.NumElements))
    return isShortSource(Op, makeSpec(getType(Spec), getOptions(Spec)));

  // The first element stands apart from the others, as it may be an integer
  // among floats.
  for (auto [I, Element] : enumerate(getElements(Op).take_front(Index))) {
    unsigned Position = I + 1;
    if (Element.is(Operand::Name) || Element.HasOffset)
      return misfit(Misfit::Kind, Position);
    bool IsIndex = Position == Index;
    Verdict V = isValue(
        Element, IsIndex ? makeSpec(Type::U32, AllowSpecial | OnlyInteger)
                         : makeSpec(Type::B32, AllowSpecial));
    if (IsIndex && V.Reason == uint16_t(Misfit::Type))
      return misfit(Misfit::ArrayIndex, Position);
    if (!V.fits())
      return {V.Reason, Position};
  }
  Operand Rest = Op;
  ++Rest.FirstElement;
  --Rest.NumElements;

  // ptxas then takes the others in either type of coordinate.
  Type Wanted = getType(Spec);
  Type Other = Wanted == Type::F32 ? Type::S32 : Type::F32;
  Verdict V = isSourceVector(Rest, makeSpec(Wanted, 0, Rest.NumElements));
  if (V.fits() ||
      isSourceVector(Rest, makeSpec(Other, 0, Rest.NumElements)).fits())
    return Fits;
  return {V.Reason, V.Element ? V.Element + 1 : 0};
}
