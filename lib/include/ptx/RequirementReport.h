//===- RequirementReport.h - What a module needs ----------------*- C++ -*-===//
//
// Watches a parse, and then tells which versions and targets would allow the
// module's content, whatever its header says.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_REQUIREMENTREPORT_H
#define PTX_REQUIREMENTREPORT_H

#include "ptx/Diagnostic.h"
#include "ptx/ISA.h"
#include "ptx/Matcher/Matcher.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <optional>

namespace ptx {

class RequirementReport final : public RequirementObserver {
public:
  void observe(const RequirementInfo &R, bool IsRemoval,
               llvm::SMRange Range) override;

  /// The lowest .version (10 * major + minor) under which the content is valid
  /// with the .target \p T, if there is one.
  std::optional<unsigned> getLowestVersion(Target T) const;

  /// Reports an error, with a note at each statement to blame, if no version
  /// and target allow the content. Returns true then.
  bool diagnose(DiagnosticEngine &Diags) const;

  /// Prints the lowest version, the targets that fit, and the statements that
  /// force them. \p Source is what was parsed.
  void print(llvm::raw_ostream &OS, llvm::MemoryBufferRef Source) const;

private:
  /// The first statement that has a requirement.
  struct Use {
    const RequirementInfo *Requirement;
    bool IsRemoval;
    llvm::SMRange Range;

    bool allows(unsigned Version, unsigned TargetIndex) const {
      return Requirement->isMetBy({Version, TargetIndex}) != IsRemoval;
    }
  };

  unsigned getVersionToTry(unsigned TargetIndex) const;
  std::vector<const Use *> findCauses(uint64_t Targets,
                                      unsigned BelowVersion = ~0U) const;

  std::vector<Use> Uses;
  /// Indexed by Use::IsRemoval.
  llvm::DenseSet<const RequirementInfo *> Seen[2];
};

} // namespace ptx

#endif // PTX_REQUIREMENTREPORT_H
