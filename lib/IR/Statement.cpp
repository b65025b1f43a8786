//===- Statement.cpp - The parts of an owned module -----------------------===//
//
// Finds the place of a statement in its tree.
//
//===----------------------------------------------------------------------===//

#include "ptx/Statement.h"

using namespace llvm;
using namespace ptx;

const FunctionDefinition *Statement::getEnclosingFunction() const {
  const Statement *S = this;
  while (S && !isa<FunctionDefinition>(S))
    S = S->getParent();
  return cast_if_present<FunctionDefinition>(S);
}

bool Statement::comesBefore(const Statement &Other) const {
  assert(Parent && Parent == Other.Parent && "not in the same block");
  if (Order != Other.Order)
    return Order < Other.Order;
  for (auto It = std::next(getIterator());
       It != Parent->end() && It->Order == Order; ++It)
    if (&*It == &Other)
      return true;
  return false;
}
