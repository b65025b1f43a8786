//===- DebugSema.cpp - The rules of debug information ---------------------===//
//
// Most of what a directive names may come later, so those checks wait for the
// end of the module.
//
//===----------------------------------------------------------------------===//

#include "DebugSema.h"
#include "Compile/UsageRecorder.h"
#include "Outline.h"
#include "ptx/OtherInputs.h"

using namespace llvm;
using namespace ptx;

void DebugSema::addFile(const FileDirective &File) {
  auto [It, IsNew] = Files.try_emplace(File.Index, File);
  if (!IsNew)
    S.report(diag::DuplicateFile, File.Range,
             "file " + Twine(File.Index) + " is already declared")
        .note(It->second.Range, "the earlier '.file' is here");
}

void DebugSema::addLoc(const LocDirective &Loc, StringRef InlinedAt) {
  LocHistory::Known Known = Locs.add(Loc);
  if (!Known.Position)
    UsedFiles.try_emplace(Loc.Position.File, Loc.Range);
  if (Loc.FunctionName.empty())
    return;
  if (!Known.InlinedAt && !S.HasMoreText)
    S.report(diag::UnknownInlinedPosition, rangeOf(InlinedAt.ltrim()),
             "no earlier '.loc' has the position " + quote(InlinedAt.ltrim()));
  InlinedNames.insert(Loc.FunctionName);
}

void DebugSema::endLocs(SMLoc Position) {
  Locs.endFunction(Position.getPointer(), /*Keep=*/S.Usage != nullptr);
}

void DebugSema::addIntermediateLoc(const LocDirective &Loc) {
  UsedFiles.try_emplace(Loc.Position.File, Loc.Range);
}

void DebugSema::addSectionLabel(StringRef Name) {
  S.requireUnlessPermissive(Feature::SectionLabel, rangeOf(Name));
  if (auto [It, IsNew] = SectionNames.insert(Name); !IsNew)
    S.report(diag::Redeclaration, rangeOf(Name),
             quote(Name) + " is already a label of a section")
        .note(rangeOf(*It), "the earlier label is here");
}

bool DebugSema::checkLabelWidth(const SectionData &Data) {
  return Data.Bits < 32 && S.report(diag::SectionDataWidth, rangeOf(Data.Label),
                                    "the address of " + quote(Data.Label) +
                                        " needs '.b32' or '.b64'");
}

bool DebugSema::checkNumber(uint64_t Magnitude, bool IsNegative, unsigned Bits,
                            StringRef Text) {
  uint64_t Max = maxUIntN(Bits);
  // A .b32 that is too large is only cut.
  bool Fits =
      IsNegative ? Magnitude <= Max / 2 + 1 : Bits >= 32 || Magnitude <= Max;
  return !Fits &&
         S.report(diag::NumberOutOfRange, rangeOf(Text),
                  quote(Text) + " does not fit in " + Twine(Bits) + " bits");
}

bool DebugSema::checkDwarfData(const SectionData &Data) {
  return SectionNames.empty() &&
         S.report(diag::MisplacedDirective, Data.Range,
                  "'@@DWARF' data must follow an '@@DWARF .section'");
}

void DebugSema::checkCodeBlock(const CodeBlock &Block, SMRange FileRange) {
  if (Block.IRName != "TileIR")
    S.reportUnknown(diag::UnknownLanguage, "intermediate language",
                    Block.IRName, {"TileIR"});
  if (!Files.contains(Block.File))
    S.report(diag::UndeclaredFile, FileRange,
             "no earlier '.file' has the index " + Twine(Block.File));
}

void DebugSema::checkDebugSections() {
  SMRange Option = S.DebugOption.empty() ? SMRange() : rangeOf(S.DebugOption);
  if (Option.isValid() && SectionNames.empty()) {
    S.report(
        diag::MissingDebugSection, Option,
        "the target option 'debug' needs a '.section' of debug information");
    return;
  }
  if (!S.GPU || !S.isDebugBuild() || !S.Usage ||
      (S.Usage->getUsage().Functions.empty() &&
       S.Usage->getUsage().Variables.empty()))
    return;
  auto Has = [&](StringRef Name) {
    const OtherInputs *Inputs = S.Options.Compile.Inputs;
    return SectionNames.contains(Name) ||
           (Inputs && Inputs->Sections.contains(Name));
  };
  for (StringRef Name : {".debug_info", ".debug_abbrev"})
    if (!Has(Name))
      S.report(diag::IncompleteDebugInformation, Option,
               "a debug build needs the section '" + Name + "'");
  if (auto It = SectionNames.find(".debug_info");
      It != SectionNames.end() && !Has(".debug_abbrev"))
    S.report(diag::IgnoredDebugInformation, rangeOf(*It),
             "this section is dropped, since '.debug_abbrev' is missing");
}

void DebugSema::checkAllAreDefined() {
  checkDebugSections();
  for (auto [Index, Range] : UsedFiles)
    if (!Files.contains(Index))
      S.Diags
          .report(Severity::Warning, diag::UndeclaredFile, Range,
                  "no '.file' has the index " + Twine(Index))
          .extra(!Files.empty());
  for (StringRef Name : InlinedNames)
    if (!SectionNames.contains(Name))
      S.uncompilable(diag::UndefinedFunctionName, rangeOf(Name),
                     "no '.section' defines " + quote(Name));
}

void DebugSema::annotate(Diagnostic &D) {
  // These are about a .loc, which does not come from the one before it.
  if (D.is(diag::UndeclaredFile) || D.is(diag::UndefinedFunctionName) ||
      D.is(diag::UnknownInlinedPosition))
    return;
  Locs.annotate(D, [&](uint32_t Index) -> const FileDirective * {
    const auto *It = Files.find(Index);
    return It != Files.end() ? &It->second : S.GetOutline().findFile(Index);
  });
}
