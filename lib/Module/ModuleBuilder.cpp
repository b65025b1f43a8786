//===- ModuleBuilder.cpp - From the parser's calls to statements ----------===//
//
// The streamer that builds a module's tree, and the ways to change it.
//
//===----------------------------------------------------------------------===//

#include "IR/PackedOperand.h"
#include "ModuleState.h"
#include "ptx/Streamer.h"
#include "llvm/MC/MCContext.h"

using namespace llvm;

namespace ptx {

class ModuleBuilder::Collector final : public TargetStreamer {
public:
  Collector(MCStreamer &Out, Module::State &M, Block &Root, StringRef Text,
            const RegisterTable *Registers)
      : TargetStreamer(Out), M(M), Current(&Root), Registers(Registers) {
    setRange(Root, rangeOf(Text));
  }

  void emitVersion(unsigned Version, SMRange Range) override {
    addDirective(VersionDirective{Version}, Range);
  }
  void emitTarget(ArrayRef<StringRef> Words, SMRange Range) override {
    M.HasInnerTarget |= Current->getParent() && isWithin(*Current, M.TopLevel);
    addDirective(TargetDirective{Words.copy(M.Arena)}, Range);
  }
  void emitAddressSize(unsigned Bits, SMRange Range) override {
    addDirective(AddressSizeDirective{Bits}, Range);
  }
  void emitPragma(ArrayRef<StringRef> Strings, SMRange Range) override {
    addDirective(PragmaDirective{Strings.copy(M.Arena)}, Range);
  }
  void emitAlias(const Function &Alias, const Function &Aliasee,
                 SMRange Range) override {
    addDirective(AliasDirective{&Alias, &Aliasee}, Range);
  }

  void emitVariable(const Variable &Var) override { declare(Var, Var.Range); }
  void emitFunctionDeclaration(const Function &F) override {
    declare(F, F.Range);
  }
  void emitLabelDefinition(const Symbol &Label) override {
    declare(Label, rangeOf(Label.Name));
  }
  void emitCallPrototype(const Callable &Prototype) override {
    declare(Prototype, Prototype.Range);
  }
  void emitTargetList(const TargetList &List) override {
    declare(List, List.Range);
  }

  void emitFunctionStart(const Function &F,
                         const RegisterTable &Table) override {
    Definition = new (M.Functions.Allocate()) FunctionDefinition(F);
    Registers = &Definition->Registers;
    ParserRegisters = &Table;
    open(*Definition, F.Range.Start);
  }
  void emitFunctionEnd(SMLoc Brace) override {
    Definition->Registers = *ParserRegisters;
    close(Brace);
  }
  void emitScopeStart(SMLoc Brace) override { open(create<Block>(), Brace); }
  void emitScopeEnd(SMLoc Brace) override { close(Brace); }

  void emitInstruction(const MCInst &Inst) override {
    void *Memory =
        M.Arena.Allocate(Instruction::getSize(Inst), alignof(Instruction));
    add(*new (Memory) Instruction(Inst, *Registers),
        rangeOf(getInstructionText()));
  }

  void emitFile(const FileDirective &File) override {
    addDirective(File, File.Range);
  }
  void emitLoc(const LocDirective &Loc) override {
    addDirective(Loc, Loc.Range);
  }
  void emitSectionStart(StringRef Name, SMRange Range) override {
    open(create<Section>(Name), Range.Start);
  }
  void emitSectionLabel(StringRef Name) override {
    addDirective(SectionLabel{Name}, rangeOf(Name));
  }
  void emitSectionData(const SectionData &Data) override {
    addDirective(copy(Data), Data.Range);
  }
  void emitSectionEnd(SMLoc Brace) override { close(Brace); }
  void emitDwarfSection(StringRef Name, StringRef Flags,
                        SMRange Range) override {
    addDirective(DwarfSection{Name, Flags}, Range);
  }
  void emitDwarfData(const SectionData &Data) override {
    addDirective(DwarfData{copy(Data)}, Data.Range);
  }
  void emitIntermediateSource(ArrayRef<CodeBlock> Blocks,
                              SMRange Range) override {
    addDirective(IntermediateSource{Blocks.copy(M.Arena)}, Range);
  }

private:
  template <typename T, typename... Args> T &create(const Args &...Arguments) {
    static_assert(std::is_trivially_destructible_v<T>);
    return *new (M.Arena.Allocate<T>()) T(Arguments...);
  }

  SectionData copy(SectionData Data) {
    Data.Numbers = Data.Numbers.copy(M.Arena);
    return Data;
  }

  void add(Statement &S, SMRange Range) {
    setRange(S, Range);
    S.Link = Current;
    S.Order = ++NumStatements;
    Current->Statements.push_back(S);
  }
  void addDirective(const DirectiveStatement::Content &Value, SMRange Range) {
    add(create<DirectiveStatement>(Value), Range);
  }
  void declare(const Symbol &Sym, SMRange Range) {
    add(create<Declaration>(Sym), Range);
  }

  void open(Block &Inner, SMLoc Start) {
    add(Inner, {Start, Start});
    Current = &Inner;
  }
  void close(SMLoc Brace) {
    Current->Length = Brace.getPointer() + 1 - Current->Begin;
    Current = const_cast<Block *>(Current->getParent());
  }

  Module::State &M;
  Block *Current;
  /// What the instructions will use once their function has ended.
  const RegisterTable *Registers;
  const RegisterTable *ParserRegisters = nullptr;
  FunctionDefinition *Definition = nullptr;
  uint32_t NumStatements = 0;
};

std::unique_ptr<MCStreamer>
ModuleBuilder::createStreamer(Module::State &M, Block &Into, StringRef Text,
                              const RegisterTable *Registers) {
  auto Out = std::make_unique<Streamer>(M.As.getContext());
  new Collector(*Out, M, Into, Text, Registers); // Out owns it.
  return Out;
}

void ModuleBuilder::setRange(const Statement &Item, SMRange Range) {
  auto &S = const_cast<Statement &>(Item);
  S.Begin = Range.Start.getPointer();
  S.Length = Range.End.getPointer() - S.Begin;
}

void ModuleBuilder::setErased(const Statement &Root, bool IsErased) {
  const_cast<Statement &>(Root).IsErased = IsErased;
  if (const auto *Scope = dyn_cast<Block>(&Root))
    for (const Statement &Inner : *Scope)
      setErased(Inner, IsErased);
}

/// Gives \p S an order between those of its neighbours. If there is none, a run
/// around it is spread out, which is long enough for that to be rare.
void ModuleBuilder::number(Statement &S, Block &Parent) {
  Block::StatementList &List = Parent.Statements;
  auto First = S.getIterator(), End = std::next(First);
  for (uint64_t Count = 1;;) {
    bool AtStart = First == List.begin(), AtEnd = End == List.end();
    uint64_t Low = AtStart ? 0 : std::prev(First)->Order;
    uint64_t Step = ((AtEnd ? UINT32_MAX : End->Order) - Low) / (Count + 1);
    if (Step * Step >= Count || (AtStart && AtEnd)) {
      for (Statement &Each : make_range(First, End))
        Each.Order = Low += Step;
      return;
    }
    for (uint64_t More = Count; More; --More) {
      if (First != List.begin()) {
        --First;
        ++Count;
      }
      if (End != List.end()) {
        ++End;
        ++Count;
      }
    }
  }
}

void ModuleBuilder::link(const Statement &New, InsertionPoint At) {
  auto &S = const_cast<Statement &>(New);
  auto &Parent = const_cast<Block &>(*At.Scope);
  Parent.Statements.insert(At.Next
                               ? const_cast<Statement *>(At.Next)->getIterator()
                               : Parent.Statements.end(),
                           S);
  S.Link = &Parent;
  S.IsUnlinked = false;
  setErased(S, false);
  number(S, Parent);
}

void ModuleBuilder::unlink(const Statement &Old) {
  auto &S = const_cast<Statement &>(Old);
  const Statement *Next = S.getNext();
  const_cast<Block *>(S.getParent())->Statements.remove(S);
  S.Link = Next;
  S.IsUnlinked = true;
  setErased(S, true);
}

unique_function<void()> ModuleBuilder::forward(const Instruction &Old,
                                               const Instruction &New) {
  auto &Inst = const_cast<Instruction &>(Old);
  auto Undo = [&Inst, Range = Inst.getRange(), NumStored = Inst.NumStored,
               Opcode = Inst.Opcode, AliasFlags = Inst.AliasFlags,
               Holder = &Inst.getHolder(), Registers = &Inst.getRegisters()] {
    setRange(Inst, Range);
    Inst.NumStored = NumStored;
    Inst.Opcode = Opcode;
    Inst.AliasFlags = AliasFlags;
    Inst.IsForwarded = Holder != &Inst;
    if (Inst.IsForwarded)
      Inst.Holder = Holder;
    else
      Inst.Registers = Registers;
  };
  setRange(Inst, New.getRange());
  Inst.NumStored = New.NumStored;
  Inst.Opcode = New.Opcode;
  Inst.AliasFlags = New.AliasFlags;
  Inst.IsForwarded = true;
  Inst.Holder = &New;
  return Undo;
}

static MCOperand mapOperand(MCOperand Op, MCContext &Ctx,
                            function_ref<MCOperand(MCOperand)> Map) {
  if (!Op.isInst())
    return Map(Op);
  MCInst Parts = *Op.getInst();
  bool IsChanged = false;
  for (MCOperand &Part : Parts) {
    MCOperand Old = std::exchange(Part, mapOperand(Part, Ctx, Map));
    IsChanged |= PackedOperand(Old) != PackedOperand(Part);
  }
  return IsChanged ? MCOperand::createInst(&(*Ctx.createMCInst() = Parts)) : Op;
}

void ModuleBuilder::mapLeaves(const Instruction &Inst, MCContext &Ctx,
                              function_ref<MCOperand(MCOperand)> Map) {
  for (unsigned I = 0; I != Inst.NumStored; ++I)
    const_cast<Instruction &>(Inst).setStored(
        I, mapOperand(Inst.getStored(I), Ctx, Map));
}

} // namespace ptx
