//===- Facts.h - What forms do, as the emitters see it ----------*- C++ -*-===//
//
// The records of td/Facts.td, compiled. Every field of a fact becomes one
// expression, whether it holds a number, a term or an operand, so the library
// evaluates them all alike.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_UTILS_TABLEGEN_FACTS_H
#define PTX_UTILS_TABLEGEN_FACTS_H

#include "ptx/Matcher/InstrSet.h"
#include "llvm/TableGen/Record.h"
#include <vector>

namespace ptx::tblgen {

class Model;

/// A FactTable record.
struct FactTable {
  struct Field {
    /// "bool", "operand" and so on, or the name of a TermSet.
    llvm::StringRef Kind;
    /// Its names in the C++ struct and in the record.
    llvm::StringRef Member, Name;
  };
  const llvm::Record *Def;
  std::vector<Field> Fields;
};

struct CompiledFact {
  /// Indexes FactModel::Tables.
  unsigned Table;
  ExprId When;
  /// One for each field of the table.
  std::vector<ExprId> Fields;
};

struct FactModel {
  std::vector<FactTable> Tables;
  /// Indexed by opcode.
  std::vector<std::vector<CompiledFact>> OfForm;
};

/// Fills Model::Facts, and gives the forms the effects that their facts imply.
void readFacts(Model &M);

} // namespace ptx::tblgen

#endif // PTX_UTILS_TABLEGEN_FACTS_H
