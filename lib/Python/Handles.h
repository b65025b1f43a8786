//===- Handles.h - A module and its parts, for Python -----------*- C++ -*-===//
//
// A Python object is a handle: a share in the module, and a pointer into it. A
// module frees nothing before its own end, so no handle dangles.
//
// The GIL guards a module. But making a Python object can run a finaliser, and
// so any code and any thread. Hence a method first collects its results, and
// only then converts them.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PYTHON_HANDLES_H
#define PTX_LIB_PYTHON_HANDLES_H

#include "Diagnostics.h"
#include "ptx/Module.h"
#include "llvm/ADT/Hashing.h"
#include <atomic>
#include <shared_mutex>

namespace ptx::python {

class SharedModule {
public:
  SharedModule(std::string Name, ParseResult Parsed, py::handle Options);

  const Module &get() const;

  /// For a quick question that may recurse.
  template <typename Fn> auto ask(Fn Question) {
    const Module &Checked = get();
    decltype(Question(Checked)) Answer{};
    runWithStack([&] { guard([&] { Answer = Question(Checked); }); });
    return Answer;
  }

  /// Runs \p Work without the GIL, and holds back edits meanwhile.
  void read(llvm::function_ref<void(const Module &)> Work);

  /// Returns the new statements, or raises ptx_as.Error.
  llvm::SmallVector<const Statement *, 2>
  edit(llvm::function_ref<EditResult(Module &)> Work);

  DiagnosticConverter Converter;
  /// Of the parse, and of the edits that were made.
  std::vector<StoredDiagnostic> Warnings;
  /// The Options of ptx_as/_data.py with which it was parsed, as a copy will
  /// be.
  py::object Options;

private:
  /// Work that throws may leave an index half built, or a mutex locked.
  void guard(llvm::function_ref<void()> Work);

  std::unique_ptr<Module> M;
  /// Whoever holds this never waits for the GIL.
  std::shared_mutex Lock;
  std::atomic<bool> IsBroken = false;
};

using Owner = std::shared_ptr<SharedModule>;

struct ModuleHandle {
  Owner Of;
};

struct StatementHandle {
  Owner Of;
  const Statement *Raw;

  /// Raises ptx_as.ErasedError if it was erased.
  const Statement &get() const;
};

template <typename T, typename Base = StatementHandle> struct HandleOf : Base {
  const T &get() const { return llvm::cast<T>(StatementHandle::get()); }
};
using InstructionHandle = HandleOf<Instruction>;
using DeclarationHandle = HandleOf<Declaration>;
using DirectiveHandle = HandleOf<DirectiveStatement>;
using BlockHandle = HandleOf<Block>;
using FunctionHandle = HandleOf<FunctionDefinition, BlockHandle>;
using SectionHandle = HandleOf<Section, BlockHandle>;

struct OperandHandle {
  InstructionHandle User;
  OperandRef Raw;
  /// What the form calls it. Empty for a guard, and for a part of an operand.
  llvm::StringRef Name;

  OperandRef get() const {
    User.get();
    return Raw;
  }
};

struct SymbolHandle {
  Owner Of;
  SymbolRef Raw;
  /// Raw stands for all of a range, and not for its member 0.
  bool IsWholeRange;

  bool isErased() const;
  /// Raises ptx_as.ErasedError if its declaration was erased.
  const Symbol &get() const;
};

/// Each gives an object of the most derived class, or None.
py::object wrap(const Owner &Of, const Statement *S);
py::object wrap(const InstructionHandle &User, OperandRef Op,
                llvm::StringRef Name = {});
py::object wrap(const Owner &Of, SymbolRef Ref);
/// For a range, this stands for all its members.
py::object wrapDeclared(const Owner &Of, const Symbol &Sym);

py::list wrapAll(const Owner &Of, llvm::ArrayRef<const Statement *> List);

/// Those of class \p T within \p Scope, at any depth.
template <typename T> py::list collect(const Owner &Of, const Block &Scope) {
  std::vector<const Statement *> Found;
  runWithStack(
      [&] { Scope.walk<T>([&](const T &S) { Found.push_back(&S); }); });
  return wrapAll(Of, Found);
}

template <typename Handle, typename... Base>
py::class_<Handle, Base...> addClass(py::module_ &Scope, const char *Name,
                                     const char *Doc) {
  return {Scope, Name, Doc, py::module_local(), forbidInstantiation()};
}

/// Empty for None. Raises a ValueError if there is no such target.
std::optional<Target> findGPU(py::handle Name);

/// Has objects be equal if they stand for the same thing.
template <typename Class, typename Fn> void addIdentity(Class &C, Fn GetKey) {
  using Handle = typename Class::type;
  C.def(
       "__eq__",
       [=](const Handle &A, const Handle &B) {
         return A.Of == B.Of && GetKey(A) == GetKey(B);
       },
       py::is_operator(), py::arg("other").none(false))
      .def("__hash__", [=](const Handle &H) {
        return Py_ssize_t(size_t(llvm::hash_combine(GetKey(H))) >> 1);
      });
}

// These add the package's classes and functions. A base class must come first.
void bindStatements(py::module_ &Scope);
void bindInstructions(py::module_ &Scope);
void bindSymbols(py::module_ &Scope);
void bindModule(py::module_ &Scope);
void bindTools(py::module_ &Scope);

} // namespace ptx::python

#endif // PTX_LIB_PYTHON_HANDLES_H
