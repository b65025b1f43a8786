//===- Module.cpp - The class ptx_as.Module -------------------------------===//
//
// The module that handles share, and what can be done with it as a whole.
//
//===----------------------------------------------------------------------===//

#include "Handles.h"
#include "ptx/Matcher/Explain.h"

using namespace llvm;

namespace ptx::python {

SharedModule::SharedModule(std::string Name, ParseResult Parsed,
                           py::handle Options)
    : Converter(std::move(Name),
                [this](unsigned Source) { return M->getSourceText(Source); }),
      Warnings(std::move(Parsed.Diagnostics)),
      Options(py::reinterpret_borrow<py::object>(Options)),
      M(std::move(Parsed.TheModule)) {}

const Module &SharedModule::get() const {
  if (IsBroken)
    raise(PyExc_MemoryError,
          "an earlier call on this module ran out of memory");
  return *M;
}

void SharedModule::guard(function_ref<void()> Work) {
  try {
    Work();
  } catch (...) {
    IsBroken = true;
    throw;
  }
}

void SharedModule::read(function_ref<void(const Module &)> Work) {
  runWithoutGIL([&] {
    std::shared_lock Guard(Lock);
    if (!IsBroken)
      guard([&] { Work(*M); });
  });
  get();
}

SmallVector<const Statement *, 2>
SharedModule::edit(function_ref<EditResult(Module &)> Work) {
  get();
  EditResult Result;
  runWithStack([&] {
    std::unique_lock Guard(Lock);
    guard([&] { Result = Work(*M); });
  });
  if (!Result)
    Converter.raiseError(Result.Diagnostics);
  append_range(Warnings, Result.Diagnostics);
  return std::move(Result.Added);
}

static py::str print(const ModuleHandle &H,
                     void (Module::*Print)(raw_ostream &) const) {
  std::string Text;
  H.Of->read([&](const Module &M) {
    raw_string_ostream OS(Text);
    (M.*Print)(OS);
  });
  return toStr(Text);
}

static StringRef getTargetName(const ModuleHandle &H) {
  return Tables.Targets[H.Of->get().getEnvironment().Target].Name;
}

static void setHeader(const ModuleHandle &H, py::handle Version,
                      py::handle TargetName) {
  std::optional<Target> NewTarget = findGPU(TargetName);
  std::optional<unsigned> NewVersion;
  for (unsigned V : Tables.Versions)
    if (Version.equal(toVersion(V)))
      NewVersion = V;
  if (!NewVersion && !Version.is_none())
    raise(PyExc_ValueError, "expected a version of PTX such as (8, 0), not " +
                                toString(py::repr(Version)));
  H.Of->edit([&](Module &M) {
    const Environment &Old = M.getEnvironment();
    return M.setVersionAndTarget(NewVersion.value_or(Old.Version),
                                 NewTarget.value_or(Target(Old.Target)));
  });
}

static py::dict listFunctions(const ModuleHandle &H) {
  py::dict ByName;
  for (const FunctionDefinition *F : H.Of->get().getFunctions())
    ByName[toStr(F->getFunction().Name)] = wrap(H.Of, F);
  return ByName;
}

static py::object findFunction(const ModuleHandle &H, StringRef Name) {
  return wrap(H.Of,
              H.Of->ask([&](const Module &M) { return M.findFunction(Name); }));
}

/// Of several declarations of a name, uses refer to the first.
static py::dict listVariables(const ModuleHandle &H) {
  py::dict ByName;
  for (const Variable *Var : H.Of->get().getVariables())
    if (py::str Name = toStr(Var->Name); !ByName.contains(Name))
      ByName[Name] = wrapDeclared(H.Of, *Var);
  return ByName;
}

static py::object findVariable(const ModuleHandle &H, StringRef Name) {
  for (const Variable *Var : H.Of->get().getVariables())
    if (Var->Name == Name)
      return wrapDeclared(H.Of, *Var);
  return py::none();
}

static py::object
makeView(const ModuleHandle &H, py::dict (*List)(const ModuleHandle &),
         py::object (*Find)(const ModuleHandle &, StringRef)) {
  return getViewClass("ByName")(H, py::cpp_function(List),
                                py::cpp_function(Find));
}

/// \p Steps are those of a ptx_as.Batch.
static py::list apply(const ModuleHandle &H, const py::list &Steps) {
  EditBatch Batch;
  for (py::handle Item : Steps) {
    auto [Action, Place, Text] =
        Item.cast<std::tuple<py::object, py::object, py::object>>();
    auto Handle = Place.cast<StatementHandle>();
    if (Handle.Of != H.Of)
      raise(PyExc_ValueError, "the statement is of another module");
    const Statement &S = Handle.get();
    std::string Name = toString(Action), New = toString(Text);
    if (Name == "insert_before")
      Batch.insertBefore(S, New);
    else if (Name == "insert_after")
      Batch.insertAfter(S, New);
    else if (Name == "replace")
      Batch.replace(S, New);
    else if (Name == "erase")
      Batch.erase(S);
    else if (Name == "prepend" && isa<Block>(S))
      Batch.prepend(cast<Block>(S), New);
    else if (Name == "append" && isa<Block>(S))
      Batch.append(cast<Block>(S), New);
    else
      raise(PyExc_TypeError, "cannot " + Name + " to this statement");
  }
  return wrapAll(H.Of, H.Of->edit([&](Module &M) { return M.apply(Batch); }));
}

void bindModule(py::module_ &Scope) {
  using H = const ModuleHandle &;
  auto Class = addClass<ModuleHandle>(
      Scope, "Module",
      "A valid PTX module, which every edit keeps valid. str() prints it.\n\n"
      "An edit that is refused raises Error, and leaves the module as it was.\n"
      "To copy or pickle it is to print it, and parse that with the same "
      "options.");
  addIdentity(Class, [](H M) { return M.Of.get(); });
  Class.def("__str__", [](H M) { return print(M, &Module::print); })
      .def("__repr__",
           [](H M) {
             return ("<ptx_as.Module for " + getTargetName(M) + ", version " +
                     formatVersion(M.Of->get().getEnvironment().Version) + ">")
                 .str();
           })
      .def(
          "to_json", [](H M) { return print(M, &Module::printJSON); },
          "to_json(self)\n--\n\n"
          "The text that `ptx-as -filetype=json` writes.")
      .def_property_readonly(
          "version",
          [](H M) { return toVersion(M.Of->get().getEnvironment().Version); },
          "Its .version, as (major, minor).")
      .def_property_readonly("target", getTargetName,
                             "The GPU of its last .target: \"sm_90a\".")
      .def("retarget", setHeader, py::kw_only(),
           py::arg("version") = py::none(), py::arg("target") = py::none(),
           "retarget(self, *, version=None, target=None)\n--\n\n"
           "Sets the version, the target or both, and checks all of the module "
           "again.")
      .def_property_readonly(
          "warnings",
          [](H M) {
            std::vector<StoredDiagnostic> Snapshot = M.Of->Warnings;
            return M.Of->Converter.convert(Snapshot);
          },
          "Those of the parse, and of the edits that were made since.")
      .def_property_readonly(
          "top_level",
          [](H M) { return wrap(M.Of, &M.Of->get().getTopLevel()); },
          "The block of the statements outside all functions.")
      .def_property_readonly(
          "functions",
          [](H M) { return makeView(M, listFunctions, findFunction); },
          "The kernels and functions that have a body, by name and in order.")
      .def_property_readonly(
          "variables",
          [](H M) { return makeView(M, listVariables, findVariable); },
          "The variables of module scope, by name and in order.")
      .def_property_readonly(
          "instructions",
          [](H M) {
            return collect<Instruction>(M.Of, M.Of->get().getTopLevel());
          },
          "A new list of the instructions of all functions.")
      .def(
          "unused_name",
          [](H M, StringRef Stem) {
            return toStr(M.Of->ask(
                [&](const Module &Raw) { return Raw.getUnusedName(Stem); }));
          },
          py::arg("stem"),
          "unused_name(self, stem)\n--\n\n"
          "A name that nothing in the module has, and that starts with "
          "`stem`.\n\n"
          "It is the same until it is declared, so the names of one batch need "
          "a stem each.")
      .def(
          "batch", [](H M) { return getViewClass("Batch")(M); },
          "batch(self)\n--\n\n"
          "A context manager that collects edits, and makes all or none.")
      .def("_apply", apply)
      .def_property_readonly("_options", [](H M) { return M.Of->Options; });
}

} // namespace ptx::python
