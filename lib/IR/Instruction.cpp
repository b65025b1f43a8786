//===- Instruction.cpp - An instruction of an owned module ----------------===//
//
// Packs and unpacks the MCInst, and answers questions from the form's record.
//
//===----------------------------------------------------------------------===//

#include "ptx/Instruction.h"
#include "PackedOperand.h"
#include "ptx/InstPrinter.h"
#include "ptx/Matcher/FormPrinter.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace ptx {

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

SymbolRef OperandRef::getSymbol() const {
  if (Op.isReg())
    return Registers->getSymbol(Op.getReg());
  if (!Op.isExpr())
    return {};
  SymbolRef Ref = SymbolExpr::getSymbol(Op);
  return {&Ref.Sym->getDefinition(), Ref.Index};
}

std::optional<Literal> OperandRef::getLiteral() const {
  if (Op.isImm())
    return Literal{Literal::Integer, false, uint64_t(Op.getImm())};
  if (Op.isSFPImm())
    return Literal{Literal::Single, false, Op.getSFPImm()};
  if (Op.isDFPImm())
    return Literal{Literal::Double, false, Op.getDFPImm()};
  return std::nullopt;
}

StringRef getKindName(Node N) {
  switch (N) {
  case Node::Sink:
    return "sink";
  case Node::Not:
    return "not";
  case Node::Negate:
    return "negate";
  case Node::Select:
    return "select";
  case Node::Offset:
    return "offset";
  case Node::Element:
    return "element";
  case Node::Address:
    return "address";
  case Node::Vector:
    return "vector";
  case Node::List:
    return "list";
  case Node::Suffix:
    return "suffix";
  }
  llvm_unreachable("no such node");
}

std::optional<Node> OperandRef::getNode() const {
  if (!Op.isInst())
    return std::nullopt;
  return Node(Op.getInst()->getOpcode());
}

static bool hasSelector(const MCOperand &Op) {
  return isNode(Op, Node::Select) || isNode(Op, Node::Suffix);
}

SmallVector<OperandRef, 4> OperandRef::getParts() const {
  SmallVector<OperandRef, 4> Parts;
  if (Op.isInst())
    for (const MCOperand &Part : drop_end(*Op.getInst(), hasSelector(Op)))
      Parts.emplace_back(Part, *Registers);
  return Parts;
}

std::string OperandRef::getSelector() const {
  return hasSelector(Op) ? unpackSelector(Op.getInst()->getOperand(1).getImm())
                         : "";
}

void OperandRef::forEachSymbol(function_ref<void(SymbolRef)> Visit) const {
  if (SymbolRef Ref = getSymbol())
    Visit(Ref);
  for (OperandRef Part : getParts())
    Part.forEachSymbol(Visit);
}

std::string OperandRef::str() const {
  std::string Text;
  raw_string_ostream OS(Text);
  if (Op.isValid())
    printOperand(OS, Op, *Registers);
  return Text;
}

//===----------------------------------------------------------------------===//
// Storage
//===----------------------------------------------------------------------===//

static unsigned countStored(const MCInst &Inst, const FormInfo &Form) {
  return Form.Operands.size() + Inst.getOperand(FormInfo::GuardIndex).isValid();
}

size_t Instruction::getSize(const MCInst &Inst) {
  const FormInfo &Form = Tables.Forms[Inst.getOpcode()];
  return sizeof(Instruction) +
         countStored(Inst, Form) * (sizeof(uint64_t) + 1) +
         Form.Slots.size() * sizeof(ModifierId);
}

Instruction::Instruction(const MCInst &Inst, const RegisterTable &Registers)
    : Statement(StatementKind::Instruction), Opcode(Inst.getOpcode()),
      AliasFlags(Inst.getFlags()), Registers(&Registers) {
  const FormInfo &Form = getForm();
  NumStored = countStored(Inst, Form);
  auto *Bits = reinterpret_cast<uint64_t *>(this + 1);
  auto *Slots = reinterpret_cast<ModifierId *>(Bits + NumStored);
  for (unsigned I = 0, E = Form.Slots.size(); I != E; ++I)
    *Slots++ = Inst.getOperand(FormInfo::getSlotIndex(I)).getImm();

  auto *Kinds = reinterpret_cast<PackedOperand::OperandKind *>(Slots);
  auto Store = [&](const MCOperand &Op) {
    PackedOperand Packed(Op);
    *Bits++ = Packed.Bits;
    *Kinds++ = Packed.Kind;
  };
  for_each(
      ArrayRef(Inst.begin() + Form.getOperandIndex(0), Form.Operands.size()),
      Store);
  if (NumStored != Form.Operands.size())
    Store(Inst.getOperand(FormInfo::GuardIndex));
}

static PackedOperand::OperandKind *getKinds(const Instruction &Inst) {
  return reinterpret_cast<PackedOperand::OperandKind *>(
      const_cast<ModifierId *>(Inst.getModifiers().end()));
}

MCOperand Instruction::getStored(unsigned I) const {
  return PackedOperand(getKinds(*this)[I], getStorage()[I]).unpack();
}

void Instruction::setStored(unsigned I, const MCOperand &Op) {
  PackedOperand Packed(Op);
  const_cast<uint64_t *>(getStorage())[I] = Packed.Bits;
  getKinds(*this)[I] = Packed.Kind;
}

Instruction &Instruction::create(BumpPtrAllocator &Arena, const MCInst &Inst,
                                 const RegisterTable &Registers) {
  void *Memory = Arena.Allocate(getSize(Inst), alignof(Instruction));
  return *new (Memory) Instruction(Inst, Registers);
}

MCInst Instruction::getMCInst() const {
  MCInst Inst;
  Inst.setOpcode(Opcode);
  Inst.setFlags(AliasFlags);
  Inst.setLoc(getRange().Start);
  Inst.addOperand(getGuard().getMCOperand());
  for (ModifierId Id : getModifiers())
    Inst.addOperand(MCOperand::createImm(Id));
  for (unsigned I = 0, E = getNumOperands(); I != E; ++I)
    Inst.addOperand(getStored(I));
  for (auto [I, Info] : enumerate(getForm().Operands))
    if (Info.isTied())
      Inst.addOperand(getStored(I));
  return Inst;
}

OperandRef Instruction::getGuard() const {
  bool HasGuard = NumStored != getNumOperands();
  return {HasGuard ? getStored(NumStored - 1) : MCOperand(), getRegisters()};
}

OperandRef Instruction::getOperand(unsigned Index) const {
  return {Index < getNumOperands() ? getStored(Index) : MCOperand(),
          getRegisters()};
}

OperandRef Instruction::getOperand(StringRef Name) const {
  ArrayRef<OperandInfo> Infos = getForm().Operands;
  return getOperand(
      find_if(Infos, [&](const OperandInfo &Op) { return Op.Name == Name; }) -
      Infos.begin());
}

//===----------------------------------------------------------------------===//
// Questions
//===----------------------------------------------------------------------===//

std::string Instruction::getSpelling() const {
  std::string Text;
  raw_string_ostream OS(Text);
  printOpcode(OS, Tables, getMCInst());
  return Text;
}

std::string Instruction::str() const {
  std::string Text;
  raw_string_ostream OS(Text);
  printInst(OS, getMCInst(), getRegisters());
  return Text;
}

bool Instruction::hasModifier(StringRef Spelling) const {
  ModifierId Id = Tables.findModifier(Spelling);
  return Id && is_contained(getModifiers(), Tables.Modifiers[Id].Meaning);
}

StateSpace Instruction::getStateSpace() const {
  const LookupInfo &Spaces = *find_if(
      Tables.Lookups, [](const LookupInfo &L) { return L.Name == "space"; });
  for (ModifierId Id : getModifiers())
    for (const LookupInfo::Entry &E : Spaces.Entries)
      if (E.Key == Id)
        return toStateSpace(E.Value);
  return StateSpace::None;
}

namespace {
/// Sorts the registers of an instruction into those read and those written.
class RegisterUses {
public:
  explicit RegisterUses(const Instruction &Inst) {
    add(Inst.getGuard(), /*IsRead=*/true, /*IsWritten=*/false);
    for (auto [I, Info] : enumerate(Inst.getForm().Operands))
      add(Inst.getOperand(I), Info.IsRead, Info.IsWritten);
  }

  using Set = SmallSetVector<std::pair<const Symbol *, uint32_t>, 8>;
  Set Reads, Writes;

private:
  void add(OperandRef Op, bool IsRead, bool IsWritten) {
    if (Op.isRegister()) {
      SymbolRef Ref = Op.getSymbol();
      if (IsRead)
        Reads.insert({Ref.Sym, Ref.Index});
      if (IsWritten)
        Writes.insert({Ref.Sym, Ref.Index});
    }
    // Whatever becomes of the place that an address names, the registers that
    // form it are only read.
    bool IsAddress =
        Op.getNode() == Node::Address || Op.getNode() == Node::Element;
    for (OperandRef Part : Op.getParts())
      add(Part, IsRead || IsAddress, IsWritten && !IsAddress);
  }
};
} // namespace

static SmallVector<SymbolRef, 4> toRefs(const RegisterUses::Set &Registers) {
  SmallVector<SymbolRef, 4> Refs;
  for (auto [Sym, Index] : Registers)
    Refs.push_back({Sym, Index});
  return Refs;
}

SmallVector<SymbolRef, 4> Instruction::getReads() const {
  return toRefs(RegisterUses(*this).Reads);
}

SmallVector<SymbolRef, 4> Instruction::getWrites() const {
  return toRefs(RegisterUses(*this).Writes);
}

} // namespace ptx
