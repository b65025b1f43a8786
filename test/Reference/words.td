// The reference is in words: outside its code, it has no operator, call or
// placeholder of the records' expressions, and no row lacks its summary.
//
// DEFINE: %{raw} = grep -E -e '^ *- .*( [-+*/%%] |[=!]=|\\\\[<>&|]|[a-z0-9_][(]|%%[0-9{]|%%op\b)' \
// DEFINE:   -e '^ *- .*(so that|number in|, else|\bnone\b|vector of 0)' \
// DEFINE:   -e '^[|] [.l][^|]* [|]  [|]'
// RUN: ptx-tblgen -gen-docs -I %td_dir %td_dir/ptx/PTX.td -o %t.md
// RUN: not %{raw} %t.md
//
// A rule that has no words of its own, and can be given none, is caught.
// RUN: ptx-tblgen -gen-docs -I %td_dir %s | %{raw} | FileCheck %s --implicit-check-not=perand

include "ptx/PTX.td"

def ODD : Form<"odd", " a, b"> {
  let Operands = (ops Imm<>:$a, Imm<>:$b);
  // CHECK: - Operand a % 4 is 1.
  let Rules = [Requires<"true", "value(a) % 4 == 1">,
               Requires<"true", "value(b) % 4 == 1", "%op must be odd">];
}
