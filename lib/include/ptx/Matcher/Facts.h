//===- Facts.h - The tables of what forms do --------------------*- C++ -*-===//
//
// The layout of what ptx-tblgen -gen-facts emits from the records of
// td/Facts.td. Nothing here is particular to PTX, and matching uses none of it.
//
// In the description's namespace, it emits these in `fact_tables`:
//
//   Facts       a FactInfo for each fact, form by form
//   FirstFact   for each opcode, and one more, where its facts start
//   Fields      the expressions of the facts' fields
//   XTerms      a TermInfo for each value of the enum X
//   build       build(Info, Set, Add) makes the fact's struct, calls
//               Set(Member, Expression) for each field, and then Add(Struct)
//
//===----------------------------------------------------------------------===//

#ifndef PTX_MATCHER_FACTS_H
#define PTX_MATCHER_FACTS_H

#include "ptx/Matcher/InstrSet.h"

namespace ptx {

/// Indexes FormInfo::Operands.
using OperandIndex = uint8_t;
/// In place of an operand that the form lacks, or that was left out.
constexpr OperandIndex NoOperand = 0xff;
/// A bit for each OperandIndex.
using OperandSet = uint32_t;

/// A Term record. Both are empty for None.
struct TermInfo {
  llvm::StringLiteral Name;
  llvm::StringLiteral Phrase;
};

struct FactInfo {
  /// Counts the FactTable records.
  uint16_t Table;
  ExprId When;
  uint32_t FirstField;
};

} // namespace ptx

#endif // PTX_MATCHER_FACTS_H
