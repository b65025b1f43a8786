//===- AsmCode.cpp - What the text of an asm statement does ---------------===//
//
// Sorts what the parser emits by statement, and restates each instruction's
// uses, definitions and targets in terms of operands and steps.
//
//===----------------------------------------------------------------------===//

#include "AsmCode.h"
#include "ptx/Diagnostic.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/Constant.h"

using llvm::StringRef;
using namespace ptx;

std::string AsmStep::getQuotedName() const {
  return quote(Inst->getSpelling());
}

std::optional<unsigned> AsmCode::findOperand(const Symbol *Sym) const {
  auto It = OperandNumbers.find(Sym);
  if (It == OperandNumbers.end())
    return std::nullopt;
  return It->second;
}

FunctionCode::FunctionCode(const AsmText &Text, const AsmText::Body &Body)
    : Text(Text) {
  for (const AsmStatement *S : Body.Statements)
    Codes[S->Call].Statement = S;
}

AsmCode &FunctionCode::getCodeAt(const char *Place) {
  return Codes[Text.locate(llvm::SMLoc::getFromPointer(Place)).Statement->Call];
}

const AsmCode *FunctionCode::find(const llvm::CallBase *Call) const {
  const auto *It = Codes.find(Call);
  return It == Codes.end() ? nullptr : &It->second;
}

void FunctionCode::addOperand(const Symbol &Sym, const AsmOperand &Op,
                              StringRef Name) {
  AsmCode &Code = getCodeAt(Name.data());
  Code.OperandNumbers[&Sym] =
      Op.getTiedOutput().value_or(&Op - Code.Statement->Operands.data());
}

void FunctionCode::addInstruction(const llvm::MCInst &Inst, StringRef Source) {
  AsmCode &Code = getCodeAt(Source.begin());
  if (&Code != &getCodeAt(Source.end()))
    return discard(Source);
  AsmStep &Step = Code.Steps.emplace_back();
  Step.Inst = &Instruction::create(Arena, Inst, Registers);
  Step.Range = rangeOf(Source);
}

void FunctionCode::addLabel(const Symbol &Label, bool IsInBraces) {
  AsmCode &Code = getCodeAt(Label.Name.data());
  Code.Labels.push_back({&Label, unsigned(Code.Steps.size()), IsInBraces});
}

void FunctionCode::addVariable(const Symbol &Var) {
  getCodeAt(Var.Name.data()).HasOwnMemory |= !Var.isRegister();
}

void FunctionCode::discard(StringRef Source) {
  auto *Last = Codes.find(getCodeAt(Source.end()).Statement->Call);
  for (auto *It = Codes.find(getCodeAt(Source.begin()).Statement->Call);
       It <= Last; ++It)
    It->second.IsComplete = false;
}

/// Whether \p Step takes a register from itself, so that its value is of no
/// account: `subc %0, %0, %0` makes a mask of the borrow.
static bool cancelsItsInputs(const AsmStep &Step) {
  if (!Step.Does.Computes ||
      !llvm::is_contained({ValueOperation::Xor, ValueOperation::Subtract,
                           ValueOperation::SubtractWithBorrow},
                          Step.Does.Computes->Operation))
    return false;
  llvm::SmallVector<std::string, 2> Inputs;
  for (auto [I, Info] : llvm::enumerate(Step.Inst->getForm().Operands))
    if (Info.IsRead)
      Inputs.push_back(Step.Inst->getOperand(I).str());
  return llvm::all_equal(Inputs);
}

static void findAccesses(const AsmCode &Code, AsmStep &Step) {
  const Instruction &Inst = *Step.Inst;
  for (const SymbolAccess &Def : Inst.getDefs()) {
    Step.Defs.emplace_back(Def.Ref.Sym, Def.Ref.Index);
    if (std::optional<unsigned> N = Code.findOperand(Def.Ref.Sym))
      Step.Writes.push_back(*N);
  }
  if (cancelsItsInputs(Step))
    return;

  // An accumulator is not known to be read if a register decides that.
  llvm::SmallDenseSet<const Symbol *> Ignorable;
  if (std::optional<ConditionalRead> If = Step.Does.ReadsIf;
      If && !Inst.getOperand(If->Condition).getLiteral())
    Inst.getOperand(If->Operand).forEachSymbol([&](SymbolRef Ref) {
      Ignorable.insert(Ref.Sym);
    });
  for (const SymbolAccess &Use : Inst.getUses())
    if (std::optional<unsigned> N = Code.findOperand(Use.Ref.Sym);
        N && !Ignorable.contains(Use.Ref.Sym))
      Step.Reads.push_back(*N);
}

static void findSuccessors(const AsmCode &Code, unsigned Index, AsmStep &Step) {
  if (!Step.Does.Flow.isTerminator() && !Step.Inst->isNoReturnCall())
    Step.Successors.push_back(Index + 1);
  if (!Step.Does.Flow.isBranch())
    return;
  for (SymbolRef Target : Step.Inst->getTargets())
    for (const AsmCode::Label &L : Code.Labels)
      if (&L.Sym->getDefinition() == Target.Sym)
        Step.Successors.push_back(L.Step);
}

static void findGuards(AsmCode &Code) {
  llvm::DenseSet<RegisterId> Fixed;
  for (auto [Sym, N] : Code.OperandNumbers)
    if (llvm::isa_and_present<llvm::Constant>(
            Code.Statement->Operands[N].Argument))
      Fixed.insert({Sym, 0});

  for (AsmStep &Step : Code.Steps) {
    OperandRef Guard = Step.Inst->getGuard();
    Step.GuardValue = Guard.getNode() != Node::Not;
    Guard.forEachSymbol(
        [&](SymbolRef Ref) { Step.Guard = {Ref.Sym, Ref.Index}; });
    Step.HasFixedGuard = Fixed.contains(Step.Guard);

    bool IsFixed = Step.Does.Computes && !Step.Does.Together &&
                   all_of(Step.Inst->getReads(), [&](SymbolRef Ref) {
                     return Fixed.contains({Ref.Sym, Ref.Index});
                   });
    for (RegisterId Def : Step.Defs)
      if (IsFixed)
        Fixed.insert(Def);
      else
        Fixed.erase(Def);
  }
}

void FunctionCode::finish() {
  for (AsmCode &Code : llvm::make_second_range(Codes)) {
    if (!Code.IsComplete)
      continue;
    for (auto [I, Step] : llvm::enumerate(Code.Steps)) {
      Step.Does = Step.Inst->getBehavior();
      findAccesses(Code, Step);
      findSuccessors(Code, I, Step);
    }
    findGuards(Code);
  }
}
