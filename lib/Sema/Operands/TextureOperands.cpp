//===- TextureOperands.cpp - Handles and coordinates ----------------------===//
//
// The operands that say which texture, surface or tensor an instruction uses,
// and where in it. Their classes are in td/ptx/Texture.td and TensorCopy.td.
//
//===----------------------------------------------------------------------===//

#include "Sema/OperandChecker.h"

using namespace llvm;
using namespace ptx;

/// Checks the symbol of \p Op, which stands for a variable of type \p Wanted.
static Verdict checkHandle(const Operand &Op, Type Wanted) {
  if (!Op.Ref)
    return misfit(Misfit::Kind);
  if (Op.HasOffset)
    return misfit(Misfit::Offset);
  const Symbol &Sym = *Op.Ref.Sym;
  bool IsHandle;
  if (Sym.isRegister())
    IsHandle = !Sym.VectorLength && registerFits(Sym.ElementType, Type::U64);
  else if (Sym.Space == StateSpace::Tex)
    IsHandle = Wanted == Type::TexRef;
  else
    IsHandle = Sym.ElementType == Wanted;
  if (IsHandle)
    return Fits;
  return misfit(Op.is(Operand::Address) ? Misfit::Space : Misfit::Kind);
}

Verdict OperandChecker::isHandle(const Operand &Op,
                                 const HandleArgs &Args) const {
  return Op.isBare() ? checkHandle(Op, Args.Type) : misfit(Misfit::Kind);
}

Verdict OperandChecker::isHandleAddress(const Operand &Op,
                                        const HandleArgs &Args) const {
  if (!Op.is(Operand::Address) || Op.IsElement)
    return misfit(Misfit::Kind);
  if (!Op.Selector.empty())
    return misfit(Misfit::Selector);
  return checkHandle(Op, Args.Type);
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
static VectorArgs getVectorArgs(const ShortArgs &Args, int64_t Length) {
  Length = getShortLength(Length);
  Type Element = Args.Type;
  if (Args.Packed)
    for (Type Part : {Type::B32, Type::B16, Type::B8})
      if (getInfo(Part).Bits * Length >= getInfo(Args.Type).Bits &&
          getInfo(Part).Bits < getInfo(Element).Bits)
        Element = Part;
  return {Element, Args.Options, Length};
}

Verdict OperandChecker::isShortSource(const Operand &Op,
                                      const ShortArgs &Args) const {
  if (!queryIsVector(Op))
    return isValue(Op, {Args.Type, Args.Options});
  return isSourceVector(Op, getVectorArgs(Args, queryLength(Op)));
}

Verdict OperandChecker::isShortResult(const Operand &Op,
                                      const ShortArgs &Args) const {
  if (!queryIsVector(Op))
    return isRegister(Op, {Args.Type, Args.Options});
  VectorArgs Vector = getVectorArgs(Args, queryLength(Op));
  Vector.Options = Vector.Options.withSink();
  return isResultVector(Op, Vector);
}

Verdict OperandChecker::isCoordinates(const Operand &Op,
                                      const CoordinatesArgs &Args) const {
  if (!queryIsVector(Op))
    return Op.Selector.empty() ? isRegister(Op, {Args.Type, Args.Options})
                               : misfit(Misfit::Kind);
  uint32_t Index = Args.Index;
  if (!Index || Op.NumElements < 2 ||
      Op.NumElements != getShortLength(Op.NumElements))
    return isShortSource(Op, {Args.Type, Args.Options});

  // The first element stands apart from the others, as it may be an integer
  // among floats.
  for (auto [I, Element] : enumerate(getElements(Op).take_front(Index))) {
    unsigned Position = I + 1;
    if (Element.is(Operand::Name) || Element.HasOffset)
      return misfit(Misfit::Kind, Position);
    bool IsIndex = Position == Index;
    constexpr ValueOptions Special = ValueOptions().withSpecial();
    Verdict V = IsIndex ? isValue(Element, {Type::U32, Special.withInteger()})
                        : isValue(Element, {Type::B32, Special});
    if (IsIndex && V.Reason == uint16_t(Misfit::Type))
      return misfit(Misfit::ArrayIndex, Position);
    if (!V.fits())
      return {V.Reason, Position};
  }
  Operand Rest = Op;
  ++Rest.FirstElement;
  --Rest.NumElements;

  // ptxas then takes the others in either type of coordinate.
  Type Wanted = Args.Type;
  Type Other = Wanted == Type::F32 ? Type::S32 : Type::F32;
  Verdict V = isSourceVector(Rest, {Wanted, {}, Rest.NumElements});
  if (V.fits() || isSourceVector(Rest, {Other, {}, Rest.NumElements}).fits())
    return Fits;
  return {V.Reason, V.Element ? V.Element + 1 : 0};
}
