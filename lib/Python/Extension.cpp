//===- Extension.cpp - The module ptx_as._native --------------------------===//
//
// Its entry point, which is the only symbol that it exports.
//
//===----------------------------------------------------------------------===//

#include "Handles.h"

using namespace ptx::python;

// NOLINTNEXTLINE(readability-identifier-naming)
PYBIND11_MODULE(_native, Scope) {
  installErrorHandlers();
  Scope.doc() = "The part of ptx_as that is written in C++.";
  Scope.attr("VERSION") = PTX_VERSION;
  // A method's docstring starts with its signature, in the form that `inspect`
  // reads. Those of pybind11 would name our C++ types.
  py::options Options;
  Options.disable_function_signatures();

  bindStatements(Scope);
  bindInstructions(Scope);
  bindSymbols(Scope);
  bindModule(Scope);
  bindTools(Scope);
  for (auto [Name, Value] : py::dict(Scope.attr("__dict__")))
    if (PyType_Check(Value.ptr()))
      sealClass(Value);
  sealBaseClass(py::type::of<ModuleHandle>().attr("__base__"));
}
