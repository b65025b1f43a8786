//===- HeaderSema.h - Versions and targets ----------------------*- C++ -*-===//
//
// The directives of the header. They make the environment by which all else is
// judged.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_HEADERSEMA_H
#define PTX_LIB_SEMA_HEADERSEMA_H

#include "Compile/Obstacles.h"
#include "SemaContext.h"

namespace ptx {

class HeaderSema {
public:
  explicit HeaderSema(SemaContext &S) : S(S) {
    S.setting(Setting::AddressSize) = 64;
  }

  /// The first .version, or 0, and the first architecture of a .target.
  unsigned getVersion() const { return FirstVersion; }
  std::optional<Target> getTarget() const { return FirstTarget; }

  /// In place of a header, for fragments.
  void setEnvironment(const Environment &Env);

  /// In place of what a broken header has not set. getVersion and getTarget
  /// still tell only what is written.
  void assumeNewest();

  bool setVersion(llvm::StringRef Text);
  void addTargetWord(llvm::StringRef Word, bool IsInHeader);
  bool setAddressSize(uint64_t Bits, llvm::SMRange Range);

  /// \p IsComplete if no statement was skipped.
  void finishModule(bool IsComplete);

private:
  void setArchitecture(Target T, llvm::SMRange Range);

  SemaContext &S;
  unsigned FirstVersion = 0;
  std::optional<Target> FirstTarget;
  /// The word of .target that set it, or empty.
  llvm::StringRef TextureMode;
  /// The first mismatch of target and GPU waits here for the end of the module.
  std::optional<Obstacles> Mismatch;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_HEADERSEMA_H
