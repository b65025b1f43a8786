//===- Operands.cpp - Operands in words -----------------------------------===//
//
// The arguments of an operand's class are worked out for every choice of the
// modifiers, and the choices that give the same words make one case. Two kinds
// of argument stay symbols, which keeps the cases few: a slot ("a .type
// register"), and a number in proportion to a series ("N/2 registers").
//
//===----------------------------------------------------------------------===//

#include "Inputs.h"
#include "Phrases.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"
#include <map>
#include <numeric>

using namespace llvm;
using namespace ptx;
using namespace ptx::entry;

bool entry::applies(const OperandTextInfo &Text, const OperandInfo &Op,
                    ArrayRef<int64_t> Args) {
  return Text.Class == Op.Class &&
         all_of(Text.When, [&](OperandTextInfo::Test T) {
           int64_t Arg = Args[T.Param];
           return T.Relation == '&'   ? (Arg & T.Value) != 0
                  : T.Relation == '>' ? Arg > T.Value
                                      : Arg == T.Value;
         });
}

namespace {
/// The arguments of the class in one row of the table.
struct Arguments {
  std::vector<int64_t> Values;
  std::vector<std::string> Words;
};

/// A number of a series, and the value that goes with it.
struct Point {
  int64_t Number, Value;
};
} // namespace

/// "N/2", if that gives the value of each point.
static std::optional<std::string> fitProportion(ArrayRef<Point> Points,
                                                char Letter) {
  auto [Divisor, Factor] = Points.back();
  if (Divisor <= 0 || Factor <= 0 || !isUInt<16>(Divisor | Factor))
    return std::nullopt;
  int64_t Common = std::gcd(Divisor, Factor);
  Divisor /= Common;
  Factor /= Common;
  bool IsRounded = false;
  for (Point P : Points) {
    if (divideCeilSigned(P.Number * Factor, Divisor) != P.Value)
      return std::nullopt;
    IsRounded |= P.Number * Factor % Divisor != 0;
  }
  return (Factor == 1 ? "" : itostr(Factor)) + Letter +
         (Divisor == 1 ? "" : "/" + itostr(Divisor)) +
         (IsRounded ? " (rounded up)" : "");
}

/// Words argument \p Arg by the series in \p Column, in each set of rows that
/// differ in nothing else.
static void useSeries(const InstrSet &ISA, const CaseTable &Table,
                      size_t Column, const Series &Run, unsigned Arg,
                      MutableArrayRef<Arguments> Rows) {
  std::map<std::vector<int64_t>, std::vector<size_t>> Groups;
  for (size_t Row = 0; Row != Table.size(); ++Row) {
    std::vector<int64_t> Others;
    for (size_t I = 0; I != Table.getFactors().size(); ++I)
      Others.push_back(I == Column ? 0 : Table.getValue(Row, I));
    if (Table.getValue(Row, Column))
      Groups[Others].push_back(Row);
  }
  for (const std::vector<size_t> &Group : make_second_range(Groups)) {
    std::vector<Point> Points;
    for (size_t Row : Group)
      Points.push_back(
          {Run.getNumber(ISA.Modifiers[Table.getValue(Row, Column)].Spelling),
           Rows[Row].Values[Arg]});
    if (Points.front().Value == Points.back().Value)
      continue;
    std::optional<std::string> Words = fitProportion(Points, Run.Letter);
    if (!Words)
      continue;
    // The symbol stands for them all, so a small value gets no text of its own.
    for (size_t Row : Group) {
      Rows[Row].Words[Arg] = *Words;
      Rows[Row].Values[Arg] = Points.back().Value;
    }
  }
}

static std::vector<Arguments> getArguments(const Selection &S,
                                           const OperandInfo &Op,
                                           const CaseTable &Table) {
  const InstrSet &ISA = *S.ISA;
  std::vector<Arguments> Rows(Table.size());
  for (unsigned Arg = 0; Arg != MaxClassArgs; ++Arg) {
    ValueKind Kind = ISA.Exprs[Op.Args[Arg]].Kind;
    for (auto [Row, Args] : enumerate(Rows)) {
      Args.Values.push_back(Table.evaluate(Row, Op.Args[Arg]).value_or(0));
      Args.Words.push_back(formatValue(ISA, Kind, Args.Values.back()));
    }
    for (size_t Column = 0; Column != Table.getFactors().size(); ++Column) {
      Factor F = Table.getFactors()[Column];
      if (F.Kind != Factor::Slot)
        continue;
      if (std::optional<Series> Run = findSeries(S, F.Index);
          Run && Kind == ValueKind::Int)
        useSeries(ISA, Table, Column, *Run, Arg, Rows);
      auto IsThatSlot = [&](size_t Row) {
        int64_t Id = Table.getValue(Row, Column);
        return Id && Rows[Row].Values[Arg] == Id;
      };
      if (Kind == ValueKind::Modifier && all_of(seq(Rows.size()), IsThatSlot))
        for (Arguments &Args : Rows)
          Args.Words[Arg] = nameSlot(S, F.Index);
    }
  }
  return Rows;
}

/// Each of the texts in \p Rows, with the condition under which a row has it.
static std::vector<std::string>
gather(const Selection &S, const CaseTable &Table,
       ArrayRef<std::vector<std::string>> Rows) {
  std::vector<std::string> Seen, Result;
  for (const std::vector<std::string> &Texts : Rows) {
    for (const std::string &Text : Texts) {
      if (is_contained(Seen, Text))
        continue;
      Seen.push_back(Text);
      Cases When = Table.cover(
          [&](size_t Row) { return is_contained(Rows[Row], Text); });
      Result.push_back(
          holdsAlways(When) ? Text : Text + ", if " + Phraser(S).state(When));
    }
  }
  return Result;
}

ReferenceEntry::Operand entry::wordOperand(const Selection &S,
                                           const OperandInfo &Op) {
  const InstrSet &ISA = *S.ISA;
  ReferenceEntry::Operand Result;
  Result.Name = Op.Name.str();
  Result.Use = Op.isTied()    ? "read and written"
               : Op.IsWritten ? "written"
                              : "read";
  StringRef Usual = ISA.Classes[Op.Class].DiagnosticString;

  Selection Having = S;
  erase_if(Having.Variants, [&](uint32_t Variant) {
    return !(Variant >> (&Op - S.Form->Operands.data()) & 1);
  });
  bool IsPossible = Having.narrow();
  CaseTable Table(Having, {}, Op.Args, S.Form->Rules);
  if (!IsPossible || !Table.size() || Inputs(ISA, Op.Args).IsOpaque) {
    std::vector<std::string> Words;
    for (ExprId E : Op.Args)
      Words.push_back(Phraser(S).describeQuantity(E));
    Result.Cases = {substitute(Usual, Words)};
    return Result;
  }

  std::vector<std::vector<std::string>> Descriptions, Remarks;
  for (const Arguments &Args : getArguments(S, Op, Table)) {
    std::optional<StringRef> Description;
    Remarks.emplace_back();
    for (const OperandTextInfo &Text : ISA.OperandTexts) {
      if (!applies(Text, Op, Args.Values))
        continue;
      if (Text.Kind == OperandTextInfo::Description && !Description)
        Description = Text.Text;
      if (Text.Kind == OperandTextInfo::Remark)
        Remarks.back().push_back(substitute(Text.Text, Args.Words));
    }
    Descriptions.push_back(
        {substitute(Description.value_or(Usual), Args.Words)});
  }
  Result.Cases = gather(S, Table, Descriptions);
  Result.Remarks = gather(S, Table, Remarks);
  return Result;
}
