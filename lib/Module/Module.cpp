//===- Module.cpp - A whole module, to read and edit ----------------------===//
//
// Parses a module, finds its parts, and plays it back to a streamer.
//
//===----------------------------------------------------------------------===//

#include "ModuleState.h"
#include "ptx/Streamer.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace ptx {

//===----------------------------------------------------------------------===//
// Parsing
//===----------------------------------------------------------------------===//

Module::State::State(std::unique_ptr<MemoryBuffer> Buffer)
    : Text(Buffer->getBuffer()), As(std::move(Buffer)) {
  Sources.add(Text);
}

Module::Module(std::unique_ptr<State> S) : S(std::move(S)) {}
Module::~Module() = default;

static std::unique_ptr<Module> build(std::unique_ptr<Module::State> S,
                                     DiagnosticEngine &Diags,
                                     ParserOptions Options) {
  Options.RetainAll = Options.EmitInstructions = true;
  if (S->As.run(
          *ModuleBuilder::createStreamer(*S, S->TopLevel, S->Text, nullptr),
          Diags, Options))
    return nullptr;
  S->Env = S->As.getEnvironment();
  S->Options = Options;
  // These need not outlive the parse.
  S->Options.Observer = nullptr;
  S->Options.Listener = nullptr;
  S->Options.Resources = nullptr;
  S->Options.Compile.Kernels = {};
  return std::make_unique<Module>(std::move(S));
}

std::unique_ptr<Module> parseModule(std::unique_ptr<MemoryBuffer> Buffer,
                                    DiagnosticEngine &Diags,
                                    const ParserOptions &Options) {
  return build(std::make_unique<Module::State>(std::move(Buffer)), Diags,
               Options);
}

ParseResult parseModule(StringRef Text, const ParserOptions &Options,
                        const DiagnosticOptions &Reporting) {
  auto S =
      std::make_unique<Module::State>(MemoryBuffer::getMemBufferCopy(Text));
  S->Reporting = Reporting;
  ParseResult Result;
  DiagnosticCollector Collector(S->Sources, Result.Diagnostics);
  DiagnosticEngine Diags(Collector, Reporting);
  Result.TheModule = build(std::move(S), Diags, Options);
  return Result;
}

//===----------------------------------------------------------------------===//
// Reading
//===----------------------------------------------------------------------===//

const Environment &Module::getEnvironment() const { return S->Env; }

const Block &Module::getTopLevel() const { return S->TopLevel; }

std::vector<const FunctionDefinition *> Module::getFunctions() const {
  std::vector<const FunctionDefinition *> Functions;
  for (const Statement &Item : S->TopLevel)
    if (const auto *Definition = dyn_cast<FunctionDefinition>(&Item))
      Functions.push_back(Definition);
  return Functions;
}

const FunctionDefinition *Module::findFunction(StringRef Name) const {
  std::lock_guard<std::mutex> Guard(S->Lock);
  if (!S->Bodies) {
    S->Bodies.emplace();
    for (const Statement &Item : S->TopLevel)
      S->noteBody(Item);
  }
  if (auto It = S->Bodies->find(Name); It != S->Bodies->end())
    for (const FunctionDefinition *Definition : reverse(It->second))
      if (!Definition->isErased() && Definition->getFunction().Name == Name)
        return Definition;
  return nullptr;
}

std::vector<const Variable *> Module::getVariables() const {
  std::vector<const Variable *> Variables;
  for (const Statement &Item : S->TopLevel)
    if (const auto *Var =
            dyn_cast_if_present<Variable>(getDeclaredSymbol(Item)))
      Variables.push_back(Var);
  return Variables;
}

const Statement *Module::getDeclaration(const Symbol &Sym) const {
  std::lock_guard<std::mutex> Guard(S->Lock);
  return S->getUses().getDeclaration(Sym);
}

static std::vector<const Statement *>
findUsers(Module::State &M, const Symbol *Sym, std::optional<uint32_t> Member) {
  std::lock_guard<std::mutex> Guard(M.Lock);
  const Entity *E = Sym ? M.getUses().find(*Sym) : nullptr;
  return E ? M.Uses->getUsers(*E, Member) : std::vector<const Statement *>();
}

std::vector<const Statement *> Module::getUsers(SymbolRef Ref) const {
  return findUsers(*S, Ref.Sym, Ref.Index);
}

std::vector<const Statement *> Module::getUsers(const Symbol &Sym) const {
  return findUsers(*S, &Sym, std::nullopt);
}

std::string Module::getUnusedName(StringRef Stem) const {
  std::lock_guard<std::mutex> Guard(S->Lock);
  if (!S->Unused)
    S->Unused.emplace(S->TopLevel, S->getImplicit());
  return S->Unused->get(Stem);
}

SourceSpan Module::locate(SMRange Range) const {
  return S->Sources.locate(Range);
}

StringRef Module::getSourceText(unsigned Source) const {
  return S->Sources.getText(Source);
}

//===----------------------------------------------------------------------===//
// Playing back
//===----------------------------------------------------------------------===//

static void emitDeclaration(const Symbol &Sym, TargetStreamer &Out) {
  if (const auto *Var = dyn_cast<Variable>(&Sym))
    Out.emitVariable(*Var);
  else if (const auto *F = dyn_cast<Function>(&Sym))
    Out.emitFunctionDeclaration(*F);
  else if (const auto *Prototype = dyn_cast<Callable>(&Sym))
    Out.emitCallPrototype(*Prototype);
  else if (const auto *List = dyn_cast<TargetList>(&Sym))
    Out.emitTargetList(*List);
  else
    Out.emitLabelDefinition(Sym);
}

static void emitDirective(const DirectiveStatement &Item, TargetStreamer &Out) {
  SMRange R = Item.getRange();
  std::visit(
      makeVisitor(
          [&](VersionDirective D) { Out.emitVersion(D.Version, R); },
          [&](TargetDirective D) { Out.emitTarget(D.Words, R); },
          [&](AddressSizeDirective D) { Out.emitAddressSize(D.Bits, R); },
          [&](PragmaDirective D) { Out.emitPragma(D.Strings, R); },
          [&](AliasDirective D) { Out.emitAlias(*D.Alias, *D.Aliasee, R); },
          [&](const FileDirective &D) { Out.emitFile(D); },
          [&](const LocDirective &D) { Out.emitLoc(D); },
          [&](SectionLabel D) { Out.emitSectionLabel(D.Name); },
          [&](const SectionData &D) { Out.emitSectionData(D); },
          [&](DwarfSection D) { Out.emitDwarfSection(D.Name, D.Flags, R); },
          [&](const DwarfData &D) { Out.emitDwarfData(D); },
          [&](IntermediateSource D) {
            Out.emitIntermediateSource(D.Blocks, R);
          }),
      Item.getContent());
}

void emitStatement(const Statement &S, TargetStreamer &Out,
                   function_ref<void(const Statement &)> Before) {
  if (Before)
    Before(S);
  auto EmitContent = [&] {
    for (const Statement &Inner : cast<Block>(S))
      emitStatement(Inner, Out, Before);
    return SMLoc::getFromPointer(S.getText().end() - 1);
  };
  switch (S.getKind()) {
  case Statement::StatementKind::Instruction:
    Out.setInstructionText(S.getText());
    return Out.emitInstruction(cast<Instruction>(S).getMCInst());
  case Statement::StatementKind::Declaration:
    return emitDeclaration(cast<Declaration>(S).getSymbol(), Out);
  case Statement::StatementKind::Directive:
    return emitDirective(cast<DirectiveStatement>(S), Out);
  case Statement::StatementKind::Block:
    Out.emitScopeStart(S.getRange().Start);
    return Out.emitScopeEnd(EmitContent());
  case Statement::StatementKind::FunctionDefinition: {
    const auto &Definition = cast<FunctionDefinition>(S);
    Out.emitFunctionStart(Definition.getFunction(), Definition.getRegisters());
    return Out.emitFunctionEnd(EmitContent());
  }
  case Statement::StatementKind::Section:
    Out.emitSectionStart(cast<Section>(S).getName(), S.getRange());
    return Out.emitSectionEnd(EmitContent());
  }
}

std::string printStatement(Module::State &M, const Statement &S) {
  if (const auto *Inst = dyn_cast<Instruction>(&S))
    return Inst->str();
  std::string Text;
  raw_string_ostream OS(Text);
  emitStatement(
      S, *createPrintingStreamer(M.As.getContext(), OS)->getPTXStreamer());
  return Text;
}

void Module::emit(TargetStreamer &Out) const {
  for (const Statement &Item : S->TopLevel)
    emitStatement(Item, Out);
}

void Module::print(raw_ostream &OS) const {
  emit(*createPrintingStreamer(S->As.getContext(), OS)->getPTXStreamer());
}

void Module::print(raw_ostream &OS, const Statement &Item) const {
  if (&Item == &S->TopLevel)
    return print(OS);
  std::string Text;
  raw_string_ostream Buffer(Text);
  auto Printer = createPrintingStreamer(S->As.getContext(), Buffer);
  TargetStreamer &Out = *Printer->getPTXStreamer();
  // What was erased from a function no longer leads there, so the registers
  // come from an instruction.
  const RegisterTable *Registers = nullptr;
  if (!isa<FunctionDefinition>(Item))
    forEachWithin(Item, [&](const Statement &Inner) {
      if (const auto *Inst = dyn_cast<Instruction>(&Inner))
        Registers = &Inst->getRegisters();
    });
  if (Registers) {
    // This tells the printer of them, and leaves no indent.
    Out.emitFunctionStart(Function(), *Registers);
    Out.emitScopeEnd({});
    Text.clear();
  }
  emitStatement(Item, Out);
  OS << Text;
}

} // namespace ptx
