//===- InstBuilder.cpp - From a matched instruction to an MCInst ----------===//
//
// The matcher lays the MCInst out, and asks here for each operand.
//
//===----------------------------------------------------------------------===//

#include "InstBuilder.h"
#include "IR/PackedOperand.h"
#include "OperandChecker.h"
#include "ptx/MCOperands.h"
#include "llvm/MC/MCContext.h"

#define GET_RENDERER_DISPATCH
#include "ptx/GenOperandMethods.inc"

using namespace llvm;
using namespace ptx;

const MCInst &InstBuilder::build(const ParsedInstruction &Parsed,
                                 const Candidate &C, SMLoc Loc) {
  if (NumNodes || Exprs.getBytesAllocated()) {
    NumNodes = 0;
    Exprs.Reset();
  }
  Source = &Parsed;
  Inst.setLoc(Loc);
  TheMatcher.convert(C,
                     Parsed.Guard ? renderOperand(*Parsed.Guard) : MCOperand(),
                     Inst, [&](unsigned I, const OperandSpec &Spec) {
                       return renderOperandClass(Parsed.Operands[I], Spec);
                     });
  return Inst;
}

MCInst &InstBuilder::createNode(Node N) {
  MCInst *Result;
  if (S.Options.RetainAll) {
    Result = S.Ctx.createMCInst();
  } else {
    if (NumNodes == Nodes.size())
      Nodes.emplace_back();
    Result = &Nodes[NumNodes++];
    Result->clear();
  }
  Result->setOpcode(unsigned(N));
  return *Result;
}

/// The place for such a node, which is null unless it has one.
const MCInst *&InstBuilder::findKept(Node N, ArrayRef<MCOperand> Parts) {
  constexpr unsigned Bits = 11;
  if (Kept.empty())
    Kept.resize(1 << Bits);
  uint64_t Hash = unsigned(N);
  for (const MCOperand &Part : Parts)
    Hash = (Hash + PackedOperand(Part).Bits) * 0x9E3779B97F4A7C15;
  const MCInst *&Place = Kept[Hash >> (64 - Bits)];
  auto IsSame = [](const MCOperand &A, const MCOperand &B) {
    return PackedOperand(A) == PackedOperand(B);
  };
  if (Place &&
      (Place->getOpcode() != unsigned(N) || !equal(*Place, Parts, IsSame)))
    Place = nullptr;
  return Place;
}

MCOperand InstBuilder::renderNode(Node N, ArrayRef<MCOperand> Parts) {
  const MCInst *Passing = nullptr;
  const MCInst *&Result = S.Options.RetainAll ? findKept(N, Parts) : Passing;
  if (!Result) {
    MCInst &New = createNode(N);
    for (MCOperand Part : Parts)
      New.addOperand(Part);
    Result = &New;
  }
  return MCOperand::createInst(Result);
}

MCOperand InstBuilder::renderSymbol(SymbolRef Ref) {
  if (Ref.Sym->isAnyRegister())
    return MCOperand::createReg(S.Symbols.getRegisters().getRegister(Ref));
  void *Memory = S.Options.RetainAll
                     ? S.Ctx.allocate(sizeof(SymbolExpr), alignof(SymbolExpr))
                     : Exprs.Allocate<SymbolExpr>();
  return MCOperand::createExpr(new (Memory) SymbolExpr(Ref));
}

static MCOperand renderLiteral(const Literal &Value) {
  if (Value.Kind == Literal::Single)
    return MCOperand::createSFPImm(Value.Bits);
  if (Value.Kind == Literal::Double)
    return MCOperand::createDFPImm(Value.Bits);
  return MCOperand::createImm(Value.Bits);
}

MCOperand InstBuilder::renderOperand(const Operand &Op) {
  // Only a plain register has a key.
  if (LLVM_LIKELY(Op.Key))
    return MCOperand::createReg(S.Symbols.getRegisters().getRegister(Op.Ref));
  return renderCompound(Op);
}

MCOperand InstBuilder::renderCompound(const Operand &Op) {
  auto Select = [&](Node N, MCOperand Base) {
    if (Op.Selector.empty())
      return Base;
    return renderNode(N, {Base, MCOperand::createImm(
                                    packSelector(Op.Selector.drop_front()))});
  };
  auto AddOffset = [&](MCOperand Base) {
    if (!Op.HasOffset)
      return Base;
    return renderNode(Node::Offset, {Base, renderLiteral(Op.Value)});
  };

  switch (Op.Kind) {
  case Operand::Register:
  case Operand::Name: {
    MCOperand Result = AddOffset(Select(Node::Select, renderSymbol(Op.Ref)));
    if (Op.IsNegated)
      Result = renderNode(Node::Negate, Result);
    return Op.IsInverted ? renderNode(Node::Not, Result) : Result;
  }
  case Operand::Immediate:
    return renderLiteral(Op.Value);
  case Operand::Sink:
    return renderNode(Node::Sink, {});
  case Operand::Address: {
    MCOperand Base = Op.Ref ? renderSymbol(Op.Ref) : renderLiteral(Op.Value);
    if (!Op.IsElement)
      return Select(Node::Suffix, renderNode(Node::Address, AddOffset(Base)));
    MCOperand Index =
        Op.NumElements
            ? AddOffset(renderOperand(Source->getElements(Op).front()))
            : renderLiteral(Op.Value);
    return Select(Node::Suffix, renderNode(Node::Element, {Base, Index}));
  }
  case Operand::Vector:
  case Operand::List: {
    MCInst &Result =
        createNode(Op.is(Operand::Vector) ? Node::Vector : Node::List);
    for (const Operand &Element : Source->getElements(Op))
      Result.addOperand(renderOperand(Element));
    return MCOperand::createInst(&Result);
  }
  }
  llvm_unreachable("no such kind of operand");
}
