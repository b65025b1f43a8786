//===- Runtime.cpp - Calling the library from Python ----------------------===//
//
// An exception from one of LLVM's handlers passes through the library without
// running its destructors. So what that call held leaks, but the process lives.
//
//===----------------------------------------------------------------------===//

#include "Runtime.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/ProgramStack.h"
#include <cxxabi.h>
#include <pthread.h>
#include <unistd.h>

using namespace llvm;

bool pybind11::detail::type_caster<StringRef>::load(handle Source, bool) {
  if (PyUnicode_Check(Source.ptr())) {
    Py_ssize_t Size = 0;
    if (const char *Data = PyUnicode_AsUTF8AndSize(Source.ptr(), &Size)) {
      value = StringRef(Data, Size);
      return true;
    }
    PyErr_Clear();
    Source = Encoded = reinterpret_steal<object>(
        PyUnicode_AsEncodedString(Source.ptr(), "utf-8", "surrogateescape"));
    if (!Source)
      throw error_already_set();
  }
  if (!PyBytes_Check(Source.ptr()))
    return false;
  value = StringRef(PyBytes_AS_STRING(Source.ptr()),
                    PyBytes_GET_SIZE(Source.ptr()));
  return true;
}

namespace ptx::python {

void installErrorHandlers() {
  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { throw std::bad_alloc(); });
  install_fatal_error_handler([](void *, const char *Reason, bool) {
    throw std::runtime_error(Reason);
  });
}

/// The lowest and the highest address of this thread's stack, or zeros.
static std::pair<uintptr_t, uintptr_t> findStack() {
  pthread_attr_t Attributes;
  if (pthread_getattr_np(pthread_self(), &Attributes))
    return {};
  void *Start = nullptr;
  size_t Size = 0;
  pthread_attr_getstack(&Attributes, &Start, &Size);
  pthread_attr_destroy(&Attributes);
  auto Lowest = reinterpret_cast<uintptr_t>(Start);
  return {Lowest, Lowest + Size};
}

void runWithStack(function_ref<void()> Work) {
  // Four times what docs/library.md asks of a caller in C.
  constexpr unsigned Needed = 1 << 20;
  static thread_local const auto Stack = findStack();
  // A thread's record of exceptions is allocated on first use, which must not
  // be left until memory has run out.
  [[maybe_unused]] volatile int InFlight = std::uncaught_exceptions();
  uintptr_t Here = getStackPointer();
  if (Here >= Stack.first + Needed && Here < Stack.second)
    return Work();

  std::exception_ptr Thrown;
  runOnNewStack(2 * Needed, [&] {
    try {
      Work();
    } catch (...) {
      Thrown = std::current_exception();
    }
  });
  if (Thrown)
    std::rethrow_exception(Thrown);
}

void runWithoutGIL(function_ref<void()> Work) {
  std::exception_ptr Thrown;
  PyThreadState *Thread = PyEval_SaveThread();
  try {
    runWithStack(Work);
  } catch (...) {
    Thrown = std::current_exception();
  }
  try {
    PyEval_RestoreThread(Thread);
  } catch (abi::__forced_unwind &) {
    // The interpreter is ending, and has told this daemon thread to exit. That
    // would release our callers' objects without the GIL, so wait for the end
    // of the process, as Python 3.14 does.
    for (;;)
      pause();
  }
  if (Thrown)
    std::rethrow_exception(Thrown);
}

py::str toStr(StringRef Text) {
  PyObject *Result = PyUnicode_DecodeUTF8(Text.empty() ? "" : Text.data(),
                                          Text.size(), "surrogateescape");
  if (!Result)
    throw py::error_already_set();
  return py::reinterpret_steal<py::str>(Result);
}

py::object toOptionalStr(StringRef Text) {
  return Text.empty() ? py::object(py::none()) : toStr(Text);
}

std::string toString(py::handle Text) {
  py::detail::make_caster<StringRef> Caster;
  if (!Caster.load(Text, false))
    raise(PyExc_TypeError,
          "expected a str, not " + Twine(Py_TYPE(Text.ptr())->tp_name));
  return static_cast<StringRef &>(Caster).str();
}

py::tuple toVersion(unsigned Version) {
  return py::make_tuple(Version / 10, Version % 10);
}

py::object getViewClass(const char *Name) {
  return py::module_::import("ptx_as._views").attr(Name);
}

py::object getDataClass(const char *Name) {
  return py::module_::import("ptx_as._data").attr(Name);
}

void raise(py::handle Exception) {
  PyErr_SetObject(py::type::handle_of(Exception).ptr(), Exception.ptr());
  throw py::error_already_set();
}

void raise(py::handle Class, const Twine &Message) {
  raise(Class(toStr(Message.str())));
}

void raiseIfFailed(Error E) {
  if (E)
    raise(PyExc_ValueError, llvm::toString(std::move(E)));
}

static PyObject *refuseNew(PyTypeObject *Class, PyObject *, PyObject *) {
  return PyErr_Format(PyExc_TypeError,
                      "cannot create '%s' instances; they come from "
                      "ptx_as.parse",
                      Class->tp_name);
}

py::custom_type_setup forbidInstantiation() {
  return py::custom_type_setup(
      [](PyHeapTypeObject *Class) { Class->ht_type.tp_new = refuseNew; });
}

void sealClass(py::handle Class) {
  Class.attr("__module__") = "ptx_as";
  unsigned long &Flags =
      reinterpret_cast<PyTypeObject *>(Class.ptr())->tp_flags;
  Flags = (Flags | Py_TPFLAGS_IMMUTABLETYPE) & ~Py_TPFLAGS_BASETYPE;
}

void sealBaseClass(py::handle Class) {
  reinterpret_cast<PyTypeObject *>(Class.ptr())->tp_new = refuseNew;
  sealClass(Class);
}

} // namespace ptx::python
