//===- BehaviorJSON.h - What an instruction does, as JSON -------*- C++ -*-===//
//
// The part of a module's JSON that comes from the facts of the records.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MODULE_BEHAVIORJSON_H
#define PTX_LIB_MODULE_BEHAVIORJSON_H

#include "ptx/Instruction.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/Support/JSON.h"

namespace ptx {

/// Each adds members to the object that is open, as docs/json.md describes.
void writeBehaviorJSON(llvm::json::OStream &JSON, const Instruction &Inst,
                       const Behavior &Does);
void writeBehaviorJSON(llvm::json::OStream &JSON,
                       const SpecialRegisterInfo &Register);

} // namespace ptx

#endif // PTX_LIB_MODULE_BEHAVIORJSON_H
