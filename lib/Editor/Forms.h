//===- Forms.h - The forms that an opcode can become ------------*- C++ -*-===//
//
// The matcher judges a whole opcode. An editor has the start of one, and asks
// which of the manual's forms it can still become on the module's machine.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_EDITOR_FORMS_H
#define PTX_LIB_EDITOR_FORMS_H

#include "Cursor.h"
#include "ptx/Directives.h"
#include "ptx/Matcher/Matcher.h"

namespace ptx::editor {

/// The version and target for which a text is written.
class Machine {
public:
  explicit Machine(const Index &Source)
      : Env(&Source.getEnvironment()), IsAnyTarget(!Source.hasTarget()) {}
  /// One that has all that any version or target has.
  Machine() = default;

  bool meets(RequirementId Needs) const;
  bool has(const Gate &G) const { return meets(G.Needs) && !isPast(G.Removed); }
  /// Whether \p B is sure to break \p Rule here, or to draw its warning.
  bool refuses(const RuleInfo &Rule, Binding B) const;

private:
  bool isPast(RequirementId Removal) const {
    return Removal && Env && Tables.Requirements[Removal].isMetBy(*Env);
  }

  const Environment *Env = nullptr;
  bool IsAnyTarget = true;
};

/// The mnemonics of which \p Where has a form, each with the first such form.
/// Only those that start with \p Prefix are tried.
std::vector<const FormInfo *> findMnemonics(llvm::StringRef Prefix,
                                            const Machine &Where);

struct NextWord {
  /// With its dot.
  llvm::StringRef Text;
  /// The name of its slot, or else the summary of a form that has it.
  llvm::StringRef Meaning;
};

/// The words that can follow \p Opcode in some statement that \p Where takes.
/// Those that a syntax line has after the written ones come first.
std::vector<NextWord> findNextWords(llvm::StringRef Opcode,
                                    const Machine &Where);

/// The forms for which \p Opcode is whole and breaks no rule, with only those
/// of
/// \p Where if it has any.
std::vector<Binding> bindWhole(llvm::StringRef Opcode, const Machine &Where);

/// The forms that have room for the words of \p Opcode, or else for as many of
/// its first words as any form has. Empty if there is no such mnemonic.
std::vector<const FormInfo *> findNearForms(llvm::StringRef Opcode);

/// Which of the operands \p Present, counted from 0, is at \p Place.
std::optional<unsigned> findOperand(const FormInfo &Form, uint32_t Present,
                                    const OperandPlace &Place);

} // namespace ptx::editor

#endif // PTX_LIB_EDITOR_FORMS_H
