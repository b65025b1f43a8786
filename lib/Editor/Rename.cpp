//===- Rename.cpp - Giving a declaration another name ---------------------===//
//
// The rules of scopes are not restated here. The renamed text is parsed, and
// must have no new error and the same meaning for each name.
//
//===----------------------------------------------------------------------===//

#include "ptx/Editor/Rename.h"
#include "ptx/Lexer.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace ptx::editor {

static Error refuse(const Twine &Reason) { return createStringError(Reason); }

static std::string getLine(const Index &Source, const char *Position) {
  StringRef Text = Source.getText();
  return "line " +
         std::to_string(1 +
                        Text.take_front(Position - Text.begin()).count('\n'));
}

/// The parser gives up after some errors, and later names are then unknown.
static Error checkAllIsRead(const Index &Source) {
  Lexer Lex(Source.getText().rtrim('\0'));
  if (!Source.getStatements().empty())
    Lex.lexAt(Source.getStatements().back().Text.end());
  if (Lex.is(Token::Eof))
    return Error::success();
  return refuse("an error keeps the text from being read past " +
                getLine(Source, Lex.tok().Begin));
}

Expected<const Occurrence *> prepareRename(const Index &Source,
                                           const char *Position) {
  const Occurrence *Name = Source.findOccurrence(Position);
  if (!Name)
    return refuse("there is no declared name here");
  const Symbol &Sym = Source.getEntity(*Name->Sym);
  if (isa<SpecialRegister>(Sym))
    return refuse(quote(Sym.Name) + " is a special register");
  auto RefuseSplit = [&](StringRef Member, const Twine &Range,
                         const char *Where, StringRef Advice) {
    return refuse("renaming " + quote(Member) + " would split the range " +
                  quote(Range.str()) + " on " + getLine(Source, Where) +
                  Advice);
  };
  if (Sym.IsRange && !Name->IsDeclaration)
    return RefuseSplit(Name->getText(),
                       Sym.Name + "<" + Twine(Sym.RangeSize) + ">",
                       Sym.Name.begin(), "; rename all of it there");

  bool IsDeclared = false;
  for (const Occurrence *O : Source.findReferences(*Name)) {
    IsDeclared |= O->IsDeclaration;
    if (!Sym.IsRange && O->getText() != Sym.Name)
      return RefuseSplit(Sym.Name, O->getText(), O->Begin, "");
  }
  if (!IsDeclared)
    return refuse(quote(Name->getText()) + " is not declared");
  if (Error E = checkAllIsRead(Source))
    return E;
  return Name;
}

static Error checkNoNewError(const Index &Old, const Index &New) {
  StringMap<unsigned> Known;
  for (const Diagnostic &D : Old.getDiagnostics())
    Known[D.Kind] += D.Level == Severity::Error;
  for (const Diagnostic &D : New.getDiagnostics())
    if (D.Level == Severity::Error && !Known[D.Kind]--)
      return refuse("the new name would be an error" +
                    (D.Range.isValid()
                         ? " on " + getLine(New, D.Range.Start.getPointer())
                         : "") +
                    ": " + D.Message);
  // An index keeps only so many.
  if (New.getNumErrors() > Old.getNumErrors())
    return refuse("the new name would be an error");
  return Error::success();
}

/// \p New is \p Old with each of \p Edits made \p Growth bytes longer.
static Error checkSameMeanings(const Index &Old, const Index &New,
                               ArrayRef<StringRef> Edits, ptrdiff_t Growth) {
  // What each thing has become is known from its declaration.
  std::vector<std::pair<const Occurrence *, const Occurrence *>> Pairs;
  DenseMap<const Symbol *, const Symbol *> Became, CameFrom;
  ArrayRef<Occurrence> Rest = New.getOccurrences();
  ptrdiff_t Shift = 0;
  for (const Occurrence &O : Old.getOccurrences()) {
    for (; !Edits.empty() && Edits.front().begin() < O.Begin;
         Edits = Edits.drop_front())
      Shift += Growth;
    const char *Moved =
        New.getText().begin() + (O.Begin - Old.getText().begin() + Shift);
    Rest =
        Rest.drop_while([&](const Occurrence &N) { return N.Begin < Moved; });
    const Occurrence *Now = nullptr;
    if (!Rest.empty() && Rest.front().Begin == Moved)
      Now = &Rest.consume_front();
    if (!O.Sym)
      continue;
    Pairs.emplace_back(&O, Now && Now->Sym ? Now : nullptr);
    if (!O.IsDeclaration || !Pairs.back().second)
      continue;
    const Symbol *Was = &Old.getEntity(*O.Sym), *Is = &New.getEntity(*Now->Sym);
    Became.try_emplace(Was, Is);
    // To declare a function or an .extern variable again is no error.
    if (const Symbol *Other = CameFrom.try_emplace(Is, Was).first->second;
        Other != Was)
      return refuse("the declarations on " + getLine(Old, Other->Name.begin()) +
                    " and " + getLine(Old, O.Begin) + " would both be of " +
                    quote(Is->Name));
  }

  for (auto [Was, Now] : Pairs) {
    const Symbol *Meant = Became.lookup(&Old.getEntity(*Was->Sym));
    const Symbol *Means = Now ? &New.getEntity(*Now->Sym) : nullptr;
    // What has no declaration must not gain one, unless that mends an error.
    if (Meant ? Meant == Means && Was->Member == Now->Member
              : !Means || !isa<SpecialRegister>(Was->Sym) ||
                    isa<SpecialRegister>(Means))
      continue;
    std::string Place = " on " + getLine(Old, Was->Begin);
    if (!Means)
      return refuse(quote(Was->getText()) + Place +
                    " would no longer be declared");
    return refuse(quote(Now->getText()) + Place +
                  " would mean the declaration on " +
                  getLine(New, Means->Name.begin()));
  }
  return Error::success();
}

Expected<std::vector<StringRef>>
rename(const Index &Source, const char *Position, StringRef NewName) {
  Expected<const Occurrence *> Name = prepareRename(Source, Position);
  if (!Name)
    return Name.takeError();
  std::string Terminated = NewName.str();
  if (Lexer Lex(Terminated);
      !Lex.is(Token::Identifier) || Lex.tok().text() != NewName)
    return refuse(quote(NewName) + " is not a name in PTX");

  // Of a range's member, only the stem is replaced.
  size_t OldSize = (*Name)->getText().size();
  std::vector<StringRef> Edits;
  std::string Renamed;
  const char *Copied = Source.getText().begin();
  for (const Occurrence *O : Source.findReferences(**Name)) {
    Edits.push_back(O->getText().take_front(OldSize));
    Renamed.append(Copied, O->Begin).append(NewName);
    Copied = Edits.back().end();
  }
  Renamed.append(Copied, Source.getText().end());

  Index Result(Renamed, Source.isPermissive());
  if (Error E = checkNoNewError(Source, Result))
    return E;
  if (Error E =
          checkSameMeanings(Source, Result, Edits,
                            ptrdiff_t(NewName.size()) - ptrdiff_t(OldSize)))
    return E;
  return Edits;
}

} // namespace ptx::editor
