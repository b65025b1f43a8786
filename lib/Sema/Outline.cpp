//===- Outline.cpp - Where a module declares its names --------------------===//
//
// Binary searches in the sorted entries.
//
//===----------------------------------------------------------------------===//

#include "Outline.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace ptx;

/// Whether \p E sorts before an entry for \p Name at \p Position.
static bool isBefore(const Outline::Entry &E, StringRef Name,
                     const char *Position) {
  int Order = E.Name.compare(Name);
  return Order ? Order < 0 : E.Name.begin() < Position;
}

void Outline::finish() {
  for (std::vector<Entry> *Entries : {&Global, &Local})
    sort(*Entries, [](const Entry &A, const Entry &B) {
      return isBefore(A, B.Name, B.Name.begin());
    });
}

const Outline::Entry *Outline::findAtModuleScope(StringRef Name) const {
  auto It =
      partition_point(Global, [&](const Entry &E) { return E.Name < Name; });
  return It != Global.end() && It->Name == Name ? &*It : nullptr;
}

const Outline::Entry *Outline::findInFunction(StringRef Name,
                                              const char *Use) const {
  auto NextBody = upper_bound(Bodies, Use);
  if (NextBody == Bodies.begin())
    return nullptr;
  auto Fits = [&](const Entry &E) {
    return E.Name == Name && E.Body == NextBody[-1];
  };
  auto It = partition_point(
      Local, [&](const Entry &E) { return isBefore(E, Name, Use); });
  if (It != Local.begin() && Fits(It[-1]))
    return &It[-1];
  return It != Local.end() && Fits(*It) ? &*It : nullptr;
}
