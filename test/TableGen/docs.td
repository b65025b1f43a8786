// RUN: %{tblgen} -gen-docs | FileCheck %s
// RUN: ptx-tblgen -gen-docs -I %td_dir %td_dir/ptx/PTX.td \
// RUN:   | FileCheck %s --check-prefix=PTX

include "Sample.td"

// CHECK:      # Toy reference
// CHECK:      - [Sums, large and small](#sums-large-and-small)
// CHECK-NEXT: - [Other instructions](#other-instructions)
// CHECK-NEXT: - [Counters](#counters)

// CHECK:      ## Sums, large and small
// CHECK:      ### add
// CHECK:      #### ADD
// CHECK:      ```
// CHECK-NEXT: add{.sat}.size d{|p}, a
// CHECK-NEXT: ```
// CHECK:      Adds a\*2 to "d".
// CHECK:      **Modifiers**
// CHECK:      - `.size`: .short or .long
// CHECK:      **Operands**
// CHECK:      - `d` (read and written): a register
// CHECK-NEXT: - `p` (written): a register
// CHECK-NEXT: - `a`: a .size register
// CHECK:      **Rules**
// CHECK:      - If .sat is written, operand a must not be more than 7.
// CHECK:      **Versions and targets**
// CHECK:      - Needs g2 or higher.
// CHECK-NEXT: - .long needs .version 2.0.
// CHECK-NEXT: - Operand p needs .version 2.0 with g2a.

// With no samples of its operands, it has no example. The forms of one name stay
// together.
// CHECK-EMPTY:
// CHECK-NEXT: #### ADD_one
// CHECK:      - Any version and target.
// CHECK:      ## Other instructions
// CHECK:      #### NOP

// CHECK:      ## Counters
// CHECK:      | Counter | Size | Length | Needs |
// CHECK-NEXT: | --- | --- | --- | --- |
// CHECK-NEXT: | %clock | .long | | |
// CHECK-NEXT: | %place | .long | 4 | g2 or higher |

// PTX: # PTX reference
// PTX: ### brx.idx
// PTX: - Needs .version 6.0 with sm_30 or higher.
// PTX: | sm_90a | | .version 8.0 |
// PTX: | .noreturn | Promises {{.*}} | after the parameters of {{.*}} | .version 6.4 with sm_30 or higher |
// PTX: | .sreg .v4 .u32 %clusterid | The cluster{{.*}} | | .version 7.8 with sm_90 or higher |
