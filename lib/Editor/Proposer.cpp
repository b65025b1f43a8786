//===- Proposer.cpp - Collecting proposals --------------------------------===//
//
// A function can have 100,000 names and a range billions, so the list is cut.
//
//===----------------------------------------------------------------------===//

#include "Proposer.h"
#include "Declarations.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ptx::editor {

static StringRef dropSign(StringRef Text) {
  return Text.drop_front(Text.starts_with("%") || Text.starts_with("$") ||
                         Text.starts_with("."));
}

bool Proposer::matches(StringRef Text) const {
  return Text.starts_with_insensitive(At.Typed) ||
         dropSign(Text).starts_with_insensitive(At.Typed);
}

void Proposer::add(StringRef Text, Proposal::ProposalKind Kind,
                   StringRef Detail) {
  if (matches(Text))
    Result.Proposals.push_back({Text.str(), Kind, Detail.str()});
}

ArrayRef<StringLiteral> getSelectors(const Symbol &Sym) {
  static constexpr StringLiteral All[] = {".x", ".y", ".z", ".w"};
  if (!Sym.isAnyRegister())
    return {};
  // The fourth element of a special register is always 0.
  return ArrayRef(All)
      .take_front(Sym.VectorLength)
      .take_front(Sym.isRegister() ? 4 : 3);
}

static Proposal::ProposalKind getKind(const Symbol &Sym) {
  if (isa<Variable>(Sym))
    return Proposal::Variable;
  return isa<Function>(Sym) ? Proposal::Function : Proposal::Label;
}

void Proposer::addMembers(VisibleNames &Names, const Symbol &Range,
                          size_t Limit) {
  // The numbers that start with the typed digits: 12, 120 to 129, and so on.
  SplitName Typed(At.Typed);
  bool HasDigits = Typed.isNumbered();
  uint64_t First = HasDigits ? Typed.getNumber() : 0;
  uint64_t Count = HasDigits ? 1 : Range.RangeSize;
  for (; First < Range.RangeSize; First *= 10, Count *= 10) {
    for (uint64_t N = First; N < First + Count && N < Range.RangeSize; ++N) {
      std::string Name = (Range.Name + Twine(N)).str();
      if (!matches(Name))
        return;
      if (!Limit--) {
        Result.IsCut = true;
        return;
      }
      if (Names.lookup(Name).Sym == &Range)
        add(Name, getKind(Range), getShortType(Range));
    }
    if (!First)
      return;
  }
}

void Proposer::addNames(VisibleNames &Names,
                        function_ref<bool(const Symbol &, StringRef)> Accept) {
  constexpr size_t MaxNames = 200, MaxMembers = 128, MinMembers = 8;
  SmallVector<const Symbol *, 0> Accepted;
  StringRef Stem = SplitName(At.Typed).getStem();
  for (const Symbol *Sym : Names.getSymbols()) {
    bool CanMatch =
        Sym->IsRange ? Sym->Name.contains_insensitive(Stem)
                     : matches(Sym->Name) && Names.lookup(Sym->Name).Sym == Sym;
    if (!CanMatch || Sym->IsInvalid ||
        (!Accept(*Sym, "") && (getSelectors(*Sym).empty() ||
                               !Accept(*Sym, getSelectors(*Sym).front()))))
      continue;
    if (Accepted.size() == MaxNames) {
      Result.IsCut = true;
      break;
    }
    Accepted.push_back(Sym);
  }

  size_t NumRanges =
      count_if(Accepted, [](const Symbol *Sym) { return Sym->IsRange; });
  for (const Symbol *Sym : Accepted) {
    if (Sym->IsRange)
      addMembers(Names, *Sym, std::max(MaxMembers / NumRanges, MinMembers));
    else if (getSelectors(*Sym).empty() || Accept(*Sym, ""))
      add(Sym->Name, getKind(*Sym), getShortType(*Sym));
    else
      for (StringRef Selector : getSelectors(*Sym))
        add((Sym->Name + Selector).str(), getKind(*Sym),
            getSpelling(Sym->ElementType));
  }
}

} // namespace ptx::editor
