//===- Extension.cpp - What can be added to a compiled description --------===//
//
// A library has parts of its description compiled in: enums, the dispatch to
// operand methods, and most RecordTables. An extension replaces only the other
// tables, so it must leave those parts as they are.
//
// -gen-baseline lists the parts, a line each. -check-extension lists those of
// an extension in the same way, and refuses any difference that the library
// would not notice.
//
//===----------------------------------------------------------------------===//

#include "Emitters.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

namespace {
/// What the library has compiled in of one record.
struct Part {
  const Record *Def;
  /// The class, and the record's place among its like.
  std::string Key;
  std::string Value;
  /// Why an extension cannot add one; empty if it can.
  std::string Refusal;
};

struct CompiledClass {
  StringLiteral Name;
  /// Why it is closed; empty if the library only needs its own to keep their
  /// numbers and values.
  StringLiteral Reason;
};
} // namespace

/// The classes of Syntax.td and Diagnostics.td from which C++ is generated.
static constexpr CompiledClass CompiledClasses[] = {
    {"Modifier", ""},
    {"Target", ""},
    {"Constant", ""},
    {"OperandClass", "each needs C++ methods in the library; use an existing "
                     "class, and narrow it with rules"},
    {"OperandGroup", "each needs a C++ parser in the library"},
    {"OperandOption", "each needs C++ in the library that heeds it"},
    {"OperandArgs", "each is a struct of the library"},
    {"OperandArgType", "each is a type of the library"},
    {"Query", "each needs a C++ method in the library"},
    {"Setting", "each needs C++ in the library that sets it"},
    {"ModifierRelation", "the library has the relations compiled in"},
    {"ModifierEnum", "each is an enum of the library"},
    {"TermSet", "each is an enum of the library"},
    {"FactTable", "each fills a struct of the library"},
    {"RecordTable", "each needs C++ in the library that reads it"},
    {"Kind", "the library has the kinds of diagnostic compiled in"},
    {"InstructionSet", "the library is for one"},
    {"ExtensionPoint", "only the library can say what it leaves open"},
};

static const Record *getExtensionPoint(const Model &M) {
  RecordList Points = M.getAll("ExtensionPoint");
  if (Points.empty())
    PrintFatalError(M.Description, "this description has no ExtensionPoint; an "
                                   "extension must include \"ptx/PTX.td\"");
  return Points.front();
}

/// The fields of the ExtensionPoint are lists of "Class:Word".
static StringMap<StringRef> readPairs(const Model &M, StringRef Field) {
  StringMap<StringRef> Pairs;
  for (StringRef Pair : getExtensionPoint(M)->getValueAsListOfStrings(Field))
    Pairs.insert(Pair.split(':'));
  return Pairs;
}

static std::string hashText(StringRef Text) {
  return utohexstr(xxh3_64bits(Text));
}

static std::vector<Part> listParts(Model &M) {
  std::vector<Part> Parts;
  auto Refuse = [](StringRef Class, StringRef Reason) -> std::string {
    if (Reason.empty())
      return "";
    return ("an extension cannot add records of class '" + Class +
            "': " + Reason)
        .str();
  };
  for (const auto &[Class, Reason] : CompiledClasses) {
    if (!M.Records.getClass(Class))
      continue;
    for (auto [I, Def] : enumerate(M.getAll(Class))) {
      std::string Text;
      raw_string_ostream(Text) << *Def;
      Parts.push_back({Def, (Class + " " + Twine(I)).str(), hashText(Text),
                       Refuse(Class, Reason)});
    }
  }

  StringMap<StringRef> Open = readPairs(M, "OpenTables");
  for (const Record *Table : M.getAll("RecordTable")) {
    StringRef Class = Table->getValueAsString("ClassName");
    if (Open.contains(Class))
      continue;
    for (auto [I, Def] : enumerate(M.getRows(Table)))
      Parts.push_back(
          {Def, (Table->getValueAsString("Macro") + " " + Twine(I)).str(),
           hashText(formatRow(M, Table, Def)),
           Refuse(Class, "the library has their table compiled in")});
  }

  StringSet<> Kinds;
  for (const Record *Rule : M.getAll("Rule"))
    if (StringRef Kind = Rule->getValueAsString("Diagnostic");
        !Kind.empty() && Kinds.insert(Kind).second)
      Parts.push_back({Rule, "Diagnostic " + hashText(Kind), "used",
                       "no rule of the library has the Diagnostic '" +
                           Kind.str() + "', and an extension cannot add one"});
  return Parts;
}

void tblgen::emitBaseline(Model &M, raw_ostream &OS) {
  for (const Part &P : listParts(M))
    OS << P.Key << '=' << P.Value << '\n';
}

/// A lookup in an open table would never find the second row with some key.
static void checkOpenTables(const Model &M) {
  for (const auto &[Class, Field] : readPairs(M, "OpenTables")) {
    if (Field.empty())
      continue;
    DenseMap<const Init *, const Record *> Seen;
    for (const Record *Def : M.getAll(Class)) {
      const Init *Key = Def->getValueInit(Field);
      if (auto [First, IsNew] = Seen.try_emplace(Key, Def); !IsNew) {
        PrintError(Def, "there is already a " + Class + " whose " + Field +
                            " is " + Key->getAsString());
        PrintNote(First->second->getLoc(), "it is defined here");
      }
    }
  }
  for (const auto &[Class, Subclass] : readPairs(M, "Subclasses"))
    for (const Record *Def : M.getAll(Class))
      if (!Def->isSubClassOf(Subclass))
        PrintError(Def, "a " + Class + " must be of class '" + Subclass + "'");
}

void tblgen::checkExtension(Model &M, StringRef BaselinePath) {
  auto File = MemoryBuffer::getFile(BaselinePath);
  if (!File)
    PrintFatalError("cannot read the -baseline '" + BaselinePath +
                    "': " + File.getError().message());
  std::map<StringRef, StringRef> Baseline;
  for (StringRef Line : split((*File)->getBuffer().rtrim(), '\n'))
    Baseline.insert(Line.split('='));

  checkOpenTables(M);
  checkAddedRecords(M, getExtensionPoint(M));
  const Record *Changed = nullptr;
  SmallPtrSet<const Record *, 8> Refused;
  for (const Part &P : listParts(M)) {
    auto Old = Baseline.find(P.Key);
    if (Old == Baseline.end()) {
      if (!P.Refusal.empty() && Refused.insert(P.Def).second)
        PrintError(P.Def, P.Refusal);
      continue;
    }
    if (!Changed && Old->second != P.Value)
      Changed = P.Def;
    Baseline.erase(Old);
  }

  // What was refused can have changed other parts.
  if (ErrorsPrinted)
    return;
  StringRef Advice = "; include \"ptx/PTX.td\" first, and unchanged";
  if (Changed)
    PrintError(Changed,
               "the library was compiled with another record here" + Advice);
  else if (!Baseline.empty())
    PrintFatalError("the library was compiled with more records (" +
                    Baseline.begin()->first + ")" + Advice);
}
