//===- UndeclaredNames.cpp - Names that mean nothing ----------------------===//
//
// The slip can be in the use or in the declaration. A look at the other names
// of the function tells which: a declaration that is spelt almost like the
// name, and that nothing uses, is the likelier culprit.
//
//===----------------------------------------------------------------------===//

#include "UndeclaredNames.h"
#include "Outline.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;
using namespace ptx;

using SymbolKind = Symbol::SymbolKind;
using Sought = UndeclaredNames::Sought;

namespace {
/// What the rest of the text says about one undeclared name.
class Inquiry {
public:
  Inquiry(SemaContext &S, Sought What, StringRef Name);

  /// The nearest name that would do in its place, or "".
  std::string suggestName() const;
  /// Whether so many with its stem are undeclared that a range is at fault.
  bool isOfGroup() const;

  /// Of the name itself, from the first on.
  SmallVector<StringRef, 1> Uses;
  /// Those, and the uses of the other undeclared names with its stem.
  SmallVector<StringRef, 1> StemUses;
  /// The numbers of the undeclared names that have its stem, its own included.
  DenseSet<uint64_t> Numbers;
  /// A declaration that nothing uses, and whether it is spelt almost the same.
  const Symbol *Unused = nullptr;
  bool UnusedIsNear = false;
  /// Whether the cause is at module scope.
  bool IsOfModule = false;

private:
  bool isOutside(const Symbol &Sym) const;
  /// The name, of those that \p Sym declares, that is most like ours.
  std::string getNearestName(const Symbol &Sym) const;
  bool isNear(const Symbol &Sym) const;
  bool wouldFit(const Symbol &Sym) const;
  void readUses(Lifetime Within);

  SemaContext &S;
  Sought What;
  StringRef Name;
  SplitName Split;
  /// The visible symbols that could be meant, innermost first.
  SmallVector<const Symbol *, 0> Candidates;
  DenseSet<const Symbol *> Used;
};
} // namespace

bool Inquiry::isOutside(const Symbol &Sym) const {
  return !S.inBody() ||
         Sym.Name.begin() < S.CurrentFunction->Range.Start.getPointer();
}

std::string Inquiry::getNearestName(const Symbol &Sym) const {
  return (Sym.Name + (Sym.IsRange ? Split.getDigits() : "")).str();
}

bool Inquiry::isNear(const Symbol &Sym) const {
  std::string Other = getNearestName(Sym);
  return Other != Name &&
         (!suggest(Name, {Other}).empty() ||
          (Name.size() > 1 && Name.edit_distance(Other, true, 1) == 1));
}

bool Inquiry::isOfGroup() const {
  uint64_t Own = Split.getNumber();
  return What == Sought::Name && Split.isNumbered() &&
         (Numbers.size() > 2 || Numbers.contains(Own + 1) ||
          (Own && Numbers.contains(Own - 1)));
}

/// Whether the statement would pass if the name meant \p Sym.
bool Inquiry::wouldFit(const Symbol &Sym) const {
  std::string Other = (Sym.Name + (Sym.IsRange ? "0" : "")).str();
  std::vector<FixIt> FixIts;
  for (StringRef Use : ArrayRef(Sym.IsRange ? StemUses : Uses).take_front(256))
    FixIts.push_back({rangeOf(Use), Other});
  return FixIts.empty() || S.Probe->mayMend(FixIts);
}

void Inquiry::readUses(Lifetime Within) {
  S.Probe->forEachName(Within, [&](StringRef Text) {
    if (const Symbol *Sym = S.Symbols.lookup(Text).Sym) {
      if (Text.begin() != Sym->Name.begin())
        Used.insert(Sym);
    } else if (Text.begin() < Name.begin()) {
      return;
    } else if (Text == Name) {
      Uses.push_back(Text);
      StemUses.push_back(Text);
    } else if (SplitName Other(Text);
               Other.isNumbered() && Other.getStem() == Split.getStem() &&
               !S.GetOutline().findInFunction(Text, Text.begin())) {
      Numbers.insert(Other.getNumber());
      StemUses.push_back(Text);
    }
  });
}

Inquiry::Inquiry(SemaContext &S, Sought What, StringRef Name)
    : S(S), What(What), Name(Name), Split(Name) {
  if (Split.isNumbered())
    Numbers.insert(Split.getNumber());
  // The nearest declarations are the likeliest, and long names cost the most.
  constexpr unsigned MaxCandidates = 2000, MaxLength = 256;
  if (S.Spelling.isSpent() || Name.size() > MaxLength)
    return;
  unsigned Seen = 0;
  S.Symbols.forEachSymbol([&](const Symbol &Sym) {
    if (!Sym.IsInvalid &&
        (Sym.Kind == SymbolKind::Label) == (What == Sought::Label))
      Candidates.push_back(&Sym);
    return ++Seen < MaxCandidates;
  });
  S.Spelling.spend((Seen + getSpecialRegisters().size()) *
                   (1 + Name.size() / 16));

  auto Near = to_vector(make_filter_range(
      Candidates, [&](const Symbol *Sym) { return isNear(*Sym); }));
  bool ReadsAll = What == Sought::Function ||
                  any_of(Near, [&](auto *Sym) { return isOutside(*Sym); });
  readUses(ReadsAll ? Lifetime::Module : Lifetime::Function);

  auto IsUnused = [&](const Symbol *Sym) {
    return !Used.contains(Sym) && !Sym->IsKernel && Sym != S.CurrentFunction;
  };
  unsigned Best = UINT_MAX;
  for (const Symbol *Sym : make_filter_range(Near, IsUnused))
    if (unsigned Distance = Name.edit_distance(getNearestName(*Sym));
        Distance < Best && wouldFit(*Sym)) {
      Best = Distance;
      Unused = Sym;
    }
  UnusedIsNear = Unused;
  IsOfModule = What == Sought::Function || (Unused && isOutside(*Unused));
  // A name that recurs is no slip of the pen, and may have been another's.
  if (Unused || (Uses.size() < 2 && !isOfGroup() && What != Sought::Label))
    return;
  auto Others = to_vector(make_filter_range(Candidates, [&](const Symbol *Sym) {
    return IsUnused(Sym) && !isOutside(*Sym);
  }));
  if (Others.size() == 1 && wouldFit(*Others.front()))
    Unused = Others.front();
}

std::string Inquiry::suggestName() const {
  std::vector<std::string> Owned;
  for (const Symbol *Sym : Candidates)
    if (std::string Other = getNearestName(*Sym);
        !Sym->IsRange || S.Symbols.lookup(Other))
      Owned.push_back(Other);
  SmallVector<StringRef, 0> Names(Owned.begin(), Owned.end());
  if (What != Sought::Label && S.inBody() && !Uses.empty())
    for (const SpecialRegisterInfo &Info : getSpecialRegisters())
      Names.push_back(Info.Name);

  constexpr unsigned MaxTries = 4;
  // However short the name, a lost or needless sigil is the likeliest slip.
  const StringRef *Twin = find_if(Names, [&](StringRef Other) {
    return Other != Name && Other.ltrim("%$") == Name.ltrim("%$");
  });
  StringRef Nearest = Twin != Names.end() ? *Twin : suggest(Name, Names);
  StringRef Next = Nearest;
  for (unsigned Try = 0; !Next.empty() && Try != MaxTries; ++Try) {
    if (S.Probe->mayMend(FixIt{rangeOf(Name), Next.str()}))
      return Next.str();
    erase(Names, Next);
    Next = suggest(Name, Names);
  }
  return Nearest.str();
}

bool UndeclaredNames::isExcused(StringRef Name) {
  StringRef Stem = SplitName(Name).getStem();
  for (Doubts &D : ByLifetime)
    if (D.Excused.contains(Name) || D.Excused.contains(Stem))
      return true;
  // Registers are not declared at module scope.
  Doubts &D = get(get(Lifetime::Function).HasLostName || Name.starts_with("%")
                      ? Lifetime::Function
                      : Lifetime::Module);
  if (!std::exchange(D.HasLostName, false))
    return false;
  D.Excused.insert(Stem);
  return true;
}

/// A declaration of \p Name that is not visible at \p Use, or null.
static const Outline::Entry *findElsewhere(SemaContext &S, Sought What,
                                           StringRef Name, const char *Use) {
  const Outline &Whole = S.GetOutline();
  if (S.inBody()) {
    if (const Outline::Entry *Found = Whole.findInFunction(Name, Use))
      return Found;
    const Outline::Entry *Range =
        Whole.findInFunction(SplitName(Name).getStem(), Use);
    if (Range && Range->IsRange && SplitName(Name).isNumbered())
      return Range;
  }
  return What == Sought::Label ? nullptr : Whole.findAtModuleScope(Name);
}

static void explainElsewhere(Diagnostic &D, Sought What, StringRef Name,
                             const Outline::Entry &Found) {
  bool IsLater = Found.Name.begin() > D.Range.Start.getPointer();
  StringRef Problem = " is not visible outside its block";
  if (What == Sought::Label) {
    if (Found.Kind != SymbolKind::Label)
      Problem = " is not a label";
  } else if (IsLater) {
    D.setKind(diag::UseBeforeDeclaration);
    Problem = " is used before its declaration";
  } else if (!Found.Body) {
    Problem = " cannot be used in its own declaration";
  }
  D.Message = quote(Name) + Problem.str();
  D.Notes.push_back({rangeOf(Found.Name), quote(Name) + " is declared here"});
}

static void explainShortRange(Diagnostic &D, const Symbol &Range,
                              const DenseSet<uint64_t> &Numbers) {
  D.Message += "; the range declares " + quote((Range.Name + "0").str()) +
               " to " + quote((Range.Name + Twine(Range.RangeSize - 1)).str());
  D.Notes.push_back({rangeOf(Range.Name), "the range is declared here"});

  // If the names go on without a gap, the range is what fell behind.
  uint64_t Size = uint64_t(Range.RangeSize) + Numbers.size();
  const auto *Var = dyn_cast<Variable>(&Range);
  if (Var && Size < UINT32_MAX &&
      all_of(Numbers, [&](uint64_t Number) { return Number < Size; }))
    D.FixIts.push_back({{rangeOf(Range.Name).End, Var->Range.End},
                        ("<" + Twine(Size) + ">").str()});
}

static void noteUnused(Diagnostic &D, const Symbol &Unused) {
  D.Notes.push_back({rangeOf(Unused.Name),
                     quote(Unused.Name) + " is declared here, and never used"});
}

static void explainMisspelling(Diagnostic &D, StringRef Name,
                               const Inquiry &Facts) {
  const Symbol *Near = Facts.UnusedIsNear ? Facts.Unused : nullptr;
  bool IsRange = Near && Near->IsRange;
  // The name of another module's function is not ours to change.
  const auto *F = dyn_cast_or_null<Function>(Near);
  if (Near && !(F && F->Link == Linkage::Extern) &&
      (Facts.Uses.size() > 1 || (IsRange && Facts.isOfGroup()))) {
    D.Message += "; is the declaration of " + quote(Near->Name) + " misspelt?";
    if (!IsRange || SplitName(Name).isNumbered())
      D.FixIts.push_back({rangeOf(Near->Name),
                          (IsRange ? SplitName(Name).getStem() : Name).str()});
    return noteUnused(D, *Near);
  }
  std::string Nearest =
      Near && !IsRange ? Near->Name.str() : Facts.suggestName();
  if (Facts.Unused &&
      (Nearest.empty() || SplitName(Nearest).names(*Facts.Unused)))
    noteUnused(D, *Facts.Unused);
  if (Nearest.empty())
    return;
  D.Message += "; did you mean " + quote(Nearest) + "?";
  if (!Facts.isOfGroup())
    for (StringRef Use : Facts.Uses)
      D.FixIts.push_back({rangeOf(Use), Nearest});
}

void UndeclaredNames::report(Sought What, StringRef Name, StringRef Written) {
  // A branch to a special register is no matter of declarations.
  bool IsPredefined = findSpecialRegister(Name);
  if (S.Diags.reachedErrorLimit() || (!IsPredefined && isExcused(Name)))
    return;
  const Outline::Entry *Found = findElsewhere(S, What, Name, Written.begin());
  if (Found && Found->Body && S.Probe->blameBraces())
    return;

  static constexpr std::pair<diag::Kind, StringLiteral> Wordings[] = {
      {diag::UndeclaredName, "name"},
      {diag::UndeclaredFunction, "function"},
      {diag::UndeclaredLabel, "label"}};
  auto [Kind, Noun] = Wordings[unsigned(What)];
  Diagnostic D;
  D.setKind(Kind);
  D.Range = rangeOf(Written);
  D.Message = ("undeclared " + Noun + " " + quote(Name)).str();
  if (Name != Written) {
    if (Found)
      explainElsewhere(D, What, Name, *Found);
    return S.Diags.report(std::move(D));
  }

  Inquiry Facts(S, What, Written);
  SplitName Split(Name);
  StringRef Stem = Split.getStem();
  bool IsMember = Split.isNumbered() && What == Sought::Name;
  const Symbol *Range = S.Symbols.lookup((Stem + "0").str()).Sym;
  bool IsGroup = Facts.isOfGroup();
  if (IsMember && Range && Range->IsRange) {
    explainShortRange(D, *Range, Facts.Numbers);
  } else if (Found) {
    explainElsewhere(D, What, Name, *Found);
    if (Facts.UnusedIsNear)
      noteUnused(D, *Facts.Unused);
  } else {
    explainMisspelling(D, Name, Facts);
  }
  if (IsGroup && D.FixIts.empty()) {
    StringRef Next =
        *find_if(Facts.StemUses, [&](StringRef Use) { return Use != Name; });
    size_t More = Facts.Numbers.size() - 2;
    D.Notes.push_back(
        {rangeOf(Next),
         quote(Next) + " is not declared either" +
             (More ? ", nor " + std::to_string(More) + " more with this stem"
                   : "")});
  }
  S.Diags.report(std::move(D));
  bool IsOfModule = Facts.IsOfModule || !S.inBody() || (Found && !Found->Body);
  excuse(IsGroup ? Stem : Name,
         IsOfModule ? Lifetime::Module : Lifetime::Function);
}
