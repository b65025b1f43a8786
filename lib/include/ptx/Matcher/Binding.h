//===- Binding.h - A form with its slots filled -----------------*- C++ -*-===//
//
// Decodes the spelling of an opcode, fills a form's slots from it, and
// evaluates the form's expressions and rules. ptx-tblgen runs this same code to
// look for ambiguous forms.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_MATCHER_BINDING_H
#define PTX_MATCHER_BINDING_H

#include "ptx/Matcher/InstrSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace ptx {

/// An opcode, split into its name and modifiers.
struct Spelling {
  /// No form has this many slots, so the rest of a longer opcode is not read.
  static constexpr unsigned MaxModifiers = 64;

  struct Word {
    /// 0 if no instruction has this modifier.
    ModifierId Id;
    llvm::StringRef Text;
  };

  /// The longest name with which the opcode starts, or null.
  const MnemonicInfo *Mnemonic = nullptr;
  llvm::StringRef Name;
  /// As written, less Ignored and the repeats of repeatable ones.
  llvm::SmallVector<Word, 8> Modifiers;
  /// Those that this instruction ignores.
  llvm::SmallVector<Word, 1> Ignored;
  bool IsTooLong = false;

  /// \p Pieces are the parts of the opcode between which there is white space.
  /// The name must be within the first.
  Spelling(const InstrSet &ISA, llvm::ArrayRef<llvm::StringRef> Pieces);
};

/// Where an operand stands in a group: 0 if in none.
constexpr uint8_t makeJoin(unsigned Group, bool IsFirst) {
  return Group << 1 | unsigned(IsFirst);
}
constexpr unsigned getGroup(uint8_t Join) { return Join >> 1; }
constexpr bool continuesGroup(uint8_t Join) { return Join && !(Join & 1); }

struct WrittenOperand {
  /// Indexes FormInfo::Operands.
  uint8_t Index;
  uint8_t Join;
};

/// The operands of a variant. A group with one member left is no group.
llvm::SmallVector<WrittenOperand, 8> getWrittenOperands(const FormInfo &Form,
                                                        uint32_t Present);

/// Visits the constants, slots, operands, settings and queries in \p E, from
/// left to right.
void visitLeaves(const InstrSet &ISA, ExprId E,
                 llvm::function_ref<void(const ExprNode &)> Visit);

/// Answers the queries of rules about one statement.
class QueryAnswerer {
public:
  /// \p Operand counts the operands that were written.
  virtual int64_t answerQuery(unsigned Query, unsigned Operand) const = 0;

protected:
  ~QueryAnswerer() = default;
};

/// All that an expression can depend on. Whatever is not known yet makes the
/// expressions that depend on it unknown too.
struct Binding {
  const FormInfo *Form = nullptr;
  /// As written; 0 for an empty slot.
  ModifierId Slots[MaxSlots] = {};
  uint32_t UnknownSlots = 0;
  /// One of the form's variants.
  std::optional<uint32_t> Present;
  const Environment *Env = nullptr;
  const QueryAnswerer *Statement = nullptr;
  /// Supposes that the operands name only registers.
  bool NamesOnlyRegisters = false;

  /// Fills the slots of \p F with all of \p Modifiers. Returns false if one of
  /// them finds no place, or a slot that must be filled stays empty.
  bool bind(const InstrSet &ISA, const FormInfo &F,
            llvm::ArrayRef<ModifierId> Modifiers);

  std::optional<int64_t> evaluate(const InstrSet &ISA, ExprId E) const;

  /// Whether the rule has something to report.
  std::optional<bool> breaks(const InstrSet &ISA, const RuleInfo &Rule) const;
};

} // namespace ptx

#endif // PTX_MATCHER_BINDING_H
