//===- OperandMethodsEmitter.cpp - Dispatch to a parser's methods ---------===//
//
// Emits -gen-operand-methods: the declarations of the methods that records
// name, and the validator, renderer, custom-parser and query functions that
// call them. The parser's operand type must be called Operand.
//
// One pair of sections has them all, for one class. A description that names
// three classes also gets a pair for each. There the predicate of a typed class
// takes the struct of its arguments, and not the OperandSpec.
//
//===----------------------------------------------------------------------===//

#include "Emitters.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

namespace {
/// The jobs that generated methods have. A section has a set of them.
enum Role : unsigned { Checker = 1, Renderer = 2, Parser = 4, AllRoles = 7 };
} // namespace

/// The classes that name each method in \p Field.
static MapVector<StringRef, RecordList> groupClasses(const Model &M,
                                                     StringRef Field) {
  MapVector<StringRef, RecordList> ByMethod;
  for (const ClassModel &Class : M.ClassModels)
    ByMethod[Class.Def->getValueAsString(Field)].push_back(Class.Def);
  return ByMethod;
}

/// The struct that the predicate of \p Classes takes, or "" for an OperandSpec.
static StringRef getArgsName(const RecordList &Classes, unsigned Roles) {
  if (Roles != Checker)
    return "";
  auto NameOf = [](const Record *Class) -> StringRef {
    return Class->isSubClassOf("TypedOperandClass")
               ? Class->getValueAsDef("Arguments")->getName()
               : "";
  };
  // A class with plain Params can borrow a predicate, as its numbers line up.
  StringRef Name = NameOf(Classes.front());
  for (const Record *Class : Classes)
    if (!NameOf(Class).empty() && NameOf(Class) != Name)
      PrintFatalError(Class, "classes that share a predicate must have the "
                             "same arguments");
  return Name;
}

static void emitOperandEnums(const Model &M, raw_ostream &OS) {
  OS << "namespace " << getNamespace(M) << " {\n";
  for (const Record *Def : M.getAll("Constant"))
    if (!Def->isAnonymous())
      OS << "constexpr int64_t " << Def->getName() << " = "
         << Def->getValueAsInt("Value") << ";\n";
  for (auto [I, Def] : enumerate(M.getAll("OperandGroup")))
    OS << "constexpr unsigned " << Def->getName() << " = " << I + 1 << ";\n";
  OS << "enum class OperandClass : uint8_t {\n";
  for (const OperandClassInfo &Class : M.Classes)
    OS << "  " << Class.Name << ",\n";
  OS << "};\n} // namespace " << getNamespace(M) << "\n";
}

static void emitQueryDeclarations(const Model &M, raw_ostream &OS) {
  for (const Record *Def : M.QueryDefs)
    OS << StringSwitch<StringRef>(Def->getValueAsString("Result"))
              .Case("bool", "bool ")
              .Case("int", "int64_t ")
              .Default("::ptx::ModifierId ")
       << Def->getValueAsString("Method")
       << (Def->getValueAsBit("TakesOperand") ? "(const Operand &)" : "()")
       << " const;\n";
}

static void emitDeclarations(const Model &M, raw_ostream &OS, unsigned Roles) {
  if (Roles & Checker) {
    OS << "::ptx::Verdict validateOperandClass(const Operand &, const "
          "::ptx::OperandSpec &) const;\n"
          "int64_t runQuery(unsigned Query, const Operand *) const;\n";
    for (const auto &[Method, Classes] : groupClasses(M, "PredicateMethod")) {
      StringRef Args = getArgsName(Classes, Roles);
      OS << "::ptx::Verdict " << Method << "(const Operand &, const "
         << (Args.empty() ? "::ptx::OperandSpec" : Args) << " &) const;\n";
    }
    emitQueryDeclarations(M, OS);
  }
  if (Roles & Renderer) {
    OS << "llvm::MCOperand renderOperandClass(const Operand &, const "
          "::ptx::OperandSpec &);\n";
    for (const auto &[Method, Classes] : groupClasses(M, "RenderMethod"))
      OS << "llvm::MCOperand " << Method << "(const Operand &);\n";
  }
  if (Roles & Parser) {
    OS << "llvm::ParseStatus tryCustomParsers(unsigned Parsers);\n";
    for (StringRef Method : M.Parsers)
      OS << "llvm::ParseStatus " << Method << "();\n";
  }
}

static void
emitClassSwitch(const Model &M, raw_ostream &OS, StringRef Field,
                function_ref<std::string(const RecordList &)> GetArguments) {
  OS << "  switch (static_cast<OperandClass>(Spec.Class)) {\n";
  for (const auto &[Method, Classes] : groupClasses(M, Field)) {
    for (const Record *Class : Classes)
      OS << "  case OperandClass::" << Class->getName() << ":\n";
    OS << "    return " << Method << '(' << GetArguments(Classes) << ");\n";
  }
  OS << "  }\n  llvm_unreachable(\"no such operand class\");\n}\n\n";
}

static void emitCheckerDispatch(const Model &M, raw_ostream &OS, unsigned Roles,
                                StringRef Class) {
  OS << "::ptx::Verdict " << Class << "::validateOperandClass("
     << "const Operand &Op, const ::ptx::OperandSpec &Spec) const {\n";
  emitClassSwitch(M, OS, "PredicateMethod", [&](const RecordList &Classes) {
    StringRef Args = getArgsName(Classes, Roles);
    return Args.empty() ? "Op, Spec" : "Op, " + Args.str() + "::get(Spec)";
  });

  OS << "int64_t " << Class << "::runQuery(unsigned Query, "
     << "[[maybe_unused]] const Operand *Op) const {\n  switch (Query) {\n";
  for (auto [I, Def] : enumerate(M.QueryDefs))
    OS << "  case " << I << ":\n    return " << Def->getValueAsString("Method")
       << (Def->getValueAsBit("TakesOperand") ? "(*Op);\n" : "();\n");
  OS << "  default:\n    llvm_unreachable(\"no such query\");\n  }\n}\n\n";
}

static void emitRendererDispatch(const Model &M, raw_ostream &OS,
                                 StringRef Class) {
  OS << "llvm::MCOperand " << Class << "::renderOperandClass("
     << "const Operand &Op, const ::ptx::OperandSpec &Spec) {\n";
  emitClassSwitch(M, OS, "RenderMethod",
                  [](const RecordList &) { return "Op"; });
}

static void emitParserDispatch(const Model &M, raw_ostream &OS,
                               StringRef Class) {
  OS << "llvm::ParseStatus " << Class
     << "::tryCustomParsers([[maybe_unused]] unsigned Parsers) {\n";
  for (auto [Bit, Method] : enumerate(M.Parsers))
    OS << "  if (Parsers & " << (1U << Bit) << ")\n"
       << "    if (llvm::ParseStatus S = " << Method << "(); !S.isNoMatch())\n"
       << "      return S;\n";
  OS << "  return llvm::ParseStatus::NoMatch;\n}\n\n";
}

static void emitDispatch(const Model &M, raw_ostream &OS, unsigned Roles,
                         StringRef Class) {
  OS << "namespace " << getNamespace(M) << " {\n\n";
  if (Roles & Checker)
    emitCheckerDispatch(M, OS, Roles, Class);
  if (Roles & Renderer)
    emitRendererDispatch(M, OS, Class);
  if (Roles & Parser)
    emitParserDispatch(M, OS, Class);
  OS << "} // namespace " << getNamespace(M) << "\n";
}

void tblgen::emitOperandMethods(Model &M, raw_ostream &OS) {
  auto Section = [&](StringRef Macro, function_ref<void()> Emit) {
    OS << "#ifdef " << Macro << "\n#undef " << Macro << "\n";
    Emit();
    OS << "#endif // " << Macro << "\n\n";
  };
  auto GetClass = [&](StringRef Field) {
    return M.Description->getValueAsString(Field);
  };
  auto Pair = [&](StringRef Decls, StringRef Dispatch, unsigned Roles,
                  StringRef Field) {
    Section(Decls, [&] { emitDeclarations(M, OS, Roles); });
    Section(Dispatch, [&] { emitDispatch(M, OS, Roles, GetClass(Field)); });
  };
  Section("GET_OPERAND_ENUMS", [&] { emitOperandEnums(M, OS); });
  Section("GET_OPERAND_ARGS", [&] { emitOperandArgs(M, OS); });
  Pair("GET_OPERAND_METHOD_DECLS", "GET_OPERAND_DISPATCH", AllRoles,
       "ParserClass");
  if (GetClass("CheckerClass").empty() || GetClass("RendererClass").empty())
    return;
  Pair("GET_CHECKER_DECLS", "GET_CHECKER_DISPATCH", Checker, "CheckerClass");
  Pair("GET_RENDERER_DECLS", "GET_RENDERER_DISPATCH", Renderer,
       "RendererClass");
  Pair("GET_PARSER_DECLS", "GET_PARSER_DISPATCH", Parser, "ParserClass");
}
