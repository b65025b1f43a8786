//===- CacheOperands.cpp - Operands of cache controls ---------------------===//
//
// The query about the fraction of createpolicy.
//
//===----------------------------------------------------------------------===//

#include "Sema/OperandChecker.h"
#include "llvm/ADT/APFloat.h"

using namespace llvm;
using namespace ptx;

bool OperandChecker::queryIsFraction(const Operand &Op) const {
  APFloat Value = Op.Value.Kind == Literal::Single
                      ? APFloat(bit_cast<float>(uint32_t(Op.Value.Bits)))
                      : APFloat(bit_cast<double>(Op.Value.Bits));
  bool LosesInfo;
  Value.convert(APFloat::IEEEsingle(), APFloat::rmNearestTiesToEven,
                &LosesInfo);
  return Value > APFloat(0.0f) && Value <= APFloat(1.0f);
}
