//===- Statement.h - The parts of an owned module ---------------*- C++ -*-===//
//
// A Module is a tree of statements, in the order of its text. They belong to
// the module, and work with llvm::isa and llvm::dyn_cast. Instruction.h has the
// last kind.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_STATEMENT_H
#define PTX_STATEMENT_H

#include "ptx/Decl.h"
#include "llvm/ADT/simple_ilist.h"
#include "llvm/Support/Casting.h"
#include <variant>

namespace ptx {

class Block;
class FunctionDefinition;
class Instruction;
class ModuleBuilder;

class Statement : public llvm::ilist_node<Statement> {
public:
  enum class StatementKind : uint8_t {
    Instruction,
    Declaration,
    Directive,
    Block,
    FunctionDefinition,
    Section,
  };

  Statement(const Statement &) = delete;
  Statement &operator=(const Statement &) = delete;

  StatementKind getKind() const { return StatementKind(Kind); }

  /// Null for the module's top level, and for what an edit erased. The
  /// statements within an erased block stay in it.
  const Block *getParent() const;
  /// The next statement of its block, or null.
  const Statement *getNext() const;

  /// Whether it, or a block around it, was erased or replaced. It can still be
  /// read for as long as its module lives.
  bool isErased() const { return IsErased; }

  /// The definition that this is, or stands in. Null outside all functions.
  const FunctionDefinition *getEnclosingFunction() const;

  /// Its text in the source, or in the edit that made it, which a rename leaves
  /// as it is. Module::locate gives the lines and columns.
  llvm::StringRef getText() const { return {Begin, Length}; }
  llvm::SMRange getRange() const {
    return {llvm::SMLoc::getFromPointer(Begin),
            llvm::SMLoc::getFromPointer(Begin + Length)};
  }

  /// \p Other must have the same parent.
  bool comesBefore(const Statement &Other) const;

protected:
  explicit Statement(StatementKind Kind)
      : Kind(uint8_t(Kind)), IsErased(false), IsUnlinked(false),
        IsForwarded(false) {}

private:
  friend Block;
  friend Instruction;
  friend ModuleBuilder;

  /// The parent. Once unlinked, the statement that followed, where a walk goes
  /// on.
  const Statement *Link = nullptr;
  const char *Begin = nullptr;
  uint32_t Length = 0;
  /// Rises along a block.
  uint32_t Order = 0;
  uint8_t Kind : 5;
  uint8_t IsErased : 1;
  uint8_t IsUnlinked : 1;
  /// For Instruction, which has no byte to spare.
  uint8_t IsForwarded : 1;
};

/// Declares one name: a variable or register, a function with no body, a label,
/// a .callprototype, or a list of targets.
class Declaration : public Statement {
public:
  explicit Declaration(const Symbol &Sym)
      : Statement(StatementKind::Declaration), Sym(Sym) {}

  /// Cast it to Variable, Function, Callable or TargetList for the rest.
  const Symbol &getSymbol() const { return Sym; }

  static bool classof(const Statement *S) {
    return S->getKind() == StatementKind::Declaration;
  }

private:
  const Symbol &Sym;
};

struct VersionDirective {
  /// 10 * major + minor.
  unsigned Version;
};
struct TargetDirective {
  llvm::ArrayRef<llvm::StringRef> Words;
};
struct AddressSizeDirective {
  unsigned Bits;
};
struct PragmaDirective {
  llvm::ArrayRef<llvm::StringRef> Strings;
};
struct AliasDirective {
  const Function *Alias, *Aliasee;
};
struct SectionLabel {
  llvm::StringRef Name;
};
struct DwarfSection {
  llvm::StringRef Name, Flags;
};
struct DwarfData : SectionData {};
struct IntermediateSource {
  llvm::ArrayRef<CodeBlock> Blocks;
};

/// A directive that declares no name.
class DirectiveStatement : public Statement {
public:
  using Content =
      std::variant<VersionDirective, TargetDirective, AddressSizeDirective,
                   PragmaDirective, AliasDirective, FileDirective, LocDirective,
                   SectionLabel, SectionData, DwarfSection, DwarfData,
                   IntermediateSource>;

  explicit DirectiveStatement(const Content &Value)
      : Statement(StatementKind::Directive), Value(Value) {}

  const Content &getContent() const { return Value; }
  /// Null if it is another directive.
  template <typename T> const T *getIf() const {
    return std::get_if<T>(&Value);
  }

  static bool classof(const Statement *S) {
    return S->getKind() == StatementKind::Directive;
  }

private:
  Content Value;
};

/// The statements between a pair of braces, or at the top level of a module.
class Block : public Statement {
public:
  using StatementList = llvm::simple_ilist<Statement>;

  Block() : Statement(StatementKind::Block) {}

  StatementList::const_iterator begin() const { return Statements.begin(); }
  StatementList::const_iterator end() const { return Statements.end(); }
  bool empty() const { return Statements.empty(); }

  /// Visits each statement of class T, here and in the blocks within, in order.
  /// \p Visit may make any edit. What it erases is not visited, nor is what it
  /// adds right before or after the statement that it is given.
  template <typename T = Statement, typename Fn> void walk(Fn &&Visit) const {
    bool WasErased = isErased();
    const Statement *Next = empty() ? nullptr : &*begin();
    while (Next && isErased() == WasErased) {
      const Statement &S = *Next;
      auto After = std::next(S.getIterator());
      Next = After == end() ? nullptr : &*After;
      if (const auto *Wanted = llvm::dyn_cast<T>(&S))
        Visit(*Wanted);
      if (const auto *Inner = llvm::dyn_cast<Block>(&S))
        if (S.isErased() == WasErased)
          Inner->walk<T>(Visit);
      while (Next && Next->IsUnlinked)
        Next = Next->Link;
    }
  }

  static bool classof(const Statement *S) {
    return S->getKind() >= StatementKind::Block;
  }

protected:
  explicit Block(StatementKind Kind) : Statement(Kind) {}

private:
  friend ModuleBuilder;

  StatementList Statements;
};

inline const Block *Statement::getParent() const {
  return IsUnlinked ? nullptr : static_cast<const Block *>(Link);
}

/// A function or kernel with its body. Its range starts with its header.
class FunctionDefinition : public Block {
public:
  explicit FunctionDefinition(const Function &F)
      : Block(StatementKind::FunctionDefinition), F(F) {}

  const Function &getFunction() const { return F; }
  /// Numbers the registers in the MCInsts of its instructions.
  const RegisterTable &getRegisters() const { return Registers; }

  static bool classof(const Statement *S) {
    return S->getKind() == StatementKind::FunctionDefinition;
  }

private:
  friend ModuleBuilder;

  const Function &F;
  RegisterTable Registers;
};

/// A .section. It holds directives: SectionLabel and SectionData.
class Section : public Block {
public:
  explicit Section(llvm::StringRef Name)
      : Block(StatementKind::Section), Name(Name) {}

  llvm::StringRef getName() const { return Name; }

  static bool classof(const Statement *S) {
    return S->getKind() == StatementKind::Section;
  }

private:
  llvm::StringRef Name;
};

} // namespace ptx

#endif // PTX_STATEMENT_H
