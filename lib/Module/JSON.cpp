//===- JSON.cpp - A module as JSON ----------------------------------------===//
//
// Writes the tree of statements as docs/json.md describes. Unless its name says
// otherwise, a method here adds members to the object that is open.
//
//===----------------------------------------------------------------------===//

#include "BehaviorJSON.h"
#include "ModuleState.h"
#include "Support/JSONText.h"
#include "ptx/InstPrinter.h"
#include "ptx/Matcher/FormJSON.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"
#include <cmath>

using namespace llvm;

namespace ptx {
namespace {

/// Changes when a member is removed or takes another meaning.
constexpr unsigned SchemaVersion = 1;

class ModuleWriter {
public:
  ModuleWriter(const Module &M, raw_ostream &OS) : M(M), JSON(OS) {}

  void writeModule();

private:
  void writeStatement(const Statement &S);
  void writeContent(const Block &Outermost);
  void writeRange(SMRange Range);

  void writeInstruction(const Instruction &Inst);
  void writeAccess(const SymbolAccess &Access);
  void writeOperand(OperandRef Op);
  void writeLiteral(const Literal &Value);
  void writeReference(SymbolRef Ref);

  void writeSymbol(const Symbol &Sym);
  void writeVariable(const Variable &Var);
  void writeInitializerValue(Initializer Init);
  void writeInitializerItem(const InitializerItem &Item);
  void writeCallable(const Callable &C);
  void writeLinkage(Linkage Link, std::optional<UnifiedId> Unified);

  void write(const VersionDirective &D);
  void write(const TargetDirective &D);
  void write(const AddressSizeDirective &D);
  void write(const PragmaDirective &D);
  void write(const AliasDirective &D);
  void write(const FileDirective &D);
  void write(const LocDirective &D);
  void write(const SectionLabel &D);
  void write(const SectionData &D, StringRef Kind = "data");
  void write(const DwarfSection &D);
  void write(const DwarfData &D) { write(D, "dwarf-data"); }
  void write(const IntermediateSource &D);

  void kind(StringRef Kind) { JSON.attribute("kind", Kind); }
  void text(StringRef Key, StringRef Text) {
    JSON.attribute(Key, toJSONText(Text));
  }
  /// Leaves the member out if \p Value is zero, false, empty or none.
  template <typename T> void optional(StringRef Key, const T &Value) {
    if (Value != T())
      JSON.attribute(Key, Value);
  }
  void optional(StringRef Key, StringRef Text) {
    if (!Text.empty())
      text(Key, Text);
  }
  void texts(StringRef Key, ArrayRef<StringRef> Texts) {
    JSON.attributeArray(Key, [&] {
      for (StringRef Text : Texts)
        JSON.value(toJSONText(Text));
    });
  }
  void numbers(StringRef Key, ArrayRef<uint64_t> Numbers) {
    JSON.attributeArray(Key, [&] {
      for (uint64_t Number : Numbers)
        JSON.value(Number);
    });
  }
  /// An array with an object for each of \p Items, which \p Write fills.
  template <typename Range, typename Fn>
  void objects(StringRef Key, const Range &Items, Fn Write) {
    JSON.attributeArray(Key, [&] {
      for (const auto &Item : Items)
        JSON.object([&] { Write(Item); });
    });
  }

  /// What has linkage can be declared many times, and has one id for its name.
  unsigned getId(const Symbol &Sym) {
    unsigned Next = Ids.size() + LinkedIds.size();
    const auto *Var = dyn_cast<Variable>(&Sym.getDefinition());
    if (isa<Function>(Sym) || (Var && Var->Link != Linkage::Internal))
      return LinkedIds.try_emplace(Sym.Name, Next).first->second;
    return Ids.try_emplace(&Sym.getDefinition(), Next).first->second;
  }

  const Module &M;
  json::OStream JSON;
  DenseMap<const Symbol *, unsigned> Ids;
  DenseMap<StringRef, unsigned> LinkedIds;
};

} // namespace

static std::string formatVersion(unsigned Version) {
  return utostr(Version / 10) + "." + utostr(Version % 10);
}

void ModuleWriter::writeModule() {
  const Environment &Env = M.getEnvironment();
  JSON.object([&] {
    JSON.attribute("version", SchemaVersion);
    JSON.attribute("syntax", "ptx");
    JSON.attribute("isa", formatVersion(Env.Version));
    JSON.attribute("target", Tables.Targets[Env.Target].Name);
    writeContent(M.getTopLevel());
  });
}

/// Does not recurse, since blocks can be nested deeper than a small stack
/// allows.
void ModuleWriter::writeContent(const Block &Outermost) {
  SmallVector<iterator_range<Block::StatementList::const_iterator>> Unwritten;
  auto Enter = [&](const Block &Scope) {
    JSON.attributeBegin("statements");
    JSON.arrayBegin();
    Unwritten.emplace_back(Scope.begin(), Scope.end());
  };
  for (Enter(Outermost);;) {
    if (!Unwritten.back().empty()) {
      const Statement &S = *Unwritten.back().begin();
      Unwritten.back() = drop_begin(Unwritten.back());
      JSON.objectBegin();
      writeStatement(S);
      if (const auto *Scope = dyn_cast<Block>(&S)) {
        Enter(*Scope);
        continue;
      }
    } else {
      JSON.arrayEnd();
      JSON.attributeEnd();
      Unwritten.pop_back();
      if (Unwritten.empty())
        return;
    }
    JSON.objectEnd();
  }
}

/// All but the content of a block.
void ModuleWriter::writeStatement(const Statement &S) {
  if (const auto *Inst = dyn_cast<Instruction>(&S)) {
    writeInstruction(*Inst);
  } else if (const Symbol *Sym = getDeclaredSymbol(S)) {
    writeSymbol(*Sym);
  } else if (const auto *D = dyn_cast<DirectiveStatement>(&S)) {
    std::visit([this](const auto &Content) { this->write(Content); },
               D->getContent());
  } else if (const auto *Sec = dyn_cast<Section>(&S)) {
    kind("section");
    text("name", Sec->getName());
  } else {
    kind("block");
  }
  writeRange(S.getRange());
}

void ModuleWriter::writeRange(SMRange Range) {
  SourceSpan Span = M.locate(Range);
  JSON.attributeObject("range", [&] {
    optional("edit", Span.Source);
    writePosition(JSON, "start", Span.Start);
    writePosition(JSON, "end", Span.End);
  });
}

//===----------------------------------------------------------------------===//
// Instructions
//===----------------------------------------------------------------------===//

void ModuleWriter::writeInstruction(const Instruction &Inst) {
  kind("instruction");
  const RegisterTable &Registers = Inst.getRegisters();
  writeFormJSON(JSON, Tables, Inst.getMCInst(),
                [&](const MCOperand &Op) { writeOperand({Op, Registers}); });
  JSON.attributeArray("effects", [&] {
#define PTX_EFFECT(Name)                                                       \
  if (Inst.hasEffect(Effect::Name))                                            \
    JSON.value(#Name);
#include "ptx/GenRecords.inc"
  });

  Behavior Does = Inst.getBehavior();
  JSON.attributeObject("behavior",
                       [&] { writeBehaviorJSON(JSON, Inst, Does); });
  if (SmallVector<SymbolAccess, 4> Defs = Inst.getDefs(); !Defs.empty())
    objects("defines", Defs,
            [&](const SymbolAccess &Def) { writeAccess(Def); });
  ArrayRef<Variable> Results =
      Inst.getEnclosingFunction()->getFunction().Results;
  if (Does.Flow.Kind == FlowKind::Return && !Results.empty())
    objects("returns", Results,
            [&](const Variable &Result) { writeReference({&Result, 0}); });
}

void ModuleWriter::writeAccess(const SymbolAccess &Access) {
  writeReference(Access.Ref);
  optional("guarded", Access.IsConditional);
  if (Access.isPartial())
    JSON.attributeArray("elements", [&] {
      for (unsigned I = 0; I != Access.Ref.Sym->VectorLength; ++I)
        if (Access.Elements >> I & 1)
          JSON.value(I);
    });
}

void ModuleWriter::writeOperand(OperandRef Op) {
  if (std::optional<Literal> Value = Op.getLiteral())
    return writeLiteral(*Value);
  if (SymbolRef Ref = Op.getSymbol()) {
    kind(Op.isRegister() ? "register" : "symbol");
    writeReference(Ref);
    if (Op.isRegister())
      JSON.attribute("type", getSpelling(Ref.Sym->ElementType));
    return;
  }
  kind(getKindName(*Op.getNode()));
  optional("selector", Op.getSelector());
  objects("parts", Op.getParts(), [&](OperandRef Part) { writeOperand(Part); });
}

void ModuleWriter::writeLiteral(const Literal &Value) {
  if (Value.Kind == Literal::Integer) {
    kind("integer");
    JSON.attribute("value", Value.IsUnsigned ? json::Value(Value.Bits)
                                             : int64_t(Value.Bits));
    return;
  }
  bool IsSingle = Value.Kind == Literal::Single;
  double Number = IsSingle ? bit_cast<float>(uint32_t(Value.Bits))
                           : bit_cast<double>(Value.Bits);
  kind(IsSingle ? "f32" : "f64");
  JSON.attribute("bits", utohexstr(Value.Bits, false, IsSingle ? 8 : 16));
  JSON.attribute("value",
                 std::isfinite(Number) ? json::Value(Number) : nullptr);
}

void ModuleWriter::writeReference(SymbolRef Ref) {
  SmallString<32> Name;
  raw_svector_ostream NameOS(Name);
  printSymbol(NameOS, Ref);
  text("name", Name);
  if (isa<SpecialRegister>(Ref.Sym))
    JSON.attributeObject("special", [&] {
      writeBehaviorJSON(JSON, *findSpecialRegister(Ref.Sym->Name));
    });
  else
    JSON.attribute("id", getId(*Ref.Sym));
  if (Ref.Sym->IsRange)
    JSON.attribute("index", Ref.Index);
}

//===----------------------------------------------------------------------===//
// Declarations
//===----------------------------------------------------------------------===//

static StringRef getJSONKind(Symbol::SymbolKind Kind) {
  switch (Kind) {
  case Symbol::SymbolKind::Variable:
  case Symbol::SymbolKind::SpecialRegister:
    return "variable";
  case Symbol::SymbolKind::Function:
    return "function";
  case Symbol::SymbolKind::Label:
    return "label";
  case Symbol::SymbolKind::CallPrototype:
    return "callprototype";
  case Symbol::SymbolKind::CallTargets:
    return "calltargets";
  case Symbol::SymbolKind::BranchTargets:
    return "branchtargets";
  }
  llvm_unreachable("no such kind of symbol");
}

void ModuleWriter::writeSymbol(const Symbol &Sym) {
  kind(getJSONKind(Sym.Kind));
  text("name", Sym.Name);
  JSON.attribute("id", getId(Sym));
  if (const auto *Var = dyn_cast<Variable>(&Sym))
    writeVariable(*Var);
  else if (const auto *C = dyn_cast<Callable>(&Sym))
    writeCallable(*C);
  else if (const auto *List = dyn_cast<TargetList>(&Sym))
    objects("targets", List->Targets,
            [&](const Symbol *Target) { writeReference({Target, 0}); });
}

void ModuleWriter::writeLinkage(Linkage Link,
                                std::optional<UnifiedId> Unified) {
  optional("linkage", getSpelling(Link));
  if (Unified)
    numbers("unified", {Unified->Upper, Unified->Lower});
}

void ModuleWriter::writeVariable(const Variable &Var) {
  JSON.attribute("space", getSpelling(Var.Space));
  JSON.attribute("type", getSpelling(Var.ElementType));
  optional("vector", Var.VectorLength);
  if (Var.IsRange)
    JSON.attribute("count", Var.RangeSize);
  if (Var.IsArray)
    numbers("dimensions", Var.Dimensions);
  optional("align", Var.Alignment);
  writeLinkage(Var.Link, Var.Unified);
  optional("managed", Var.IsManaged);
  optional("bank", Var.Bank);
  optional("hidden", Var.IsHidden);
  if (Var.IsPointer)
    JSON.attributeObject("pointer", [&] {
      optional("space", getSpelling(Var.PointeeSpace));
      optional("type", getSpelling(Var.PointeeType));
      optional("align", Var.PointeeAlignment);
    });
  if (Var.Init.empty())
    return;
  JSON.attributeBegin("initializer");
  writeInitializerValue(Var.Init);
  JSON.attributeEnd();
}

void ModuleWriter::writeInitializerValue(Initializer Init) {
  Init.forEach([&](const InitializerItem &Item) {
    if (Item.Kind == InitializerItem::Open)
      JSON.arrayBegin();
    else if (Item.Kind == InitializerItem::Close)
      JSON.arrayEnd();
    else
      JSON.object([&] { writeInitializerItem(Item); });
  });
}

void ModuleWriter::writeInitializerItem(const InitializerItem &Item) {
  if (Item.Kind == InitializerItem::Address) {
    kind("symbol");
    writeReference(Item.Target);
    optional("offset", int64_t(Item.Value.Bits));
    optional("generic", Item.IsGeneric);
  } else if (Item.Word.empty()) {
    writeLiteral(Item.Value);
  } else {
    kind("word");
    text("value", Item.Word);
  }
  optional("field", Item.Name);
  optional("byte", Item.Byte);
}

void ModuleWriter::writeCallable(const Callable &C) {
  if (const auto *F = dyn_cast<Function>(&C)) {
    JSON.attribute("kernel", F->IsKernel);
    writeLinkage(F->Link, F->Unified);
  }
  auto WriteParameter = [&](const Variable &Parameter) {
    writeSymbol(Parameter);
    writeRange(Parameter.Range);
  };
  objects("results", C.Results, WriteParameter);
  objects("inputs", C.Inputs, WriteParameter);
  objects("directives", C.Directives, [&](const FunctionDirective &D) {
    JSON.attribute("name", D.Name);
    JSON.attributeArray("arguments", [&] {
      for (const FunctionDirective::Argument &Arg : D.Arguments)
        JSON.value(Arg.String ? toJSONText(*Arg.String) : Arg.Value);
    });
    writeRange(D.Range);
  });
}

//===----------------------------------------------------------------------===//
// Directives
//===----------------------------------------------------------------------===//

void ModuleWriter::write(const VersionDirective &D) {
  kind("version");
  JSON.attribute("value", formatVersion(D.Version));
}

void ModuleWriter::write(const TargetDirective &D) {
  kind("target");
  texts("words", D.Words);
}

void ModuleWriter::write(const AddressSizeDirective &D) {
  kind("address-size");
  JSON.attribute("value", D.Bits);
}

void ModuleWriter::write(const PragmaDirective &D) {
  kind("pragma");
  texts("strings", D.Strings);
}

void ModuleWriter::write(const AliasDirective &D) {
  kind("alias");
  JSON.attributeObject("alias", [&] { writeReference({D.Alias, 0}); });
  JSON.attributeObject("aliasee", [&] { writeReference({D.Aliasee, 0}); });
}

void ModuleWriter::write(const FileDirective &D) {
  kind("file");
  JSON.attribute("index", D.Index);
  if (D.Directory)
    text("directory", *D.Directory);
  text("name", D.Name);
  optional("timestamp", D.Timestamp);
  optional("size", D.Size);
}

void ModuleWriter::write(const LocDirective &D) {
  auto WritePosition = [&](const auto &Position) {
    JSON.attribute("file", Position.File);
    JSON.attribute("line", Position.Line);
    JSON.attribute("column", Position.Column);
  };
  kind("loc");
  WritePosition(D.Position);
  optional("intermediate", D.IsIntermediate);
  if (!D.FunctionName.empty())
    JSON.attributeObject("inlined", [&] {
      text("function", D.FunctionName);
      optional("offset", D.FunctionNameOffset);
      WritePosition(D.InlinedAt);
    });
}

void ModuleWriter::write(const SectionLabel &D) {
  kind("section-label");
  text("name", D.Name);
}

void ModuleWriter::write(const SectionData &D, StringRef Kind) {
  kind(Kind);
  JSON.attribute("bits", D.Bits);
  if (D.Label.empty())
    numbers("values", D.Numbers);
  optional("label", D.Label);
  optional("offset", D.Offset);
  optional("minus", D.Subtrahend);
}

void ModuleWriter::write(const DwarfSection &D) {
  kind("dwarf-section");
  text("name", D.Name);
  text("flags", D.Flags);
}

void ModuleWriter::write(const IntermediateSource &D) {
  kind("intermediate-source");
  objects("blocks", D.Blocks, [&](const CodeBlock &Code) {
    text("name", Code.IRName);
    JSON.attribute("file", Code.File);
    text("text", Code.Text);
    writeRange(Code.Range);
  });
}

void Module::printJSON(raw_ostream &OS) const {
  ModuleWriter(*this, OS).writeModule();
  OS << '\n';
}

} // namespace ptx
