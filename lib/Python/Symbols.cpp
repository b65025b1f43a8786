//===- Symbols.cpp - The class ptx_as.Symbol ------------------------------===//
//
// A use, and the declaration that it refers to, give the symbol of the
// definition.
//
//===----------------------------------------------------------------------===//

#include "Handles.h"
#include "ptx/InstPrinter.h"

using namespace llvm;

namespace ptx::python {

/// Each edit that replaces a declaration adds a step.
static const Symbol *findDefinition(const Symbol *Sym) {
  while (Sym->Definition)
    Sym = Sym->Definition;
  return Sym;
}

py::object wrap(const Owner &Of, SymbolRef Ref) {
  if (!Ref)
    return py::none();
  return py::cast(
      SymbolHandle{Of, {findDefinition(Ref.Sym), Ref.Index}, false});
}

py::object wrapDeclared(const Owner &Of, const Symbol &Sym) {
  return py::cast(SymbolHandle{Of, {findDefinition(&Sym)}, Sym.IsRange});
}

static const Statement *findDeclaration(const SymbolHandle &H) {
  return H.Of->ask(
      [&](const Module &M) { return M.getDeclaration(*H.Raw.Sym); });
}

bool SymbolHandle::isErased() const {
  const auto *F = dyn_cast<Function>(Raw.Sym);
  bool NeedsNoDeclaration =
      isa<SpecialRegister>(Raw.Sym) || (F && F->IsImplicit);
  return !NeedsNoDeclaration && !findDeclaration(*this);
}

const Symbol &SymbolHandle::get() const {
  if (isErased())
    raise(getDataClass("ErasedError"), "this symbol's declaration was erased");
  return *Raw.Sym;
}

static std::string getName(const SymbolHandle &H) {
  const Symbol &Sym = H.get();
  if (H.IsWholeRange)
    return Sym.Name.str();
  std::string Name;
  raw_string_ostream OS(Name);
  printSymbol(OS, H.Raw);
  return Name;
}

static StringRef getSymbolKind(const SymbolHandle &H) {
  const Symbol &Sym = H.get();
  switch (Sym.Kind) {
  case Symbol::SymbolKind::Variable:
    return Sym.isRegister() ? "register" : "variable";
  case Symbol::SymbolKind::SpecialRegister:
    return "special_register";
  case Symbol::SymbolKind::Function:
    return Sym.IsKernel ? "kernel" : "function";
  case Symbol::SymbolKind::Label:
    return "label";
  case Symbol::SymbolKind::CallPrototype:
    return "call_prototype";
  case Symbol::SymbolKind::CallTargets:
    return "call_targets";
  case Symbol::SymbolKind::BranchTargets:
    return "branch_targets";
  }
  llvm_unreachable("unknown kind of symbol");
}

static py::object getLinkage(const SymbolHandle &H) {
  const Symbol &Sym = H.get();
  if (const auto *Var = dyn_cast<Variable>(&Sym))
    return toOptionalStr(getSpelling(Var->Link));
  if (const auto *F = dyn_cast<Function>(&Sym))
    return toOptionalStr(getSpelling(F->Link));
  return py::none();
}

/// The module has no index of these.
static std::vector<const Statement *> findReaders(const Module &M,
                                                  SymbolRef Special) {
  std::vector<const Statement *> Readers;
  M.getTopLevel().walk<Instruction>([&](const Instruction &Inst) {
    if (is_contained(Inst.getReads(), Special))
      Readers.push_back(&Inst);
  });
  return Readers;
}

static py::list getUsers(const SymbolHandle &H) {
  const Symbol &Sym = H.get();
  return wrapAll(H.Of, H.Of->ask([&](const Module &M) {
    if (isa<SpecialRegister>(Sym))
      return findReaders(M, H.Raw);
    return H.IsWholeRange ? M.getUsers(Sym) : M.getUsers(H.Raw);
  }));
}

static void replaceAllUses(const SymbolHandle &H, py::handle New) {
  if (isa<SpecialRegister>(H.get()))
    raise(PyExc_ValueError,
          quote(getName(H)) +
              " is a special register; call set_operand on each of its users");
  auto GetMember = [](const SymbolHandle &S) {
    if (S.get().IsRange && S.IsWholeRange)
      raise(PyExc_ValueError,
            quote(S.Raw.Sym->Name) + " is a range; take one of its members");
    return S.Raw;
  };
  if (!py::isinstance<SymbolHandle>(New)) {
    std::string Text = toString(New);
    SymbolRef Old = GetMember(H);
    H.Of->edit([&](Module &M) { return M.replaceAllUses(Old, Text); });
    return;
  }
  auto Other = New.cast<SymbolHandle>();
  if (Other.Of != H.Of)
    raise(PyExc_ValueError, "the symbol is of another module");
  SymbolRef From = GetMember(H), To = GetMember(Other);
  H.Of->edit([&](Module &M) { return M.replaceAllUses(From, To); });
}

static py::object rename(const SymbolHandle &H, StringRef Name) {
  const Symbol &Sym = H.get();
  bool IsMember = Sym.IsRange && !H.IsWholeRange;
  auto Added = H.Of->edit([&](Module &M) {
    return IsMember ? M.rename(H.Raw, Name) : M.rename(Sym, Name);
  });
  if (!IsMember || Added.empty())
    return py::cast(SymbolHandle(H));
  return wrapDeclared(H.Of, cast<Declaration>(Added.front())->getSymbol());
}

void bindSymbols(py::module_ &Scope) {
  using H = const SymbolHandle &;
  auto Class = addClass<SymbolHandle>(
      Scope, "Symbol",
      "What a name stands for. It can be a key, and str() gives its name.\n\n"
      "A range such as `%r<4>` is a symbol, and so is each of its members.");
  addIdentity(Class, [](H S) {
    return std::tuple(S.Raw.Sym, S.Raw.Index, S.IsWholeRange);
  });
  Class.def("__str__", getName)
      .def("__repr__",
           [](H S) {
             return "<ptx_as.Symbol" +
                    (S.isErased() ? ", erased" : " " + getName(S)) + ">";
           })
      .def_property_readonly("name", getName,
                             "For a whole range, the stem: \"%r\".")
      .def_property_readonly(
          "kind", getSymbolKind,
          "\"register\", \"variable\", \"label\", \"kernel\" and so on.")
      .def_property_readonly(
          "is_erased", [](H S) { return S.isErased(); },
          "Whether its declaration was erased or replaced.")
      .def_property_readonly(
          "space",
          [](H S) { return toOptionalStr(getSpelling(S.get().Space)); },
          "The state space of a variable or register: \".shared\".")
      .def_property_readonly(
          "type",
          [](H S) { return toOptionalStr(getSpelling(S.get().ElementType)); },
          "Its type, or that of an element of an array or vector: \".u32\".")
      .def_property_readonly(
          "size",
          [](H S) {
            const auto *Var = dyn_cast<Variable>(&S.get());
            return Var && !Var->isUnsized()
                       ? py::object(py::int_(Var->getSize()))
                       : py::none();
          },
          "The bytes of a variable, if its declaration gives them.")
      .def_property_readonly(
          "alignment",
          [](H S) {
            const auto *Var = dyn_cast<Variable>(&S.get());
            return Var ? py::object(py::int_(Var->getAlignment())) : py::none();
          },
          "That of a variable, in bytes.")
      .def_property_readonly("linkage", getLinkage,
                             "\".visible\", \".extern\" and so on, if any.")
      .def_property_readonly(
          "range_size",
          [](H S) {
            const Symbol &Sym = S.get();
            return S.IsWholeRange ? py::object(py::int_(Sym.RangeSize))
                                  : py::none();
          },
          "The 4 of `%r<4>`. None unless it is a whole range.")
      .def_property_readonly(
          "declaration",
          [](H S) {
            S.get();
            return wrap(S.Of, findDeclaration(S));
          },
          "The statement that declares it, which for a parameter is its "
          "function.\n\nNone for a special register.")
      .def_property_readonly(
          "users", getUsers,
          "A new list of the statements that name it. Debug data is no use.")
      .def("rename", rename, py::arg("name"),
           "rename(self, name)\n--\n\n"
           "Changes its name everywhere, and returns the symbol that has the "
           "new one.\n\nThat is itself, unless it is a member of a range, "
           "which gets a declaration of its own.")
      .def("replace_all_uses", replaceAllUses, py::arg("new"),
           "replace_all_uses(self, new)\n--\n\n"
           "Has its users name another symbol instead, or a name or constant "
           "given as text.");
}

} // namespace ptx::python
