//===- NoLint.cpp - Comments that silence findings ------------------------===//
//
// The parser keeps no comments, so they are found again between the tokens.
//
//===----------------------------------------------------------------------===//

#include "NoLint.h"
#include "Lexer/Gaps.h"
#include "ptx/Module.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

static constexpr StringLiteral Keyword = "NOLINT";

static bool isWordCharacter(char C) { return isAlnum(C) || C == '_'; }

void NoLintComments::readMarkers(StringRef Comment, MarkerMap &Markers) const {
  for (StringRef Rest = Comment; !Rest.empty();) {
    Rest = Rest.drop_until(isWordCharacter);
    StringRef Word = Rest.take_while(isWordCharacter);
    Rest = Rest.drop_front(Word.size());
    if (Word != Keyword && Word != "NOLINTNEXTLINE")
      continue;

    Marker New{rangeOf(Word), {}, {}};
    if (Rest.consume_front("(")) {
      StringRef List = Rest.substr(0, Rest.find_first_of(")\n"));
      Rest = Rest.drop_front(List.size());
      if (!Rest.consume_front(")"))
        New.Fault = "its list has no ')' on this line";
      else if (Error E = New.Checks.applyGlobs(List))
        New.Fault = toString(std::move(E));
    } else {
      New.Checks = CheckSet::getAll();
    }
    size_t Line = M.locate(New.Range).Start.Line + (Word != Keyword);
    Markers.emplace(Line, std::move(New));
  }
}

const NoLintComments::MarkerMap &NoLintComments::getMarkers(unsigned Source) {
  auto [It, IsNew] = Sources.try_emplace(Source);
  MarkerMap &Markers = It->second;
  StringRef Text = M.getSourceText(Source);
  if (IsNew && Text.contains(Keyword))
    forEachSkipped(Text, [&](Skipped What, StringRef Inside) {
      if (What == Skipped::Comment)
        readMarkers(Inside, Markers);
    });
  return Markers;
}

bool NoLintComments::silence(Diagnostic &D, SMRange Place) {
  SourceSpan Span = M.locate(Place);
  std::optional<diag::Kind> Check = diag::findKind(D.Kind);
  if (!Span || !Check)
    return false;
  const MarkerMap &Markers = getMarkers(Span.Source);
  auto Covering =
      make_second_range(make_range(Markers.lower_bound(Span.Start.Line),
                                   Markers.upper_bound(Span.End.Line)));
  if (any_of(Covering,
             [&](const Marker &Mark) { return Mark.Checks.contains(*Check); }))
    return true;
  for (const Marker &Mark : Covering)
    if (!Mark.Fault.empty())
      D.Notes.push_back({Mark.Range, "this has no effect: " + Mark.Fault});
  return false;
}
