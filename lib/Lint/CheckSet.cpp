//===- CheckSet.cpp - Choosing checks -------------------------------------===//
//
// Reads the lists of globs that -checks and NOLINT comments take.
//
//===----------------------------------------------------------------------===//

#include "ptx/Lint.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"

using namespace llvm;
using namespace ptx;

using KindBits = std::bitset<diag::NumKinds>;

static KindBits findChecks(function_ref<bool(const diag::KindInfo &)> Wanted) {
  KindBits Found;
  for (auto [Kind, Info] : enumerate(diag::getKinds()))
    Found[Kind] = Info.IsLintCheck && Wanted(Info);
  return Found;
}

CheckSet CheckSet::getDefault() {
  CheckSet Set;
  Set.Members = findChecks(
      [](const diag::KindInfo &Info) { return Info.IsDefaultCheck; });
  return Set;
}

CheckSet CheckSet::getAll() {
  CheckSet Set;
  Set.Members = findChecks([](const diag::KindInfo &) { return true; });
  return Set;
}

static Error makeNoMatchError(StringRef Glob) {
  std::string Message = quote(Glob) + " matches no check";
  SmallVector<StringRef, 32> Names;
  for (const diag::KindInfo &Info : diag::getKinds())
    if (Info.IsLintCheck)
      Names.push_back(Info.Name);
  bool IsFamily = any_of(
      Names, [&](StringRef Name) { return Name.split('-').first == Glob; });
  std::string Meant =
      IsFamily ? (Glob + "-*").str() : suggest(Glob, Names).str();
  if (!Meant.empty())
    Message += "; did you mean " + quote(Meant) + "?";
  return createStringError(Message);
}

Error CheckSet::applyGlobs(StringRef List) {
  KindBits Result = Members;
  for (StringRef Item : split(List, ',')) {
    StringRef Glob = Item.trim();
    if (Glob.empty())
      continue;
    bool Removes = Glob.consume_front("-");
    Expected<GlobPattern> Pattern = GlobPattern::create(Glob);
    if (errorToBool(Pattern.takeError()))
      return createStringError(quote(Glob) + " is not a valid glob");
    KindBits Matched = findChecks(
        [&](const diag::KindInfo &Info) { return Pattern->match(Info.Name); });
    if (Matched.none())
      return makeNoMatchError(Glob);
    Result = Removes ? Result & ~Matched : Result | Matched;
  }
  Members = Result;
  return Error::success();
}
