//===- OperandArgsEmitter.cpp - Arguments of operand classes, as C++ ------===//
//
// Emits a class for each OperandOptionSet and a struct for each OperandArgs
// record, through which predicates read an OperandSpec by name. A set of
// options stays one integer, so that reading a spec costs a load for each
// member.
//
//===----------------------------------------------------------------------===//

#include "Emitters.h"
#include "Operands.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

static void emitOptionSet(const Record *Set, raw_ostream &OS) {
  StringRef Name = Set->getName();
  OS << "class " << Name << " {\npublic:\n"
     << "  constexpr " << Name << "() = default;\n"
     << "  constexpr explicit " << Name << "(int64_t Bits) : Bits(Bits) {}\n"
     << "  constexpr bool has(int64_t Option) const { return Bits & Option; "
        "}\n";
  for (const Record *Option : Set->getValueAsListOfDefs("Members")) {
    std::string Word = convertToCamelFromSnakeCase(
        Option->getValueAsString("Name"), /*capitalizeFirst=*/true);
    int64_t Value = Option->getValueAsInt("Value");
    OS << "  constexpr bool has" << Word << "() const { return Bits & " << Value
       << "; }\n"
       << "  constexpr " << Name << " with" << Word << "() const { return "
       << Name << "(Bits | " << Value << "); }\n";
  }
  OS << "\nprivate:\n  int64_t Bits = 0;\n};\n\n";
}

static void emitStruct(const Record *Args, raw_ostream &OS) {
  const DagInit *Members = Args->getValueAsDag("Members");
  SmallVector<std::string> Values;
  OS << "struct " << Args->getName() << " {\n";
  for (auto [I, Type] : enumerate(getArgTypes(Args))) {
    StringRef Cxx = Type->getValueAsString("CxxType");
    OS << "  " << Cxx << ' '
       << convertToCamelFromSnakeCase(Members->getArgNameStr(I),
                                      /*capitalizeFirst=*/true)
       << " = {};\n";
    Values.push_back(
        ("static_cast<" + Cxx + ">(Spec.Args[" + Twine(I) + "])").str());
  }
  OS << "\n  static " << Args->getName()
     << " get([[maybe_unused]] const ::ptx::OperandSpec &Spec) {\n"
     << "    return {" << join(Values, ", ") << "};\n  }\n};\n\n";
}

void tblgen::emitOperandArgs(const Model &M, raw_ostream &OS) {
  OS << "namespace " << getNamespace(M) << " {\n\n";
  for (const Record *Set : M.getAll("OperandOptionSet"))
    emitOptionSet(Set, OS);
  for (const Record *Args : M.getAll("OperandArgs"))
    emitStruct(Args, OS);
  OS << "} // namespace " << getNamespace(M) << "\n";
}
