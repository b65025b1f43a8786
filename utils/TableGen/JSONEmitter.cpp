//===- JSONEmitter.cpp - The model as JSON --------------------------------===//
//
// Emits -gen-json, for tools that work from the records. Syntax lines come
// parsed and expressions compiled, so a reader needs no grammar of its own.
// docs/comparing.md describes the layout.
//
//===----------------------------------------------------------------------===//

#include "Emitters.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

template <typename Range, typename Fn>
static json::Array mapToArray(const Range &Items, Fn Convert) {
  json::Array Result;
  for (const auto &Item : Items)
    Result.push_back(Convert(Item));
  return Result;
}

/// The numbers of the bits that are set.
static json::Array listBits(uint64_t Mask) {
  json::Array Numbers;
  for (; Mask; Mask &= Mask - 1)
    Numbers.push_back(countr_zero(Mask));
  return Numbers;
}

static json::Value convertValue(const Model &M, ValueKind Kind, int64_t Value) {
  if (Kind == ValueKind::Modifier)
    return M.Modifiers[Value].Spelling;
  if (Kind == ValueKind::Bool)
    return Value != 0;
  return Value;
}

static json::Value convertExpr(const Model &M, ExprId E) {
  const ExprNode &N = M.Exprs[E];
  auto Sub = [&](ExprId Part) { return convertExpr(M, Part); };
  switch (N.Op) {
  case ExprNode::Constant:
    return convertValue(M, N.Kind, M.Values[N.A]);
  case ExprNode::Slot:
    return {"slot", N.A};
  case ExprNode::Present:
    return {"present", N.A};
  case ExprNode::Setting:
    return {"setting", M.Settings[N.A]};
  case ExprNode::Query: {
    json::Array Query{"query", M.Queries[N.A].Name};
    if (M.Queries[N.A].TakesOperand)
      Query.push_back(N.B);
    return Query;
  }
  case ExprNode::Number:
    return {"num", Sub(N.A), N.B};
  case ExprNode::Lookup:
    return {"lookup", Sub(N.A), M.Lookups[N.B].Name};
  case ExprNode::In:
    return {"in", Sub(N.A),
            mapToArray(ArrayRef(M.Values).slice(N.B, N.C), [&](int64_t Value) {
              return convertValue(M, M.Exprs[N.A].Kind, Value);
            })};
  case ExprNode::Not:
    return {"!", Sub(N.A)};
  case ExprNode::And:
  case ExprNode::Or:
    return {N.Op == ExprNode::And ? "&" : "|", Sub(N.A), Sub(N.B)};
  case ExprNode::Select:
    return {"?", Sub(N.A), Sub(N.B), Sub(N.C)};
  default:
    static constexpr const char *Symbols[] = {
        "==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "%"};
    return {Symbols[N.Op - ExprNode::Eq], Sub(N.A), Sub(N.B)};
  }
}

static json::Object convertSlot(const Model &M, const SlotInfo &Slot) {
  auto Spell = [&](ModifierId Id) { return M.Modifiers[Id].Spelling; };
  return json::Object{{"name", Slot.Name},
                      {"choices", mapToArray(Slot.Choices, Spell)},
                      {"optional", Slot.IsOptional}};
}

static json::Object convertOperand(const Model &M, const OperandInfo &Op) {
  const OperandClassInfo &Class = M.Classes[Op.Class];
  json::Object Args;
  for (auto [I, Param] : enumerate(Class.Params))
    Args[Param] = convertExpr(M, Op.Args[I]);
  json::Object Result{{"name", Op.Name},         {"class", Class.Name},
                      {"args", std::move(Args)}, {"position", Op.Position},
                      {"read", Op.IsRead},       {"written", Op.IsWritten}};
  if (const OperandGroupInfo &Group = M.Groups[Op.Group]; Op.Group)
    Result["group"] = {Group.Open, Group.Separator, Group.Close};
  return Result;
}

static json::Object convertRule(const Model &M, const RuleInfo &Rule) {
  json::Object Result{{"kind", RuleKindNames[Rule.Kind]},
                      {"when", convertExpr(M, Rule.When)}};
  if (Rule.Kind == RuleInfo::Needs || Rule.Kind == RuleInfo::Removed)
    Result["requirement"] = Rule.Requirement;
  else if (Rule.isError() || Rule.Kind == RuleInfo::SameInFunction)
    Result["condition"] = convertExpr(M, Rule.Condition);
  return Result;
}

static json::Object convertForm(const Model &M, const FormInfo &Form) {
  auto Each = [&](const auto &Items, auto Convert) {
    return mapToArray(Items, [&](const auto &X) { return Convert(M, X); });
  };
  return json::Object{{"name", Form.Name},
                      {"mnemonic", Form.Mnemonic},
                      {"syntax", Form.Syntax},
                      {"summary", Form.Summary},
                      {"family", Form.Family},
                      {"slots", Each(Form.Slots, convertSlot)},
                      {"operands", Each(Form.Operands, convertOperand)},
                      {"variants", mapToArray(Form.Variants, listBits)},
                      {"rules", Each(Form.Rules, convertRule)},
                      {"needs", Form.Needs}};
}

static json::Object convertRequirement(const Model &M,
                                       const RequirementInfo &R) {
  auto Convert = [&](const RequirementInfo::Alternative &A) {
    json::Array Targets;
    for (auto [I, Target] : enumerate(M.Targets))
      if (A.Targets >> I & 1)
        Targets.push_back(Target.Name);
    return json::Object{{"version", A.Version},
                        {"targets", std::move(Targets)}};
  };
  return json::Object{{"text", R.Text},
                      {"alternatives", mapToArray(R.Alternatives, Convert)}};
}

static json::Object convertModifiers(const Model &M) {
  json::Object Result;
  for (const ModifierInfo &Info : drop_begin(M.Modifiers))
    Result[Info.Spelling] =
        json::Object{{"order", M.OrderNouns[Info.Order]},
                     {"repeatable", Info.IsRepeatable},
                     {"ignorable", Info.IsIgnorable},
                     {"meaning", M.Modifiers[Info.Meaning].Spelling},
                     {"needs", Info.Needs}};
  return Result;
}

static json::Object convertLookups(const Model &M) {
  json::Object Result;
  for (auto [Lookup, Kind] : zip(M.Lookups, M.LookupKinds)) {
    json::Object Entries;
    for (const LookupInfo::Entry &Entry : Lookup.Entries)
      Entries[M.Modifiers[Entry.Key].Spelling] =
          convertValue(M, Kind, Entry.Value);
    Result[Lookup.Name] = json::Object{{"entries", std::move(Entries)},
                                       {"default", convertValue(M, Kind, 0)}};
  }
  return Result;
}

static std::string spellModifiers(const Model &M, uint64_t Set) {
  SmallVector<StringRef> Words;
  for (; Set; Set &= Set - 1)
    Words.push_back(M.Modifiers[countr_zero(Set)].Spelling);
  return join(Words, " ");
}

/// All the plain fields, not only the \p Fields that tables list.
static json::Object convertRow(Model &M, ArrayRef<StringRef> Fields,
                               const Record *Def) {
  json::Object Row;
  if (!Def->isAnonymous())
    Row["record"] = Def->getName();
  for (const RecordVal &Field : Def->getValues()) {
    if (const auto *String = dyn_cast<StringInit>(Field.getValue()))
      Row[Field.getName()] = String->getValue();
    else if (const auto *Int = dyn_cast<IntInit>(Field.getValue()))
      Row[Field.getName()] = Int->getValue();
    else if (const auto *Bit = dyn_cast<BitInit>(Field.getValue()))
      Row[Field.getName()] = Bit->getValue();
  }
  for (StringRef Field : Fields) {
    if (Field.consume_front("needs:"))
      Row[Field] = M.getRequirement(Def, Def->getValueAsString(Field));
    else if (Field.consume_front("mods:"))
      Row[Field] = spellModifiers(M, M.getModifierSet(Def, Field));
  }
  return Row;
}

void tblgen::emitJSON(Model &M, raw_ostream &OS) {
  json::Object Tables, Constants, Queries;
  // Several tables can list one class.
  StringMap<std::vector<StringRef>> Fields;
  for (const Record *Table : M.getAll("RecordTable")) {
    StringRef Class = Table->getValueAsString("ClassName");
    append_range(Fields[Class], Table->getValueAsListOfStrings("Fields"));
    Tables[Class] = mapToArray(M.getRows(Table), [&](const Record *Def) {
      return convertRow(M, Fields[Class], Def);
    });
  }
  for (const auto &Constant : M.Constants)
    Constants[Constant.first()] = Constant.second;
  for (auto [Query, Def] : zip(M.Queries, M.QueryDefs))
    Queries[Query.Name] = Def->getValueAsString("Result");

  auto Form = [&](const FormInfo &F) { return convertForm(M, F); };
  auto Requirement = [&](const RequirementInfo &R) {
    return convertRequirement(M, R);
  };
  auto Target = [](const TargetInfo &T) {
    return json::Object{{"name", T.Name}, {"level", T.Level}};
  };
  json::Value Root =
      json::Object{{"versions", json::Array(M.Versions)},
                   {"targets", mapToArray(M.Targets, Target)},
                   {"requirements", mapToArray(M.Requirements, Requirement)},
                   {"modifiers", convertModifiers(M)},
                   {"constants", std::move(Constants)},
                   {"lookups", convertLookups(M)},
                   {"queries", std::move(Queries)},
                   {"forms", mapToArray(M.Forms, Form)},
                   {"tables", std::move(Tables)}};
  OS << Root << '\n';
}
