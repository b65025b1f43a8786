//===- PrintingStreamer.cpp - A module as PTX text ------------------------===//
//
// Prints declarations and directives from their parsed form, one to a line.
//
//===----------------------------------------------------------------------===//

#include "IR/DeclPrinter.h"
#include "ptx/InstPrinter.h"
#include "ptx/Streamer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx;

static void printValue(raw_ostream &OS, const InitializerItem &Item) {
  if (Item.Byte)
    OS << format_hex(uint64_t(0xff) << 8 * *Item.Byte, 0) << '(';
  if (Item.Kind == InitializerItem::Field)
    OS << Item.Name << " = " << Item.Word;
  if (Item.Kind == InitializerItem::Address) {
    OS << (Item.IsGeneric ? "generic(" : "");
    printSymbol(OS, Item.Target);
    OS << (Item.IsGeneric ? ")" : "");
    if (Item.Value.Bits)
      printLiteral(OS << '+', Item.Value);
  } else if (Item.Word.empty()) {
    printLiteral(OS, Item.Value);
  }
  if (Item.Byte)
    OS << ')';
}

static void printInitializer(raw_ostream &OS, Initializer Init) {
  bool NeedsComma = false;
  Init.forEach([&](const InitializerItem &Item) {
    if (NeedsComma && Item.Kind != InitializerItem::Close)
      OS << ", ";
    NeedsComma = Item.Kind != InitializerItem::Open;
    if (Item.Kind == InitializerItem::Open)
      OS << '{';
    else if (Item.Kind == InitializerItem::Close)
      OS << '}';
    else
      printValue(OS, Item);
  });
}

static raw_ostream &operator<<(raw_ostream &OS, DebugPosition Position) {
  return OS << Position.File << ' ' << Position.Line << ' ' << Position.Column;
}

namespace {
class Printer final : public TargetStreamer {
public:
  Printer(MCStreamer &S, raw_ostream &OS, bool ShowInst,
          function_ref<void(const Symbol &)> Observe = nullptr)
      : TargetStreamer(S), OS(OS), Observe(Observe), ShowInst(ShowInst) {}

  void emitVersion(unsigned Version, SMRange) override {
    OS << ".version " << Version / 10 << '.' << Version % 10 << '\n';
  }

  void emitTarget(ArrayRef<StringRef> Words, SMRange) override {
    line() << ".target " << join(Words, ", ") << '\n';
  }

  void emitAddressSize(unsigned Bits, SMRange) override {
    OS << ".address_size " << Bits << '\n';
  }

  void emitPragma(ArrayRef<StringRef> Strings, SMRange) override {
    line() << ".pragma \"" << join(Strings, "\", \"") << "\";\n";
  }

  void emitVariable(const Variable &Var) override {
    if (Observe)
      Observe(Var);
    printDeclaration(line(), Var);
    if (!Var.Init.empty())
      printInitializer(OS << " = ", Var.Init);
    OS << ";\n";
  }

  void emitAlias(const Function &Alias, const Function &Aliasee,
                 SMRange) override {
    line() << ".alias " << Alias.Name << ", " << Aliasee.Name << ";\n";
  }

  void emitFunctionDeclaration(const Function &F) override {
    printHeader(F);
    OS << ";\n";
  }

  void emitFunctionStart(const Function &F,
                         const RegisterTable &Table) override {
    if (Observe)
      Observe(F);
    Registers = &Table;
    OS << '\n';
    printHeader(F);
    OS << '\n';
    emitScopeStart({});
  }

  void emitFunctionEnd(SMLoc Brace) override { emitScopeEnd(Brace); }

  void emitScopeStart(SMLoc) override {
    line() << "{\n";
    ++Depth;
  }

  void emitScopeEnd(SMLoc) override {
    --Depth;
    line() << "}\n";
  }

  void emitInstruction(const MCInst &Inst) override {
    printInst(line(), Inst, *Registers);
    OS << '\n';
    if (ShowInst)
      dumpInst(OS, Inst, *Registers, "\t// ");
  }

  void emitLabelDefinition(const Symbol &Label) override {
    emitSectionLabel(Label.Name);
  }

  void emitCallPrototype(const Callable &Prototype) override {
    line() << Prototype.Name << ": .callprototype";
    printSignature(Prototype, "_", /*OnOneLine=*/true);
    OS << ";\n";
  }

  void emitTargetList(const TargetList &List) override {
    bool IsCall = List.Kind == Symbol::SymbolKind::CallTargets;
    line() << List.Name << (IsCall ? ": .calltargets " : ": .branchtargets ");
    interleaveComma(List.Targets, OS, [&](const Symbol *S) { OS << S->Name; });
    // An empty range is the only way to write an empty list.
    OS << (List.Targets.empty() ? "L<0>;\n" : ";\n");
  }

  void emitFile(const FileDirective &File) override {
    OS << ".file " << File.Index;
    if (File.Directory)
      OS << " \"" << *File.Directory << '"';
    OS << " \"" << File.Name << '"';
    for (std::optional<uint64_t> Number : {File.Timestamp, File.Size})
      if (Number)
        OS << ", " << *Number;
    OS << '\n';
  }

  void emitLoc(const LocDirective &Loc) override {
    line() << (Loc.IsIntermediate ? ".loc_intermediate " : ".loc ")
           << Loc.Position;
    if (!Loc.FunctionName.empty()) {
      OS << ", function_name " << Loc.FunctionName;
      if (Loc.FunctionNameOffset)
        OS << '+' << Loc.FunctionNameOffset;
      OS << ", inlined_at " << Loc.InlinedAt;
    }
    OS << '\n';
  }

  void emitSectionStart(StringRef Name, SMRange) override {
    OS << "\n.section " << Name << "\n{\n";
  }

  void emitSectionLabel(StringRef Name) override { OS << Name << ":\n"; }

  void emitSectionData(const SectionData &Data) override {
    OS << "\t.b" << Data.Bits;
    printData(Data);
  }

  void emitSectionEnd(SMLoc) override { OS << "}\n"; }

  void emitDwarfSection(StringRef Name, StringRef Flags, SMRange) override {
    OS << "@@DWARF .section " << Name << ", \"" << Flags << "\", @progbits\n";
  }

  void emitDwarfData(const SectionData &Data) override {
    static constexpr StringLiteral Names[] = {".byte", ".b16", ".4byte",
                                              ".quad"};
    OS << "@@DWARF " << Names[Log2_32(Data.Bits / 8)];
    printData(Data);
  }

  void emitIntermediateSource(ArrayRef<CodeBlock> Blocks, SMRange) override {
    OS << "\n.nv_intermediate_source_section\n{\n";
    for (const CodeBlock &Block : Blocks)
      OS << "\t.code_block\n\t{\n\t\t.ir_name: \"" << Block.IRName
         << "\"\n\t\t.sourceFileName: " << Block.File << "\n\t\t.source_begin"
         << Block.Text << ".source_end\n\t}\n";
    OS << "}\n";
  }

private:
  /// Indents a new line. Deep blocks are not indented further, which keeps the
  /// size of the output in step with that of the input.
  raw_ostream &line() {
    return OS << StringRef("\t\t\t\t\t\t\t\t").take_front(Depth);
  }

  void printHeader(const Function &F) {
    printLinkage(line(), F.Link);
    OS << (F.IsKernel ? ".entry" : ".func");
    printUnified(OS, F.Unified);
    printSignature(F, F.Name, /*OnOneLine=*/!F.HasBody);
  }

  void printParameters(ArrayRef<Variable> Parameters, bool OnOneLine) {
    OS << '(';
    for (const Variable &Parameter : Parameters) {
      bool IsFirst = &Parameter == Parameters.begin();
      OS << (IsFirst ? "" : ",") << (!OnOneLine ? "\n\t" : IsFirst ? "" : " ");
      printDeclaration(OS, Parameter);
    }
    OS << ')';
  }

  void printSignature(const Callable &C, StringRef Name, bool OnOneLine) {
    if (!C.Results.empty()) {
      OS << ' ';
      printParameters(C.Results, /*OnOneLine=*/true);
    }
    OS << ' ' << Name;
    printParameters(C.Inputs, OnOneLine);
    for (const FunctionDirective &D : C.Directives) {
      OS << (OnOneLine ? ' ' : '\n') << D.Name;
      for (const FunctionDirective::Argument &Arg : D.Arguments) {
        OS << (&Arg == D.Arguments.begin() ? " " : ", ");
        if (Arg.String)
          OS << '"' << *Arg.String << '"';
        else
          OS << Arg.Value;
      }
      if (D.Name == ".pragma")
        OS << ';';
    }
  }

  void printData(const SectionData &Data) {
    OS << ' ' << Data.Label;
    interleaveComma(Data.Numbers, OS);
    if (Data.Offset)
      OS << '+' << Data.Offset;
    if (!Data.Subtrahend.empty())
      OS << '-' << Data.Subtrahend;
    OS << '\n';
  }

  raw_ostream &OS;
  function_ref<void(const Symbol &)> Observe;
  const RegisterTable *Registers = nullptr;
  unsigned Depth = 0;
  bool ShowInst;
};
} // namespace

std::unique_ptr<Streamer>
ptx::createPrintingStreamer(MCContext &Ctx, raw_ostream &OS, bool ShowInst) {
  auto Out = std::make_unique<Streamer>(Ctx);
  new Printer(*Out, OS, ShowInst); // Out owns it.
  return Out;
}

std::unique_ptr<Streamer> ptx::createObservedPrintingStreamer(
    MCContext &Ctx, raw_ostream &OS,
    function_ref<void(const Symbol &)> Observe) {
  auto Out = std::make_unique<Streamer>(Ctx);
  new Printer(*Out, OS, /*ShowInst=*/false, Observe); // Out owns it.
  return Out;
}
