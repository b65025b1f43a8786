//===- Rename.cpp - Changing a name ---------------------------------------===//
//
// Uses point at symbols, so only those and the debug data change, once it is
// clear that every name will still mean what it did. A member of a range has no
// symbol of its own, so it gets one, and its uses are pointed there.
//
//===----------------------------------------------------------------------===//

#include "Parser/TokenReader.h"
#include "Transaction.h"
#include "ptx/GPULimits.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCContext.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace ptx {
namespace {

class Renamer {
public:
  Renamer(Module::State &M, StringRef Text)
      : M(M), Uses(M.getUses()), T(M), Name(T.addSource(Text)) {}

  /// Of all of \p Sym, or of one member.
  void rename(const Symbol *Sym, std::optional<uint32_t> Member);
  void renameSectionLabel(const Statement &Label);

  Module::State &M;
  UseIndex &Uses;
  Transaction T;

private:
  bool checkSpelling(bool IsStem);
  bool checkFree(const Entity &E, const Symbol &New,
                 std::optional<uint32_t> Member);
  bool checkFreeInDebugData(const Symbol &New);
  bool findDebugNames(const Entity &E, const Symbol &Old,
                      SmallVectorImpl<StringRef> &Found);
  void renameWhole(Entity &E);
  void renameMember(Entity &E, uint32_t Member);
  void repoint(const Statement &User, SymbolRef Old, const Symbol &New);

  StringRef Name;
};

} // namespace

bool Renamer::checkSpelling(bool IsStem) {
  TokenReader Reader(Name, Lexer(Name), T.Diags);
  if (!Reader.Lex.is(Token::Identifier) || !Reader.Lex.isWord(Name))
    return T.refuse(rangeOf(Name), quote(Name) + " is not a name");
  if (IsStem && isDigit(Name.back()))
    return T.refuse(rangeOf(Name), "the stem of a range cannot end in a digit");
  StringRef Read;
  return Reader.parseName(Read, "a name") || T.failed();
}

bool Renamer::checkFreeInDebugData(const Symbol &New) {
  // A name there can be that of any block, so a second one would be ambiguous.
  SmallVector<StringRef, 1> Used = M.getDebug().findUsedNames(New);
  return !Used.empty() &&
         T.refuse(rangeOf(Name),
                  quote(Used.front()) + " is already a name in debug data")
             .note((*M.Debug->getName(Used.front()).Users.begin())->getRange(),
                   "it is named here");
}

bool Renamer::checkFree(const Entity &E, const Symbol &New,
                        std::optional<uint32_t> Member) {
  SmallVector<Entity::Declarer, 2> Declarers = E.getDeclarers();
  if (!E.Scope) {
    const auto *C = cast<Callable>(getDeclaredSymbol(*Declarers.front().Where));
    for (const Variable &Other : concat<const Variable>(C->Results, C->Inputs))
      if (Other.Name == Name)
        return T.reportClash(New, Other);
    return false;
  }
  if (T.checkNewName(*E.Scope, New) || T.checkNotImplicit(*E.Scope, New))
    return true;

  std::vector<const Statement *> Places = Uses.getUsers(E, Member);
  for (Entity::Declarer D : Declarers)
    if (D.Where != E.Scope)
      Places.push_back(D.Where);
  SmallPtrSet<const Block *, 8> Seen{E.Scope};
  for (const Statement *S : Places)
    for (const Block *B = S->getParent(); Seen.insert(B).second;
         B = B->getParent())
      if (const Symbol *Other = M.Names.findOverlap(*B, New))
        return T.reportClash(New, *Other);

  if (New.isRegister())
    return false;
  if (!New.IsRange && !M.getDebug().getName(Name).Providers.empty())
    return T.refuse(rangeOf(Name), quote(Name) + " is a label of a section");
  return checkFreeInDebugData(New);
}

/// The names in debug data that mean \p Old, which is \p E or a member of it.
/// They mean a section's label, or else a name of the module, or else one of a
/// function.
bool Renamer::findDebugNames(const Entity &E, const Symbol &Old,
                             SmallVectorImpl<StringRef> &Found) {
  if (Old.isRegister() || !E.Scope)
    return false;
  for (StringRef Used : M.getDebug().findUsedNames(Old)) {
    const DebugIndex::Relation &R = M.Debug->getName(Used);
    SmallVector<Entity *, 2> Rivals = Uses.findAddressable(Used);
    erase_if(Rivals,
             [&](Entity *Other) { return Other == &E || !Other->Scope; });
    if (!R.Providers.empty() || any_of(Rivals, [&](const Entity *Other) {
          return Other->Scope == &M.TopLevel;
        }))
      continue;
    if (!Rivals.empty() && E.Scope != &M.TopLevel)
      return T.refuse((*R.Users.begin())->getRange(),
                      "several blocks declare " + quote(Used) +
                          ", so it is not clear which this names");
    Found.push_back(Used);
  }
  return false;
}

void Renamer::renameWhole(Entity &E) {
  SmallVector<Entity::Declarer, 2> Declarers = E.getDeclarers();
  const Symbol Old = *Declarers.front().Sym;
  Symbol New = Old;
  New.Name = Name;
  SmallVector<StringRef, 1> InDebugData;
  if (Name == Old.Name || checkSpelling(Old.IsRange) || checkFree(E, New, {}) ||
      findDebugNames(E, Old, InDebugData))
    return;
  if (isSystemCall(Old.Name) && all_of(Declarers, needsBody)) {
    T.refuse(rangeOf(Old.Name),
             quote(Old.Name) + " needs no body only because of its name");
    return;
  }

  for (Entity::Declarer D : Declarers)
    M.Names.remove(*D.Sym, *D.Where);
  Uses.rename(E, Name);
  for (Entity::Declarer D : Declarers) {
    M.Names.add(*D.Sym, *D.Where);
    if (isa<Function>(D.Sym))
      M.noteBody(*D.Where);
    if (M.Unused)
      M.Unused->add(*D.Where);
  }
  for (StringRef Used : InDebugData)
    M.Debug->rename(Used, StringSaver(M.Texts).save(
                              Name + Used.drop_front(Old.Name.size())));
}

void Renamer::repoint(const Statement &User, SymbolRef Old, const Symbol &New) {
  auto IsOld = [&](SymbolRef Ref) {
    return Ref.Index == Old.Index && Uses.find(*Ref.Sym) == Uses.find(*Old.Sym);
  };
  MCContext &Ctx = M.As.getContext();
  if (const auto *Inst = dyn_cast<Instruction>(&User)) {
    RegisterTable &Table =
        ModuleBuilder::getRegisters(*Inst->getEnclosingFunction());
    ModuleBuilder::mapLeaves(*Inst, Ctx, [&](MCOperand Op) {
      if (Op.isReg() && IsOld(Table.getSymbol(Op.getReg())))
        Op.setReg(Table.getRegister({&New, 0}));
      else if (Op.isExpr() && IsOld(SymbolExpr::getSymbol(Op)))
        Op.setExpr(new (Ctx) SymbolExpr({&New, 0}));
      return Op;
    });
  } else {
    const Initializer &Init = cast<Variable>(getDeclaredSymbol(User))->Init;
    SmallVector<uint8_t> Bytes;
    Init.forEach([&](InitializerItem Item) {
      if (Item.Kind == InitializerItem::Address && IsOld(Item.Target))
        Item.Target = {&New, 0};
      Initializer::append(Bytes, Item);
    });
    T.assign(Init, Initializer(ArrayRef(Bytes).copy(M.Arena)));
  }
  Uses.addUses(User);
}

void Renamer::renameMember(Entity &E, uint32_t Member) {
  SmallVector<Entity::Declarer, 2> Declarers = E.getDeclarers();
  auto [Range, Where] = Declarers.front();
  std::string OldName = getName({Range, Member});
  if (Member >= Range->RangeSize || Declarers.size() != 1 ||
      Range != getDeclaredSymbol(*Where)) {
    T.refuse(Where->getRange(), quote(OldName) + " cannot leave this range");
    return;
  }
  Variable Old = *cast<Variable>(Range);
  Old.Name = OldName;
  Old.IsRange = false;
  Old.RangeSize = Old.FirstRegister = 0;
  Variable New = Old;
  New.Name = Name;
  SmallVector<StringRef, 1> InDebugData;
  if (Name == OldName || checkSpelling(/*IsStem=*/false) ||
      checkFree(E, New, Member) || findDebugNames(E, Old, InDebugData))
    return;

  // No rule on a declaration depends on its being a range, so it is not parsed.
  auto &Single = *new (M.Arena.Allocate<Variable>()) Variable(New);
  Single.Range = rangeOf(Name);
  if (const FunctionDefinition *F = Where->getEnclosingFunction();
      F && Single.isRegister())
    ModuleBuilder::getRegisters(*F).add(Single);
  const auto &Decl = *new (M.Arena.Allocate<Declaration>()) Declaration(Single);
  ModuleBuilder::setRange(Decl, Single.Range);
  Block Holder;
  ModuleBuilder::link(Decl, {&Holder, nullptr});
  T.link(Holder, InsertionPoint::after(*Where));

  for (const Statement *User : Uses.getUsers(E, Member))
    repoint(*User, {Range, Member}, Single);
  for (StringRef Used : InDebugData)
    M.Debug->rename(Used, Name);
}

void Renamer::rename(const Symbol *Sym, std::optional<uint32_t> Member) {
  if (!Sym || !Uses.getDeclaration(*Sym))
    T.refuse({}, "only a name that this module declares can be renamed");
  else if (Member && Sym->IsRange)
    renameMember(*Uses.find(*Sym), *Member);
  else
    renameWhole(*Uses.find(*Sym));
}

void Renamer::renameSectionLabel(const Statement &Label) {
  StringRef Old = getDirective<SectionLabel>(&Label)->Name;
  Symbol New;
  New.Name = Name;
  if (Name == Old || checkSpelling(/*IsStem=*/false) ||
      checkFreeInDebugData(New))
    return;
  if (!M.getDebug().getName(Name).Providers.empty() ||
      !Uses.findAddressable(Name).empty()) {
    T.Diags.report(diag::Redeclaration, rangeOf(Name),
                   quote(Name) + " is already in use");
    return;
  }
  M.Debug->rename(Old, Name);
  if (M.Unused)
    M.Unused->add(Label);
}

EditResult Module::rename(const Symbol &Sym, StringRef Name) {
  Renamer R(*S, Name);
  R.rename(&Sym, std::nullopt);
  return R.T.finish();
}

EditResult Module::rename(SymbolRef Ref, StringRef Name) {
  Renamer R(*S, Name);
  R.rename(Ref.Sym, Ref.Index);
  return R.T.finish();
}

EditResult Module::rename(const Statement &Item, StringRef Name) {
  Renamer R(*S, Name);
  if (!getDirective<SectionLabel>(&Item))
    R.rename(getDeclaredSymbol(Item), std::nullopt);
  else if (!R.T.checkOwned(Item))
    R.renameSectionLabel(Item);
  return R.T.finish();
}

} // namespace ptx
