//===- SemaContext.h - What the parts of Sema share -------------*- C++ -*-===//
//
// The state that every rule may read, the checks of version and target, and the
// ways to report. A function that returns bool returns true after it has
// reported an error, here and in the rest of Sema.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_SEMACONTEXT_H
#define PTX_LIB_SEMA_SEMACONTEXT_H

#include "SpellChecker.h"
#include "SymbolTable.h"
#include "ptx/Decl.h"
#include "ptx/Directives.h"

namespace ptx {

class Outline;
class UsageRecorder;

/// What the parser can find out about the text. Slow: for use once something is
/// wrong.
class TextProbe {
public:
  /// Visits each identifier of the open function or of the module, wherever it
  /// stands, and charges that to SemaContext::Spelling.
  virtual void forEachName(Lifetime Within,
                           llvm::function_ref<void(llvm::StringRef)> Visit) = 0;
  /// Whether the function's braces do not match, so that its scopes are not the
  /// intended ones. If so, that has been reported.
  virtual bool blameBraces() = 0;
  /// False if the current statement has an error even with \p FixIts.
  virtual bool mayMend(llvm::ArrayRef<FixIt> FixIts) = 0;

protected:
  ~TextProbe() = default;
};

class SemaContext {
public:
  SemaContext(llvm::MCContext &Ctx, DiagnosticEngine &Diags,
              const ParserOptions &Options)
      : Ctx(Ctx), Diags(Diags), Options(Options), Symbols(Ctx, Options),
        GPU(Options.GPU), Observer(Options.Observer) {}

  llvm::MCContext &Ctx;
  DiagnosticEngine &Diags;
  const ParserOptions Options;
  SymbolTable Symbols;
  Environment Env;
  SpellChecker Spelling;
  /// The function whose body is open.
  const Function *CurrentFunction = nullptr;
  /// The GPU that the module is compiled for, if there is one.
  std::optional<Target> GPU;
  RequirementObserver *Observer;
  /// Null unless the rules over the whole module are to be applied.
  UsageRecorder *Usage = nullptr;
  /// FragmentPlace::HasMoreText.
  bool HasMoreText = false;

  // The first of each of these in the module, or an invalid range.
  /// A kernel's `.ptr .const` parameter.
  llvm::SMRange ConstPointer;
  /// A declaration that turns the calling convention off.
  llvm::SMRange WithoutABI;

  /// The number after the `.version` in force.
  llvm::SMRange VersionNumber;
  /// The word `debug` of a .target, or empty.
  llvm::StringRef DebugOption;

  /// The parser's look at the whole input. Slow: for use once something is
  /// wrong.
  std::function<const Outline &()> GetOutline;
  TextProbe *Probe = nullptr;

  int64_t &setting(Setting S) { return Env.Settings[unsigned(S)]; }
  bool isDebugBuild() const {
    return Options.Compile.Debug || !DebugOption.empty();
  }
  /// Whether code is made for every function, each on its own, whatever the
  /// kernels reach and whichever of them are asked for.
  bool compilesEachFunction() const {
    return Options.Relocatable || isDebugBuild();
  }
  bool inBody() const { return CurrentFunction; }
  /// Of what is declared at this point.
  Lifetime getLifetime() const {
    return inBody() ? Lifetime::Function : Lifetime::Module;
  }

  /// Reports it if the module's version or target lacks \p What.
  bool require(RequirementId Needs, llvm::SMRange Range,
               const llvm::Twine &What) {
    return Needs && checkRequirement(Needs, Range, What);
  }
  bool require(Feature F, llvm::SMRange Range) {
    return F != Feature::None && checkGate(getGate(F), Range, getGate(F).Text);
  }
  bool require(Directive D, llvm::SMRange Range) {
    const Gate &G = getInfo(D);
    return (G.Needs || G.Removed) && requireWord(G, Range);
  }
  /// The same for a gate whose text is the word in \p Range.
  bool requireWord(const Gate &G, llvm::SMRange Range);
  /// Like require, but only a warning under ParserOptions::Permissive.
  bool requireUnlessPermissive(Feature F, llvm::SMRange Range);
  bool has(Feature F) const;

  DiagnosticBuilder report(diag::Kind Kind, llvm::SMRange Range,
                           const llvm::Twine &Message) {
    return Diags.report(Kind, Range, Message);
  }
  /// An error about what real compilers write and ptxas refuses, or a warning
  /// under ParserOptions::Permissive.
  DiagnosticBuilder refused(diag::Kind Kind, llvm::SMRange Range,
                            const llvm::Twine &Message);
  /// A warning about what passes the checks but cannot be compiled, or an error
  /// if a GPU is named.
  DiagnosticBuilder uncompilable(diag::Kind Kind, llvm::SMRange Range,
                                 const llvm::Twine &Message);

  /// The same for what matters only if code is made for the open function.
  DiagnosticBuilder uncompilableIfUsed(diag::Kind Kind, llvm::SMRange Range,
                                       const llvm::Twine &Message);
  /// Warns that the declaration of \p Name, being \p What, turns the calling
  /// convention off.
  void disableABI(llvm::StringRef Name, const llvm::Twine &What);

  bool reportUnknown(diag::Kind Kind, const llvm::Twine &Noun,
                     llvm::StringRef Word,
                     llvm::ArrayRef<llvm::StringRef> Choices) {
    return Spelling.reportUnknown(Diags, Kind, Noun, Word, Choices);
  }
  /// Reports that \p Name, which means \p Sym, has \p Problem.
  bool reportWrongSymbol(diag::Kind Kind, llvm::StringRef Name,
                         const Symbol &Sym, const llvm::Twine &Problem);

private:
  bool checkRequirement(RequirementId Needs, llvm::SMRange Range,
                        const llvm::Twine &What);
  bool checkGate(const Gate &G, llvm::SMRange Range, const llvm::Twine &What);
};

} // namespace ptx

#endif // PTX_LIB_SEMA_SEMACONTEXT_H
