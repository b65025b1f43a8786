// Validators, renderers, queries and custom parsers.
// RUN: %{tblgen} -gen-operand-methods | FileCheck %s
// RUN: %{tblgen} -gen-matcher | FileCheck %s --check-prefix=TABLE

include "Toy.td"

let ParserMethod = "parseList", DiagnosticString = "a list of %0",
    Params = ["length"] in {
  def ListClass : OperandClass<[RegisterKind]> {
    let PredicateMethod = "isList";
    let RenderMethod = "renderList";
  }
  def LooseListClass : OperandClass<[RegisterKind]> {
    let PredicateMethod = "isAny";
  }
}
def Pair : OperandGroup<"", "|", "", "parsePair">;
def Wide : Constant<"wide", 8>;
def : Constant<"unnamed", 9>;
def : Query<"is_odd", "queryOdd", "bool", "%0 is odd">;
def : Query<"size", "querySize", "modifier", "the size of %0">;
let TakesOperand = false in
def : Query<"depth", "queryDepth", "int", "the depth">;

// A group's parser has the lower bit, so it is tried first.
// TABLE:      OperandClassInfo
// TABLE-NEXT:   {"AnyClass", "a register or a number", {}, 0},
// TABLE-NEXT:   {"RegClass", "a register", {}, 0},
// TABLE-NEXT:   {"ListClass", "a list of %0", [[PARAMS:Array[0-9]+]], 2},
// TABLE-NEXT:   {"LooseListClass", "a list of %0", [[PARAMS]], 2},};
// TABLE:        {"", "|", "", 1, ""},};
// TABLE:      QueryInfo
// TABLE-NEXT:   {"is_odd", "%0 is odd", true, {"%0", false, "odd"}, false},
// TABLE-NEXT:   {"size", "the size of %0", true, {"", false, ""}, false},
// TABLE-NEXT:   {"depth", "the depth", false, {"", false, ""}, false},};

// CHECK-LABEL: #ifdef GET_OPERAND_ENUMS
// CHECK:       namespace toy {
// CHECK-NEXT:  constexpr int64_t Wide = 8;
// CHECK-NEXT:  constexpr unsigned Pair = 1;
// CHECK-NEXT:  enum class OperandClass : uint8_t {
// CHECK-NEXT:    AnyClass,
// CHECK-NEXT:    RegClass,
// CHECK-NEXT:    ListClass,
// CHECK-NEXT:    LooseListClass,

// Each method is declared once.
// CHECK-LABEL: #ifdef GET_OPERAND_METHOD_DECLS
// CHECK:       ::ptx::Verdict isAny(const Operand &, const ::ptx::OperandSpec &) const;
// CHECK-NEXT:  ::ptx::Verdict isReg(
// CHECK-NEXT:  ::ptx::Verdict isList(
// CHECK-NEXT:  bool queryOdd(const Operand &) const;
// CHECK-NEXT:  ::ptx::ModifierId querySize(const Operand &) const;
// CHECK-NEXT:  int64_t queryDepth() const;
// CHECK-NEXT:  llvm::MCOperand renderOperandClass(
// CHECK-NEXT:  llvm::MCOperand renderOperand(const Operand &);
// CHECK-NEXT:  llvm::MCOperand renderList(const Operand &);
// CHECK-NEXT:  llvm::ParseStatus tryCustomParsers(
// CHECK-NEXT:  llvm::ParseStatus parsePair();
// CHECK-NEXT:  llvm::ParseStatus parseList();
// CHECK-NEXT:  #endif

// CHECK-LABEL: TargetParser::validateOperandClass(
// CHECK:         case OperandClass::AnyClass:
// CHECK-NEXT:    case OperandClass::LooseListClass:
// CHECK-NEXT:      return isAny(Op, Spec);
// CHECK-NEXT:    case OperandClass::RegClass:
// CHECK-NEXT:      return isReg(Op, Spec);
// CHECK-NEXT:    case OperandClass::ListClass:
// CHECK-NEXT:      return isList(Op, Spec);

// CHECK-LABEL: TargetParser::runQuery(
// CHECK:         case 0:
// CHECK-NEXT:      return queryOdd(*Op);
// CHECK-NEXT:    case 1:
// CHECK-NEXT:      return querySize(*Op);
// CHECK-NEXT:    case 2:
// CHECK-NEXT:      return queryDepth();

// CHECK-LABEL: TargetParser::renderOperandClass(
// CHECK:         case OperandClass::LooseListClass:
// CHECK-NEXT:      return renderOperand(Op);
// CHECK-NEXT:    case OperandClass::ListClass:
// CHECK-NEXT:      return renderList(Op);

// Success and failure end the search; no match goes on to the next parser.
// CHECK-LABEL: TargetParser::tryCustomParsers(
// CHECK-NEXT:    if (Parsers & 1)
// CHECK-NEXT:      if (llvm::ParseStatus S = parsePair(); !S.isNoMatch())
// CHECK-NEXT:        return S;
// CHECK-NEXT:    if (Parsers & 2)
// CHECK-NEXT:      if (llvm::ParseStatus S = parseList(); !S.isNoMatch())
// CHECK-NEXT:        return S;
// CHECK-NEXT:    return llvm::ParseStatus::NoMatch;
