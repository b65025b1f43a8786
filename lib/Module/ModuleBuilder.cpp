//===- ModuleBuilder.cpp - From the parser's calls to statements ----------===//
//
// The streamer that builds a module's tree, and the two ways to change it.
//
//===----------------------------------------------------------------------===//

#include "ModuleState.h"
#include "ptx/Streamer.h"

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

  static void setRange(Statement &S, SMRange Range) {
    S.Begin = Range.Start.getPointer();
    S.Length = Range.End.getPointer() - S.Begin;
  }

  void add(Statement &S, SMRange Range) {
    setRange(S, Range);
    S.Parent = Current;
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
    Current = Current->Parent;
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

void ModuleBuilder::splice(Block &From, const Block &To,
                           const Statement *Next) {
  auto &Target = const_cast<Block &>(To);
  auto Place = Next ? const_cast<Statement *>(Next)->getIterator()
                    : Target.Statements.end();
  uint32_t Order = Next         ? Next->Order
                   : To.empty() ? 0
                                : To.Statements.back().Order;
  for (Statement &S : From.Statements) {
    S.Parent = &Target;
    S.Order = Order;
  }
  Target.Statements.splice(Place, From.Statements);
}

void ModuleBuilder::remove(const Statement &Old) {
  auto &S = const_cast<Statement &>(Old);
  if (Block *Parent = std::exchange(S.Parent, nullptr))
    Parent->Statements.remove(S);
}

} // namespace ptx
