//===- Fragment.h - Statements outside a whole module -----------*- C++ -*-===//
//
// Checks pieces of PTX, such as inline assembly or the text of an edit, as if
// they stood one after another at a given place:
//
//   FragmentPlace Place{makeEnvironment(80, Target::sm_80), &Kernel};
//   FragmentParser Parser(Place, Diags);
//   Parser.parse("{ .reg .b32 t;");
//   Parser.parse("mov.b32 t, 1; }");
//   Parser.finish();
//
//===----------------------------------------------------------------------===//

#ifndef PTX_FRAGMENT_H
#define PTX_FRAGMENT_H

#include "ptx/AsmParser.h"
#include "ptx/Decl.h"

namespace ptx {

/// What `.version`, `.target` and `.address_size` would set. \p Version is
/// 10 * major + minor.
Environment makeEnvironment(unsigned Version, Target T,
                            unsigned AddressSize = 64);

/// The names that are declared outside the fragments, which may hide them. The
/// symbols must be of the classes in Decl.h, and outlive the parser.
class OuterNames {
public:
  virtual ~OuterNames();
  /// Null if no such name is visible.
  virtual SymbolRef lookup(llvm::StringRef Name) = 0;
  /// A label that comes later, and that a branch can reach all the same.
  virtual const Symbol *findLaterLabel(llvm::StringRef Name) { return nullptr; }
};

struct FragmentPlace {
  Environment Env;
  /// The function in whose body the fragments stand; null for module scope. Its
  /// parameters are visible only through Names.
  const Function *Enclosing = nullptr;
  OuterNames *Names = nullptr;
  /// Needed only with a streamer: the table that numbers the registers of
  /// Enclosing. The parser borrows it while it lives, and adds to it.
  RegisterTable *Registers = nullptr;
  /// If set, the caller checks what other parts of the module may supply: the
  /// body of a declared function, and all that a `.loc` names.
  bool HasMoreText = false;
};

class FragmentParser {
public:
  /// If there is a streamer, it is given the statements, and their symbols are
  /// made in its MCContext.
  FragmentParser(const FragmentPlace &Place, DiagnosticEngine &Diags,
                 const ParserOptions &Options = {},
                 llvm::MCStreamer *Out = nullptr);
  ~FragmentParser();

  /// Parses whole statements. What they declare, and any brace that they leave
  /// open, lasts into the next call. \p Text must be followed by a NUL and
  /// outlive the parser: a later diagnostic can point into it. Returns true if
  /// there was an error.
  bool parse(llvm::StringRef Text);

  /// Call once, after the last fragment, to report open braces and undefined
  /// labels. Returns true if there was an error.
  bool finish();

private:
  struct State;
  std::unique_ptr<State> S;
};

} // namespace ptx

#endif // PTX_FRAGMENT_H
