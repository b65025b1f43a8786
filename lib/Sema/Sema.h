//===- Sema.h - The rules of PTX --------------------------------*- C++ -*-===//
//
// The parser knows the grammar, and Sema the rules. As in clang, the two run in
// one pass: the parser reads a declaration or an instruction into a small
// struct with source ranges, and calls the part of Sema that judges it. Sema
// sees no tokens.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_SEMA_H
#define PTX_LIB_SEMA_SEMA_H

#include "Compile/UsageRecorder.h"
#include "DebugSema.h"
#include "FunctionSema.h"
#include "HeaderSema.h"
#include "InstBuilder.h"
#include "InstructionSema.h"
#include "LabelSema.h"
#include "LinkageSema.h"
#include "VariableSema.h"

namespace ptx {

class Sema final : public SemaContext {
public:
  using SemaContext::SemaContext;

  HeaderSema Header{*this};
  NameResolver Names{*this};
  LinkageSema Linkages{*this, Names};
  VariableSema Variables{*this, Linkages, Functions};
  FunctionSema Functions{*this, Variables, Names};
  LabelSema Labels{*this, Names};
  DebugSema Debug{*this};
  InstructionSema Instructions{*this};
  InstBuilder Builder{*this, Instructions.getMatcher()};

  // The events that concern several parts.

  /// The rules over the call graph are applied only to a whole module, and not
  /// to fragments.
  void startModule(bool IsWhole);
  /// \p IsComplete if the parser got to the end.
  void finishModule(bool IsComplete);
  /// Whether there was one since startModule.
  bool hasErrors() const { return Diags.getNumErrors() != EarlierErrors; }

  /// Enters the scope of a body, without its parameters.
  void enterBody(const Function &F);
  /// Call in that scope, if all of the body was read.
  void checkBody();
  void leaveBody(llvm::SMLoc Brace);

private:
  unsigned EarlierErrors = 0;
  std::optional<UsageRecorder> Recorder;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_SEMA_H
