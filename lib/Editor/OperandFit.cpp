//===- OperandFit.cpp - Which names can be an operand ---------------------===//
//
// The other operands may not be written yet, so a rule counts only if it asks
// about this one alone.
//
//===----------------------------------------------------------------------===//

#include "OperandFit.h"
#include "Sema/TypeRules.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace ptx::editor {

CallList::CallList(ArrayRef<Token> Operands, const char *Position,
                   VisibleNames &Names) {
  bool IsInList = false, IsHere = false;
  IsResults = true;
  for (const Token &Tok : Operands) {
    if (Tok.is(Token::LParen) || Tok.is(Token::RParen)) {
      IsInList = Tok.is(Token::LParen);
      if (Tok.Begin < Position)
        IsHere = IsInList;
    } else if (!IsInList && Tok.is(Token::Identifier)) {
      IsResults &= Tok.Begin > Position;
      const Symbol *Sym = Names.lookup(Tok.text()).Sym;
      if (const auto *List = dyn_cast_if_present<TargetList>(Sym))
        Sym = List->Targets.empty() ? nullptr : List->Targets.front();
      Callee = dyn_cast_if_present<Callable>(Sym);
    }
  }
  if (!IsHere)
    Callee = nullptr;
}

static Operand makeOperand(const Symbol &Sym, StringRef Selector) {
  Operand Op;
  Op.Kind = Sym.isAnyRegister() ? Operand::Register : Operand::Name;
  Op.Ref = {&Sym};
  Op.Text = Sym.Name;
  Op.Selector = Selector;
  return Op;
}

OperandFit::OperandFit(const Index &Source, const Cursor &At,
                       VisibleNames &Names)
    : Where(Source), Place(InstructionText(At.getBefore()).Operands),
      Call(InstructionText(At.Tokens).Operands, At.Typed.begin(), Names),
      Objects(MemoryBuffer::getMemBuffer("")),
      Context(Objects.getContext(), Diags, {}) {
  Context.Env = Source.getEnvironment();
  Context.CurrentFunction = Names.getFunction();
  if (Place.InBraces && Place.Element) {
    auto Brace = find_if(reverse(At.getBefore()), [](const Token &Tok) {
      return Tok.is(Token::LBrace);
    });
    const Symbol *First = Names.lookup(Brace.base()->text()).Sym;
    if (First && First->isRegister() && !First->VectorLength)
      FirstElement = makeOperand(*First, "");
  }

  std::vector<Binding> Forms =
      bindWhole(InstructionText(At.getBefore()).Opcode, Where);
  HasForms = !Forms.empty();
  for (Binding B : Forms) {
    B.Env = &Source.getEnvironment();
    for (uint32_t Variant : B.Form->Variants) {
      B.Present = Variant;
      std::optional<unsigned> Number = findOperand(*B.Form, Variant, Place);
      if (Number && none_of(B.Form->Rules, [&](const RuleInfo &Rule) {
            return (Rule.Kind == RuleInfo::Requires ||
                    Rule.Kind == RuleInfo::Excludes) &&
                   Where.refuses(Rule, B);
          }))
        Choices.push_back({B, getOperandSpecs(Tables, B)[*Number], *Number});
    }
  }
}

/// Whether \p Rule has queries about operand \p Index, and about no other.
static bool asksOnlyAbout(const RuleInfo &Rule, unsigned Index) {
  uint32_t Asked = 0;
  for (ExprId E : {Rule.When, Rule.Condition})
    visitLeaves(Tables, E, [&](const ExprNode &Leaf) {
      if (Leaf.Op == ExprNode::Query && Tables.Queries[Leaf.A].TakesOperand)
        Asked |= 1U << Leaf.B;
    });
  return Asked == 1U << Index;
}

bool OperandFit::check(const Wanted &W, const Operand &Op) {
  Inst.Operands.assign(MaxOperands, Operand());
  Inst.Operands[W.Number] = Op;
  OperandChecker Checker(Context, Inst);
  // A call's lists are not there to be held against the callee.
  Verdict V = Checker.validateOperand(W.Number, W.Spec);
  if (!V.fits() && Misfit(V.Reason) != Misfit::Signature)
    return false;
  Binding B = W.Bound;
  B.Statement = &Checker;
  return none_of(B.Form->Rules, [&](const RuleInfo &Rule) {
    return asksOnlyAbout(Rule, W.Spec.Index) && Where.refuses(Rule, B);
  });
}

/// Whether a register of type \p Own would only pass for the type in \p Spec.
static bool isAccident(const FormInfo &Form, const OperandSpec &Spec, Type Own,
                       bool IsElement) {
  for (auto [E, Value] : zip_equal(Form.Operands[Spec.Index].Args, Spec.Args)) {
    if (Tables.Exprs[E].Kind != ValueKind::Modifier)
      continue;
    Type Needed = toType(Value);
    const TypeAccidents &Accidents = getAccidents(Needed);
    if (contains(Accidents.FitsByAccident, Own) ||
        (IsElement && !registerFits(Own, Needed) &&
         contains(Accidents.FitsAsElements | Accidents.FitsInFragment, Own)))
      return true;
  }
  return IsElement && Own == Type::Pred;
}

bool OperandFit::fitsWanted(const Wanted &W, const Operand &Op) {
  const Symbol &Sym = *Op.Ref.Sym;
  bool IsInTuple = !Tables.Groups[getGroup(W.Spec.Join)].Open.empty();
  if (IsInTuple && !Place.InBrackets)
    return false;
  if (Sym.isAnyRegister() &&
      isAccident(*W.Bound.Form, W.Spec, Sym.ElementType, Place.InBraces))
    return false;

  Operand Whole;
  if (Place.InBraces) {
    // The length is an argument of the class, or else a small one.
    SmallVector<int64_t, 8> Lengths = {2, 3, 4};
    append_range(Lengths, W.Spec.Args);
    constexpr int64_t MaxLength = 256;
    Whole.Kind = Operand::Vector;
    return any_of(Lengths, [&](int64_t Length) {
      if (Length <= Place.Element || Length > MaxLength)
        return false;
      Whole.NumElements = Length;
      Inst.Elements.assign(Length, Op);
      if (FirstElement)
        Inst.Elements.front() = *FirstElement;
      return check(W, Whole);
    });
  }
  if (Place.InParentheses) {
    Whole.Kind = Operand::List;
    return check(W, Whole) && fitsCall(Op);
  }
  if (Place.InBrackets && !IsInTuple) {
    Whole = Op;
    Whole.Kind = Operand::Address;
    return check(W, Whole);
  }
  if (!check(W, Op))
    return false;
  if (!isa<Function>(Sym))
    return true;
  // ptxas takes a function for any constant. It is meant only where a constant
  // will not do.
  Whole.Kind = Operand::Immediate;
  if (check(W, Whole))
    return false;
  Whole.Value.Kind = Literal::Double;
  return !check(W, Whole);
}

bool OperandFit::fitsCall(const Operand &Op) {
  const auto *Actual = dyn_cast<Variable>(Op.Ref.Sym);
  if (!Actual || (Call.Callee && Place.Element >= Call.getFormals().size()))
    return false;
  // A function of that one parameter. With no callee yet, any type will do.
  Function Callee;
  Callee.Kind = Symbol::SymbolKind::Function;
  Callee.Inputs = Call.Callee ? Call.getFormals()[Place.Element] : *Actual;
  Inst.Operands.assign(2, Operand());
  Inst.Operands[0].Kind = Operand::Name;
  Inst.Operands[0].Ref = {&Callee};
  Inst.Operands[1].Kind = Operand::List;
  Inst.Operands[1].NumElements = 1;
  Inst.Elements.assign(1, Op);
  OperandSpec Spec;
  Spec.Class = uint8_t(OperandClass::CalleeClass);
  return OperandChecker(Context, Inst).validateOperand(0, Spec).fits();
}

bool OperandFit::fitsAnywhere(const Operand &Op) {
  const Symbol &Sym = *Op.Ref.Sym;
  if (Place.InIndex)
    return Sym.isRegister() && !Sym.VectorLength &&
           contains(role::ArrayIndex, Sym.ElementType);
  // Only ptxas reads a special register as a part of an operand.
  if (isa<SpecialRegister>(Sym) &&
      (Place.InBraces || Place.InBrackets || Place.InParentheses))
    return false;
  return any_of(Choices, [&](const Wanted &W) { return fitsWanted(W, Op); });
}

bool OperandFit::fits(const Symbol &Sym, StringRef Selector) {
  if (!HasForms)
    return true;
  Operand Op = makeOperand(Sym, Selector);
  bool IsPlain = Sym.isRegister() && !Sym.VectorLength;
  if (!IsPlain && Sym.Kind != Symbol::SymbolKind::Label)
    return fitsAnywhere(Op);
  // A label has no type.
  auto [It, IsNew] = ByType.try_emplace(unsigned(Sym.ElementType));
  if (IsNew)
    It->second = fitsAnywhere(Op);
  return It->second;
}

} // namespace ptx::editor
