//===- ViewsEmitter.cpp - A typed view of each form -----------------------===//
//
// Emits -gen-views: the enum of opcodes, and a class for each form whose
// methods give its modifiers and operands by name. The including file supplies
// their base class, InstructionView; see ptx/Views.h.
//
//===----------------------------------------------------------------------===//

#include "Emitters.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

/// The words that C++20 reserves.
static constexpr StringLiteral ReservedWords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch"
    " char char8_t char16_t char32_t class co_await co_return co_yield compl"
    " concept const const_cast consteval constexpr constinit continue decltype"
    " default delete do double dynamic_cast else enum explicit export extern"
    " false float for friend goto if inline int long mutable namespace new"
    " noexcept not not_eq nullptr operator or or_eq private protected public"
    " register reinterpret_cast requires return short signed sizeof static"
    " static_assert static_cast struct switch template this thread_local throw"
    " true try typedef typeid typename union unsigned using virtual void"
    " volatile wchar_t while xor xor_eq ";

/// Makes \p Text an identifier that is new to \p Taken: ".shared::cta" gives
/// shared_cta, ".1d" gives _1d and ".and" gives and_.
static std::string claimName(StringRef Text, StringSet<> &Taken) {
  std::string Name;
  for (char C : Text.ltrim('.')) {
    if (isAlnum(C))
      Name += C;
    else if (Name.empty() || Name.back() != '_')
      Name += '_';
  }
  if (Name.empty() || isDigit(Name.front()))
    Name.insert(0, "_");
  while (ReservedWords.contains(" " + Name + " ") || !Taken.insert(Name).second)
    Name += '_';
  return Name;
}

/// An MCInst holds what a modifier means, so an alias has no enumerator.
static SmallSetVector<ModifierId, 8> getMeanings(const Model &M,
                                                 const SlotInfo &Slot) {
  SmallSetVector<ModifierId, 8> Meanings;
  for (ModifierId Choice : Slot.Choices)
    Meanings.insert(M.Modifiers[Choice].Meaning);
  return Meanings;
}

static void emitNamedSlot(const Model &M, const SlotInfo &Slot, unsigned Index,
                          StringSet<> &Members, raw_ostream &OS) {
  std::string Method = claimName(Slot.Name, Members);
  std::string Enum = claimName(
      convertToCamelFromSnakeCase(Slot.Name, /*capitalizeFirst=*/true),
      Members);
  StringSet<> Enumerators;
  ListSeparator Comma;
  OS << "  enum class " << Enum << " : uint16_t { ";
  if (Slot.IsOptional)
    OS << Comma << claimName("None", Enumerators) << " = 0";
  for (ModifierId Id : getMeanings(M, Slot))
    OS << Comma << claimName(M.Modifiers[Id].Spelling, Enumerators) << " = "
       << Id;
  OS << " };\n  " << Enum << ' ' << Method << "() const { return " << Enum
     << "(getSlot(" << Index << ")); }\n";
}

static void emitView(const Model &M, const FormInfo &Form, raw_ostream &OS) {
  OS << "/// `" << Form.Mnemonic << Form.Syntax << "`\n"
     << "class " << Form.Name << " : public InstructionView {\npublic:\n"
     << "  using InstructionView::InstructionView;\n"
     << "  static constexpr Opcode FormOpcode = Opcode::" << Form.Name << ";\n";
  // Names that the record gives come first, so that they are the ones to last.
  StringSet<> Members = {Form.Name, "FormOpcode", "Opcode"};
  for (auto [I, Op] : enumerate(Form.Operands))
    OS << "  OperandType " << claimName(Op.Name, Members)
       << "() const { return getOperand(" << I << "); }\n";
  for (auto [I, Slot] : enumerate(Form.Slots))
    if (!Slot.Name.empty())
      emitNamedSlot(M, Slot, I, Members, OS);
  for (auto [I, Slot] : enumerate(Form.Slots))
    if (Slot.Name.empty() && Slot.IsOptional)
      OS << "  bool "
         << claimName(M.Modifiers[Slot.Choices.front()].Spelling, Members)
         << "() const { return getSlot(" << I << "); }\n";
  OS << "};\n\n";
}

void tblgen::emitViews(Model &M, raw_ostream &OS) {
  // An anonymous record has no name that would last.
  auto Named = make_filter_range(enumerate(M.Forms), [&](const auto &Form) {
    return !M.FormDefs[Form.index()]->isAnonymous();
  });
  OS << "namespace " << getNamespace(M) << " {\n\n"
     << "enum class Opcode : uint16_t {\n";
  for (auto [I, Form] : Named)
    OS << "  " << Form.Name << " = " << I << ",\n";
  OS << "};\n\nnamespace view {\n\n";
  for (auto [I, Form] : Named)
    emitView(M, Form, OS);
  OS << "} // namespace view\n} // namespace " << getNamespace(M) << "\n";
}
