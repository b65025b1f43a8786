// The edits that an editor gets.
//
// RUN: ptx-test-format | FileCheck %s --match-full-lines

#include "ptx/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

static void printEdits(StringRef Name, StringRef Text) {
  outs() << Name << '\n';
  for (const ptx::Replacement &Edit : ptx::getReplacements(Text)) {
    outs() << Edit.Offset << '+' << Edit.Length << " '";
    outs().write_escaped(Edit.Text) << "'\n";
  }
}

int main() {
  // CHECK: tidy
  printEdits("tidy", "{\n    ret;\n}\n");

  // The end of a line, surplus lines and an indent are three edits.
  // CHECK-NEXT: lines
  // CHECK-NEXT: 1+1 ''
  // CHECK-NEXT: 6+2 ''
  // CHECK-NEXT: 8+1 '    '
  // CHECK-NEXT: 13+0 '\015\n'
  printEdits("lines", "{ \r\n\r\n\r\n\tret;}\r\n");

  // CHECK-NEXT: mark
  // CHECK-NEXT: 3+1 ''
  printEdits("mark", "\xEF\xBB\xBF ret;\n");

  // No NUL need follow the text.
  // CHECK-NEXT: bra L
  outs() << ptx::format(StringRef("bra   LOOP;").take_front(7));

  // CHECK-NEXT: binary
  // CHECK-NEXT: unchanged: the file has NUL bytes {{.*}}
  StringRef Binary(" a\0 b", 5);
  printEdits("binary", Binary);
  outs() << (ptx::format(Binary) == Binary ? "unchanged: " : "changed: ")
         << toString(ptx::checkFormattable(Binary)) << '\n';
}
