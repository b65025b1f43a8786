//===- OperandDiagnostics.cpp - What an operand is instead ----------------===//
//
// The matcher says, from the records, what an operand must be. This adds what
// was found, what would fit, and where it was declared.
//
//===----------------------------------------------------------------------===//

#include "OperandChecker.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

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

static void adviseOnLiteral(const Operand &Op, Type Wanted, Diagnostic &D) {
  unsigned Literals = getInfo(Wanted).Literals;
  if (!Literals) {
    D.Message += "; no constant can stand for " + getSpelling(Wanted).str() +
                 " here, so move its bits to a register first";
  } else if (Op.isInteger() && !(Literals & Literal::Integer)) {
    std::string Better = itostr(Op.Value.Bits) + ".0";
    D.Message += "; write " + quote(Better) + ", as integers are not converted";
    D.FixIts.push_back({rangeOf(Op.Text), Better});
  } else if (!Op.isInteger() && Literals != Literal::Integer) {
    D.Message += Literals & Literal::Single
                     ? "; write a 32-bit float as '0f' and 8 hexadecimal digits"
                     : "; write a 64-bit float in decimal or with '0d'";
  } else if (!Op.isInteger()) {
    D.Message += "; floats are not converted to integers";
  }
}

static void adviseOnType(const Operand &Op, const OperandSpec &Spec,
                         Diagnostic &D) {
  Type Wanted = toType(getArgument(Spec, "type"));
  if (Wanted == Type::None)
    return;
  if (Op.is(Operand::Immediate))
    return adviseOnLiteral(Op, Wanted, D);
  if (!Op.is(Operand::Register))
    return;
  int64_t Options = getArgument(Spec, "options");
  SmallVector<std::string, 16> Types;
  for (unsigned Id = 1; getInfo(Type(Id)).IsDeclarable; ++Id)
    if (registerFits(Type(Id), Wanted, Options))
      Types.push_back(getSpelling(Type(Id)).str());
  if (Types.size() > 1 || !contains(getInfo(Wanted).Fits, Wanted))
    D.Message += "; " + joinWords(Types) + " would fit";
}

static std::string explainSelector(const Operand &Op) {
  if (Op.Selector.empty() && Op.Ref && Op.Ref.Sym->VectorLength)
    return " is a whole vector; choose an element, as in " +
           quote(Op.Text.str() + ".x");
  if (Op.Selector.empty())
    return " has no selector";
  return " has the selector " + quote(Op.Selector) +
         ", which does not fit here";
}

void OperandChecker::explainMismatch(unsigned I, const OperandSpec &Spec,
                                     Verdict V, Diagnostic &D) const {
  const Operand &Whole = Inst.Operands[I];
  bool InElement = V.Element && V.Element <= Whole.NumElements;
  const Operand &Op = InElement ? getElements(Whole)[V.Element - 1] : Whole;
  D.Range = rangeOf(Op.Text);
  auto Reason = static_cast<Misfit>(V.Reason);
  // The class's words are general. Drop those that do not help here.
  Type Wanted = toType(getArgument(Spec, "type"));
  StringRef Lead = D.Message;
  if (Wanted != Type::None && !getInfo(Wanted).Literals)
    Lead.consume_back(" or an immediate");
  if (Op.is(Operand::Address) && Reason != Misfit::Kind)
    D.Message =
        (Lead.split(" must be ").first + " is no valid address: ").str();
  else
    D.Message = (Lead + ", but ").str();
  constexpr size_t LongVector = 40;
  bool IsLong = Op.is(Operand::Vector) && Op.Text.size() > LongVector;
  D.Message +=
      IsLong && Reason != Misfit::Kind ? "this vector" : quote(Op.Text);

  switch (Reason) {
  case Misfit::None:
  case Misfit::Kind:
    if (!InElement && Op.is(Operand::Register) &&
        getArgument(Spec, "length") == 1)
      D.Message += " must be in braces here";
    else
      D.Message += " is " + describe(Op);
    if (Spec.Class == uint8_t(OperandClass::AddressClass) &&
        (Op.is(Operand::Register) || Op.is(Operand::Name)))
      D.FixIts.push_back({D.Range, ("[" + Op.Text + "]").str()});
    break;
  case Misfit::Type:
    D.setKind(diag::OperandType);
    D.Message += " is ";
    if (Op.is(Operand::Register) && Op.Ref.Sym->isRegister())
      D.Message += getSpelling(Op.Ref.Sym->ElementType);
    else
      D.Message += describe(Op);
    adviseOnType(Op, Spec, D);
    break;
  case Misfit::Length: {
    int64_t Length = queryLength(Op);
    D.setKind(diag::VectorLength);
    D.Message +=
        " has " + itostr(Length) + (Length == 1 ? " element" : " elements");
    break;
  }
  case Misfit::MixedElements: {
    D.setKind(diag::OperandType);
    D.Message += " is " + describe(Op);
    ArrayRef<Operand> All = getElements(Whole);
    const Operand *Other = find_if(All, [&](const Operand &E) {
      return E.Ref && Op.Ref &&
             E.Ref.Sym->ElementType != Op.Ref.Sym->ElementType;
    });
    if (Other != All.end())
      D.Message += " and " + quote(Other->Text) + " is " + describe(*Other) +
                   ", which cannot share a vector";
    else
      D.Message += ", which does not go with the vector's other elements";
    break;
  }
  case Misfit::Space: {
    StateSpace Space = toStateSpace(getArgument(Spec, "space"));
    D.setKind(diag::StateSpace);
    D.Message += " names " +
                 (Op.Ref ? describeSymbol(*Op.Ref.Sym) : "nothing") +
                 (Space == StateSpace::None
                      ? ", which this access cannot reach"
                      : ", and this access is to " + getSpelling(Space).str());
    break;
  }
  case Misfit::AddressBase:
    D.setKind(diag::AddressBase);
    if (Op.IsElement && !Op.Ref.Sym->IsArray)
      D.Message += " indexes " + describeSymbol(*Op.Ref.Sym) + ", not an array";
    else if (Op.IsElement && Op.NumElements)
      D.Message += " is indexed by " + describe(getElements(Op).front()) +
                   ", not an integer register";
    else if (!Op.Ref)
      D.Message += " has no base";
    else if (getArgument(Spec, "type"))
      D.Message += " is based on " + describeSymbol(*Op.Ref.Sym);
    else
      D.Message += " is based on " + describeSymbol(*Op.Ref.Sym) +
                   ", not a variable or an integer register of the right size";
    break;
  case Misfit::Absolute:
    D.setKind(diag::AddressBase);
    D.Message += " is a bare number, which can address only .local memory";
    break;
  case Misfit::Indexed:
    D.setKind(diag::AddressBase);
    D.Message += " is an array element, which this instruction does not take; "
                 "write " +
                 quote("[" + Op.Ref.Sym->Name.str() + "+offset]") +
                 ", with the offset in bytes";
    break;
  case Misfit::Opaque:
    D.setKind(diag::AddressBase);
    D.Message += " names " + describeSymbol(*Op.Ref.Sym) +
                 ", whose contents cannot be accessed as memory";
    break;
  case Misfit::Sink:
    D.Message += " is the sink, which is not allowed here";
    break;
  case Misfit::AllSinks:
    D.Message += " has only '_'; at least one element must be a register";
    break;
  case Misfit::SpecialRegister:
    D.Message += " is a special register, which is not allowed here; copy it "
                 "to a register with 'mov'";
    break;
  case Misfit::Inverted:
    D.Message += " has a '!', which only a source predicate can have";
    break;
  case Misfit::Negated:
    D.Message += " has a '-', which is not allowed here; use 'neg' first";
    break;
  case Misfit::Selector:
    D.Message += explainSelector(Op);
    break;
  case Misfit::Signature:
    return explainSignature(Op, D);
  case Misfit::ArrayIndex:
    D.setKind(diag::OperandType);
    D.Message += " is " + describe(Op) +
                 ", and the array index there must be a 32-bit integer";
    break;
  case Misfit::Offset:
    D.Message += " has an offset, which is not allowed here";
    break;
  }
  noteDeclaration(Op, D);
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
