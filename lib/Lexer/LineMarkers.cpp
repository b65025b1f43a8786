//===- LineMarkers.cpp - From #line to a note -----------------------------===//
//
// Only the lexer can tell a marker from a line of a comment, so a text that may
// have one is read a second time.
//
//===----------------------------------------------------------------------===//

#include "LineMarkers.h"
#include "Gaps.h"
#include "Support/OriginNote.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <utility>

using namespace llvm;
using namespace ptx;

static constexpr StringLiteral Blanks = " \t\r";

/// Takes a marker's number off \p Rest, which follows a `#`. Empty if it has
/// none.
static StringRef takeNumber(StringRef &Rest) {
  Rest = Rest.ltrim(Blanks);
  Rest.consume_front("line");
  Rest = Rest.ltrim(Blanks);
  StringRef Number = Rest.take_while(isDigit);
  Rest = Rest.drop_front(Number.size()).ltrim(Blanks);
  return Number;
}

std::optional<LineMarker> LineMarker::parse(StringRef Line) {
  StringRef Number = takeNumber(Line);
  if (Number.empty() || !Line.consume_front("\"") || !Line.contains('"'))
    return std::nullopt;
  auto [File, Flags] = Line.split('"');
  if (!Flags.ltrim("0123456789 \t\r").empty())
    return std::nullopt;
  return LineMarker{Number, File};
}

static bool mayHaveMarker(StringRef Rest) {
  while (!(Rest = Rest.split('#').second).empty())
    if (!takeNumber(Rest).empty() && Rest.starts_with("\""))
      return true;
  return false;
}

void LineMarkers::findAll() {
  if (!mayHaveMarker(Text))
    return;
  forEachSkipped(Text, [&](Skipped What, StringRef Inside) {
    if (What != Skipped::LineMarker)
      return;
    if (std::optional<LineMarker> Marker = LineMarker::parse(Inside)) {
      uint32_t Number;
      bool IsTooLarge = Marker->Number.getAsInteger(10, Number);
      Markers.push_back({Marker->File, IsTooLarge ? 1ULL << 32 : Number});
    }
  });
}

void LineMarkers::annotate(Diagnostic &D) {
  SMLoc At = D.Range.Start;
  if (!Lines.contains(At))
    return;
  if (!std::exchange(HasSearched, true))
    findAll();
  auto Next = partition_point(
      Markers, [&](const Entry &E) { return E.File.end() < At.getPointer(); });
  if (Next == Markers.begin())
    return;

  const Entry &Marker = Next[-1];
  size_t Distance = Lines.getPosition(At).Line -
                    Lines.getPosition(rangeOf(Marker.File).Start).Line;
  uint64_t Line = Marker.Number + Distance - 1;
  std::string File = decodeFileName(Marker.File);
  if (Distance && Line && Line <= UINT32_MAX && !File.empty())
    D.Notes.push_back(makeOriginNote(
        {SourceOrigin::LineMarker, std::move(File), uint32_t(Line)}));
}
