//===- InstructionBehavior.cpp - What one statement does ------------------===//
//
// Joins the facts of an instruction's form with its operands and its function:
// constants, the elements of vector registers, and what a call can reach.
//
//===----------------------------------------------------------------------===//

#include "ptx/Instruction.h"
#include "ptx/Matcher/Binding.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace ptx {

/// Replaces \p Bytes by the value of \p Op, if that is a constant that fits.
static void takeConstant(uint32_t &Bytes, OperandRef Op) {
  if (std::optional<Literal> Value = Op.getLiteral();
      Value && isUInt<32>(Value->Bits))
    Bytes = Value->Bits;
}

Behavior Instruction::getBehavior() const {
  Binding Bound;
  Bound.Form = &getForm();
  copy(getModifiers(), Bound.Slots);
  OperandSet Written = 0;
  for (unsigned I = 0, E = getNumOperands(); I != E; ++I)
    Written |= OperandSet(bool(getOperand(I))) << I;
  Bound.Present = Written;

  Behavior Result = ptx::getBehavior(Bound);
  for (MemoryAccess &Access : Result.Accesses) {
    takeConstant(Access.Size, getOperand(Access.SizeOperand));
    takeConstant(Access.Alignment, getOperand(Access.AlignmentOperand));
    // No byte is moved for an element that is written '_'.
    Access.IsPartial |=
        any_of(getOperand(Access.Data).getParts(),
               [](OperandRef Part) { return Part.getNode() == Node::Sink; });
  }
  return Result;
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

SmallVector<SymbolRef, 2> Instruction::getTargets() const {
  SmallVector<SymbolRef, 2> Targets;
  SymbolRef Named = getOperand(getBehavior().Flow.Targets).getSymbol();
  if (!Named)
    return Targets;
  if (const auto *List = dyn_cast<TargetList>(Named.Sym)) {
    for (const Symbol *Target : List->Targets)
      Targets.push_back({&Target->getDefinition(), 0});
  } else if (const auto *Table =
                 dyn_cast<Variable>(&Named.Sym->getDefinition())) {
    Table->Init.forEach([&](const InitializerItem &Item) {
      if (isa_and_present<Function>(Item.Target.Sym))
        Targets.push_back({&Item.Target.Sym->getDefinition(), 0});
    });
  } else {
    Targets.push_back(Named);
  }
  return Targets;
}

bool Instruction::isNoReturnCall() const {
  if (!isCall())
    return false;
  const Symbol *Named = getOperand(getBehavior().Flow.Targets).getSymbol().Sym;
  if (!Named)
    return false;
  if (const auto *List = dyn_cast<TargetList>(Named))
    return List->NeverReturns;
  if (const auto *Table = dyn_cast<Variable>(&Named->getDefinition()))
    return Table->NeverReturns;
  return cast<Callable>(Named)->findDirective(".noreturn");
}

bool Instruction::canFallThrough() const {
  return getGuard() || !(getBehavior().Flow.isTerminator() || isNoReturnCall());
}

bool Instruction::endsThread() const {
  FlowKind Kind = getBehavior().Flow.Kind;
  const FunctionDefinition *F = getEnclosingFunction();
  return Kind == FlowKind::Exit ||
         (Kind == FlowKind::Return && F && F->getFunction().IsKernel);
}

//===----------------------------------------------------------------------===//
// Uses and definitions
//===----------------------------------------------------------------------===//

static uint8_t getAllElements(const Symbol &Sym) {
  return maskTrailingOnes<uint8_t>(std::max<unsigned>(Sym.VectorLength, 1));
}

bool SymbolAccess::isPartial() const {
  return Elements != getAllElements(*Ref.Sym);
}

/// The selector of a scalar picks bytes. A result with one takes its other
/// bytes from an input, so the whole register is written.
static uint8_t getElements(const Symbol &Sym, StringRef Selector) {
  if (!Sym.VectorLength || Selector.empty())
    return getAllElements(Sym);
  uint8_t Elements = 0;
  for (char Letter : Selector)
    Elements |= 1U << StringRef("xyzwrgba").find(Letter) % 4;
  return Elements;
}

namespace {
/// Collects either the uses or the definitions of an instruction.
class AccessCollector {
public:
  explicit AccessCollector(bool WantsWrites) : WantsWrites(WantsWrites) {}

  /// Takes \p Op as read, or as written.
  void addOperand(OperandRef Op, bool IsWrite, bool IsConditional);
  void addSymbol(SymbolRef Ref, StringRef Selector, bool IsConditional);

  SmallVector<SymbolAccess, 4> take() {
    return to_vector<4>(make_second_range(Found));
  }

private:
  bool WantsWrites;
  SmallMapVector<std::pair<const Symbol *, uint32_t>, SymbolAccess, 8> Found;
};
} // namespace

void AccessCollector::addSymbol(SymbolRef Ref, StringRef Selector,
                                bool IsConditional) {
  SymbolAccess &Access =
      Found.try_emplace({Ref.Sym, Ref.Index}, SymbolAccess{Ref, 0, true})
          .first->second;
  Access.Elements |= getElements(*Ref.Sym, Selector);
  Access.IsConditional &= IsConditional;
}

void AccessCollector::addOperand(OperandRef Op, bool IsWrite,
                                 bool IsConditional) {
  std::optional<Node> Shape = Op.getNode();
  if (Shape == Node::Address || Shape == Node::Element)
    IsWrite = false;
  bool IsWanted = IsWrite == WantsWrites;
  if (Op.isRegister() && IsWanted)
    addSymbol(Op.getSymbol(), "", IsConditional);
  for (OperandRef Part : Op.getParts()) {
    // Only in the lists of a call does a variable's name stand for its value.
    bool IsValue =
        Shape == Node::List ? bool(Part.getSymbol()) : Shape == Node::Select;
    if (!IsValue)
      addOperand(Part, IsWrite, IsConditional);
    else if (IsWanted && (Shape == Node::List || Part.isRegister()))
      addSymbol(Part.getSymbol(), Op.getSelector(), IsConditional);
  }
}

SmallVector<SymbolAccess, 4> Instruction::getUses() const {
  return getUses(getBehavior());
}

SmallVector<SymbolAccess, 4> Instruction::getUses(const Behavior &Does) const {
  bool IsGuarded = bool(getGuard());
  AccessCollector Uses(/*WantsWrites=*/false);
  Uses.addOperand(getGuard(), /*IsWrite=*/false, /*IsConditional=*/false);
  for (auto [I, Info] : enumerate(getForm().Operands)) {
    OperandRef Op = getOperand(I);
    bool IsRead = Info.IsRead, IsConditional = IsGuarded;
    // Where the ignored value is in memory, its address is used all the same.
    if (Does.ReadsIf && Does.ReadsIf->Operand == I && Info.isTied()) {
      std::optional<Literal> Condition =
          getOperand(Does.ReadsIf->Condition).getLiteral();
      IsRead = !Condition || Condition->Bits;
      IsConditional |= !Condition;
    }
    Uses.addOperand(Op, /*IsWrite=*/!IsRead, IsConditional);
  }
  const FunctionDefinition *F = getEnclosingFunction();
  if (Does.Flow.Kind == FlowKind::Return && F)
    for (const Variable &Result : F->getFunction().Results)
      Uses.addSymbol({&Result, 0}, "", IsGuarded);
  return Uses.take();
}

SmallVector<SymbolAccess, 4> Instruction::getDefs() const {
  AccessCollector Defs(/*WantsWrites=*/true);
  for (auto [I, Info] : enumerate(getForm().Operands))
    if (Info.IsWritten)
      Defs.addOperand(getOperand(I), /*IsWrite=*/true, bool(getGuard()));
  return Defs.take();
}

} // namespace ptx
