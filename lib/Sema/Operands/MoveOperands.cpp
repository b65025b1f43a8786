//===- MoveOperands.cpp - Operands of mov and cvta ------------------------===//
//
// The predicates and queries that td/ptx/Move.td names.
//
//===----------------------------------------------------------------------===//

#include "Sema/OperandChecker.h"

using namespace llvm;
using namespace ptx;

static bool namesSymbol(const Operand &Op) {
  return Op.is(Operand::Name) || (Op.is(Operand::Address) && Op.IsElement);
}

Verdict OperandChecker::isData(const Operand &Op, const ValueArgs &Args) const {
  return namesSymbol(Op) ? misfit(Misfit::Kind) : isValue(Op, Args);
}

Verdict OperandChecker::isSymbolAddress(const Operand &Op,
                                        const ValueArgs &Args) const {
  return namesSymbol(Op) ? isValue(Op, Args) : misfit(Misfit::Kind);
}

Verdict OperandChecker::isPointer(const Operand &Op,
                                  const PointerArgs &Args) const {
  Verdict V = isValue(Op, {Args.Type, Args.Options});
  if (V.fits() && namesSymbol(Op) && Op.Ref.Sym->Space != Args.Space)
    return misfit(Misfit::Space);
  return V;
}

/// What a vector of \p Length elements must be to make up the whole, if any
/// can.
static std::optional<VectorArgs> divide(const PartsArgs &Args, int64_t Length) {
  if (Length > 4)
    return std::nullopt;
  for (Type Part : {Type::B8, Type::B16, Type::B32, Type::B64})
    if (getInfo(Part).Bits * Length == getInfo(Args.Whole).Bits)
      return VectorArgs{Part, Args.Options, Length};
  return std::nullopt;
}

Verdict OperandChecker::isSourceParts(const Operand &Op,
                                      const PartsArgs &Args) const {
  if (!queryIsVector(Op))
    return misfit(Misfit::Kind);
  std::optional<VectorArgs> Parts = divide(Args, queryLength(Op));
  if (!Parts)
    return misfit(Misfit::Length);
  // Here a special register cannot be read narrower than it is.
  if (Op.Ref && !registerFits(Op.Ref.Sym->ElementType, Parts->Type))
    return misfit(Misfit::Type);
  return isSourceVector(Op, *Parts);
}

Verdict OperandChecker::isResultParts(const Operand &Op,
                                      const PartsArgs &Args) const {
  if (!queryIsVector(Op))
    return misfit(Misfit::Kind);
  std::optional<VectorArgs> Parts = divide(Args, queryLength(Op));
  return Parts ? isResultVector(Op, *Parts) : misfit(Misfit::Length);
}

bool OperandChecker::queryNamesFunction(const Operand &Op) const {
  return Op.Ref && Op.Ref.Sym->Kind == Symbol::SymbolKind::Function;
}

bool OperandChecker::queryNamesKernel(const Operand &Op) const {
  return Op.Ref && Op.Ref.Sym->IsKernel;
}

bool OperandChecker::queryNamesHandle(const Operand &Op) const {
  return Op.Ref && (Op.Ref.Sym->Space == StateSpace::Tex ||
                    getInfo(Op.Ref.Sym->ElementType).Kind == TypeKind::Opaque);
}
