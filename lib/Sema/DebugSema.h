//===- DebugSema.h - The rules of debug information -------------*- C++ -*-===//
//
// Keeps the files, source positions and section labels that a module declares
// and uses, and says which source line a diagnostic comes from.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_DEBUGSEMA_H
#define PTX_LIB_SEMA_DEBUGSEMA_H

#include "IR/LocHistory.h"
#include "SemaContext.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace ptx {

class DebugSema {
public:
  explicit DebugSema(SemaContext &S) : S(S) {}

  void addFile(const FileDirective &File);
  /// \p InlinedAt is the text that follows `inlined_at`, if there is one.
  void addLoc(const LocDirective &Loc, llvm::StringRef InlinedAt);
  void addIntermediateLoc(const LocDirective &Loc);
  /// Whether a .loc of this function ends at \p Position.
  bool locEndsAt(const char *Position) const { return Locs.endsAt(Position); }
  /// No .loc so far concerns what stands at \p Position or later.
  void endLocs(llvm::SMLoc Position);

  void addSection(llvm::StringRef Name) { SectionNames.insert(Name); }
  void addSectionLabel(llvm::StringRef Name);
  /// Checks that Data.Bits can hold the address of Data.Label.
  bool checkLabelWidth(const SectionData &Data);
  /// Checks that \p Bits can hold the number \p Text, whose value without its
  /// sign is \p Magnitude.
  bool checkNumber(uint64_t Magnitude, bool IsNegative, unsigned Bits,
                   llvm::StringRef Text);
  bool checkDwarfData(const SectionData &Data);
  /// \p FileRange is that of Block.File.
  void checkCodeBlock(const CodeBlock &Block, llvm::SMRange FileRange);

  /// Call at the end of the module.
  void checkAllAreDefined();

  /// Adds the notes for the .loc before \p D, if there is one.
  void annotate(Diagnostic &D);

private:
  void checkDebugSections();

  SemaContext &S;
  /// Those of the current function, and of all if errors can be found later.
  LocHistory Locs;
  /// By index, the first directive that declares or uses each file.
  llvm::MapVector<uint64_t, FileDirective> Files;
  llvm::MapVector<uint64_t, llvm::SMRange> UsedFiles;
  /// The labels and names of sections.
  llvm::DenseSet<llvm::StringRef> SectionNames;
  /// The first use of each `function_name`.
  llvm::SetVector<llvm::StringRef> InlinedNames;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_DEBUGSEMA_H
