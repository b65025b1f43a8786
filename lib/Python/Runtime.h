//===- Runtime.h - Calling the library from Python --------------*- C++ -*-===//
//
// What stands between the interpreter and a library that has no exceptions,
// recurses, and works on bytes.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PYTHON_RUNTIME_H
#define PTX_LIB_PYTHON_RUNTIME_H

#include "pybind11/pybind11.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace ptx::python {

namespace py = pybind11;

/// Has LLVM throw where it would end the process. Ours is a private copy, so
/// this concerns no other extension.
void installErrorHandlers();

/// Runs \p Work with enough stack for the deepest input, and so perhaps on
/// another thread. It must touch no Python object.
void runWithStack(llvm::function_ref<void()> Work);

/// The same, while other threads run Python.
void runWithoutGIL(llvm::function_ref<void()> Work);

/// Bytes that are not UTF-8 become surrogates, which encode back to them.
py::str toStr(llvm::StringRef Text);
/// None for an empty text.
py::object toOptionalStr(llvm::StringRef Text);

template <typename Range, typename Fn>
py::list toList(const Range &Items, Fn Convert) {
  py::list List;
  for (const auto &Item : Items)
    List.append(Convert(Item));
  return List;
}
template <typename Range, typename Fn>
py::tuple toTuple(const Range &Items, Fn Convert) {
  return toList(Items, Convert);
}

/// Raises a TypeError unless \p Text is a str or bytes.
std::string toString(py::handle Text);

/// Versions are (major, minor) in Python, and 10 * major + minor in C++.
py::tuple toVersion(unsigned Version);

/// A class of ptx_as/_data.py, or of ptx_as/_views.py.
py::object getDataClass(const char *Name);
py::object getViewClass(const char *Name);

[[noreturn]] void raise(py::handle Exception);
[[noreturn]] void raise(py::handle Class, const llvm::Twine &Message);
/// Raises a ValueError if \p E is a failure.
void raiseIfFailed(llvm::Error E);

/// For py::class_. pybind11 would let `C.__new__(C)` make an object that has no
/// C++ value.
py::custom_type_setup forbidInstantiation();
/// Call this once all classes are complete. Assigning to an object's __class__
/// would have its value taken for another type, and a class that derives from
/// ours could bring another `__new__`.
void sealClass(py::handle Class);
/// For the base that pybind11 gives our classes, which aborts if it is called.
void sealBaseClass(py::handle Class);

} // namespace ptx::python

/// Takes str and bytes, which no thread can change while the GIL is released. A
/// NUL follows the text.
template <> class pybind11::detail::type_caster<llvm::StringRef> {
public:
  // NOLINTNEXTLINE(readability-identifier-naming)
  PYBIND11_TYPE_CASTER(llvm::StringRef, const_name("str"));

  bool load(handle Source, bool);
  static handle cast(llvm::StringRef Text, return_value_policy, handle) {
    return ptx::python::toStr(Text).release();
  }

private:
  object Encoded;
};

#endif // PTX_LIB_PYTHON_RUNTIME_H
