//===- BehaviorWords.h - What an instruction does, in words -----*- C++ -*-===//
//
// The part of a reference entry that comes from the facts of the records.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_REFERENCE_BEHAVIORWORDS_H
#define PTX_LIB_REFERENCE_BEHAVIORWORDS_H

#include "ptx/Matcher/Selection.h"
#include "ptx/SpecialRegisters.h"
#include <string>
#include <vector>

namespace ptx {

/// Sentences on what the statements of \p S have in common, and one that names
/// the slots on which the rest depends.
std::vector<std::string> wordBehavior(const Selection &S);

std::vector<std::string>
wordRegisterBehavior(const SpecialRegisterInfo &Register);

} // namespace ptx

#endif // PTX_LIB_REFERENCE_BEHAVIORWORDS_H
