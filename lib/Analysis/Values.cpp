//===- Values.cpp - What a register can hold ------------------------------===//
//
// A merge starts from the paths that do not close a cycle. One that keeps
// changing gives up its range and its high bits, so that loops settle soon.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/Values.h"
#include "Arithmetic.h"
#include "ValueOperations.h"
#include "ptx/Analysis/Solver.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;
using ptx::analysis::Value;

MemorySpace analysis::toMemorySpace(StateSpace Space) {
  switch (Space) {
  case StateSpace::Const:
    return MemorySpace::Const;
  case StateSpace::Global:
    return MemorySpace::Global;
  case StateSpace::Local:
    return MemorySpace::Local;
  case StateSpace::Param:
    return MemorySpace::Param;
  case StateSpace::Shared:
    return MemorySpace::Shared;
  default:
    return MemorySpace::None;
  }
}

static unsigned getWidth(const Definition &Def) {
  return Def.getBits() ? Def.getBits() : 64;
}

static Value getAddress(const Variable &Var, unsigned Width) {
  Value V = Value::getUnknown(Width);
  if (Width < 32 || toMemorySpace(Var.Space) == MemorySpace::None ||
      getInfo(Var.ElementType).Kind == TypeKind::Opaque)
    return V;
  V.Bits.Zero.setLowBits(countr_zero(std::max(Var.getAlignment(), 1U)));
  V.Least = V.Most = 0;
  V.Address.Base = &Var;
  V.Address.Space = toMemorySpace(Var.Space);
  return V;
}

static Value getSpecial(const Source &From, const BlockShape &Shape,
                        unsigned Width) {
  const SpecialRegisterInfo &Info = *From.Special;
  if (From.Element > 2 || !Info.Greatest[From.Element])
    return Value::getUnknown(Width);
  int64_t Least = Info.Least, Most = Info.Greatest[From.Element];
  if (Shape.isDeclared() && Info.Meaning == RegisterMeaning::ThreadIndex)
    Most = Shape.Size[From.Element] - 1;
  if (Shape.isDeclared() && Info.Meaning == RegisterMeaning::ThreadCount) {
    Most = Shape.Size[From.Element];
    Least = Shape.Basis == BlockShape::Required ? Most : Least;
  }
  return getRange(Least, Most, Width);
}

Value Values::get(const Source &From, unsigned Width) const {
  if (From.IsUnknown)
    return Value::getUnknown(Width);
  if (From.isConstant())
    return Value::getConstant(Width == 1 ? From.Offset != 0 : From.Offset,
                              Width);
  Value V = From.Def   ? get(*From.Def)
            : From.Var ? getAddress(*From.Var, Width)
                       : getSpecial(From, Shape, Width);
  if (From.IsInverted) {
    std::optional<uint64_t> Known = V.getConstant();
    return Known ? Value::getConstant(!*Known, 1) : Value::getUnknown(1);
  }
  return From.Offset ? add(V, Value::getConstant(From.Offset, V.getWidth()))
                     : V;
}

/// A kernel's pointer parameter can say how its pointee is aligned.
static Value getLoaded(const Definition &Def, const Definitions &Defs) {
  Value V = Value::getUnknown(getWidth(Def));
  const Behavior &Does = *Def.By->Does;
  if (Does.Accesses.size() != 1 || V.getWidth() < 32 ||
      Does.Accesses[0].Space != MemorySpace::Param)
    return V;
  Source From = Defs.read(*Def.By, Does.Accesses[0].Address);
  if (From.Var && !From.Offset && From.Var->PointeeAlignment &&
      Defs.getResults(*Def.By).size() == 1)
    V.Bits.Zero.setLowBits(countr_zero(From.Var->PointeeAlignment));
  return V;
}

/// Whether an address lies in the window of \p Space, if that is known.
static std::optional<bool> isInWindow(const Provenance &Address,
                                      MemorySpace Space) {
  if (!Address.isAddress() || !Address.IsGeneric)
    return std::nullopt;
  auto Are = [&](MemorySpace Inner, MemorySpace Outer) {
    return (Address.Space == Inner && Space == Outer) ||
           (Address.Space == Outer && Space == Inner);
  };
  // These windows lie one within the other.
  if (Are(MemorySpace::Shared, MemorySpace::SharedCluster) ||
      Are(MemorySpace::Param, MemorySpace::Global))
    return std::nullopt;
  return Address.Space == Space;
}

Value Values::compute(const Definition &Def) const {
  unsigned Width = getWidth(Def);
  std::optional<Operation> Op = Defs.getOperation(Def);
  if (!Op)
    return Def.By ? getLoaded(Def, Defs) : Value::getUnknown(Width);

  // A constant is as wide as the widest thing that it can stand for.
  unsigned InputBits =
      std::max(getBits(Op->How->InputType), getResultBits(*Op));
  SmallVector<Value, 3> Inputs;
  SmallVector<uint64_t, 3> Constants;
  for (const Source &From : Op->Inputs) {
    Inputs.push_back(get(From, InputBits == 1 ? 1 : std::max(InputBits, 32U)));
    if (std::optional<uint64_t> Known = Inputs.back().getConstant())
      Constants.push_back(*Known);
  }
  if (Op->is(ValueOperation::IsInSpace)) {
    std::optional<bool> Holds = isInWindow(Inputs[0].Address, Op->How->Space);
    return Holds ? Value::getConstant(*Holds, Width) : Value::getUnknown(Width);
  }
  if (Constants.size() == Inputs.size())
    if (std::optional<uint64_t> Known = evaluate(*Op, Constants, Width))
      return Value::getConstant(*Known, Width);
  Value V =
      resize(apply(*Op, Inputs, *Def.By), Width, isSigned(Op->How->ResultType));
  if (V.Address.isAddress() && !V.Address.Origin)
    V.Address.Origin = Def.By;
  return V;
}

Value Values::merge(const Definition &Def) const {
  Value V = get(Def);
  for (const Definition *In : Def.Incoming)
    if (const Value &Other = get(*In); Other.getWidth())
      V = V.getWidth() ? join(V, Other) : Other;
  return V;
}

static bool isEqual(const Value &A, const Value &B) {
  auto Key = [](const Value &V) {
    return std::tie(V.Least, V.Most, V.Address.Base, V.Address.Space,
                    V.Address.IsGeneric, V.Address.IsMixed);
  };
  return A.getWidth() == B.getWidth() && A.Bits == B.Bits && Key(A) == Key(B);
}

static void widen(Value &V) {
  unsigned Width = V.getWidth();
  unsigned Low = (V.Bits.Zero | V.Bits.One).countr_one();
  V.Bits = V.Bits.anyextOrTrunc(Low).anyextOrTrunc(Width);
  V.Least = minIntN(Width);
  V.Most = maxIntN(Width);
}

Values::Values(const Definitions &Defs, const BlockShape &Shape)
    : Defs(Defs), Shape(Shape), Facts(Defs.all().size()) {
  constexpr unsigned ChangesUntilWidening = 3, ChangesUntilUnknown = 12;
  std::vector<uint8_t> Changes(Facts.size());
  Solver(Defs).run([&](const Definition &Def) {
    if (Changes[Def.Number] > ChangesUntilUnknown)
      return false;
    Value V = Def.Kind == Definition::Merged ? merge(Def) : compute(Def);
    if (Def.Previous)
      V = join(V, get(*Def.Previous));
    if (isEqual(V, get(Def)))
      return false;
    if (Def.Kind == Definition::Merged && Def.Block->isReentered()) {
      unsigned Count = ++Changes[Def.Number];
      if (Count > ChangesUntilUnknown)
        V = Value::getUnknown(V.getWidth());
      else if (Count > ChangesUntilWidening)
        widen(V);
      if (isEqual(V, get(Def)))
        return false;
    }
    Facts[Def.Number] = std::move(V);
    return true;
  });
}
