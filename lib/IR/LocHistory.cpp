//===- LocHistory.cpp - From .loc directives to notes ---------------------===//
//
// A directive is linked to its call when it is added, since a later one may
// give the same position another caller.
//
//===----------------------------------------------------------------------===//

#include "LocHistory.h"
#include "Support/OriginNote.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace ptx;

static std::pair<uint64_t, uint64_t> getKey(DebugPosition Position) {
  return {uint64_t(Position.Line) << 32 | Position.Column, Position.File};
}

LocHistory::Known LocHistory::add(const LocDirective &Loc) {
  const char *End = Loc.Range.End.getPointer();
  uint32_t ToCall = 0;
  bool IsCallKnown = false;
  if (!Loc.FunctionName.empty()) {
    auto Call = Latest.find(getKey(Loc.InlinedAt));
    IsCallKnown = Call != Latest.end();
    if (IsCallKnown && Call->second >= FirstOfFunction) {
      ToCall = getNextNumber() - Call->second;
    } else {
      // Stands in for the call's own .loc, and is never in force.
      Entries.push_back({End, Loc.InlinedAt, 0});
      ToCall = 1;
    }
  }
  bool IsNew =
      Latest.insert_or_assign(getKey(Loc.Position), getNextNumber()).second;
  Entries.push_back({End, Loc.Position, ToCall});
  return {!IsNew, IsCallKnown};
}

void LocHistory::endFunction(const char *Place, bool Keep) {
  if (!Keep) {
    NumDropped += Entries.size();
    Entries.clear();
  } else if (!Entries.empty()) {
    Entries.push_back({Place, {}, 0});
  }
  FirstOfFunction = getNextNumber();
}

std::string ptx::getPath(const FileDirective *File) {
  if (!File)
    return "";
  std::string Name = decodeFileName(File->Name);
  if (!File->Directory || Name.empty() || sys::path::is_absolute(Name))
    return Name;
  SmallString<128> Path(decodeFileName(*File->Directory));
  sys::path::append(Path, Name);
  return std::string(Path);
}

static DiagnosticNote makeNote(SourceOrigin::OriginKind Kind, DebugPosition At,
                               const FileDirective *File) {
  std::string Path = getPath(File);
  if (!Path.empty())
    return makeOriginNote({Kind, std::move(Path), At.Line, At.Column});
  return {{},
          describeOrigin(Kind, "<file " + Twine(At.File) + ">:" +
                                   Twine(At.Line) + ":" + Twine(At.Column))};
}

void LocHistory::addNotes(Diagnostic &D, const Entry *Loc,
                          FileLookup FindFile) {
  // Keeps the work for a diagnostic from growing with the module.
  constexpr unsigned MaxCalls = 100;
  for (unsigned Depth = 0; Depth <= MaxCalls; ++Depth, Loc -= Loc->ToCall) {
    // Line 0 stands for code that comes from no line.
    if (Loc->Position.Line)
      D.Notes.push_back(
          makeNote(Depth ? SourceOrigin::InlinedAt : SourceOrigin::Loc,
                   Loc->Position, FindFile(Loc->Position.File)));
    if (!Loc->ToCall)
      return;
  }
  D.Notes.push_back({{}, "the calls further out are not listed"});
}

void LocHistory::annotate(Diagnostic &D, FileLookup FindFile) const {
  const char *At = D.Range.Start.getPointer();
  auto Next =
      partition_point(Entries, [&](const Entry &E) { return E.End <= At; });
  if (Next != Entries.begin())
    addNotes(D, &Next[-1], FindFile);
}

void LocHistory::annotateWithLast(Diagnostic &D, FileLookup FindFile) const {
  if (!Entries.empty())
    addNotes(D, &Entries.back(), FindFile);
}
