//===- UndefinedValues.cpp - Values that nothing wrote --------------------===//
//
// A value is undefined if no write reaches it on any path, or if it is computed
// from one that is. Compilers copy and store such values as padding, so only a
// use that decides something is reported.
//
//===----------------------------------------------------------------------===//

#include "Check.h"
#include "ptx/Analysis/Solver.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::lint;

namespace {
struct Fact {
  /// Each is less sure than the one before.
  enum LevelKind : uint8_t { Unseen, Computed, Copied, Defined };
  LevelKind Level = Unseen;
  /// The register that is not written, and the first step to read it.
  const Definition *Origin = nullptr;
  const Step *FirstUse = nullptr;

  bool isUndefined() const { return Level == Computed || Level == Copied; }
};

class UndefinedValues {
public:
  explicit UndefinedValues(CheckContext &C)
      : C(C), Defs(C.getDefinitions()), Facts(Defs.all().size()) {}
  void run();

private:
  Fact compute(const Definition &Def) const;
  Fact computeWrite(const Definition &Def) const;
  void checkUse(const Step &S, const Definition *Def, StringRef Role,
                bool MayBeCopied = false);
  void checkStep(const Step &S);

  CheckContext &C;
  const Definitions &Defs;
  std::vector<Fact> Facts;
  DenseSet<const Definition *> Reported;
};
} // namespace

static bool isUndefinedAtStart(const Definition &Def) {
  if (Def.Kind == Definition::Written)
    return !Def.Register && Def.By->Does->clobbersCarry();
  return Def.Kind == Definition::Initial &&
         (!Def.Register ||
          Def.Register.Sym->Role != Symbol::ParamRole::FunctionInput);
}

/// Whether the result can be defined although one of its inputs is not.
static bool canIgnoreInput(const Behavior &Does) {
  if (!Does.Accesses.empty() || Does.Together || Does.Flow.isCall() ||
      Does.Other)
    return true;
  return Does.Computes &&
         is_contained(
             {ValueOperation::Pack, ValueOperation::Select,
              ValueOperation::SelectBySign, ValueOperation::InsertBits,
              ValueOperation::PermuteBytes, ValueOperation::PermuteBytesByMode,
              ValueOperation::FunnelShiftLeft, ValueOperation::FunnelShiftRight,
              ValueOperation::TruthTable},
             Does.Computes->Operation);
}

/// These can drop an undefined part, as when a field is put into a new word.
static bool movesBits(const Behavior &Does) {
  return Does.Computes &&
         is_contained({ValueOperation::Move, ValueOperation::Convert,
                       ValueOperation::Unpack, ValueOperation::And,
                       ValueOperation::Or, ValueOperation::ShiftLeft,
                       ValueOperation::ShiftRight, ValueOperation::ExtractBits},
                      Does.Computes->Operation);
}

static Fact join(const Fact &A, const Fact &B) {
  return B.Level > A.Level ? B : A;
}

Fact UndefinedValues::computeWrite(const Definition &Def) const {
  const Step &S = *Def.By;
  Fact Result{Fact::Defined};
  if (canIgnoreInput(*S.Does))
    return Result;
  const Definition *Guard = Defs.readGuard(S).Def;
  for (const Definition *Use : Defs.getUses(S))
    if (const Fact &F = Facts[Use->Number];
        Use != Guard && F.Level < Result.Level)
      Result = F;
  if (!Result.isUndefined())
    return Result;
  if (C.getValues().get(Def).getConstant())
    return {Fact::Defined};
  if (!movesBits(*S.Does))
    Result.Level = Fact::Computed;
  if (!Result.FirstUse)
    Result.FirstUse = &S;
  return Result;
}

Fact UndefinedValues::compute(const Definition &Def) const {
  Fact Result = Facts[Def.Number];
  if (isUndefinedAtStart(Def))
    Result = {Fact::Copied, &Def};
  else if (Def.Kind == Definition::Initial)
    Result = {Fact::Defined};
  else if (Def.By)
    Result = join(Result, computeWrite(Def));
  if (Def.Previous)
    Result = join(Result, Facts[Def.Previous->Number]);
  for (const Definition *In : Def.Incoming)
    Result = join(Result, Facts[In->Number]);
  return Result;
}

void UndefinedValues::checkUse(const Step &S, const Definition *Def,
                               StringRef Role, bool MayBeCopied) {
  if (!Def)
    return;
  const Fact &F = Facts[Def->Number];
  if (!F.isUndefined() || (MayBeCopied && F.Level == Fact::Copied))
    return;
  const Definition &Origin = *F.Origin;
  diag::Kind Kind =
      Origin.Register ? diag::UndefinedRegister : diag::UndefinedCarry;
  if (Reported.contains(&Origin) || !C.getPaths().canExecute(S) ||
      !C.claim(Kind, S))
    return;
  Reported.insert(&Origin);

  const Step &First = F.FirstUse ? *F.FirstUse : S;
  std::string Problem =
      Origin.Register
          ? quote(Origin.getName()) + " is read, but no path to here writes it"
      : Origin.By ? "the carry is read, but it does not survive a call"
                  : "the carry is read, but no path to here sets it";
  DiagnosticBuilder D = C.report(
      Kind, First,
      Problem + ", and it decides " + Role +
          (Origin.Register ? "; give it a value first"
                           : "; set it with a '.cc' instruction just before"));
  addNote(D, Origin.By, "the call is here");
  if (&First != &S)
    addNote(D, &S, "it decides " + Role + " here");
}

void UndefinedValues::checkStep(const Step &S) {
  const Behavior &Does = *S.Does;
  checkUse(S, Defs.readGuard(S).Def,
           Does.Flow.isTerminator() ? "a branch" : "a guard");
  checkUse(S, Defs.read(S, Does.Flow.Selector).Def, "a branch");
  for (const MemoryAccess &Access : Does.Accesses) {
    if (Access.Mode == AccessMode::None)
      continue;
    checkUse(S, Defs.read(S, Access.Address).Def, "an address");
    if (!Access.writes())
      continue;
    OperandRef Data = S.getOperand(Access.Data);
    SmallVector<OperandRef, 4> Parts = Data.getParts();
    for (OperandRef Part : Parts.empty() ? ArrayRef(Data) : ArrayRef(Parts))
      checkUse(S, Defs.read(S, Part).Def, "a stored value",
               /*MayBeCopied=*/!Access.reads());
  }
}

void UndefinedValues::run() {
  if (none_of(Defs.all(), [](const Definition *Def) {
        return isUndefinedAtStart(*Def) && (!Def->By || !Def->Users.empty());
      }))
    return;
  Solver(Defs).run([&](const Definition &Def) {
    Fact Now = compute(Def);
    return std::exchange(Facts[Def.Number], Now).Level != Now.Level;
  });
  for (const Step &S : C.steps())
    checkStep(S);
}

void lint::checkUndefinedValues(CheckContext &C) { UndefinedValues(C).run(); }
