//===- Commit.cpp - The checks at the end of an edit ----------------------===//
//
// Applies the rules that span a module to what an edit has added and erased, in
// time that depends on those and not on the module.
//
//===----------------------------------------------------------------------===//

#include "Transaction.h"
#include "ptx/Fragment.h"
#include "ptx/GPULimits.h"
#include "ptx/Streamer.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace ptx {
namespace {

/// Prints statements for the parser to check, and leads its errors back to the
/// statements that they are about.
class Reprint final : public DiagnosticConsumer {
public:
  explicit Reprint(Transaction &T)
      : Out(createPrintingStreamer(T.M.As.getContext(), OS)), T(T) {}

  /// What is printed from here on stands for \p Range.
  void mark(SMRange Range) { Marks.emplace_back(Text.size(), Range); }

  void handleDiagnostic(const Diagnostic &D) override {
    if (D.Level != Severity::Error)
      return;
    Diagnostic Moved = D;
    Moved.Range = findOriginal(D.Range);
    Moved.FixIts.clear();
    for (DiagnosticNote &Note : Moved.Notes)
      Note.Range = findOriginal(Note.Range);
    T.Diags.report(std::move(Moved));
  }

  std::string Text;
  raw_string_ostream OS{Text};
  std::unique_ptr<Streamer> Out;

private:
  SMRange findOriginal(SMRange Range) const {
    if (!Range.isValid())
      return {};
    size_t Offset = Range.Start.getPointer() - Text.data();
    auto Next = partition_point(
        Marks, [&](const auto &Mark) { return Mark.first <= Offset; });
    return Next == Marks.begin() ? SMRange() : Next[-1].second;
  }

  Transaction &T;
  std::vector<std::pair<size_t, SMRange>> Marks;
};

/// Notes the form that each instruction has.
class FormRecorder final : public TargetStreamer {
public:
  FormRecorder(MCStreamer &Out, std::vector<unsigned> &Opcodes)
      : TargetStreamer(Out), Opcodes(Opcodes) {}

  void emitInstruction(const MCInst &Inst) override {
    Opcodes.push_back(Inst.getOpcode());
  }

private:
  std::vector<unsigned> &Opcodes;
};

} // namespace

DiagnosticBuilder Transaction::reportUncompilable(diag::Kind Kind,
                                                  SMRange Range,
                                                  const Twine &Message) {
  return Diags.report(M.Options.GPU ? Severity::Error : Severity::Warning, Kind,
                      Range, Message);
}

void Transaction::bindLabels() {
  AwaitsLabels = false;
  for (const Statement *S : Awaiting) {
    if (S->isErased())
      continue;
    forEachUse(*S, [&](SymbolRef Ref) {
      if (Ref.Sym->Definition != &Unbound)
        return;
      StringRef Name = Ref.Sym->Name;
      const Symbol *Label = M.Names.findLabel(*S->getParent(), Name);
      const_cast<Symbol *>(Ref.Sym)->Definition = Label;
      if (!Label)
        Diags.report(diag::UndeclaredLabel,
                     M.Sources.locate(rangeOf(Name)) ? rangeOf(Name)
                                                     : S->getRange(),
                     "undeclared label " + quote(Name));
    });
    if (M.Uses)
      M.Uses->addUses(*S);
  }
}

/// The calls that named \p F while nothing declared it now mean it.
void Transaction::bindImplicitUses(const Function &F) {
  for (ImplicitUses::Use U : M.getImplicit().find(F)) {
    assign<const Symbol *>(U.Callee->Definition, &F);
    M.getUses().addUses(*U.User);
    recheckAll();
  }
}

/// Has the parser judge the declarations of one function, in their order.
bool Transaction::checkAgreement(ArrayRef<Entity::Declarer> Declarers) {
  Reprint Copy(*this);
  TargetStreamer &Out = *Copy.Out->getPTXStreamer();
  for (Entity::Declarer D : Declarers) {
    Copy.mark(rangeOf(D.Sym->Name));
    if (const auto *Definition = dyn_cast<FunctionDefinition>(D.Where)) {
      Out.emitFunctionStart(*cast<Function>(D.Sym), Definition->getRegisters());
      Out.emitFunctionEnd({});
    } else {
      Out.emitFunctionDeclaration(*cast<Function>(D.Sym));
    }
  }
  DiagnosticEngine Inner(Copy, M.Reporting);
  FragmentParser Parser(
      {M.Env, nullptr, nullptr, nullptr, /*HasMoreText=*/true}, Inner,
      M.Options);
  bool Failed = Parser.parse(Copy.Text);
  return Parser.finish() || Failed;
}

static bool isDefinition(Entity::Declarer D) {
  if (const auto *F = dyn_cast<Function>(D.Sym))
    return F->HasBody;
  const auto *Var = dyn_cast<Variable>(D.Sym);
  return !Var || Var->Link != Linkage::Extern;
}

/// The `.alias` that stands for the body of \p E, or null.
static const Statement *findAlias(const UseIndex &Uses, const Entity &E) {
  for (const Statement *User : Uses.getUsers(E))
    if (const auto *Alias = getDirective<AliasDirective>(User))
      if (Uses.find(*Alias->Alias) == &E)
        return User;
  return nullptr;
}

/// \p HasLost if a declaration of \p E was erased.
void Transaction::checkEntity(Entity &E, bool HasLost) {
  SmallVector<Entity::Declarer, 2> Live = E.getDeclarers();
  std::vector<const Statement *> Users;
  if (HasLost)
    Users = M.Uses->getUsers(E);
  if (Live.empty()) {
    const Symbol &Sym = *E.Declarers.back().Sym;
    if (!Users.empty())
      refuse(rangeOf(Sym.Name),
             quote(Sym.Name) + " cannot be erased, since it is still named")
          .note(Users.front()->getRange(), "it is named here");
    return;
  }

  const Entity::Declarer *Definition = find_if(Live, isDefinition);
  bool IsDefined = Definition != Live.end();
  const Symbol *Leader = IsDefined ? Definition->Sym : Live.front().Sym;
  if (const auto *F = dyn_cast<Function>(Leader)) {
    if (Live.size() > 1 && checkAgreement(Live))
      return;
    const Statement *Alias =
        Live.size() > 1 || !IsDefined ? findAlias(*M.Uses, E) : nullptr;
    if (IsDefined && Alias)
      reportUncompilable(diag::InvalidAlias, rangeOf(F->Name),
                         quote(F->Name) +
                             " is an alias, so it cannot have a body")
          .note(Alias->getRange(), "the '.alias' is here");
    else if (!IsDefined && !Alias && F->Link != Linkage::Extern &&
             !isSystemCall(F->Name))
      reportUncompilable(diag::UndefinedFunction, rangeOf(F->Name),
                         quote(F->Name) + " has no body so far");
  }
  for (const Symbol *Sym : E.Symbols)
    assign(Sym->Definition, Sym == Leader ? nullptr : Leader);

  auto CountUses = [&](const Statement &User) {
    unsigned Count = 0;
    forEachUse(User,
               [&](SymbolRef Ref) { Count += M.Uses->find(*Ref.Sym) == &E; });
    return Count;
  };
  for (const Statement *User : Users) {
    unsigned NumUses = CountUses(*User);
    if (refresh(*User))
      return;
    // If the declaration has moved past it, or is a shorter range, a use may
    // now mean an outer name.
    if (CountUses(*User) != NumUses) {
      refuse(User->getRange(),
             "this statement would name another " + quote(Leader->Name));
      return;
    }
  }
}

/// The first .loc that is inlined at the position, if none comes before it.
static const Statement *findOrphan(const DebugIndex::Relation &Position) {
  if (Position.Users.empty())
    return nullptr;
  const Statement *First = *Position.Users.begin();
  return !Position.Providers.empty() &&
                 precedes(*Position.Providers.begin(), First)
             ? nullptr
             : First;
}

void Transaction::checkAdded(const Statement &S) {
  if (const auto *File = getDirective<FileDirective>(&S)) {
    for (const Statement *Other : M.getDebug().getFile(File->Index).Providers)
      if (Other != &S)
        Diags
            .report(diag::DuplicateFile, S.getRange(),
                    "file " + Twine(File->Index) + " is already declared")
            .note(Other->getRange(), "the other '.file' is here");
    return;
  }
  const auto *Loc = getDirective<LocDirective>(&S);
  if (!Loc)
    return;
  DebugIndex &Debug = M.getDebug();
  if (Debug.getFile(Loc->Position.File).Providers.empty())
    Diags.report(Severity::Warning, diag::UndeclaredFile, S.getRange(),
                 "no '.file' has the index " + Twine(Loc->Position.File));
  if (Loc->FunctionName.empty())
    return;
  if (findOrphan(Debug.getPosition(Loc->InlinedAt)) == &S)
    Diags.report(diag::UnknownInlinedPosition, S.getRange(),
                 "no earlier '.loc' has the position after 'inlined_at'");
  if (Debug.getName(Loc->FunctionName).Providers.empty())
    reportUncompilable(diag::UndefinedFunctionName, rangeOf(Loc->FunctionName),
                       "no '.section' defines " + quote(Loc->FunctionName));
}

void Transaction::checkErased(const Statement &S) {
  auto FindUser = [](const DebugIndex::Relation &R) {
    return R.Providers.empty() && !R.Users.empty() ? *R.Users.begin() : nullptr;
  };
  const Statement *User = nullptr;
  if (const auto *File = getDirective<FileDirective>(&S)) {
    User = FindUser(M.getDebug().getFile(File->Index));
  } else if (const auto *Loc = getDirective<LocDirective>(&S)) {
    User = findOrphan(M.getDebug().getPosition(Loc->Position));
  } else if (const auto *Label = getDirective<SectionLabel>(&S)) {
    User = FindUser(M.getDebug().getName(Label->Name));
  } else if (const auto *Whole = dyn_cast<Section>(&S)) {
    User = FindUser(M.getDebug().getName(Whole->getName()));
    recheckAll();
  } else if (getDirective<TargetDirective>(&S) ||
             getDirective<DwarfSection>(&S)) {
    recheckAll();
  }
  if (User)
    refuse(S.getRange(), "this cannot be erased, since it is still named")
        .note(User->getRange(), "it is named here");
}

void Transaction::checkAll() {
  Reprint Copy(*this);
  for (const Statement &Item : M.TopLevel)
    emitStatement(Item, *Copy.Out->getPTXStreamer(),
                  [&](const Statement &S) { Copy.mark(S.getRange()); });
  Assembler As(MemoryBuffer::getMemBuffer(Copy.Text));
  Streamer Out(As.getContext());
  std::vector<unsigned> Opcodes;
  new FormRecorder(Out, Opcodes); // Out owns it.
  DiagnosticEngine Inner(Copy, M.Reporting);
  ParserOptions Options = M.Options;
  Options.RetainAll = false;
  if (As.run(Out, Inner, Options))
    return;

  assign(M.Env, As.getEnvironment());
  // One text can be different forms in different versions.
  auto Opcode = Opcodes.begin();
  M.TopLevel.walk<Instruction>([&](const Instruction &Inst) {
    if (Inst.getOpcode() != *Opcode++ && !failed())
      refresh(Inst);
  });
}

EditResult Transaction::finish() {
  if (!failed())
    bindLabels();
  for (const Statement *S : Added)
    if (const auto *F = dyn_cast_if_present<Function>(getDeclaredSymbol(*S));
        F && !failed() && !S->isErased())
      bindImplicitUses(*F);

  // For each entity whose declarations have changed, whether it has lost one.
  MapVector<Entity *, bool> Changed;
  if (M.Uses && !failed()) {
    for (const Statement *S : Erased)
      forEachDeclared(
          *S, [&](const Symbol &Sym) { Changed[M.Uses->find(Sym)] = true; });
    for (const Statement *S : Added)
      if (const Symbol *Sym = getDeclaredSymbol(*S))
        Changed.try_emplace(M.Uses->find(*Sym), false);
  }
  for (auto [E, HasLost] : Changed)
    if (!failed())
      checkEntity(*E, HasLost);
  for (const Statement *S : Added)
    if (!failed() && !S->isErased())
      checkAdded(*S);
  for (const Statement *S : Erased)
    if (!failed())
      checkErased(*S);
  if (ChecksAll && !failed())
    checkAll();

  Result.Succeeded = !failed();
  if (failed()) {
    for (unique_function<void()> &Step : reverse(Undo))
      Step();
    Result.Added.clear();
  } else if (M.Unused) {
    for (const Statement *S : Added)
      M.Unused->add(*S);
  }
  return std::move(Result);
}

} // namespace ptx
