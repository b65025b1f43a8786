//===- Streamer.h - What the parser hands a module to -----------*- C++ -*-===//
//
// To see a module, derive from TargetStreamer and attach it to a Streamer:
//
//   Streamer Out(Ctx);
//   new MyTargetStreamer(Out); // Out owns it.
//
// Any other MCStreamer works too. If it has no target streamer, or has that of
// another target, it gets only emitInstruction and emitLabel.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_STREAMER_H
#define PTX_STREAMER_H

#include "ptx/Decl.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCStreamer.h"

namespace ptx {

/// Has one callback for each part of a module, called in the order of the
/// source. All do nothing unless overridden.
///
/// A Symbol of any kind, with all that it points to, lives as
/// ParserOptions::RetainAll says. Other arrays are valid only during the call.
/// After an error, parts may be missing, but scopes and sections are closed.
class TargetStreamer : public llvm::MCTargetStreamer {
public:
  /// Hands itself to \p S, so it must be made with `new`.
  explicit TargetStreamer(llvm::MCStreamer &S);
  ~TargetStreamer() override;

  /// That of \p S. Null if it has none, or has that of another target.
  static TargetStreamer *get(llvm::MCStreamer &S);

  /// During emitInstruction: the statement, from its guard to its semicolon.
  /// Empty if an MCAsmParserExtension emits the instruction.
  llvm::StringRef getInstructionText() const { return InstructionText; }
  void setInstructionText(llvm::StringRef Text) { InstructionText = Text; }

  /// \p Version is 10 * major + minor.
  virtual void emitVersion(unsigned Version, llvm::SMRange Range) {}
  /// \p Words are architectures and options.
  virtual void emitTarget(llvm::ArrayRef<llvm::StringRef> Words,
                          llvm::SMRange Range) {}
  virtual void emitAddressSize(unsigned Bits, llvm::SMRange Range) {}
  virtual void emitPragma(llvm::ArrayRef<llvm::StringRef> Strings,
                          llvm::SMRange Range) {}

  /// One declarator. Parameters are part of their function instead.
  virtual void emitVariable(const Variable &Var) {}
  virtual void emitAlias(const Function &Alias, const Function &Aliasee,
                         llvm::SMRange Range) {}

  /// A function with no body. It may stand in the body of another.
  virtual void emitFunctionDeclaration(const Function &F) {}
  /// \p Registers numbers the registers of the body's instructions. It grows
  /// until emitFunctionEnd, during which it can be copied, and is then cleared.
  virtual void emitFunctionStart(const Function &F,
                                 const RegisterTable &Registers) {}
  virtual void emitFunctionEnd(llvm::SMLoc Brace) {}
  /// A block within a body.
  virtual void emitScopeStart(llvm::SMLoc Brace) {}
  virtual void emitScopeEnd(llvm::SMLoc Brace) {}

  /// Called by Streamer::emitInstruction.
  virtual void emitInstruction(const llvm::MCInst &Inst) {}
  /// Called in place of MCStreamer::emitLabel. Under ParserOptions::Permissive
  /// a label may stand at module scope.
  virtual void emitLabelDefinition(const Symbol &Label) {}
  virtual void emitCallPrototype(const Callable &Prototype) {}
  virtual void emitTargetList(const TargetList &List) {}

  virtual void emitFile(const FileDirective &File) {}
  virtual void emitLoc(const LocDirective &Loc) {}
  virtual void emitSectionStart(llvm::StringRef Name, llvm::SMRange Range) {}
  virtual void emitSectionLabel(llvm::StringRef Name) {}
  virtual void emitSectionData(const SectionData &Data) {}
  virtual void emitSectionEnd(llvm::SMLoc Brace) {}
  /// The @@DWARF lines of PTX 1.x. A section lasts until the next.
  virtual void emitDwarfSection(llvm::StringRef Name, llvm::StringRef Flags,
                                llvm::SMRange Range) {}
  virtual void emitDwarfData(const SectionData &Data) {}
  virtual void emitIntermediateSource(llvm::ArrayRef<CodeBlock> Blocks,
                                      llvm::SMRange Range) {}

private:
  llvm::StringRef InstructionText;
};

/// An MCStreamer that passes instructions to its TargetStreamer, if it has one,
/// and needs no section.
class Streamer : public llvm::MCStreamer {
public:
  explicit Streamer(llvm::MCContext &Ctx);

  /// Null if none is attached.
  ptx::TargetStreamer *getPTXStreamer();

  void emitInstruction(const llvm::MCInst &Inst,
                       const llvm::MCSubtargetInfo &STI) override;

  // PTX says these things in declarations.
  void emitLabel(llvm::MCSymbol *, llvm::SMLoc) override {}
  bool emitSymbolAttribute(llvm::MCSymbol *, llvm::MCSymbolAttr) override {
    return false;
  }
  void emitCommonSymbol(llvm::MCSymbol *, uint64_t, llvm::Align) override {}

private:
  /// The last answer of getPTXStreamer, and how old it is.
  ptx::TargetStreamer *Known = nullptr;
  uint64_t KnownAt = 0;
};

/// A streamer whose TargetStreamer prints PTX to \p OS. With \p ShowInst, a
/// comment gives the structure of each instruction.
std::unique_ptr<Streamer> createPrintingStreamer(llvm::MCContext &Ctx,
                                                 llvm::raw_ostream &OS,
                                                 bool ShowInst = false);

/// The same, but \p Observe also sees each variable, and each function that has
/// a body. It must outlive the streamer.
std::unique_ptr<Streamer> createObservedPrintingStreamer(
    llvm::MCContext &Ctx, llvm::raw_ostream &OS,
    llvm::function_ref<void(const Symbol &)> Observe);

class AsmInfo : public llvm::MCAsmInfo {
public:
  AsmInfo();
};

/// The triple that an MCContext needs for PTX.
constexpr llvm::StringLiteral TripleName = "nvptx64-nvidia-cuda";

/// MC wants one, though in PTX the module's own .target decides.
std::unique_ptr<llvm::MCSubtargetInfo> createSubtargetInfo();

} // namespace ptx

#endif // PTX_STREAMER_H
