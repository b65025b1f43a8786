//===- OperandDiagnostics.cpp - What an operand is instead ----------------===//
//
// The matcher says, from the records, what an operand must be. This adds what
// was found, what would fit, and where it was declared.
//
//===----------------------------------------------------------------------===//

#include "OperandChecker.h"
#include "TypeRules.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

/// What is wrong with an operand, in the parts from which the message is made.
struct OperandChecker::Finding {
  diag::Kind Kind;
  /// Follows the operand's text: "is .b64".
  std::string Fact;
  /// What to do about it, if anything: ".b32 or .u32 would fit".
  std::string Advice = {};
};

static std::string describeSymbol(const Symbol &Sym) {
  std::string Type = getSpelling(Sym.ElementType).str();
  if (Sym.VectorLength)
    Type = ".v" + utostr(Sym.VectorLength) + " " + Type;
  switch (Sym.Kind) {
  case Symbol::SymbolKind::Variable:
    if (Sym.isRegister())
      return "a " + Type + " register";
    if (getInfo(Sym.ElementType).Kind == TypeKind::Opaque)
      return "a " + Type + " variable";
    return "a " + getSpelling(Sym.Space).str() +
           (Sym.IsArray ? " array" : " variable");
  case Symbol::SymbolKind::SpecialRegister:
    return "a " + Type + " special register";
  case Symbol::SymbolKind::Function:
    return Sym.IsKernel ? "a kernel" : "a function";
  case Symbol::SymbolKind::Label:
    return "a label";
  case Symbol::SymbolKind::CallPrototype:
    return "a .callprototype";
  case Symbol::SymbolKind::CallTargets:
    return "a .calltargets list";
  case Symbol::SymbolKind::BranchTargets:
    return "a .branchtargets list";
  }
  llvm_unreachable("no such kind of symbol");
}

static std::string describe(const Operand &Op) {
  switch (Op.Kind) {
  case Operand::Register:
  case Operand::Name:
    if (Op.is(Operand::Register) && Op.Ref.Sym->VectorLength &&
        !Op.Selector.empty())
      return "a " + getSpelling(Op.Ref.Sym->ElementType).str() + " element";
    return describeSymbol(*Op.Ref.Sym) +
           (Op.HasOffset ? " with an offset" : "");
  case Operand::Immediate:
    return Op.isInteger()                     ? "an integer"
           : Op.Value.Kind == Literal::Single ? "a 32-bit float"
                                              : "a 64-bit float";
  case Operand::Sink:
    return "the sink";
  case Operand::Address:
    return "an address";
  case Operand::Vector:
    return "a vector";
  case Operand::List:
    return "a list";
  }
  llvm_unreachable("no such kind of operand");
}

static void noteDeclaration(const Operand &Op, Diagnostic &D) {
  if (!Op.Ref || Op.Ref.Sym->Kind == Symbol::SymbolKind::SpecialRegister ||
      Op.Ref.Sym->Name.begin() == Op.Text.begin())
    return;
  const Symbol &Sym = *Op.Ref.Sym;
  std::string Name = Sym.Name.str() + (Sym.IsRange ? utostr(Op.Ref.Index) : "");
  D.Notes.push_back({rangeOf(Sym.Name), quote(Name) + " is declared here"});
}

/// The argument of \p Spec that its class calls \p Name, or 0.
static int64_t getArgument(const OperandSpec &Spec, StringRef Name) {
  ArrayRef<StringRef> Params = Tables.Classes[Spec.Class].Params;
  const StringRef *It = find(Params, Name);
  return It == Params.end() ? 0 : Spec.Args[It - Params.begin()];
}

/// The float to write for \p Op, if it is an integer that cannot be a \p
/// Wanted.
static std::string respellAsFloat(const Operand &Op, Type Wanted) {
  unsigned Literals = getInfo(Wanted).Literals;
  if (!Literals || Literals & Literal::Integer || !Op.isInteger())
    return "";
  return itostr(Op.Value.Bits) + ".0";
}

static std::string adviseOnLiteral(const Operand &Op, Type Wanted) {
  unsigned Literals = getInfo(Wanted).Literals;
  if (!Literals)
    return "no constant can stand for " + getSpelling(Wanted).str() +
           " here, so move its bits to a register first";
  if (std::string Float = respellAsFloat(Op, Wanted); !Float.empty())
    return "write " + quote(Float) + ", as integers are not converted";
  if (Op.isInteger())
    return "";
  if (Literals == Literal::Integer)
    return "floats are not converted to integers";
  return Literals & Literal::Single
             ? "write a 32-bit float as '0f' and 8 hexadecimal digits"
             : "write a 64-bit float in decimal or with '0d'";
}

static std::string adviseOnRegister(const OperandSpec &Spec, Type Wanted) {
  ValueOptions Options(getArgument(Spec, "options"));
  SmallVector<std::string, 16> Types;
  for (unsigned Id = 1; getInfo(Type(Id)).IsDeclarable; ++Id)
    if (registerFits(Type(Id), Wanted, Options) &&
        !contains(getAccidents(Wanted).FitsByAccident, Type(Id)))
      Types.push_back(getSpelling(Type(Id)).str());
  if (Types.size() > 1 || !contains(getInfo(Wanted).Fits, Wanted))
    return joinWords(Types) + " would fit";
  return "";
}

static std::string describeMixture(const Operand &Op, ArrayRef<Operand> All) {
  const Operand *Other = find_if(All, [&](const Operand &E) {
    return E.Ref && Op.Ref && E.Ref.Sym->ElementType != Op.Ref.Sym->ElementType;
  });
  if (Other == All.end())
    return "is " + describe(Op) +
           ", which does not go with the vector's other elements";
  return "is " + describe(Op) + " and " + quote(Other->Text) + " is " +
         describe(*Other) + ", which cannot share a vector";
}

static std::string describeSpace(const Operand &Op, const OperandSpec &Spec) {
  StateSpace Space = toStateSpace(getArgument(Spec, "space"));
  return "names " + (Op.Ref ? describeSymbol(*Op.Ref.Sym) : "nothing") +
         (Space == StateSpace::None
              ? ", which this access cannot reach"
              : ", and this access is to " + getSpelling(Space).str());
}

static std::string describeBase(const Operand &Op, ArrayRef<Operand> Elements,
                                const OperandSpec &Spec) {
  if (Op.IsElement && !Op.Ref.Sym->IsArray)
    return "indexes " + describeSymbol(*Op.Ref.Sym) + ", not an array";
  if (Op.IsElement && !Elements.empty())
    return "is indexed by " + describe(Elements.front()) +
           ", not an integer register";
  if (!Op.Ref)
    return "has no base";
  return "is based on " + describeSymbol(*Op.Ref.Sym) +
         (getArgument(Spec, "type")
              ? ""
              : ", not a variable or an integer register of the right size");
}

OperandChecker::Finding OperandChecker::examine(const Mismatch &M,
                                                const Operand &Op) const {
  const Operand &Whole = Inst.Operands[M.Index];
  switch (static_cast<Misfit>(M.Why.Reason)) {
  case Misfit::None:
  case Misfit::Signature:
    break;
  case Misfit::Kind:
    return {diag::OperandMismatch, "is " + describe(Op)};
  case Misfit::Type: {
    Finding F{diag::OperandType, "is " + describe(Op)};
    if (Op.is(Operand::Register) && Op.Ref.Sym->isRegister())
      F.Fact = "is " + getSpelling(Op.Ref.Sym->ElementType).str();
    Type Wanted = toType(getArgument(M.Spec, "type"));
    if (Wanted != Type::None && Op.is(Operand::Register))
      F.Advice = adviseOnRegister(M.Spec, Wanted);
    if (Wanted != Type::None && Op.is(Operand::Immediate))
      F.Advice = adviseOnLiteral(Op, Wanted);
    return F;
  }
  case Misfit::Kernel:
    return {diag::OperandMismatch, "is a kernel, which cannot be called",
            "a kernel is launched, and only a '.func' is called"};
  case Misfit::MixedElements:
    return {diag::OperandType, describeMixture(Op, getElements(Whole))};
  case Misfit::ArrayIndex:
    return {diag::OperandType,
            "is " + describe(Op) +
                ", and the array index there must be a 32-bit integer"};
  case Misfit::Length: {
    int64_t Length = queryLength(Op);
    return {diag::VectorLength,
            "has " + itostr(Length) + (Length == 1 ? " element" : " elements")};
  }
  case Misfit::Space:
    return {diag::StateSpace, describeSpace(Op, M.Spec)};
  case Misfit::AddressBase:
    return {diag::AddressBase, describeBase(Op, getElements(Op), M.Spec)};
  case Misfit::Absolute:
    return {diag::AddressBase,
            "is a bare number, which can address only .local memory"};
  case Misfit::Indexed:
    return {diag::AddressBase,
            "is an array element, which this instruction does not take",
            "write " + quote("[" + Op.Ref.Sym->Name.str() + "+offset]") +
                ", with the offset in bytes"};
  case Misfit::Opaque:
    return {diag::AddressBase,
            "names " + describeSymbol(*Op.Ref.Sym) +
                ", whose contents cannot be accessed as memory"};
  case Misfit::Sink:
    return {diag::OperandMismatch, "is the sink, which is not allowed here"};
  case Misfit::AllSinks:
    return {diag::OperandMismatch, "has only '_'",
            "at least one element must be a register"};
  case Misfit::SpecialRegister:
    return {diag::OperandMismatch,
            "is a special register, which is not allowed here",
            "copy it to a register with 'mov'"};
  case Misfit::Inverted:
    return {diag::OperandMismatch,
            "has a '!', which only a source predicate can have"};
  case Misfit::Negated:
    return {diag::OperandMismatch, "has a '-', which is not allowed here",
            "use 'neg' first"};
  case Misfit::Offset:
    return {diag::OperandMismatch, "has an offset, which is not allowed here"};
  case Misfit::Selector:
    if (!Op.Selector.empty())
      return {diag::OperandMismatch, "has the selector " + quote(Op.Selector) +
                                         ", which does not fit here"};
    if (Op.Ref && Op.Ref.Sym->VectorLength)
      return {diag::OperandMismatch, "is a whole vector",
              "choose an element, as in " + quote(Op.Text.str() + ".x")};
    return {diag::OperandMismatch, "has no selector"};
  }
  llvm_unreachable("the operand itself is not at fault");
}

/// What the operand must be. A class that takes a register or an immediate
/// takes only the register if no constant can stand for its type.
static std::string describeExpected(const Mismatch &M) {
  auto Class = OperandClass(M.Spec.Class);
  Type Wanted = toType(getArgument(M.Spec, "type"));
  if (getArgument(M.Spec, "length") == 1 &&
      !ValueOptions(getArgument(M.Spec, "options")).hasUnbraced())
    return M.Expected + " in braces";
  if ((Class != OperandClass::ValueClass && Class != OperandClass::DataClass) ||
      Wanted == Type::None || getInfo(Wanted).Literals)
    return M.Expected;
  return substitute(
      Tables.Classes[unsigned(OperandClass::RegisterClass)].DiagnosticString,
      M.Args);
}

Diagnostic OperandChecker::diagnoseMismatch(const Mismatch &M) const {
  const Operand &Whole = Inst.Operands[M.Index];
  bool InElement = M.Why.Element && M.Why.Element <= Whole.NumElements;
  const Operand &Op = InElement ? getElements(Whole)[M.Why.Element - 1] : Whole;
  auto Reason = static_cast<Misfit>(M.Why.Reason);
  if (Reason == Misfit::Signature)
    return diagnoseSignature(Op);

  // Where the operand is of the right sort, that need not be said again.
  constexpr size_t LongVector = 40;
  bool IsRightSort = Reason != Misfit::Kind;
  std::string Lead = IsRightSort && Op.is(Operand::Address)
                         ? " is no valid address: "
                         : " must be " + describeExpected(M) + ", but ";
  std::string Found =
      IsRightSort && Op.is(Operand::Vector) && Op.Text.size() > LongVector
          ? "this vector"
          : quote(Op.Text);

  Finding F = examine(M, Op);
  Diagnostic D;
  D.setKind(F.Kind);
  D.Range = rangeOf(Op.Text);
  D.Message = M.Subject + Lead + Found + " " + F.Fact +
              (F.Advice.empty() ? "" : "; ") + F.Advice;
  noteDeclaration(Op, D);
  return D;
}

void OperandChecker::diagnoseGuard(const Operand &Guard,
                                   DiagnosticEngine &Diags) {
  Diagnostic D;
  D.setKind(diag::GuardType);
  D.Range = rangeOf(Guard.Text);
  D.Message = "a guard must be a .pred register, but " + quote(Guard.Text) +
              " is " + describeSymbol(*Guard.Ref.Sym);
  noteDeclaration(Guard, D);
  Diags.report(std::move(D));
}
