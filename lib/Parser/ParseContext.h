//===- ParseContext.h - What the parts of the parser share ------*- C++ -*-===//
//
// The tokens that come in, Sema, the streamer that the statements go out to,
// and the braces that are open.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_PARSECONTEXT_H
#define PTX_LIB_PARSER_PARSECONTEXT_H

#include "FastPaths.h"
#include "Probe.h"
#include "Recovery.h"
#include "Sema/Sema.h"
#include "TokenReader.h"

namespace llvm {
class MCStreamer;
} // namespace llvm

namespace ptx {

class TargetStreamer;

class ParseContext final : public TokenReader {
public:
  ParseContext(llvm::StringRef Buffer, llvm::MCContext &Ctx,
               llvm::MCStreamer &Out, DiagnosticEngine &Diags,
               const ParserOptions &Options);
  ~ParseContext() override;

  Sema Actions;
  FastPaths Fast;
  Recovery Recover{*this};
  Probe Advice{*this};
  llvm::MCStreamer &Out;
  /// Null if the streamer has none, or has another target's.
  TargetStreamer *TS = nullptr;
  /// Whether an MCAsmParserExtension handles a directive.
  std::function<bool(llvm::StringRef)> IsExtension;
  /// Where the statement that is being read starts, if it is one that fix-its
  /// can be tried on.
  const char *StatementStart = nullptr;
  /// Whether anything but .version and .target has been read.
  bool HeaderIsOver = false;
  /// Set by an error after which nothing more can be said.
  bool Stopped = false;

  /// Sets TS. Call before the first statement.
  void attachStreamer();
  /// Goes on with another text.
  void setBuffer(llvm::StringRef Text);
  /// Call after each change to Actions.Env.
  void environmentChanged();
  /// Recovers from any error in the last statement, and says whether there is
  /// another to read.
  bool goesOn() {
    if (LLVM_UNLIKELY(Diags.getNumErrors() != ErrorsSeen))
      recoverFromErrors();
    return !Stopped && !Lex.is(Token::Eof);
  }

  /// Parses a constant expression.
  bool parseConstant(Literal &Value) {
    if (!Fast.isLoneInteger(Lex.tok()))
      return parseExpression(Value);
    Value = {Literal::Integer, Lex.tok().IsUnsigned, Lex.tok().Value};
    Lex.lex();
    return false;
  }
  /// Parses a constant expression that must be an integer.
  bool parseInteger(int64_t &Value);

  /// Moves past a directive, and checks that the version and target have it.
  bool takeDirective(Directive D) { return Actions.require(D, take()); }

  bool namesPredicate(llvm::StringRef Name) {
    SymbolRef Ref = Actions.Symbols.lookup(Name);
    return Ref && Ref.Sym->ElementType == Type::Pred;
  }

  // Braces: ParseBlock.cpp.

  bool inBody() const { return !OpenBraces.empty(); }
  bool inForeignBody() const { return InForeignBody; }
  unsigned getDepth() const { return OpenBraces.size(); }
  /// Null in a foreign body.
  const char *getBodyStart() const { return OpenBraces.front().getPointer(); }
  bool atSurplusBrace() override { return Recover.getImbalance(Lex) < 0; }

  /// Called at the '{', or after an error at what is left of the body.
  void openBody(const Function &F);
  /// Called at a '{'.
  void openBlock();
  /// Called at a '}'. Returns false if there is nothing that it can close.
  bool closeAtBrace();
  /// Reports that the body has no '}' before what was \p Found, and closes it.
  void closeUnfinishedBody(llvm::SMRange Where, const llvm::Twine &Found);

  /// For fragments of a body that starts and ends elsewhere.
  void enterForeignBody(const Function &F);
  /// Reports and closes the blocks that they have left open.
  void closeFragmentBlocks();

private:
  void recoverFromErrors();
  bool parseExpression(Literal &Value);
  void closeBlock(llvm::SMLoc Brace);

  std::vector<llvm::SMLoc> OpenBraces;
  /// The braces of the block that was closed last.
  llvm::SMRange LastBlock;
  unsigned ErrorsSeen = 0;
  bool InForeignBody = false;
  /// Read on first use.
  std::unique_ptr<Outline> TheOutline;
};

} // namespace ptx

#endif // PTX_LIB_PARSER_PARSECONTEXT_H
