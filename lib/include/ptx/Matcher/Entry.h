//===- Entry.h - An entry of the reference ----------------------*- C++ -*-===//
//
// What a manual would say of a form, made from the tables of any description.
// ptx-as -explain and ptx-tblgen -gen-docs both print these. ptx/Reference.h
// adds the rest of PTX.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_MATCHER_ENTRY_H
#define PTX_MATCHER_ENTRY_H

#include "ptx/Matcher/Selection.h"
#include "llvm/Support/Error.h"
#include <string>

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace ptx {

/// All text is plain, with no markup.
struct ReferenceEntry {
  /// A slot that the syntax line names.
  struct Slot {
    /// ".shape"
    std::string Name;
    /// ".m64nNk16 with N = 8, 16, ..., 256"
    std::string Choices;
  };
  struct Operand {
    std::string Name;
    /// "read", "written" or "read and written".
    std::string Use;
    /// "a vector of 32 .f32 registers". Where it depends on the modifiers,
    /// there are several, and each ends in its condition.
    std::vector<std::string> Cases;
    /// "may be '_'"
    std::vector<std::string> Remarks;
  };

  /// Null for an entry that is not about an instruction.
  const FormInfo *Form = nullptr;
  std::string Syntax;
  std::string Summary;
  std::vector<Slot> Slots;
  std::vector<Operand> Operands;
  /// Sentences.
  std::vector<std::string> Rules;
  /// Sentences about versions and targets. The first is what is always needed.
  std::vector<std::string> Requirements;
  /// A valid statement; empty if the records have no samples for its operands.
  std::string Example;
  /// Sentences on what it does. makeEntry leaves them to whoever knows the
  /// description's facts.
  std::vector<std::string> Behavior;
};

/// What a name stands for.
struct Explanation {
  /// At least one.
  std::vector<ReferenceEntry> Entries;
  /// A sentence on the forms that the machine lacks, or empty.
  std::string Note;
};

/// Says only what applies to the statements of \p S, which has been settled.
ReferenceEntry makeEntry(const Selection &S);
/// For all the statements of \p Form.
ReferenceEntry makeEntry(const InstrSet &ISA, const FormInfo &Form);

/// Explains the forms that the manual has for \p Name on \p Where. A whole
/// opcode gives the forms that it matches, with their operands worked out. Any
/// other name, or one that ends in a dot, gives those that can have its words.
/// The error says what is unknown, which rule is broken, or what is needed.
/// \p WordBehavior, if given, fills in each entry's Behavior.
llvm::Expected<Explanation> explainInstruction(
    const InstrSet &ISA, llvm::StringRef Name, const Platforms &Where,
    llvm::function_ref<std::vector<std::string>(const Selection &)>
        WordBehavior = nullptr);

/// The first of an entry's Requirements: "Needs .version 7.8."
std::string wordPlatforms(const InstrSet &ISA, const Platforms &Where);

/// What examples call a register of type \p Type, less its number.
llvm::StringRef getSamplePrefix(const InstrSet &ISA, ModifierId Type);

/// Says that \p Name is no known \p Noun, and suggests one of \p Known.
llvm::Error makeUnknownError(llvm::StringRef Noun, llvm::StringRef Name,
                             llvm::ArrayRef<llvm::StringRef> Known);

/// Prints for a terminal, in lines of 80 columns where they can be broken.
void printText(llvm::raw_ostream &OS, const ReferenceEntry &Entry);
void printText(llvm::raw_ostream &OS, const Explanation &E);

/// Prints with no heading.
void printMarkdown(llvm::raw_ostream &OS, const ReferenceEntry &Entry);

/// Plain text, made safe to stand in Markdown.
std::string escapeMarkdown(llvm::StringRef Text);

} // namespace ptx

#endif // PTX_MATCHER_ENTRY_H
