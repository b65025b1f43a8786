//===- Operands.cpp - Uses of operand classes -----------------------------===//
//
// Checks each argument against its type, where the class gives it one, and
// works out the conditions under which the operand has further kinds.
//
//===----------------------------------------------------------------------===//

#include "Operands.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

RecordList tblgen::getArgTypes(const Record *Args) {
  RecordList Types;
  for (const Init *Member : Args->getValueAsDag("Members")->getArgs()) {
    const auto *Type = dyn_cast<DefInit>(Member);
    if (!Type || !Type->getDef()->isSubClassOf("OperandArgType"))
      PrintFatalError(Args, "each member must be an OperandArgType record");
    Types.push_back(Type->getDef());
  }
  return Types;
}

/// Names, in \p Names, the condition of each option of \p Set, given the
/// options of the argument that \p Compiler has just compiled.
static void bindOptions(const Model &M, const ExprCompiler &Compiler,
                        const Record *Set, const Record *Origin,
                        StringRef Operand, StringMap<ExprId> &Names) {
  ExprCompiler::OptionMap Given = Compiler.Used.Options;
  for (const Record *Option : Set->getValueAsListOfDefs("Members")) {
    auto Node = Given.extract(Option->getValueAsInt("Value"));
    Names[Option->getValueAsString("Name")] = Node ? Node.mapped() : 0;
  }
  // A description with predicates of its own may have a use for it.
  for (const auto &[Name, Option] : M.Options)
    if (Given.count(Option->getValueAsInt("Value")) && !Names.contains(Name))
      PrintWarning(Origin->getLoc(), "'" + Name + "' is not among the " +
                                         Set->getName() + " of operand '" +
                                         Operand + "'");
}

/// Whether the argument \p E suits the Kind of an OperandArgType.
static bool hasKind(const Model &M, ExprId E, bool HasOption, StringRef Kind) {
  // The constant 0 is an empty value of every kind.
  if (!E || Kind == "options")
    return true;
  bool IsModifier = M.Exprs[E].Kind == ValueKind::Modifier;
  return !HasOption && (Kind == "bool" || IsModifier == (Kind == "modifier"));
}

OperandModel tblgen::readOperand(Model &M, ExprCompiler &Compiler,
                                 const FormSource::OperandDecl &Decl,
                                 OperandInfo &Op) {
  const Record *ClassDef = Decl.Use->getValueAsDef("Class");
  Op.Class = M.ClassIds.at(ClassDef);
  Op.IsWritten = Decl.Use->getValueAsBit("IsWritten");
  Op.IsRead = !Op.IsWritten;
  const OperandClassInfo &Class = M.Classes[Op.Class];
  if (Decl.Args.size() != Class.Params.size())
    PrintFatalError(Decl.Origin, "operand '" + Op.Name + "' gives " +
                                     Twine(Decl.Args.size()) +
                                     " arguments to '" + Class.Name +
                                     "', which takes " +
                                     Twine(Class.Params.size()));

  bool IsTyped = ClassDef->isSubClassOf("TypedOperandClass");
  RecordList Types;
  if (IsTyped)
    Types = getArgTypes(ClassDef->getValueAsDef("Arguments"));
  Types.resize(Decl.Args.size());
  StringMap<ExprId> Names;
  for (auto [I, Text, Param, Type] :
       enumerate(Decl.Args, Class.Params, Types)) {
    StringRef Kind = Type ? Type->getValueAsString("Kind") : "";
    Names[Param] = Op.Args[I] =
        Compiler.compileArgument(Text, Kind == "options");
    if (Type && !hasKind(M, Op.Args[I], Compiler.Used.HasOption, Kind))
      PrintFatalError(Decl.Origin, "the " + Param + " of operand '" + Op.Name +
                                       "' must be of the kind " + Kind +
                                       ", but is \"" + Text + "\"");
    if (Kind == "options")
      bindOptions(M, Compiler, Type, Decl.Origin, Op.Name, Names);
  }
  if (Compiler.Used.HasQuery)
    PrintFatalError(Decl.Origin, "the arguments of operand '" + Op.Name +
                                     "' cannot use a query");
  if (!IsTyped)
    return {{}, Compiler.compileCondition("true")};

  Compiler.Bindings = std::move(Names);
  OperandModel Result{
      {}, Compiler.compileCondition(ClassDef->getValueAsString("ExclusiveIf"))};
  for (const Record *More : ClassDef->getValueAsListOfDefs("MoreKinds"))
    Result.MoreKinds.push_back(
        {Compiler.compileCondition(More->getValueAsString("Condition")),
         More->getValueAsListOfDefs("Kinds")});
  return Result;
}
