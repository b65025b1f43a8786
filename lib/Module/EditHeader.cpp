//===- EditHeader.cpp - Changing the version and the target ---------------===//
//
// Any statement can depend on these, so the whole module is checked again.
//
//===----------------------------------------------------------------------===//

#include "Transaction.h"

using namespace llvm;

namespace ptx {

static void changeVersion(Transaction &T, unsigned Version) {
  const Statement &First = *T.M.TopLevel.begin();
  T.assign(getDirective<VersionDirective>(&First)->Version, Version);
  T.recheckAll();
}

static void changeTarget(Transaction &T, Target To) {
  T.M.TopLevel.walk<DirectiveStatement>([&](const DirectiveStatement &D) {
    const auto *Directive = D.getIf<TargetDirective>();
    if (!Directive)
      return;
    MutableArrayRef<StringRef> Words =
        ArrayRef(Directive->Words).copy(T.M.Arena);
    for (StringRef &Word : Words)
      if (Tables.findTarget(Word) || Word.starts_with("compute_"))
        Word = Tables.Targets[unsigned(To)].Name;
    T.assign(Directive->Words, ArrayRef<StringRef>(Words));
  });
  T.recheckAll();
}

EditResult Module::setVersion(unsigned Version) {
  Transaction T(*S);
  changeVersion(T, Version);
  return T.finish();
}

EditResult Module::setTarget(Target To) {
  Transaction T(*S);
  changeTarget(T, To);
  return T.finish();
}

EditResult Module::setVersionAndTarget(unsigned Version, Target To) {
  Transaction T(*S);
  changeVersion(T, Version);
  changeTarget(T, To);
  return T.finish();
}

} // namespace ptx
