//===- Statements.cpp - The classes of statements -------------------------===//
//
// ptx_as.Statement, and the classes that derive from it but for Instruction.
//
//===----------------------------------------------------------------------===//

#include "Handles.h"
#include "ptx/Analysis/Dominance.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ptx::python {

const Statement &StatementHandle::get() const {
  Of->get();
  if (Raw->isErased())
    raise(getDataClass("ErasedError"), "this statement was erased");
  return *Raw;
}

template <typename Handle>
static py::object wrapAs(const Owner &Of, const Statement *S) {
  Handle H;
  H.Of = Of;
  H.Raw = S;
  return py::cast(std::move(H));
}

py::object wrap(const Owner &Of, const Statement *S) {
  if (!S)
    return py::none();
  switch (S->getKind()) {
  case Statement::StatementKind::Instruction:
    return wrapAs<InstructionHandle>(Of, S);
  case Statement::StatementKind::Declaration:
    return wrapAs<DeclarationHandle>(Of, S);
  case Statement::StatementKind::Directive:
    return wrapAs<DirectiveHandle>(Of, S);
  case Statement::StatementKind::Block:
    return wrapAs<BlockHandle>(Of, S);
  case Statement::StatementKind::FunctionDefinition:
    return wrapAs<FunctionHandle>(Of, S);
  case Statement::StatementKind::Section:
    return wrapAs<SectionHandle>(Of, S);
  }
  llvm_unreachable("unknown kind of statement");
}

py::list wrapAll(const Owner &Of, ArrayRef<const Statement *> List) {
  return toList(List, [&](const Statement *S) { return wrap(Of, S); });
}

static std::string print(const StatementHandle &H) {
  const Statement &S = H.get();
  if (const auto *Inst = dyn_cast<Instruction>(&S))
    return Inst->str();
  return H.Of->ask([&](const Module &M) {
    std::string Text;
    raw_string_ostream OS(Text);
    M.print(OS, S);
    return StringRef(Text).trim().str();
  });
}

static py::str represent(const StatementHandle &H) {
  std::string Words;
  if (H.Raw->isErased())
    Words = ", erased";
  else if (const auto *F = dyn_cast<FunctionDefinition>(H.Raw))
    Words = " " + F->getFunction().Name.str();
  else if (const auto *S = dyn_cast<Section>(H.Raw))
    Words = " " + S->getName().str();
  else if (!isa<Block>(H.Raw))
    Words = " " + quote(print(H));
  py::object Class = py::type::of(wrap(H.Of, H.Raw)).attr("__name__");
  return toStr("<ptx_as." + toString(Class) + Words + ">");
}

static SourceSpan locate(const StatementHandle &H) {
  SMRange Range = H.get().getRange();
  return H.Of->ask([&](const Module &M) { return M.locate(Range); });
}

/// Binds a method of Module that takes a place and a text.
template <typename Handle, typename Place>
static auto editWith(EditResult (Module::*Edit)(const Place &, StringRef)) {
  return [Edit](const Handle &H, StringRef Text) {
    const Place &S = H.get();
    return wrapAll(H.Of,
                   H.Of->edit([&](Module &M) { return (M.*Edit)(S, Text); }));
  };
}

static void bindStatement(py::module_ &Scope) {
  using H = const StatementHandle &;
  auto Class = addClass<StatementHandle>(
      Scope, "Statement",
      "A part of a module, which it keeps alive. str() prints it.\n\n"
      "Once it is erased or replaced, using it raises ErasedError.");
  addIdentity(Class, [](H S) { return S.Raw; });
  Class.def("__str__", [](H S) { return toStr(print(S)); })
      .def("__repr__", represent)
      .def_property_readonly(
          "module", [](H S) { return ModuleHandle{S.Of}; },
          "The module that it is or was a part of.")
      .def_property_readonly(
          "is_erased", [](H S) { return S.Raw->isErased(); },
          "Whether it, or a block around it, was erased or replaced.")
      .def_property_readonly(
          "parent", [](H S) { return wrap(S.Of, S.get().getParent()); },
          "The block that holds it. None for the top level.")
      .def_property_readonly(
          "function",
          [](H S) { return wrap(S.Of, S.get().getEnclosingFunction()); },
          "The function that it is or stands in, if any.")
      .def_property_readonly(
          "span", [](H S) { return S.Of->Converter.convert(locate(S)); },
          "Where it was written, in the module's text or in that of an edit.")
      .def_property_readonly(
          "line", [](H S) { return locate(S).Start.Line; },
          "The line on which its span starts.")
      .def_property_readonly(
          "origin",
          [](H S) {
            const Statement &Raw = S.get();
            std::optional<SourceOrigin> Origin = S.Of->ask(
                [&](const Module &M) { return M.getSourcePosition(Raw); });
            return Origin ? convert(*Origin) : py::none();
          },
          "The place that the .loc before it gives, if any. For inlined code, "
          "the innermost.")
      .def("insert_before", editWith<StatementHandle>(&Module::insertBefore),
           py::arg("text"),
           "insert_before(self, text)\n--\n\n"
           "Adds the statements of `text` before it, and returns them.")
      .def("insert_after", editWith<StatementHandle>(&Module::insertAfter),
           py::arg("text"),
           "insert_after(self, text)\n--\n\n"
           "Adds the statements of `text` after it, and returns them.")
      .def("replace", editWith<StatementHandle, Statement>(&Module::replace),
           py::arg("text"),
           "replace(self, text)\n--\n\n"
           "Puts the statements of `text` in its place, and returns them.")
      .def(
          "erase",
          [](H S) {
            const Statement &Raw = S.get();
            S.Of->edit([&](Module &M) { return M.erase(Raw); });
          },
          "erase(self)\n--\n\n"
          "Removes it. Raises Error if the rest of the module needs it.");
}

static py::list getChildren(const BlockHandle &H) {
  return wrapAll(H.Of,
                 to_vector_of<const Statement *>(make_pointer_range(H.get())));
}

static void bindBlock(py::module_ &Scope) {
  using H = const BlockHandle &;
  addClass<BlockHandle, StatementHandle>(
      Scope, "Block",
      "The statements between two braces, or at the top level of a module.\n\n"
      "Its lists are new each time, so the block can be edited in a loop over "
      "one.")
      .def("__iter__", [](H B) { return py::iter(getChildren(B)); })
      .def_property_readonly("statements", getChildren,
                             "Its own statements, in order.")
      .def_property_readonly(
          "instructions",
          [](H B) { return collect<Instruction>(B.Of, B.get()); },
          "Its instructions and those of the blocks within, in order.")
      .def(
          "walk", [](H B) { return collect<Statement>(B.Of, B.get()); },
          "walk(self)\n--\n\n"
          "Its statements and those of the blocks within, in order.")
      .def("prepend", editWith<BlockHandle>(&Module::prepend), py::arg("text"),
           "prepend(self, text)\n--\n\n"
           "Adds the statements of `text` at its start, and returns them.\n\n"
           "The start of the top level is after the header.")
      .def("append", editWith<BlockHandle>(&Module::append), py::arg("text"),
           "append(self, text)\n--\n\n"
           "Adds the statements of `text` at its end, and returns them.");
}

/// A copy, since an edit would invalidate the graph itself.
static py::object copyGraph(const FunctionHandle &H) {
  const FunctionDefinition &F = H.get();
  std::optional<analysis::ControlFlowGraph> Graph;
  std::optional<analysis::Dominance> Tree;
  runWithStack([&] { Tree.emplace(Graph.emplace(F)); });

  auto Number = [](const analysis::BasicBlock *B) {
    return B ? py::object(py::int_(B->getNumber())) : py::none();
  };
  auto Wrap = [&](const analysis::Step &S) { return wrap(H.Of, S.Inst); };
  return getViewClass("ControlFlowGraph")(
      toList(Graph->blocks(), [&](const analysis::BasicBlock *B) {
        return py::make_tuple(
            toTuple(B->steps(), Wrap), toTuple(B->successors(), Number),
            toTuple(B->predecessors(), Number), Number(Tree->getDominator(*B)),
            Number(Tree->getPostDominator(*B)),
            Number(Tree->getLoopHeader(*B)));
      }));
}

static py::tuple wrapParameters(const Owner &Of, ArrayRef<Variable> List) {
  return toTuple(List, [&](const Variable &V) { return wrapDeclared(Of, V); });
}

static void bindFunction(py::module_ &Scope) {
  using H = const FunctionHandle &;
  addClass<FunctionHandle, BlockHandle>(Scope, "Function",
                                        "A kernel or function with its body.")
      .def_property_readonly(
          "name", [](H F) { return F.get().getFunction().Name; },
          "Its name. `symbol.rename` changes it.")
      .def_property_readonly(
          "symbol",
          [](H F) { return wrapDeclared(F.Of, F.get().getFunction()); },
          "What calls refer to.")
      .def_property_readonly(
          "is_kernel", [](H F) { return F.get().getFunction().IsKernel; },
          "Whether it is an .entry.")
      .def_property_readonly(
          "parameters",
          [](H F) {
            return wrapParameters(F.Of, F.get().getFunction().Inputs);
          },
          "Its inputs, in order.")
      .def_property_readonly(
          "results",
          [](H F) {
            return wrapParameters(F.Of, F.get().getFunction().Results);
          },
          "Its return parameters, in order.")
      .def("control_flow_graph", copyGraph,
           "control_flow_graph(self)\n--\n\n"
           "Its basic blocks as they are now. Edits leave the graph as it is.");
}

static py::object getDirectiveName(const DirectiveHandle &H) {
  if (H.get().getIf<SectionLabel>())
    return py::none();
  return toStr(StringRef(print(H)).take_until(isSpace));
}

void bindStatements(py::module_ &Scope) {
  bindStatement(Scope);
  bindBlock(Scope);
  bindFunction(Scope);
  addClass<SectionHandle, BlockHandle>(Scope, "Section",
                                       "A .section of debug data.")
      .def_property_readonly(
          "name", [](const SectionHandle &S) { return S.get().getName(); },
          "Its name: \".debug_info\".");
  addClass<DeclarationHandle, StatementHandle>(
      Scope, "Declaration",
      "Declares one name: a variable, a range of registers, a label, a "
      "function with no body, a prototype or a list of targets.")
      .def_property_readonly(
          "symbol",
          [](const DeclarationHandle &D) {
            return wrapDeclared(D.Of, D.get().getSymbol());
          },
          "What it declares.");
  addClass<DirectiveHandle, StatementHandle>(
      Scope, "Directive",
      "A directive that declares no name, such as .loc or .pragma.")
      .def_property_readonly(
          "name", getDirectiveName,
          "Its first word: \".loc\". None for the label of a section.");
}

} // namespace ptx::python
