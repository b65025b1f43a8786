//===- ExprCompiler.cpp - Expressions in records --------------------------===//
//
// A recursive descent that checks the kinds of values as it goes.
//
//===----------------------------------------------------------------------===//

#include "ExprCompiler.h"
#include "ptx/Matcher/Binding.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

template <typename Range>
static std::optional<unsigned> findByName(const Range &List, StringRef Name) {
  for (auto [I, Entry] : enumerate(List))
    if (Entry.Name == Name)
      return I;
  return std::nullopt;
}

static bool isNameChar(char C) { return isAlnum(C) || C == '_'; }

void ExprCompiler::fail(const Twine &Message) const {
  PrintFatalError(Def, Message + ", in \"" + Whole + "\"");
}

bool ExprCompiler::consume(StringRef Token) {
  Rest = Rest.ltrim();
  return Rest.consume_front(Token);
}

void ExprCompiler::expect(StringRef Token) {
  if (!consume(Token))
    fail("expected '" + Token + "' before \"" + Rest + "\"");
}

StringRef ExprCompiler::parseWord() {
  Rest = Rest.ltrim();
  StringRef Word = Rest.take_while(isNameChar);
  Rest = Rest.drop_front(Word.size());
  return Word;
}

std::optional<int64_t> ExprCompiler::parseInteger() {
  StringRef Text = Rest.ltrim();
  int64_t Value;
  if (Text.consumeInteger(0, Value))
    return std::nullopt;
  Rest = Text;
  return Value;
}

std::optional<ModifierId> ExprCompiler::parseModifier() {
  if (!consume("."))
    return std::nullopt;
  const char *Begin = Rest.begin() - 1;
  do
    Rest = Rest.drop_while(isNameChar);
  while (Rest.consume_front("::"));
  StringRef Spelling(Begin, Rest.begin() - Begin);
  ModifierId Id = M.ModifierIds.lookup(Spelling);
  if (!Id)
    fail("no form has the modifier '" + Spelling + "'");
  return Id;
}

ExprId ExprCompiler::make(ExprNode::Operator Op, ValueKind Kind, unsigned A,
                          unsigned B, unsigned C) {
  return M.addExpr({Op, Kind, uint16_t(A), uint16_t(B), uint16_t(C)});
}

ExprId ExprCompiler::constant(ValueKind Kind, int64_t Value) {
  return make(ExprNode::Constant, Kind, M.addValues({Value}));
}

/// Makes a constant of a condition that no statement can change, so that a rule
/// about what the form lacks can be dropped.
ExprId ExprCompiler::fold(ExprId E) {
  Binding Unknown;
  Unknown.UnknownSlots = UINT32_MAX;
  std::optional<int64_t> Value = Unknown.evaluate(M.getTables(), E);
  return Value ? constant(ValueKind::Bool, *Value) : E;
}

/// As a condition, a modifier means that some slot holds it.
ExprId ExprCompiler::toCondition(ExprId E) {
  ExprNode N = M.Exprs[E];
  if (N.Op != ExprNode::Constant || N.Kind != ValueKind::Modifier)
    return E;
  std::optional<ExprId> Result;
  for (auto [I, Slot] : enumerate(Slots)) {
    if (!is_contained(Slot.Choices, M.Values[N.A]))
      continue;
    ExprId Holds = make(ExprNode::Eq, ValueKind::Bool,
                        make(ExprNode::Slot, ValueKind::Modifier, I), E);
    Result =
        Result ? make(ExprNode::Or, ValueKind::Bool, *Result, Holds) : Holds;
  }
  return Result ? *Result : constant(ValueKind::Bool, false);
}

/// Joins two conditions by And or Or. Shared rules leave constants behind,
/// which would clutter messages, so those are folded.
ExprId ExprCompiler::combine(ExprNode::Operator Op, ExprId Left, ExprId Right) {
  ExprId Neutral = constant(ValueKind::Bool, Op == ExprNode::And);
  ExprId Deciding = constant(ValueKind::Bool, Op == ExprNode::Or);
  if (Left == Deciding || Right == Deciding)
    return Deciding;
  if (Left == Neutral && M.Exprs[Right].Kind == ValueKind::Bool)
    return Right;
  if (Right == Neutral && M.Exprs[Left].Kind == ValueKind::Bool)
    return Left;
  return make(Op, ValueKind::Bool, Left, Right);
}

/// Expression 0 is the constant 0.
ExprId ExprCompiler::add(ExprId Left, ExprId Right) {
  if (!Left || !Right)
    return Left ? Left : Right;
  return make(ExprNode::Add, ValueKind::Int, Left, Right);
}

void ExprCompiler::checkAlike(ExprId A, ExprId B) const {
  if (isModifier(A) != isModifier(B))
    fail("a modifier and a number are mixed");
}

ExprId ExprCompiler::checkNumber(ExprId E) const {
  if (isModifier(E))
    fail("a modifier is used as a number");
  return E;
}

void ExprCompiler::expectEnd() const {
  if (!Rest.trim().empty())
    fail("unexpected \"" + Rest.trim() + "\"");
}

ExprId ExprCompiler::compileValue(StringRef Text) {
  SaveAndRestore SavedWhole(Whole, Text), SavedRest(Rest, Text);
  ExprId E = parseSelect();
  expectEnd();
  return E;
}

ExprId ExprCompiler::compileCondition(StringRef Text) {
  return toCondition(compileValue(Text));
}

/// Notes that the options of \p E are given where \p When holds. Among options,
/// `+` is union. Any other arithmetic is added to \p Others as it stands.
/// Returns whether some option was named before.
bool ExprCompiler::collectOptions(ExprId E, ExprId When, ExprId &Others) {
  ExprNode N = M.Exprs[checkNumber(E)];
  if (When == constant(ValueKind::Bool, false))
    return false;
  bool Repeats = false;
  if (N.Op == ExprNode::Constant) {
    for (uint64_t Bits = M.Values[N.A]; Bits; Bits &= Bits - 1) {
      auto [It, IsNew] = Used.Options.try_emplace(Bits & -Bits, When);
      if (!IsNew)
        It->second = combine(ExprNode::Or, It->second, When);
      Repeats |= !IsNew;
    }
  } else if (N.Op == ExprNode::Add) {
    Repeats |= collectOptions(N.A, When, Others);
    Repeats |= collectOptions(N.B, When, Others);
  } else if (N.Op == ExprNode::Select) {
    ExprId Else = make(ExprNode::Not, ValueKind::Bool, N.A);
    Repeats |= collectOptions(N.B, combine(ExprNode::And, When, N.A), Others);
    Repeats |= collectOptions(N.C, combine(ExprNode::And, When, Else), Others);
  } else {
    Others = add(Others, make(ExprNode::Select, ValueKind::Int, When, E, 0));
  }
  return Repeats;
}

ExprId ExprCompiler::compileArgument(StringRef Text, bool AreOptions) {
  SaveAndRestore SavedWhole(Whole, Text), SavedRest(Rest, Text);
  Used.Options.clear();
  Used.HasOption = false;
  if (Text.trim().empty())
    return 0;
  ExprId Item = parseSelect();
  ExprId Always = constant(ValueKind::Bool, true), Result = 0;
  if (Rest.trim().empty()) {
    // A sum that names each option once is right as it is written.
    if ((!AreOptions && !Used.HasOption) ||
        !collectOptions(Item, Always, Result))
      return Item;
    Used.Options.clear();
    Result = 0;
  }

  for (;; Item = parseSelect()) {
    ExprId When = consume("if ") ? toCondition(parseSelect()) : Always;
    collectOptions(Item, When, Result);
    if (!consume(",") || Rest.trim().empty())
      break;
  }
  expectEnd();

  // Each option is one term, so the sum is the set.
  uint64_t Fixed = 0;
  for (auto [Value, When] : Used.Options) {
    if (When == Always)
      Fixed |= Value;
    else
      Result = add(Result, make(ExprNode::Select, ValueKind::Int, When,
                                constant(ValueKind::Int, Value), 0));
  }
  return add(constant(ValueKind::Int, Fixed), Result);
}

ExprId ExprCompiler::parseSelect() {
  ExprId Condition = parseLogical('|');
  if (!consume("?"))
    return Condition;
  ExprId Then = parseSelect();
  expect(":");
  ExprId Else = parseSelect();
  ValueKind Kind = M.Exprs[Then].Kind;
  if (Kind == ValueKind::Bool || M.Exprs[Else].Kind == ValueKind::Bool) {
    Then = toCondition(Then);
    Else = toCondition(Else);
    Kind = ValueKind::Bool;
  } else {
    checkAlike(Then, Else);
  }
  return make(ExprNode::Select, Kind, toCondition(Condition), Then, Else);
}

ExprId ExprCompiler::parseLogical(char Operator) {
  bool IsOr = Operator == '|';
  auto ParseSide = [&] { return IsOr ? parseLogical('&') : parseNot(); };
  ExprId Left = ParseSide();
  while (consume(StringRef(&Operator, 1))) {
    Left = toCondition(Left);
    ExprId Right = toCondition(ParseSide());
    Left = combine(IsOr ? ExprNode::Or : ExprNode::And, Left, Right);
  }
  return Left;
}

ExprId ExprCompiler::parseNot() {
  if (consume("!"))
    return fold(make(ExprNode::Not, ValueKind::Bool, toCondition(parseNot())));
  return parseComparison();
}

ExprId ExprCompiler::parseComparison() {
  static constexpr std::pair<StringLiteral, ExprNode::Operator> Operators[] = {
      {"==", ExprNode::Eq}, {"!=", ExprNode::Ne}, {"<=", ExprNode::Le},
      {">=", ExprNode::Ge}, {"<", ExprNode::Lt},  {">", ExprNode::Gt}};
  ExprId Left = parseArithmetic("+-");
  if (consume("in "))
    return fold(parseList(Left));
  for (auto [Token, Op] : Operators) {
    if (!consume(Token))
      continue;
    ExprId Right = parseArithmetic("+-");
    checkAlike(Left, Right);
    if (Op != ExprNode::Eq && Op != ExprNode::Ne)
      checkNumber(Left);
    return fold(make(Op, ValueKind::Bool, Left, Right));
  }
  return Left;
}

ExprId ExprCompiler::parseList(ExprId Value) {
  std::vector<int64_t> List;
  for (;;) {
    std::optional<int64_t> Entry;
    if (!isModifier(Value))
      Entry = parseInteger();
    else if (consume("none"))
      Entry = 0;
    else
      Entry = parseModifier();
    if (!Entry)
      break;
    List.push_back(*Entry);
  }
  if (List.empty())
    fail(Twine("expected ") + (isModifier(Value) ? "modifiers" : "numbers") +
         " after 'in'");
  return make(ExprNode::In, ValueKind::Bool, Value, M.addValues(List),
              List.size());
}

ExprId ExprCompiler::parseArithmetic(StringRef Operators) {
  auto ParseSide = [&] {
    return Operators == "+-" ? parseArithmetic("*/%") : parseAtom();
  };
  ExprId Left = ParseSide();
  for (;;) {
    Rest = Rest.ltrim();
    if (Rest.empty() || !Operators.contains(Rest.front()))
      return Left;
    auto Op = ExprNode::Operator(ExprNode::Add +
                                 StringRef("+-*/%").find(Rest.front()));
    Rest = Rest.drop_front();
    checkNumber(Left);
    Left = make(Op, ValueKind::Int, Left, checkNumber(ParseSide()));
  }
}

ExprId ExprCompiler::parseAtom() {
  if (consume("(")) {
    ExprId E = parseSelect();
    expect(")");
    return E;
  }
  if (std::optional<int64_t> Value = parseInteger())
    return constant(ValueKind::Int, *Value);
  if (std::optional<ModifierId> Id = parseModifier())
    return constant(ValueKind::Modifier, *Id);
  StringRef Name = parseWord();
  if (Name.empty())
    fail("expected a value before \"" + Rest + "\"");
  if (!Rest.consume_front("("))
    return parseName(Name);
  ExprId E = parseCall(Name);
  expect(")");
  return E;
}

std::optional<unsigned> ExprCompiler::findOperand(StringRef Name) {
  std::optional<unsigned> I = findByName(Operands, Name);
  if (!Used.FirstOperand)
    Used.FirstOperand = I;
  return I;
}

ExprId ExprCompiler::parseName(StringRef Name) {
  if (Name == "x" && !Arguments.empty())
    return Arguments.back();
  if (auto It = Bindings.find(Name); It != Bindings.end())
    return It->second;
  if (Name == "true" || Name == "false")
    return constant(ValueKind::Bool, Name == "true");
  if (Name == "none")
    return constant(ValueKind::Modifier, 0);
  if (std::optional<unsigned> I = findByName(Slots, Name))
    return make(ExprNode::Slot, ValueKind::Modifier, *I);
  if (std::optional<unsigned> I = findOperand(Name))
    return make(ExprNode::Present, ValueKind::Bool, *I);
  if (Source.Slots.contains(Name))
    return constant(ValueKind::Modifier, 0);
  if (Source.Operands.contains(Name))
    return constant(ValueKind::Bool, false);
  if (auto It = find(M.Settings, Name); It != M.Settings.end())
    return make(ExprNode::Setting, ValueKind::Int, It - M.Settings.begin());
  Used.HasOption |= M.Options.contains(Name);
  if (auto It = M.Constants.find(Name); It != M.Constants.end())
    return constant(ValueKind::Int, It->second);
  fail("'" + Name + "' is no slot, operand, setting or constant");
}

ExprId ExprCompiler::parseQuery(unsigned Query) {
  Used.HasQuery = true;
  std::optional<unsigned> Operand = 0;
  if (M.Queries[Query].TakesOperand) {
    StringRef Name = parseWord();
    Operand = findOperand(Name);
    if (!Operand && !Source.Operands.contains(Name))
      fail("'" + Name + "' is no operand");
  }
  auto Kind =
      StringSwitch<ValueKind>(M.QueryDefs[Query]->getValueAsString("Result"))
          .Case("bool", ValueKind::Bool)
          .Case("int", ValueKind::Int)
          .Default(ValueKind::Modifier);
  return Operand ? make(ExprNode::Query, Kind, Query, *Operand)
                 : constant(Kind, 0);
}

ExprId ExprCompiler::parseCall(StringRef Name) {
  if (std::optional<unsigned> Query = findByName(M.Queries, Name))
    return parseQuery(*Query);

  ExprId Argument = parseSelect();
  if (auto It = M.Functions.find(Name); It != M.Functions.end()) {
    constexpr unsigned MaxDepth = 16;
    if (Arguments.size() == MaxDepth)
      fail("function '" + Name + "' calls itself");
    Arguments.push_back(Argument);
    ExprId E = compileValue(It->second);
    Arguments.pop_back();
    return E;
  }

  std::optional<unsigned> Table = findByName(M.Lookups, Name);
  if (!Table && Name != "num")
    fail("there is no function '" + Name + "'");
  if (!isModifier(Argument))
    fail("'" + Name + "' takes a modifier");
  if (Table)
    return make(ExprNode::Lookup, M.LookupKinds[*Table], Argument, *Table);
  expect(",");
  std::optional<int64_t> Index = parseInteger();
  if (!Index || !isUInt<8>(*Index))
    fail("the second argument of 'num' must be a number from 0 to 255");
  return make(ExprNode::Number, ValueKind::Int, Argument, *Index);
}
