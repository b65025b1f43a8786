//===- Reference.cpp - PTX's reference, by name ---------------------------===//
//
// Makes the entries of directives and special registers. Those of instructions
// need nothing that is particular to PTX, and come from lib/Matcher/Entry.
//
//===----------------------------------------------------------------------===//

#include "ptx/Reference.h"
#include "BehaviorWords.h"
#include "ptx/Directives.h"
#include "ptx/Matcher/Explain.h"
#include "ptx/SpecialRegisters.h"
#include "ptx/Wording.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

Platforms ptx::getPlatforms(Target GPU) {
  // An older target offers nothing more, but the family's can.
  std::vector<RequirementInfo::Alternative> Names;
  for (auto [I, Info] : enumerate(Tables.Targets))
    if (Info.Level == Tables.Targets[unsigned(GPU)].Level &&
        (Target(I) == GPU ||
         (fitsGPU(Target(I), GPU) && !(Info.MetBy >> unsigned(GPU) & 1))))
      Names.push_back({Tables.Requirements[getRequirement(Target(I))]
                           .Alternatives[0]
                           .Version,
                       uint64_t(1) << I});
  Platforms Where(Tables);
  Where.require({"", Names});
  Where.IsOneMachine = true;
  return Where;
}

static std::string describe(RequirementId Id) {
  return describeRequirement(Tables, Tables.Requirements[Id]);
}

/// Completes \p Entry, which is about \p G, unless \p GPU lacks that.
static Expected<Explanation> finish(ReferenceEntry Entry, const Gate &G,
                                    std::optional<Target> GPU) {
  std::string Removal = "not supported from " + describe(G.Removed) +
                        (G.Remedy.empty() ? "" : "; ") + G.Remedy.str();
  Platforms Where = GPU ? getPlatforms(*GPU) : Platforms(Tables);
  Where.require(Tables.Requirements[G.Needs]);
  if (GPU) {
    std::string Lack = Tables.Targets[unsigned(*GPU)].Name.str() +
                       " does not have " + quote(G.Text);
    if (Where.empty())
      return createStringError(Lack + "; it needs " + describe(G.Needs));
    if (G.Removed && Where.allMeet(Tables.Requirements[G.Removed]))
      return createStringError(Lack + "; it is " + Removal);
  }
  Entry.Requirements = {wordPlatforms(Tables, Where)};
  if (G.Removed)
    Entry.Requirements.push_back("It is " + Removal + ".");
  return Explanation{{std::move(Entry)}, ""};
}

static std::string listWords(StringRef Words, StringRef Conjunction) {
  return joinWords(to_vector_of<std::string>(split(Words, ' ')), Conjunction);
}

static Expected<Explanation> explainDirective(const DirectiveInfo &Info,
                                              std::optional<Target> GPU) {
  ReferenceEntry Entry;
  Entry.Syntax = Info.Syntax.str();
  Entry.Summary = Info.Summary.str();
  if (!Info.Where.empty())
    Entry.Rules.push_back("It stands " + Info.Where.str() + ".");
  if (Info.MaxNumbers && !Info.AllowsZero)
    Entry.Rules.push_back("It cannot take 0.");
  if (!Info.MayRepeat)
    Entry.Rules.push_back("It cannot be repeated.");
  if (!Info.Requires.empty())
    Entry.Rules.push_back("It requires " + listWords(Info.Requires, "and") +
                          ".");
  if (!Info.Excludes.empty())
    Entry.Rules.push_back("It cannot be combined with " +
                          listWords(Info.Excludes, "or") + ".");
  return finish(std::move(Entry), Info, GPU);
}

static Expected<Explanation> explainRegister(const SpecialRegisterInfo &Info,
                                             std::optional<Target> GPU) {
  ReferenceEntry Entry;
  Entry.Syntax = Info.Syntax.str();
  Entry.Summary = Info.Summary.str();
  Entry.Behavior = wordRegisterBehavior(Info);
  if (Info.MinBits)
    Entry.Rules.push_back("It can also be read at fewer bits, down to " +
                          utostr(Info.MinBits) + ".");
  if (!Info.NeededDirective.empty())
    Entry.Rules.push_back("The function must have " +
                          Info.NeededDirective.str() + ".");
  Entry.Example = "mov" + getSpelling(Info.ElementType).str() + " " +
                  getSamplePrefix(Tables, ModifierId(Info.ElementType)).str() +
                  "1, " + Info.Name.str() + (Info.VectorLength ? ".x;" : ";");
  return finish(std::move(Entry), {Info.Name, Info.Needs, 0, ""}, GPU);
}

Expected<Explanation> ptx::explain(StringRef Name, std::optional<Target> GPU) {
  if (Name.starts_with(".")) {
    Directive D = findDirective(Name);
    if (D != Directive::Unknown)
      return explainDirective(getInfo(D), GPU);
    return makeUnknownError(
        "directive", Name,
        map_to_vector(getDirectives(),
                      [](auto &Info) -> StringRef { return Info.Text; }));
  }
  if (Name.starts_with("%")) {
    auto [Whole, Part] = Name.split('.');
    const SpecialRegisterInfo *Info = findSpecialRegister(Whole);
    if (Info && (Whole == Name || (Info->VectorLength && Part.size() == 1 &&
                                   StringRef("xyzw").contains(Part))))
      return explainRegister(*Info, GPU);
    return makeUnknownError(
        "special register", Info ? Name : Whole,
        map_to_vector(getSpecialRegisters(),
                      [](auto &Info) -> StringRef { return Info.Name; }));
  }

  // It is easy to leave out the dot or the percent sign.
  for (const std::string &Meant : {"." + Name.str(), "%" + Name.str()})
    if (findDirective(Meant) != Directive::Unknown ||
        findSpecialRegister(StringRef(Meant).split('.').first))
      if (!Tables.findMnemonic(Name))
        return createStringError("unknown instruction " + quote(Name) +
                                 "; did you mean " + quote(Meant) + "?");
  return explainInstruction(
      Tables, Name, GPU ? getPlatforms(*GPU) : Platforms(Tables), wordBehavior);
}
