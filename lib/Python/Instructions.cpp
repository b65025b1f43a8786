//===- Instructions.cpp - Instructions and their operands -----------------===//
//
// ptx_as.Instruction and ptx_as.Operand.
//
//===----------------------------------------------------------------------===//

#include "Handles.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/bit.h"

using namespace llvm;

namespace ptx::python {

py::object wrap(const InstructionHandle &User, OperandRef Op, StringRef Name) {
  return Op ? py::cast(OperandHandle{User, Op, Name}) : py::none();
}

static py::tuple wrapSymbols(const Owner &Of, ArrayRef<SymbolRef> List) {
  return toTuple(List, [&](SymbolRef Ref) { return wrap(Of, Ref); });
}

/// Those that are written.
static SmallVector<OperandHandle, 4> getOperands(const InstructionHandle &H) {
  const Instruction &Inst = H.get();
  SmallVector<OperandHandle, 4> List;
  for (auto [Index, Info] : enumerate(Inst.getForm().Operands))
    if (OperandRef Op = Inst.getOperand(Index))
      List.push_back({H, Op, Info.Name});
  return List;
}

/// \p Key is a name of the form's, or an index into `operands`.
static unsigned findOperand(const InstructionHandle &H, py::handle Key) {
  std::string Name;
  if (py::isinstance<py::int_>(Key)) {
    py::tuple Names = toTuple(
        getOperands(H), [](const OperandHandle &Op) { return toStr(Op.Name); });
    Name = toString(Names.attr("__getitem__")(Key));
  } else {
    Name = toString(Key);
  }
  const FormInfo &Form = H.get().getForm();
  for (auto [Index, Info] : enumerate(Form.Operands))
    if (Info.Name == Name)
      return Index;
  raise(PyExc_KeyError,
        "there is no operand " + quote(Name) + " in " + Form.Syntax);
}

static py::object getAccesses(const InstructionHandle &H) {
  const Instruction &Inst = H.get();
  Behavior Does = Inst.getBehavior();
  SmallVector<OperandHandle, 2> Addresses;
  for (const MemoryAccess &A : Does.Accesses)
    Addresses.push_back({H, Inst.getOperand(A.Address),
                         A.Address == NoOperand
                             ? ""
                             : Inst.getForm().Operands[A.Address].Name});

  py::list List;
  for (auto [A, Address] : zip_equal(Does.Accesses, Addresses))
    List.append(getDataClass("MemoryAccess")(
        toOptionalStr(getTerm(A.Space).Name), A.reads(), A.writes(),
        A.Size ? py::object(py::int_(A.Size)) : py::none(),
        wrap(H, Address.Raw, Address.Name), A.IsVolatile, A.IsAsync));
  return py::tuple(List);
}

static auto test(bool (Instruction::*Predicate)() const) {
  return [=](const InstructionHandle &I) { return (I.get().*Predicate)(); };
}

static void bindInstruction(py::module_ &Scope) {
  using H = const InstructionHandle &;
  addClass<InstructionHandle, StatementHandle>(Scope, "Instruction",
                                               "An instruction of any form.")
      .def_property_readonly(
          "mnemonic", [](H I) { return I.get().getMnemonic(); },
          "Its name in the manual: \"ld\", \"cp.async\".")
      .def_property_readonly(
          "opcode", [](H I) { return I.get().getSpelling(); },
          "The mnemonic with the modifiers: \"ld.global.u32\".")
      .def_property_readonly(
          "form", [](H I) { return I.get().getForm().Name; },
          "The stable name of the syntax line that it matches: \"ADD_int\".")
      .def_property_readonly(
          "modifiers",
          [](H I) {
            std::string Spelling = I.get().getSpelling();
            SmallVector<StringRef> Words;
            StringRef(Spelling)
                .drop_front(I.get().getMnemonic().size())
                .split(Words, '.', -1, /*KeepEmpty=*/false);
            return toTuple(
                Words, [](StringRef Word) { return toStr("." + Word.str()); });
          },
          "The rest of its opcode, each word with its dot.")
      .def(
          "has_modifier",
          [](H I, StringRef Word) { return I.get().hasModifier(Word); },
          py::arg("modifier"),
          "has_modifier(self, modifier)\n--\n\n"
          "Whether it has `modifier`, with the dot, or an alias of that.")
      .def_property_readonly(
          "guard", [](H I) { return wrap(I, I.get().getGuard()); },
          "The predicate after its `@`, or the negation of one, if any.")
      .def_property_readonly(
          "operands",
          [](H I) {
            return toTuple(getOperands(I), [](const OperandHandle &Op) {
              return wrap(Op.User, Op.Raw, Op.Name);
            });
          },
          "Those that are written, in order.")
      .def(
          "operand",
          [](H I, py::handle Key) {
            unsigned Index = findOperand(I, Key);
            return wrap(I, I.get().getOperand(Index),
                        I.get().getForm().Operands[Index].Name);
          },
          py::arg("key"),
          "operand(self, key)\n--\n\n"
          "The operand with this index in `operands`, or with this name in the "
          "syntax line.\n\nNone if it is optional and was left out.")
      .def_property_readonly(
          "reads", [](H I) { return wrapSymbols(I.Of, I.get().getReads()); },
          "The registers that it reads, once each.")
      .def_property_readonly(
          "writes", [](H I) { return wrapSymbols(I.Of, I.get().getWrites()); },
          "The registers that it may write, once each.")
      .def_property_readonly(
          "targets",
          [](H I) { return wrapSymbols(I.Of, I.get().getTargets()); },
          "The labels of a branch, or the functions or prototype of a call.")
      .def_property_readonly("memory_accesses", getAccesses,
                             "What it does to memory. A copy has two.")
      .def_property_readonly("is_branch", test(&Instruction::isBranch),
                             "Whether it can go to a label.")
      .def_property_readonly("is_call", test(&Instruction::isCall),
                             "Whether it calls a function.")
      .def_property_readonly("is_return", test(&Instruction::isReturn),
                             "Whether it returns from its function.")
      .def_property_readonly(
          "has_side_effects",
          [](H I) { return I.get().getBehavior().hasSideEffects(); },
          "Whether it must stay even if nothing reads its results or carry.")
      .def(
          "set_operand",
          [](H I, py::handle Key, StringRef Text) {
            unsigned Index = findOperand(I, Key);
            const Instruction &Inst = I.get();
            I.Of->edit(
                [&](Module &M) { return M.setOperand(Inst, Index, Text); });
          },
          py::arg("key"), py::arg("text"),
          "set_operand(self, key, text)\n--\n\n"
          "Changes the operand that `operand(key)` gives. An empty `text` "
          "leaves it out.")
      .def(
          "set_guard",
          [](H I, StringRef Text) {
            const Instruction &Inst = I.get();
            I.Of->edit([&](Module &M) { return M.setGuard(Inst, Text); });
          },
          py::arg("text"),
          "set_guard(self, text)\n--\n\n"
          "Changes its guard to \"%p\" or \"!%p\", or removes it for \"\".");
}

static StringRef getKindName(const OperandHandle &H) {
  OperandRef Op = H.get();
  std::optional<Node> Shape = Op.getNode();
  if (!Shape)
    return Op.getLiteral() ? "constant" : "symbol";
  return ptx::getKindName(*Shape);
}

static py::object getValue(const OperandHandle &H) {
  std::optional<Literal> Value = H.get().getLiteral();
  if (!Value)
    return py::none();
  if (Value->Kind == Literal::Single)
    return py::float_(bit_cast<float>(uint32_t(Value->Bits)));
  if (Value->Kind == Literal::Double)
    return py::float_(bit_cast<double>(Value->Bits));
  return py::int_(int64_t(Value->Bits));
}

static py::tuple getSymbols(const Owner &Of, OperandRef Op) {
  SmallSetVector<SymbolRef, 4> Found;
  Op.forEachSymbol([&](SymbolRef Ref) { Found.insert(Ref); });
  return wrapSymbols(Of, Found.getArrayRef());
}

/// Like statements and symbols, operands can be compared once they are erased.
static bool isSame(const OperandHandle &A, const OperandHandle &B) {
  return A.Raw.str() == B.Raw.str() &&
         getSymbols(A.User.Of, A.Raw).equal(getSymbols(B.User.Of, B.Raw));
}

static void bindOperand(py::module_ &Scope) {
  using H = const OperandHandle &;
  addClass<OperandHandle>(
      Scope, "Operand",
      "An operand as it was when it was read, or a part of one. str() prints "
      "it.\n\n"
      "Two are equal if they print alike and name the same symbols. As an edit "
      "can change that, they cannot be keys.")
      .def("__eq__", isSame, py::is_operator(), py::arg("other").none(false))
      .def("__str__", [](H Op) { return Op.get().str(); })
      .def("__repr__",
           [](H Op) {
             return "<ptx_as.Operand" +
                    (Op.User.Raw->isErased() ? ", erased"
                                             : " " + quote(Op.get().str())) +
                    ">";
           })
      .def_property_readonly(
          "name",
          [](H Op) {
            Op.get();
            return toOptionalStr(Op.Name);
          },
          "What the syntax line calls it: \"d\". None for a guard or a part.")
      .def_property_readonly(
          "kind", getKindName,
          "\"symbol\", \"constant\", or a shape such as \"address\".")
      .def_property_readonly(
          "symbol", [](H Op) { return wrap(Op.User.Of, Op.get().getSymbol()); },
          "What it names, if it is just a name.")
      .def_property_readonly("value", getValue,
                             "Its number, if it is a constant. An integer's 64 "
                             "bits are read as signed.")
      .def_property_readonly(
          "parts",
          [](H Op) {
            return toTuple(Op.get().getParts(), [&](OperandRef Part) {
              return wrap(Op.User, Part);
            });
          },
          "What a shape is made of, such as the elements of a vector.")
      .def_property_readonly(
          "selector",
          [](H Op) { return toOptionalStr(Op.get().getSelector()); },
          "What follows the dot, as \"x\" in `%tid.x`, if anything.")
      .def_property_readonly(
          "symbols", [](H Op) { return getSymbols(Op.User.Of, Op.get()); },
          "The names in it at any depth, once each.");
}

void bindInstructions(py::module_ &Scope) {
  bindInstruction(Scope);
  bindOperand(Scope);
}

} // namespace ptx::python
