//===- Matcher.cpp - From parsed operands to a form -----------------------===//
//
// Works out, and remembers, which forms each spelling of an opcode allows.
//
//===----------------------------------------------------------------------===//

#include "ptx/Matcher/Matcher.h"
#include "NearMiss.h"
#include "Precedent.h"
#include "Support/HashWord.h"
#include "llvm/ADT/CachedHashString.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Allocator.h"

using namespace llvm;
using namespace ptx;

RequirementObserver::~RequirementObserver() = default;

struct Matcher::State {
  /// The hurried errors of opcodes that are wrong whatever their operands, each
  /// with the start of the text that its range refers to.
  using KnownError = std::pair<Diagnostic, const char *>;

  BumpPtrAllocator Arena;
  DenseMap<CachedHashStringRef, const SpellingInfo *> Spellings;
  DenseMap<StringRef, KnownError> KnownErrors;
  /// For SameInFunction: by the name of the slot, its first filling.
  SmallDenseMap<StringRef, Spelling::Word, 2> Fillings;
  /// The environment for which Spellings holds.
  Environment Env;
};

Matcher::Matcher(const InstrSet &ISA, const Environment &Env,
                 DiagnosticEngine &Diags, MatcherOptions Options)
    : ISA(ISA), Env(Env), Diags(Diags), Options(Options),
      S(std::make_unique<State>()) {
  S->Env = Env;
}

Matcher::~Matcher() = default;

void Matcher::environmentChanged() {
  if (S->Env.Version == Env.Version && S->Env.Target == Env.Target &&
      equal(S->Env.Settings, Env.Settings))
    return;
  S->Env = Env;
  S->Spellings.clear();
  S->KnownErrors.clear();
  S->Arena.Reset();
}

void Matcher::startFunction() { S->Fillings.clear(); }

const SpellingInfo &Matcher::lookup(Opcode Pieces) {
  auto Find = [&](StringRef Text) -> const SpellingInfo & {
    unsigned Hash = hashWord(Text);
    auto It = S->Spellings.find(CachedHashStringRef(Text, Hash));
    if (LLVM_LIKELY(It != S->Spellings.end()))
      return *It->second;
    const SpellingInfo &Info = analyze(Pieces);
    if (!Info.Candidates.empty())
      S->Spellings[CachedHashStringRef(Text.copy(S->Arena), Hash)] = &Info;
    return Info;
  };
  if (LLVM_LIKELY(Pieces.size() == 1))
    return Find(Pieces.front());
  return Find(join(Pieces, " "));
}

SmallVector<OperandSpec, 8> ptx::getOperandSpecs(const InstrSet &ISA,
                                                 const Binding &B) {
  SmallVector<OperandSpec, 8> Specs;
  for (WrittenOperand W : getWrittenOperands(*B.Form, B.Present.value_or(0))) {
    const OperandInfo &Op = B.Form->Operands[W.Index];
    OperandSpec &Spec = Specs.emplace_back();
    Spec.Class = Op.Class;
    Spec.Join = W.Join;
    Spec.Index = W.Index;
    for (unsigned I = 0; I != MaxClassArgs; ++I)
      Spec.Args[I] = B.evaluate(ISA, Op.Args[I]).value_or(0);
  }
  return Specs;
}

SmallVector<ActiveGate, 4> ptx::getGates(const InstrSet &ISA,
                                         const Binding &B) {
  SmallVector<ActiveGate, 4> Gates;
  if (B.Form->Needs)
    Gates.push_back({&ISA.Requirements[B.Form->Needs], 0, nullptr});
  for (ModifierId Id : ArrayRef(B.Slots, B.Form->Slots.size()))
    if (RequirementId Needs = ISA.Modifiers[Id].Needs)
      Gates.push_back({&ISA.Requirements[Needs], Id, nullptr});
  for (const RuleInfo &Rule : B.Form->Rules)
    if ((Rule.Kind == RuleInfo::Needs || Rule.Kind == RuleInfo::Removed) &&
        B.evaluate(ISA, Rule.When).value_or(0))
      Gates.push_back({&ISA.Requirements[Rule.Requirement], 0, &Rule});
  return Gates;
}

/// Returns false if \p B breaks a rule whatever its operands are.
static bool collectOpenRules(const InstrSet &ISA, const Binding &B,
                             const MatcherOptions &Options,
                             SmallVectorImpl<const RuleInfo *> &Open) {
  bool IgnoreRequirements = Options.IgnoreRequirements;
  auto IsMet = [&](RequirementId R) {
    return IgnoreRequirements || ISA.Requirements[R].isMetBy(*B.Env);
  };
  if (!IsMet(B.Form->Needs) ||
      !all_of(ArrayRef(B.Slots, B.Form->Slots.size()),
              [&](ModifierId Id) { return IsMet(ISA.Modifiers[Id].Needs); }))
    return false;
  for (const RuleInfo &Rule : B.Form->Rules) {
    if (IgnoreRequirements &&
        (Rule.Kind == RuleInfo::Needs || Rule.Kind == RuleInfo::Removed))
      continue;
    if (Rule.OnlyWhenCompiling && !Options.UncompilableIsError)
      continue;
    std::optional<bool> Broken = B.breaks(ISA, Rule);
    if (Broken == true && Rule.isError())
      return false;
    if (Broken != false)
      Open.push_back(&Rule);
  }
  return true;
}

static Candidate makeCandidate(const InstrSet &ISA, const Binding &B,
                               ArrayRef<const RuleInfo *> OpenRules,
                               BumpPtrAllocator &Arena) {
  ArrayRef<ModifierId> Slots(B.Slots, B.Form->Slots.size());
  SmallVector<MCOperand, 16> SlotOperands(1);
  uint32_t AliasFlags = 0;
  for (auto [I, Id] : enumerate(Slots)) {
    ModifierId Meaning = ISA.Modifiers[Id].Meaning;
    SlotOperands.push_back(MCOperand::createImm(Meaning));
    AliasFlags |= uint32_t(Meaning != Id) << I;
  }
  Binding Plain = B;
  Plain.NamesOnlyRegisters = true;
  bool RulesAreOfNames = all_of(OpenRules, [&](const RuleInfo *Rule) {
    return Plain.breaks(ISA, *Rule) == false;
  });
  return {B.Form,
          B.Present.value_or(0),
          ArrayRef<OperandSpec>(getOperandSpecs(ISA, B)).copy(Arena),
          Slots.copy(Arena),
          OpenRules.copy(Arena),
          ArrayRef<MCOperand>(SlotOperands).copy(Arena),
          AliasFlags,
          RulesAreOfNames};
}

static void addParsers(const InstrSet &ISA, const Candidate &C,
                       SmallVectorImpl<uint16_t> &Parsers) {
  unsigned Position = 0;
  for (const OperandSpec &Spec : C.Operands) {
    if (continuesGroup(Spec.Join))
      continue;
    if (Position == Parsers.size())
      Parsers.push_back(0);
    Parsers[Position++] |= Spec.Join ? ISA.Groups[getGroup(Spec.Join)].Parser
                                     : ISA.Classes[Spec.Class].Parser;
  }
}

/// The first modifier that is not followed by one of the order class that it
/// should stand before, or null.
static const Spelling::Word *findMisplaced(const InstrSet &ISA,
                                           ArrayRef<Spelling::Word> Words) {
  for (const Spelling::Word &W : Words)
    if (uint8_t Before = ISA.Modifiers[W.Id].Before)
      if (&W == &Words.back() || ISA.Modifiers[(&W)[1].Id].Order != Before)
        return &W;
  return nullptr;
}

const SpellingInfo &Matcher::analyze(Opcode Pieces) {
  static constexpr SpellingInfo NoCandidates;
  if (S->KnownErrors.contains(getOpcodeText(Pieces)))
    return NoCandidates;
  Miss M(ISA, Env, Options, Pieces, nullptr);
  if (!M.Words.Mnemonic || M.Words.IsTooLong || is_contained(M.Ids, 0))
    return NoCandidates;

  SmallVector<Candidate, 4> Candidates;
  SmallVector<uint16_t, 8> Parsers;
  Binding B;
  B.Env = &Env;
  for (unsigned Opcode : M.Words.Mnemonic->Forms) {
    if (!B.bind(ISA, ISA.Forms[Opcode], M.Ids))
      continue;
    for (uint32_t Present : B.Form->Variants) {
      B.Present = Present;
      SmallVector<const RuleInfo *, 4> OpenRules;
      if (!collectOpenRules(ISA, B, Options, OpenRules))
        continue;
      Candidates.push_back(makeCandidate(ISA, B, OpenRules, S->Arena));
      addParsers(ISA, Candidates.back(), Parsers);
    }
  }
  if (Candidates.empty())
    return NoCandidates;
  return *new (S->Arena) SpellingInfo{
      ArrayRef<Candidate>(Candidates).copy(S->Arena),
      ArrayRef<uint16_t>(Parsers).copy(S->Arena), !M.Words.Ignored.empty(),
      !M.Words.Ignored.empty() || findMisplaced(ISA, M.Words.Modifiers)};
}

Binding ptx::getBinding(const Candidate &C, const Environment &Env) {
  Binding B;
  B.Form = C.Form;
  copy(C.Slots, B.Slots);
  B.Present = C.Present;
  B.Env = &Env;
  return B;
}

bool Matcher::finishMatch(const Candidate &C, const SpellingInfo &Info,
                          Opcode Pieces, const ParsedStatement &Statement) {
  if (!Info.Warns && !Options.Observer && hasPrecedent(C, Statement))
    return true;
  Binding B = getBinding(C, Env);
  PrecedentRecorder Recorder(Statement);
  B.Statement = &Recorder;

  SmallVector<const RuleInfo *, 2> Warnings;
  for (const RuleInfo *Rule : C.OpenRules) {
    if (B.breaks(ISA, *Rule) != true)
      continue;
    if (Rule->isError())
      return false;
    Warnings.push_back(Rule);
  }
  if (Warnings.empty())
    Recorder.addTo(C, S->Arena);
  B.Statement = &Statement;
  if (Options.Observer)
    for (const ActiveGate &G : getGates(ISA, B))
      Options.Observer->observe(*G.Needs, G.isRemoval(),
                                rangeOf(getOpcodeText(Pieces)));
  if (!Warnings.empty() || Info.Warns)
    warn(B, Warnings, Pieces, Statement);
  return true;
}

void Matcher::warn(const Binding &B, ArrayRef<const RuleInfo *> Rules,
                   Opcode Pieces, const ParsedStatement &Statement) {
  Miss M(ISA, Env, Options, Pieces, &Statement);
  for (const Spelling::Word &W : M.Words.Ignored)
    Diags
        .report(diag::IgnoredModifier, rangeOf(W.Text),
                quote(W.Text) + " means nothing to " + quote(M.Words.Name) +
                    " and is ignored")
        .fixIt(rangeOf(W.Text), "");

  if (const Spelling::Word *W = findMisplaced(ISA, M.Words.Modifiers)) {
    uint8_t Before = ISA.Modifiers[W->Id].Before;
    const Spelling::Word *Next =
        find_if(M.Words.Modifiers, [&](const Spelling::Word &Other) {
          return ISA.Modifiers[Other.Id].Order == Before;
        });
    if (Next != M.Words.Modifiers.end())
      Diags
          .report(diag::MisplacedModifier, rangeOf(W->Text),
                  quote(W->Text) + " should stand right before the " +
                      ISA.OrderNouns[Before])
          .fixIt(rangeOf(W->Text), "")
          .fixIt(rangeOf(Next->Text.take_front(0)), W->Text);
  }

  for (const RuleInfo *Rule : Rules) {
    Diagnostic D;
    if (Rule->Kind == RuleInfo::SameInFunction) {
      unsigned Slot = ISA.Exprs[Rule->Condition].A;
      Spelling::Word Now =
          M.Words.Modifiers[find(M.Ids, B.Slots[Slot]) - M.Ids.begin()];
      Spelling::Word First =
          S->Fillings.try_emplace(B.Form->Slots[Slot].Name, Now).first->second;
      if (First.Id == Now.Id)
        continue;
      D = makeError(diag::MixedInFunction, Now.Text,
                    "one function cannot use both " + quote(First.Text) +
                        " and " + quote(Now.Text));
      D.Notes.push_back({rangeOf(First.Text), "the first use is here"});
    } else {
      D = explainRule(M, B, *Rule);
    }
    if (!Rule->DiagnosticKind.empty())
      D.Kind = Rule->DiagnosticKind;
    if (Rule->Kind == RuleInfo::Warn || !Options.UncompilableIsError)
      D.Level = Severity::Warning;
    bool CanWait = Options.IfCompiled && Rule->Kind != RuleInfo::Warn &&
                   !Rule->EvenIfUnused;
    (CanWait ? *Options.IfCompiled : Diags).report(std::move(D));
  }
}

void Matcher::addTiedOperands(const FormInfo &Form, MCInst &Inst) {
  for (auto [I, Op] : enumerate(Form.Operands))
    if (Op.isTied())
      Inst.addOperand(Inst.getOperand(Form.getOperandIndex(I)));
}

/// Moves \p D, which has no range but its own, from one occurrence of an opcode
/// to another.
static Diagnostic relocate(Diagnostic D, const char *From, const char *To) {
  for (SMLoc *End : {&D.Range.Start, &D.Range.End})
    *End = SMLoc::getFromPointer(To + (End->getPointer() - From));
  return D;
}

void Matcher::diagnose(Opcode Pieces, const ParsedStatement *Statement,
                       bool Unreadable) {
  if (Unreadable)
    Statement = nullptr;
  // Bad input can have a million errors, and each must be quick.
  constexpr unsigned MaxKnownErrors = 4096, UnhurriedErrors = 1000;
  bool IsHurried = Diags.getNumErrors() >= UnhurriedErrors;
  StringRef Text = getOpcodeText(Pieces);
  ArrayRef<Candidate> Candidates;
  if (Statement)
    Candidates = lookup(Pieces).Candidates;
  bool IsReusable = IsHurried && Candidates.empty();
  if (IsReusable)
    if (auto It = S->KnownErrors.find(Text); It != S->KnownErrors.end())
      return Diags.report(
          relocate(It->second.first, It->second.second, Text.begin()));

  Miss M(ISA, Env, Options, Pieces, IsReusable ? nullptr : Statement);
  M.IsHurried = IsHurried;
  M.Candidates = Candidates;
  Diagnostic D = explainStatement(M);
  if (Unreadable)
    D.FixIts.clear();
  if (IsReusable && S->KnownErrors.size() < MaxKnownErrors)
    S->KnownErrors[Text] = {D, Text.begin()};
  Diags.report(std::move(D));
}
