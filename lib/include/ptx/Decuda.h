//===- Decuda.h - decuda listings -------------------------------*- C++ -*-===//
//
// Checks a listing of decuda, the disassembler of G80 code, and holds it as
// data. td/decuda describes the instructions.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_DECUDA_H
#define PTX_DECUDA_H

#include "ptx/Diagnostic.h"
#include "ptx/Matcher/InstrSet.h"
#include "llvm/MC/MCInst.h"
#include <deque>
#include <memory>
#include <variant>

namespace ptx::decuda {

/// The tables generated from td/decuda/Decuda.td.
extern const InstrSet Tables;

/// An operand is a nested MCInst with one of these opcodes. Where the first of
/// its own operands is a text, it indexes Listing::Texts.
enum class Node : unsigned {
  /// `$r1`, `$r1.lo`, `%clock`: a text.
  Register,
  /// A text, and an integer or a double.
  Number,
  /// A text.
  Label,
  /// `_`
  Sink,
  /// `-a`
  Negate,
  /// `!a`, in a guard.
  Not,
  /// `$p0.ne`, in a guard: the text of the condition, and the register.
  Condition,
  /// `c1[a]`: the text of the space, and the address.
  Memory,
  /// `a+b`, in an address.
  Offset,
  /// `a+=b`, in an address.
  Increment,
  /// `{a, b}`
  Vector,
};

/// Numbers keep their spelling, whose width tells how the machine code has
/// them.
struct Number {
  llvm::StringRef Text;
  std::variant<int64_t, double> Value;
};

/// `.lmem 0`
struct Size {
  llvm::StringRef Directive;
  Number Value;
};

struct Label {
  llvm::StringRef Name;
};

struct Instruction {
  /// Laid out as FormInfo says.
  llvm::MCInst Inst;
  /// In the order in which they were written.
  llvm::SmallVector<ModifierId, 4> Modifiers;
  llvm::SMRange Range;
};

/// `#.constseg 1:0x0000 const` and its data.
struct ConstantSegment {
  struct Row {
    /// ".u32" or ".f32".
    llvm::StringRef Type;
    std::vector<Number> Values;
  };
  Number Bank, Offset;
  llvm::StringRef Name;
  std::vector<Row> Rows;
};

struct Kernel {
  llvm::StringRef Name;
  std::vector<std::variant<Size, Label, Instruction, ConstantSegment>> Body;
};

/// Refers to the text from which it was parsed, which must outlive it.
struct Listing {
  /// \p Text must be followed by a NUL. Returns null if there was an error.
  static std::unique_ptr<Listing> parse(llvm::StringRef Text,
                                        DiagnosticEngine &Diags);

  /// With \p ShowInst, a comment after each instruction shows its MCInst.
  void print(llvm::raw_ostream &OS, bool ShowInst = false) const;
  /// docs/decuda.md has the schema.
  void printJSON(llvm::raw_ostream &OS) const;
  void printOperand(llvm::raw_ostream &OS, const llvm::MCOperand &Op) const;

  /// The text that is the first operand of a node.
  llvm::StringRef getText(const llvm::MCInst &N) const {
    return Texts[N.getOperand(0).getImm()];
  }

  llvm::StringRef Source;
  std::vector<std::variant<Kernel, ConstantSegment>> Items;
  std::vector<llvm::StringRef> Texts;
  /// Owns the nested MCInsts.
  std::deque<llvm::MCInst> Nodes;
};

} // namespace ptx::decuda

#endif // PTX_DECUDA_H
