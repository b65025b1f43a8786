// The words that editors colour come from the records.

// RUN: %{tblgen} -gen-vim | FileCheck %s --check-prefix=VIM
// RUN: %{tblgen} -gen-textmate | FileCheck %s --check-prefix=TEXTMATE

include "ptx/PTX.td"

def DotWarps : Directive<".warps", "OnKernel">;
def : SpecialRegister<"zone", "U32">;

// VIM: syntax keyword ptxSpecialRegister %zone %warpid
// VIM: syntax match ptxDirective {{.*}}\|\.warps\|
// TEXTMATE: |\\.warps|
// TEXTMATE: (?:%zone|%warpid|

// RUN: %{refuses} -gen-vim -DODD 2>&1 | FileCheck %s --check-prefix=ODD
#ifdef ODD
// ODD: [[#@LINE+1]]:{{[0-9]+}}: error: '%a|b' cannot be coloured
def : SpecialRegister<"a|b", "U32">;
#endif

// RUN: not ptx-tblgen -gen-textmate -I %td_dir %src_root/examples/tiny-syntax/Tiny.td 2>&1 \
// RUN:   | FileCheck %s --check-prefix=OTHER
// OTHER: error: only a description that includes ptx/PTX.td can be coloured
