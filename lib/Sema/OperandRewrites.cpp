//===- OperandRewrites.cpp - Other ways to write an operand ---------------===//
//
// The fix-its for operands: brackets, braces and parentheses that are missing
// or needless, and integers where floats are needed. Each is tried on a copy of
// the instruction, and offered only if the matcher says that the copy passes.
//
//===----------------------------------------------------------------------===//

#include "OperandChecker.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

namespace {
class Rewriter {
public:
  Rewriter(const SemaContext &S, const ParsedInstruction &Inst, unsigned First,
           unsigned Count, uint8_t Join,
           function_ref<bool(const ParsedStatement &)> Passes)
      : S(S), Inst(Inst), First(First),
        Old(ArrayRef(Inst.Operands).slice(First, Count)),
        Text(Old.front().Text.begin(),
             Old.back().Text.end() - Old.front().Text.begin()),
        Join(Join), Passes(Passes) {}

  std::optional<Rewrite> enclose() const;
  std::optional<Rewrite> strip() const;
  std::optional<Rewrite> respellIntegers() const;

private:
  bool passesWith(Operand New, ArrayRef<Operand> Elements = {}) const;
  Rewrite putIn(StringRef Pair, StringRef Noun) const;

  const SemaContext &S;
  const ParsedInstruction &Inst;
  unsigned First;
  ArrayRef<Operand> Old;
  StringRef Text;
  uint8_t Join;
  function_ref<bool(const ParsedStatement &)> Passes;
};
} // namespace

bool Rewriter::passesWith(Operand New, ArrayRef<Operand> Elements) const {
  ParsedInstruction Copy = Inst;
  New.Text = Text;
  New.Join = Join;
  New.FirstElement = Copy.Elements.size();
  New.NumElements = Elements.size();
  append_range(Copy.Elements, Elements);
  Operand *At = &Copy.Operands[First];
  *At = New;
  Copy.Operands.erase(At + 1, At + Old.size());
  return Passes(OperandChecker(S, Copy));
}

Rewrite Rewriter::putIn(StringRef Pair, StringRef Noun) const {
  return {
      ("put " + Twine(Old.size() == 1 ? "it" : "them") + " in " + Noun).str(),
      {{rangeOf(Text), Pair.front() + Text.str() + Pair.back()}}};
}

static bool isScalar(const Operand &Op) {
  return !Op.is(Operand::Address) && !Op.is(Operand::Vector) &&
         !Op.is(Operand::List);
}

std::optional<Rewrite> Rewriter::enclose() const {
  // What stands between the operands must be commas.
  auto IsInOtherGroup = [&](const Operand &Op) {
    return getGroup(Op.Join) != getGroup(Join);
  };
  if (!all_of(Old, isScalar) || any_of(Old, IsInOtherGroup) ||
      (Join && Old.size() > 1 &&
       Tables.Groups[getGroup(Join)].Separator != ","))
    return std::nullopt;

  Operand New = Old.front();
  if (Old.size() == 1 && !Join && (New.Ref || New.isInteger()) &&
      !New.IsNegated && !New.IsInverted && New.Selector.empty()) {
    New.Kind = Operand::Address;
    New.Key = 0;
    if (passesWith(New))
      return putIn("[]", "brackets");
  }
  New = {};
  New.Kind = Operand::Vector;
  if (passesWith(New, Old))
    return putIn("{}", "braces");
  New.Kind = Operand::List;
  if (passesWith(New, Old))
    return putIn("()", "parentheses");
  return std::nullopt;
}

std::optional<Rewrite> Rewriter::strip() const {
  Operand New = Old.front();
  StringRef Noun;
  if (New.is(Operand::Address) && !New.IsElement && New.Selector.empty()) {
    Noun = "brackets";
    New.Kind = !New.Ref                       ? Operand::Immediate
               : New.Ref.Sym->isAnyRegister() ? Operand::Register
                                              : Operand::Name;
  } else if (New.is(Operand::Vector) && New.NumElements == 1) {
    Noun = "braces";
    New = Inst.getElements(New).front();
  }
  if (Noun.empty() || !passesWith(New))
    return std::nullopt;
  return Rewrite{("remove the " + Noun).str(),
                 {{rangeOf(Text), Text.drop_front().drop_back().str()}}};
}

std::optional<Rewrite> Rewriter::respellIntegers() const {
  Rewrite Result;
  auto Respell = [&](Operand &Op) {
    if (!Op.isInteger())
      return;
    Result.FixIts.push_back({rangeOf(Op.Text), itostr(Op.Value.Bits) + ".0"});
    Op.Value = {Literal::Double, false,
                bit_cast<uint64_t>(double(int64_t(Op.Value.Bits)))};
  };
  Operand New = Old.front();
  SmallVector<Operand, 8> Elements(Inst.getElements(New));
  Respell(New);
  for_each(Elements, Respell);
  if (Result.FixIts.empty() || !passesWith(New, Elements))
    return std::nullopt;
  return Result;
}

std::optional<Rewrite> OperandChecker::rewriteOperands(
    unsigned First, unsigned Count, const OperandSpec &Spec,
    function_ref<bool(const ParsedStatement &)> Passes) const {
  Rewriter R(S, Inst, First, Count, Spec.Join, Passes);
  if (Count > 1)
    return R.enclose();
  // Braces would also get a wrong type past ptxas, which is no cure.
  auto Reason = static_cast<Misfit>(validateOperand(First, Spec).Reason);
  if (Reason == Misfit::Type)
    return R.respellIntegers();
  if (Reason != Misfit::Kind)
    return std::nullopt;
  std::optional<Rewrite> Result = R.enclose();
  return Result ? Result : R.strip();
}
