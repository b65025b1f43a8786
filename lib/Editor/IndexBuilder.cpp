//===- IndexBuilder.cpp - From a parse to an index ------------------------===//
//
// The listener gives the names and statements, and the streamer the bodies and
// the debug information. Some names can be looked up only at the end: those
// that a broken statement has before their declaration, and those of sections.
//
//===----------------------------------------------------------------------===//

#include "Sema/Scope.h"
#include "ptx/Editor/Index.h"
#include "ptx/Fragment.h"
#include "ptx/Lexer.h"
#include "ptx/SourceListener.h"
#include "ptx/Streamer.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/MC/MCContext.h"
#include "llvm/Support/MemoryBuffer.h"
#include <map>

using namespace llvm;

namespace ptx::editor {

class Index::Builder final : TargetStreamer,
                             SourceListener,
                             DiagnosticConsumer {
public:
  /// Parses \p Buffer into \p Result.
  static void build(Index &Result, StringRef Buffer, ParserOptions Options);

private:
  Builder(MCStreamer &Out, Index &Result) : TargetStreamer(Out), I(Result) {}

  void handleDiagnostic(const Diagnostic &D) override {
    if (I.Diagnostics.size() < MaxDiagnostics)
      I.Diagnostics.push_back(D);
  }

  void enteredScope() override {
    I.Blocks.push_back({Open, I.Blocks[Open].Enclosing, {}});
    Open = I.Blocks.size() - 1;
  }
  void leftScope() override { Open = I.Blocks[Open].Parent; }
  void declared(const Symbol &Sym, const Symbol *Previous) override;
  void used(StringRef Text, SymbolRef Ref) override;
  void skimmed(StringRef Text, SymbolRef Ref) override {
    if (!find(Text))
      used(Text, Ref);
  }
  void finishedStatement(StringRef Text) override {
    if (!Text.empty())
      I.Statements.push_back({Text, Open});
  }

  void emitFunctionStart(const Function &F, const RegisterTable &) override {
    I.Blocks[Open].Enclosing = &F;
    I.Definitions.push_back({&F, textOf(F.Range)});
  }
  void emitFunctionEnd(SMLoc Brace) override {
    extend(I.Definitions.back().Text, Brace);
  }
  void emitFile(const FileDirective &File) override { I.Files.push_back(File); }
  void emitLoc(const LocDirective &Loc) override {
    useAnywhere(Loc.FunctionName);
  }
  void emitSectionStart(StringRef Name, SMRange Range) override {
    I.Sections.push_back({Name, textOf(Range)});
  }
  void emitSectionLabel(StringRef Name) override;
  void emitSectionData(const SectionData &Data) override {
    useAnywhere(Data.Label);
    useAnywhere(Data.Subtrahend);
  }
  void emitDwarfData(const SectionData &Data) override {
    emitSectionData(Data);
  }
  void emitSectionEnd(SMLoc Brace) override {
    extend(I.Sections.back().Text, Brace);
  }

  /// Makes \p Text end with \p Brace, or before it if it is no '}'.
  static void extend(StringRef &Text, SMLoc Brace) {
    const char *End = Brace.getPointer() + (*Brace.getPointer() == '}');
    if (End > Text.end())
      Text = StringRef(Text.begin(), End - Text.begin()).rtrim();
  }
  Occurrence *find(StringRef Text);
  void add(StringRef Text, SymbolRef Ref, bool IsDeclaration);
  /// Debug information can name what any scope declares.
  void useAnywhere(StringRef Name);
  void addHeaderStatements();
  void resolveEarlyNames();
  void resolveDebugNames();

  Index &I;
  unsigned Open = 0;
  /// The names that meant nothing where they stand, each with its block.
  std::vector<std::pair<StringRef, unsigned>> EarlyNames;
  std::vector<StringRef> DebugNames;
  std::vector<const Symbol *> SectionLabels;
};

Occurrence *Index::Builder::find(StringRef Text) {
  auto It = partition_point(I.Occurrences, [&](const Occurrence &O) {
    return O.Begin < Text.begin();
  });
  return It != I.Occurrences.end() && It->Begin == Text.begin() ? &*It
                                                                : nullptr;
}

void Index::Builder::add(StringRef Text, SymbolRef Ref, bool IsDeclaration) {
  Occurrence New{Text.begin(), Ref.Sym, Ref.Index, uint32_t(Text.size()),
                 IsDeclaration};
  std::vector<Occurrence> &All = I.Occurrences;
  if (LLVM_LIKELY(All.empty() || All.back().Begin < New.Begin))
    return All.push_back(New);
  // A variable is declared after the names in its initialiser are used.
  auto Next = partition_point(
      All, [&](const Occurrence &O) { return O.Begin <= New.Begin; });
  // Only a range of labels stands for several names.
  if (Next == All.begin() || Next[-1].Begin != New.Begin || Text.ends_with(">"))
    All.insert(Next, New);
  else if (IsDeclaration || !Next[-1].Sym)
    Next[-1] = New;
}

/// Whether \p Sym and \p Previous, which have one name, are one thing.
static bool redeclares(const Symbol &Sym, const Symbol &Previous) {
  if (isa<Function>(Sym) && isa<Function>(Previous))
    return true;
  const auto *A = dyn_cast<Variable>(&Sym), *B = dyn_cast<Variable>(&Previous);
  return A && B && (A->Link == Linkage::Extern || B->Link == Linkage::Extern);
}

static bool hasName(const Symbol &Sym) {
  return !Sym.Name.empty() && Sym.Name != "_";
}

void Index::Builder::declared(const Symbol &Sym, const Symbol *Previous) {
  if (!hasName(Sym))
    return;
  add(Sym.Name, {&Sym}, /*IsDeclaration=*/true);
  const auto *F = dyn_cast<Function>(&Sym);
  if (!Previous)
    I.Blocks[F ? 0 : Open].Symbols.push_back(&Sym);
  else if (redeclares(Sym, *Previous))
    I.FirstDeclarations[&Sym] = Previous;

  // With no body, the parameters are in no scope.
  if (const auto *C = dyn_cast<Callable>(&Sym); C && !(F && F->HasBody))
    for (const Variable &Var : concat<const Variable>(C->Results, C->Inputs))
      if (hasName(Var))
        add(Var.Name, {&Var}, /*IsDeclaration=*/true);
}

void Index::Builder::used(StringRef Text, SymbolRef Ref) {
  add(Text, Ref, /*IsDeclaration=*/false);
  if (!Ref)
    EarlyNames.emplace_back(Text, Open);
}

void Index::Builder::emitSectionLabel(StringRef Name) {
  auto *Label = new (I.Parse->getContext()) Symbol;
  Label->Name = Name;
  Label->Kind = Symbol::SymbolKind::Label;
  SectionLabels.push_back(Label);
  add(Name, {Label}, /*IsDeclaration=*/true);
}

void Index::Builder::useAnywhere(StringRef Name) {
  if (Name.empty() || Name.starts_with("."))
    return;
  add(Name, {}, /*IsDeclaration=*/false);
  DebugNames.push_back(Name);
}

/// The parser reads the header apart from the other statements.
void Index::Builder::addHeaderStatements() {
  const char *End =
      I.Statements.empty() ? I.Text.end() : I.Statements.front().Text.begin();
  std::vector<Statement> Header;
  for (Lexer Lex(I.Text); Lex.tok().Begin < End; Lex.lex()) {
    if (Header.empty() || Lex.is(Token::DotWord) || Lex.isFirstOnLine())
      Header.push_back({Lex.tok().text(), 0});
    StringRef &Text = Header.back().Text;
    Text = StringRef(Text.begin(), Lex.tok().End - Text.begin());
  }
  I.Statements.insert(I.Statements.begin(), Header.begin(), Header.end());
}

void Index::Builder::resolveEarlyNames() {
  std::map<unsigned, Scope> Scopes;
  auto FindIn = [&](unsigned Number, const SplitName &Name) {
    auto [It, IsNew] = Scopes.try_emplace(Number);
    if (IsNew)
      for (const Symbol *Sym : I.Blocks[Number].Symbols)
        It->second.add(*Sym);
    return It->second.find(Name);
  };
  for (auto [Text, Number] : EarlyNames) {
    SplitName Name(Text);
    SymbolRef Ref = FindIn(Number, Name);
    while (!Ref && Number)
      Ref = FindIn(Number = I.Blocks[Number].Parent, Name);
    if (Ref)
      add(Text, Ref, /*IsDeclaration=*/false);
  }
}

void Index::Builder::resolveDebugNames() {
  if (DebugNames.empty())
    return;
  DenseMap<StringRef, const Symbol *> Symbols, Ranges;
  auto AddAll = [&](ArrayRef<const Symbol *> List) {
    for (const Symbol *Sym : List)
      (Sym->IsRange ? Ranges : Symbols).try_emplace(Sym->Name, Sym);
  };
  AddAll(SectionLabels);
  for (const Block &B : I.Blocks)
    AddAll(B.Symbols);
  for (StringRef Text : DebugNames) {
    SymbolRef Ref{Symbols.lookup(Text)};
    SplitName Name(Text);
    if (const Symbol *Range = Ref ? nullptr : Ranges.lookup(Name.getStem());
        Range && Name.names(*Range))
      Ref = {Range, Name.getNumber()};
    add(Text, Ref, /*IsDeclaration=*/false);
  }
}

void Index::Builder::build(Index &Result, StringRef Buffer,
                           ParserOptions Options) {
  Result.Parse =
      std::make_unique<Assembler>(MemoryBuffer::getMemBuffer(Buffer));
  Result.Blocks.emplace_back();
  // About what compilers' output needs. Growing costs as much as filling does.
  Result.Occurrences.reserve(Buffer.size() / 12);
  Result.Statements.reserve(Buffer.size() / 24);

  ptx::Streamer Out(Result.Parse->getContext());
  auto *B = new Builder(Out, Result); // Out owns it.
  DiagnosticEngine Diags(*B);
  Options.Listener = B;
  Result.Parse->run(Out, Diags, Options);
  Result.NumErrors = Diags.getNumErrors();
  Result.Env = Result.Parse->getEnvironment();
  // The parser does not get as far as assuming a header for an empty text.
  if (!Result.Env.Version)
    Result.Env = makeEnvironment(Tables.Versions.back(),
                                 ptx::Target(Tables.Targets.size() - 1));

  B->resolveDebugNames();
  B->resolveEarlyNames();
  B->addHeaderStatements();
}

Index::Index(StringRef Buffer, bool Permissive)
    : Text(Buffer), Permissive(Permissive) {
  Text.consume_front("\xEF\xBB\xBF");
  ParserOptions Options;
  Options.Permissive = Permissive;
  Options.EmitInstructions = false;
  Builder::build(*this, Buffer, Options);
  if (hasHeader())
    return;
  // That parse has stopped in the header. With no machine named, it is no error
  // that some machine lacks an instruction.
  Diagnostics.clear();
  Statements.clear();
  Blocks.clear();
  Options.AssumeHeader = Options.IgnoreRequirements = true;
  Builder::build(*this, Buffer, Options);
}

} // namespace ptx::editor
