//===- FormJSON.h - MCInst to JSON, by the tables ---------------*- C++ -*-===//
//
// The part of an instruction's JSON that any description shares.
// docs/json.md has the schema.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_MATCHER_FORMJSON_H
#define PTX_MATCHER_FORMJSON_H

#include "ptx/Matcher/InstrSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {
class MCInst;
class MCOperand;
namespace json {
class OStream;
} // namespace json
} // namespace llvm

namespace ptx {

/// Adds to the open object the members "form", "mnemonic", "opcode",
/// "modifiers", "guard" and "operands". \p WriteOperand adds to the open object
/// the members that say what one operand is.
void writeFormJSON(
    llvm::json::OStream &JSON, const InstrSet &ISA, const llvm::MCInst &Inst,
    llvm::function_ref<void(const llvm::MCOperand &)> WriteOperand);

} // namespace ptx

#endif // PTX_MATCHER_FORMJSON_H
