//===- HeaderSema.h - Versions, targets and pragmas -------------*- C++ -*-===//
//
// The directives that set options. They make the environment by which all else
// is judged.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_HEADERSEMA_H
#define PTX_LIB_SEMA_HEADERSEMA_H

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
  /// The word `debug` of a .target, or empty.
  llvm::StringRef getDebugOption() const { return DebugOption; }

  /// In place of a header, for fragments.
  void setEnvironment(const Environment &Env);

  bool setVersion(llvm::StringRef Text);
  void addTargetWord(llvm::StringRef Word, bool IsInHeader);
  bool setAddressSize(uint64_t Bits, llvm::SMRange Range);
  void checkPragma(llvm::StringRef Text);

private:
  void setArchitecture(Target T, llvm::SMRange Range);

  SemaContext &S;
  unsigned FirstVersion = 0;
  std::optional<Target> FirstTarget;
  /// The words of .target that said so, or empty.
  llvm::StringRef TextureMode, DebugOption;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_HEADERSEMA_H
