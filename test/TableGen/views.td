// RUN: ptx-tblgen -gen-views -I %td_dir %s | FileCheck %s

include "Syntax.td"

def Toy : InstructionSet<"toy">;
def AnyKind : OperandKind;
def AnyClass : OperandClass<[AnyKind]> {
  let PredicateMethod = "isAny";
  let DiagnosticString = "anything";
}
def Any : Operand<AnyClass>;
def : Alias<".near", ".near::here">;

// CHECK:      namespace toy {
// CHECK:      enum class Opcode : uint16_t {
// CHECK-NEXT:   MIX = [[#]],
// CHECK-NEXT: };

// Words that C++ cannot take as they are get an underscore, and so does a
// modifier that has an operand's name. An alias shares its meaning's enumerator.
// CHECK:      class MIX : public InstructionView {
// CHECK:        OperandType d() const { return getOperand(0); }
// CHECK-NEXT:   OperandType default_() const { return getOperand(1); }
// CHECK-NEXT:   enum class BoolOp : uint16_t { and_ = [[#]], _2d = [[#]] };
// CHECK-NEXT:   BoolOp bool_op() const { return BoolOp(getSlot(0)); }
// CHECK-NEXT:   enum class Place : uint16_t { None = 0, near_here = [[#]] };
// CHECK-NEXT:   Place place() const { return Place(getSlot(2)); }
// CHECK-NEXT:   bool d_() const { return getSlot(3); }
// CHECK-NEXT: };
def MIX : Form<"mix", ".bool_op.sync{.place}{.d} d{, default}"> {
  let Slots = (slots ".and .2d":$bool_op, ".near .near::here":$place);
  let Operands = (ops Any:$d, Any:$default);
}

// CHECK-NOT: class
def : Form<"nameless", "">;
