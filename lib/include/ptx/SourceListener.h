//===- SourceListener.h - Definitions and uses, for editors -----*- C++ -*-===//
//
// A streamer gets only what is valid, and no operand's place. An editor needs
// each name where it stands, in broken statements too. As with MLIR's
// AsmParserState, a parse that has no listener does none of this work.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_SOURCELISTENER_H
#define PTX_SOURCELISTENER_H

#include "ptx/Symbol.h"

namespace ptx {

/// Is called in the order of the source. All texts are parts of the parsed
/// buffer, and symbols live as ParserOptions::RetainAll says.
class SourceListener {
public:
  virtual ~SourceListener();

  /// A function's body, which has its parameters too, or a block in one.
  virtual void enteredScope() {}
  virtual void leftScope() {}

  /// \p Sym is declared at its Name, in the open scope; a function is always of
  /// module scope. If \p Previous is set, that keeps the name: \p Sym declares
  /// the same thing again, or clashes with it.
  virtual void declared(const Symbol &Sym, const Symbol *Previous) {}

  /// \p Text names \p Ref, which is null if there is no such name. A label that
  /// comes later is known by Symbol::getDefinition once its function has ended.
  /// A range of labels is the \p Text of each of its members.
  virtual void used(llvm::StringRef Text, SymbolRef Ref) {}

  /// The parser may have given up on a statement. This is then called for each
  /// word of it that could be a name, whether or not it has been heard of.
  /// \p Ref is null if no such name is visible so far.
  virtual void skimmed(llvm::StringRef Text, SymbolRef Ref) {}

  /// Follows the other calls for each statement after the header. A function's
  /// header ends with its '{', and any other brace of a body is a statement.
  virtual void finishedStatement(llvm::StringRef Text) {}
};

} // namespace ptx

#endif // PTX_SOURCELISTENER_H
