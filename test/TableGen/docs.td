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
// CHECK-NEXT:   .size = .short .long
// CHECK-NEXT: ```
// CHECK:      Adds a\*2 to "d".
// CHECK:      | Operand | Use | Must be | Class |
// CHECK-NEXT: | --- | --- | --- | --- |
// CHECK-NEXT: | d | read and written | a register | RegClass |
// CHECK-NEXT: | p | written | a register | RegClass |
// CHECK-NEXT: | a | read | a \<size\> register | SizedClass: size = size; options = loose |
// CHECK:      - needs g2 or higher
// CHECK-NEXT: - .long needs .version 2.0
// CHECK-NEXT: - if .sat is written: operand a is at most 7
// CHECK-NEXT: - if operand p is written: needs .version 2.0 with g2a

// The forms of one name stay together.
// CHECK-EMPTY:
// CHECK-NEXT: #### ADD_one
// CHECK:      - any version and target
// CHECK:      ## Other instructions
// CHECK:      #### NOP

// CHECK:      ## Counters
// CHECK:      | Counter | Size | Length | Needs |
// CHECK-NEXT: | --- | --- | --- | --- |
// CHECK-NEXT: | %clock | .long | | |
// CHECK-NEXT: | %place | .long | 4 | g2 or higher |

// PTX: # PTX reference
// PTX: ### brx.idx
// PTX: - needs .version 6.0 with sm_30 or higher
// PTX: | sm_90a | | .version 8.0 |
// PTX: | .sreg .v4 .u32 %clusterid | The cluster{{.*}} | | .version 7.8 with sm_90 or higher |
