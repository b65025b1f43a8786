//===- Decl.h - Declarations and directives as data -------------*- C++ -*-===//
//
// Everything in a module that is not an instruction. All of it is trivially
// destructible, and its strings point into the parsed buffer, without quotes.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_DECL_H
#define PTX_DECL_H

#include "ptx/Symbol.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Casting.h"
#include "llvm/Support/SMLoc.h"
#include <optional>

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace ptx {

enum class Linkage : uint8_t { Internal, Extern, Visible, Weak, Common };

/// With the dot; empty for Internal.
llvm::StringRef getSpelling(Linkage L);

/// The two halves of `.attribute(.unified(Upper, Lower))`.
struct UnifiedId {
  uint64_t Upper = 0;
  uint64_t Lower = 0;
};

//===----------------------------------------------------------------------===//
// Variables
//===----------------------------------------------------------------------===//

/// A brace or a value of an initialiser.
struct InitializerItem {
  enum ItemKind : uint8_t {
    Open,
    Close,
    Number,
    /// Of Target, plus Value.
    Address,
    /// `Name = Word` of an opaque variable, or `Name = Value` if Word is empty.
    Field,
  };

  ItemKind Kind = Number;
  /// Of an address: written generic(Target).
  bool IsGeneric = false;
  /// Only this byte of the number or address is taken: 1 for 0xff00(...).
  std::optional<uint8_t> Byte;
  Literal Value;
  SymbolRef Target;
  llvm::StringRef Name;
  llvm::StringRef Word;
};

/// A sequence of items, packed into about two bytes for a small number.
class Initializer {
public:
  Initializer() = default;
  /// \p Bytes were made by append().
  explicit Initializer(llvm::ArrayRef<uint8_t> Bytes) : Bytes(Bytes) {}

  static void append(llvm::SmallVectorImpl<uint8_t> &Bytes,
                     const InitializerItem &Item);
  /// The same for a run of plain numbers.
  static void appendIntegers(llvm::SmallVectorImpl<uint8_t> &Bytes,
                             llvm::ArrayRef<uint32_t> Values);

  bool empty() const { return Bytes.empty(); }

  /// Removes the first item and returns it.
  InitializerItem takeFront();

  void forEach(llvm::function_ref<void(const InitializerItem &)> Visit) const {
    for (Initializer Rest = *this; !Rest.empty();)
      Visit(Rest.takeFront());
  }

private:
  llvm::ArrayRef<uint8_t> Bytes;
};

/// Every Symbol of kind Variable: a variable, register or parameter.
struct Variable : Symbol {
  /// From the start of the statement to the end of this declarator.
  llvm::SMRange Range;
  /// Outermost first. The first is 0 if neither the declarator nor an
  /// initialiser gives it.
  llvm::ArrayRef<uint64_t> Dimensions;
  Initializer Init;
  std::optional<UnifiedId> Unified;
  /// The largest that is written, or 0.
  uint32_t Alignment = 0;
  Linkage Link = Linkage::Internal;
  bool IsManaged = false;
  /// The N of `.const[N]`.
  std::optional<uint8_t> Bank;

  // What follows the type of a kernel's parameter: `.ptr .global .align 8`.
  bool IsPointer = false;
  StateSpace PointeeSpace = StateSpace::None;
  /// An opaque type that stands in place of the state space.
  Type PointeeType = Type::None;
  uint32_t PointeeAlignment = 0;

  /// A parameter of a kernel or a prototype that starts with `.hidden`.
  bool IsHidden = false;
  /// Its initialiser names functions, and each is declared `.noreturn`.
  bool NeverReturns = false;

  bool isUnsized() const { return IsArray && !Dimensions.front(); }
  /// In bytes, as is the alignment. Sizes of 2^64 or more give UINT64_MAX.
  uint64_t getSize() const;
  /// As written, or else the natural one.
  uint32_t getAlignment() const;

  static bool classof(const Symbol *S) {
    return S->Kind == SymbolKind::Variable;
  }
};

/// Prints a declarator with its specifiers, but not its initialiser.
void printDeclaration(llvm::raw_ostream &OS, const Variable &Var);

struct SpecialRegister : Symbol {
  /// Less than the width of its type, if older versions of PTX had it narrower.
  unsigned MinBits = 0;

  static bool classof(const Symbol *S) {
    return S->Kind == SymbolKind::SpecialRegister;
  }
};

//===----------------------------------------------------------------------===//
// Functions
//===----------------------------------------------------------------------===//

/// What stands between a function's parameters and its body: `.noreturn`,
/// `.maxntid 32, 4`, `.pragma "nounroll";`.
struct FunctionDirective {
  struct Argument {
    /// Set if the argument is a string and not a number.
    std::optional<llvm::StringRef> String;
    uint32_t Value = 0;
  };

  /// With the dot.
  llvm::StringRef Name;
  llvm::ArrayRef<Argument> Arguments;
  llvm::SMRange Range;
};

/// A function or a .callprototype.
struct Callable : Symbol {
  /// Up to the body or the semicolon.
  llvm::SMRange Range;
  llvm::ArrayRef<Variable> Results;
  llvm::ArrayRef<Variable> Inputs;
  llvm::ArrayRef<FunctionDirective> Directives;

  /// The last directive of that name, or null.
  const FunctionDirective *findDirective(llvm::StringRef Directive) const;

  static bool classof(const Symbol *S) {
    return S->Kind == SymbolKind::Function ||
           S->Kind == SymbolKind::CallPrototype;
  }
};

/// One declaration or definition of a function or kernel. Operands refer to the
/// first, whose Definition is set when the one with the body is parsed.
struct Function : Callable {
  std::optional<UnifiedId> Unified;
  Linkage Link = Linkage::Internal;
  bool HasBody = false;
  /// It was named before any declaration, under ParserOptions::Permissive, so
  /// its signature is unknown.
  bool IsImplicit = false;

  static bool classof(const Symbol *S) {
    return S->Kind == SymbolKind::Function;
  }
};

/// `Name: .calltargets` or `Name: .branchtargets`.
struct TargetList : Symbol {
  llvm::SMRange Range;
  /// Functions, or labels. A range of labels is listed member by member.
  llvm::ArrayRef<const Symbol *> Targets;
  /// A few of the functions, in their order. If a call does not fit them all,
  /// the first that it does not fit is among these.
  llvm::ArrayRef<const Symbol *> Representatives;
  /// It lists functions, and each is declared `.noreturn`.
  bool NeverReturns = false;

  static bool classof(const Symbol *S) {
    return S->Kind == SymbolKind::CallTargets ||
           S->Kind == SymbolKind::BranchTargets;
  }
};

//===----------------------------------------------------------------------===//
// Debug information
//===----------------------------------------------------------------------===//

struct FileDirective {
  llvm::SMRange Range;
  uint32_t Index = 0;
  /// Only ParserOptions::Permissive takes a directory before the name.
  std::optional<llvm::StringRef> Directory;
  llvm::StringRef Name;
  std::optional<uint64_t> Timestamp;
  std::optional<uint64_t> Size;
};

struct DebugPosition {
  uint32_t File = 0;
  uint32_t Line = 0;
  uint32_t Column = 0;
};

/// .loc or .loc_intermediate.
struct LocDirective {
  llvm::SMRange Range;
  DebugPosition Position;
  bool IsIntermediate = false;
  /// The label or section that names an inlined function. If it is empty, the
  /// members below mean nothing.
  llvm::StringRef FunctionName;
  uint64_t FunctionNameOffset = 0;
  DebugPosition InlinedAt;
};

/// One line of a section: numbers, `Label+Offset` or `Label-Subtrahend`.
struct SectionData {
  llvm::SMRange Range;
  /// 8, 16, 32 or 64.
  unsigned Bits = 0;
  /// Cut to that width.
  llvm::ArrayRef<uint64_t> Numbers;
  /// A label, variable, function or section, which need not exist.
  llvm::StringRef Label;
  llvm::StringRef Subtrahend;
  uint64_t Offset = 0;
};

/// A .code_block of an .nv_intermediate_source_section.
struct CodeBlock {
  llvm::SMRange Range;
  llvm::StringRef IRName;
  uint32_t File = 0;
  /// All that stands between .source_begin and .source_end.
  llvm::StringRef Text;
};

} // namespace ptx

#endif // PTX_DECL_H
