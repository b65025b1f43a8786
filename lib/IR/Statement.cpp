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

const Statement *Statement::getNext() const {
  if (!getParent())
    return nullptr;
  auto Next = std::next(getIterator());
  return Next == getParent()->end() ? nullptr : &*Next;
}

bool Statement::comesBefore(const Statement &Other) const {
  assert(getParent() && getParent() == Other.getParent() &&
         "not in the same block");
  return Order < Other.Order;
}
