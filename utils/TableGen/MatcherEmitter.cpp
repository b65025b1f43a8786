//===- MatcherEmitter.cpp - The InstrSet as C++ ---------------------------===//
//
// Emits -gen-matcher: constant data only, which needs no work at start-up.
// Equal arrays are emitted once.
//
//===----------------------------------------------------------------------===//

#include "Emitters.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

namespace {
class MatcherEmitter {
public:
  explicit MatcherEmitter(raw_ostream &OS) : OS(OS) {}

  void emit(const InstrSet &ISA);

private:
  /// A braced list of the values.
  template <typename... Ts> std::string braced(const Ts &...Values) {
    // The list fixes the order in which nested arrays are emitted.
    std::initializer_list<std::string> Fields = {format(Values)...};
    return "{" + join(Fields, ", ") + "}";
  }

  /// Emits the array if it is new, and returns a reference to it.
  template <typename T> std::string array(StringRef Type, ArrayRef<T> Rows) {
    if (Rows.empty())
      return "{}";
    constexpr bool IsScalar = std::is_arithmetic_v<T>;
    std::string Body;
    for (const T &Row : Rows)
      Body += (IsScalar ? "" : "\n    ") + format(Row) + ",";
    auto [It, IsNew] = Arrays.try_emplace(Type.str() + Body, Arrays.size());
    std::string Name = "Array" + utostr(It->second);
    if (IsNew)
      OS << "constexpr " << Type << ' ' << Name << "[] = {" << Body << "};\n";
    return Name;
  }

  /// Text that is C++ already.
  struct Code {
    std::string Text;
  };
  template <typename T> Code list(StringRef Type, ArrayRef<T> Rows) {
    return {array(Type, Rows)};
  }

  static std::string format(const Code &C) { return C.Text; }
  static std::string format(StringRef Text) { return toLiteral(Text); }
  static std::string format(bool B) { return B ? "true" : "false"; }
  static std::string format(uint64_t Mask) { return "0x" + utohexstr(Mask); }
  template <typename T, typename = std::enable_if_t<std::is_integral_v<T>>>
  static std::string format(T Number) {
    return itostr(Number);
  }
  template <typename T> static Code cast(StringRef Type, T Value) {
    return {Type.str() + "(" + utostr(unsigned(Value)) + ")"};
  }

  std::string format(const SlotInfo &S) {
    return braced(S.Name, list("ModifierId", S.Choices), S.IsOptional,
                  S.NumAccidental);
  }
  std::string format(const OperandInfo &O) {
    Code Args{braced(O.Args[0], O.Args[1], O.Args[2], O.Args[3])};
    return braced(O.Name, O.Class, O.Position, O.Group, O.IsRead, O.IsWritten,
                  Args);
  }
  std::string format(const RuleInfo &R) {
    return braced(cast("RuleInfo::RuleKind", R.Kind), R.Subject, R.When,
                  R.Condition, R.Requirement, R.Message,
                  list("ExprId", R.MessageArgs), R.Summary, R.DiagnosticKind,
                  R.OnlyWhenCompiling, R.EvenIfUnused);
  }
  std::string format(const FormInfo &F) {
    Code Slots = list("SlotInfo", F.Slots);
    Code Operands = list("OperandInfo", F.Operands);
    Code Variants = list("uint32_t", F.Variants);
    Code Rules = list("RuleInfo", F.Rules);
    return braced(F.Name, F.Mnemonic, F.Syntax, F.Summary, F.Family, Slots,
                  Operands, Variants, Rules, F.Needs, F.Effects, F.Manual);
  }
  std::string format(const MnemonicInfo &M) {
    Code Forms = list("uint16_t", M.Forms);
    return braced(M.Name, Forms, list("ModifierId", M.Ignored));
  }
  std::string format(const ModifierInfo &M) {
    return braced(M.Spelling, M.Order, M.IsRepeatable, M.IsIgnorable, M.Meaning,
                  M.Alias, M.Needs, M.Before);
  }
  std::string format(const OperandClassInfo &C) {
    return braced(C.Name, C.DiagnosticString, list("llvm::StringRef", C.Params),
                  C.Parser);
  }
  std::string format(const OperandGroupInfo &G) {
    return braced(G.Open, G.Separator, G.Close, G.Parser, G.IgnorableMember);
  }
  std::string format(const ExprNode &N) {
    return braced(cast("ExprNode::Operator", N.Op), cast("ValueKind", N.Kind),
                  N.A, N.B, N.C);
  }
  std::string format(const LookupInfo::Entry &E) {
    return braced(E.Key, E.Value);
  }
  std::string format(const LookupInfo &L) {
    return braced(L.Name, list("LookupInfo::Entry", L.Entries), L.Phrase);
  }
  std::string format(const OperandTextInfo::Test &T) {
    return braced(T.Param, T.Relation, T.Value);
  }
  std::string format(const OperandTextInfo &T) {
    return braced(cast("OperandTextInfo::TextKind", T.Kind), T.Class,
                  list("OperandTextInfo::Test", T.When), T.Text, T.Answers);
  }
  std::string format(const SampleRegisterInfo &R) {
    return braced(R.Prefix, list("ModifierId", R.Types));
  }
  std::string format(const ClauseInfo &C) {
    return braced(C.Subject, C.UsesHave, C.Complement);
  }
  std::string format(const SettingInfo &S) {
    return braced(cast("SettingInfo::SettingKind", S.Kind), S.Clause);
  }
  std::string format(const QueryInfo &Q) {
    return braced(Q.Name, Q.Phrase, Q.TakesOperand, Q.Clause, Q.IsOfNames);
  }
  std::string format(const TargetInfo &T) {
    return braced(T.Name, T.Level, T.MetBy);
  }
  std::string format(const RequirementInfo::Alternative &A) {
    return braced(A.Version, A.Targets);
  }
  std::string format(const RequirementInfo &R) {
    return braced(R.Text, list("RequirementInfo::Alternative", R.Alternatives));
  }

  raw_ostream &OS;
  StringMap<unsigned> Arrays;
};
} // namespace

void MatcherEmitter::emit(const InstrSet &ISA) {
  OS << "namespace matcher_tables {\nusing namespace ::ptx;\n\n";
  const std::pair<StringRef, std::string> Fields[] = {
      {"Forms", array("FormInfo", ISA.Forms)},
      {"Mnemonics", array("MnemonicInfo", ISA.Mnemonics)},
      {"Modifiers", array("ModifierInfo", ISA.Modifiers)},
      {"ModifiersBySpelling", array("ModifierId", ISA.ModifiersBySpelling)},
      {"OrderNouns", array("llvm::StringRef", ISA.OrderNouns)},
      {"Classes", array("OperandClassInfo", ISA.Classes)},
      {"Groups", array("OperandGroupInfo", ISA.Groups)},
      {"Exprs", array("ExprNode", ISA.Exprs)},
      {"Values", array("int64_t", ISA.Values)},
      {"Lookups", array("LookupInfo", ISA.Lookups)},
      {"Queries", array("QueryInfo", ISA.Queries)},
      {"Settings", array("llvm::StringRef", ISA.Settings)},
      {"Versions", array("unsigned", ISA.Versions)},
      {"Targets", array("TargetInfo", ISA.Targets)},
      {"Requirements", array("RequirementInfo", ISA.Requirements)},
      {"ManualForms", array("FormInfo", ISA.ManualForms)},
      {"OperandTexts", array("OperandTextInfo", ISA.OperandTexts)},
      {"SampleRegisters", array("SampleRegisterInfo", ISA.SampleRegisters)},
      {"SampleModifiers", array("ModifierId", ISA.SampleModifiers)},
      {"StatementEnd", format(ISA.StatementEnd)},
      {"SettingInfos", array("SettingInfo", ISA.SettingInfos)},
      {"AccidentalVersions", array("unsigned", ISA.AccidentalVersions)}};
  OS << "\nconstexpr InstrSet All = {\n";
  for (const auto &[Name, Array] : Fields)
    OS << "    /*" << Name << "=*/" << Array << ",\n";
  OS << "};\n} // namespace matcher_tables\n\n"
     << "extern const ::ptx::InstrSet Tables;\n"
     << "const ::ptx::InstrSet Tables = matcher_tables::All;\n";
}

void tblgen::emitMatcher(Model &M, raw_ostream &OS) {
  OS << "#include \"ptx/Matcher/InstrSet.h\"\n\n"
     << "namespace " << getNamespace(M) << " {\n";
  MatcherEmitter(OS).emit(M.getTables());
  OS << "} // namespace " << getNamespace(M) << "\n";
}
