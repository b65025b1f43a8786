// The C interface, from C.
//
// RUN: ptx-test-c | FileCheck %s

#include "ptx-c/PTX.h"
#include <stdio.h>
#include <string.h>

#define HEADER ".version 8.0\n.target sm_80\n"

static void show(const char *Title, const char *Text, size_t Size,
                 unsigned Flags, const char *GPU, unsigned Limit) {
  ptx_result *Result = ptx_assemble(Text, Size, Flags, GPU, Limit);
  size_t Length = 1, Count = ptx_result_num_diagnostics(Result);
  const char *Output = ptx_result_output(Result, &Length);
  printf("%s: ok=%d diagnostics=%zu\n", Title, ptx_result_ok(Result), Count);
  for (size_t I = 0; ptx_result_diagnostic(Result, I); ++I) {
    const ptx_diagnostic *D = ptx_result_diagnostic(Result, I);
    printf("%d %s %zu:%zu-%zu:%zu %s\n", D->severity, D->kind, D->line,
           D->column, D->end_line, D->end_column, D->message);
    const ptx_origin *From = ptx_result_origin(Result, I);
    if (From)
      printf("origin %d %s:%zu:%zu\n", From->kind, From->file, From->line,
             From->column);
  }
  printf("%s, %s\n", Output ? Output : "no output",
         Length == (Output ? strlen(Output) : 0) ? "right length"
                                                 : "wrong length");
  ptx_result_free(Result);
}

int main(void) {
  static const char Good[] = HEADER ".entry k() { ret; }";
  static const char Bad[] =
      HEADER ".global .u32 x;\n.global .u32 x;\n.global .u32 x;";
  static const char Label[] = HEADER "L:";
  static const char Generated[] =
      HEADER ".entry k() {\n.loc 1 15 3\n"
             ".loc 1 8 5, function_name f, inlined_at 1 15 3\n"
             "#line 50 \"gen\tpy\"\noops; }\n.file 1 \"k.cu\"";

  // CHECK: version {{[0-9]+\.[0-9]+\.[0-9]+$}}
  printf("version %s\n", ptx_version());

  // CHECK-NEXT: check: ok=1 diagnostics=0
  // CHECK-NEXT: no output, right length
  show("check", Good, strlen(Good), 0, NULL, 0);

  // CHECK-NEXT: text: ok=1 diagnostics=0
  // CHECK-NEXT: .version 8.0
  // CHECK:      ret;
  // CHECK:      , right length
  show("text", Good, strlen(Good), PTX_OUTPUT_TEXT, "sm_90", 0);

  // CHECK-NEXT: json: ok=1 diagnostics=0
  // CHECK-NEXT: {"version":1,{{.*}}"mnemonic":"ret"
  // CHECK-NEXT: , right length
  show("json", Good, strlen(Good), PTX_OUTPUT_JSON, NULL, 0);

  // CHECK-NEXT: size: ok=1 diagnostics=0
  show("size", Bad, strlen(HEADER), 0, NULL, 0);

  // CHECK:      limit: ok=0 diagnostics=2
  // CHECK-NEXT: 2 redeclaration 4:14-4:15 'x' is already declared
  // CHECK-NEXT: 0 redeclaration 3:14-3:15
  // CHECK-NEXT: no output, right length
  show("limit", Bad, strlen(Bad), PTX_OUTPUT_TEXT, NULL, 1);
  // CHECK-NEXT: no limit: ok=0 diagnostics=4
  show("no limit", Bad, strlen(Bad), PTX_OUTPUT_JSON, NULL, 0);

  // CHECK:      permissive: ok=1 diagnostics=1
  // CHECK-NEXT: 1 label-at-module-scope 3:1-3:2
  // CHECK:      quiet: ok=1 diagnostics=0
  // CHECK:      strict: ok=0 diagnostics=1
  show("permissive", Label, strlen(Label), PTX_PERMISSIVE, NULL, 0);
  show("quiet", Label, strlen(Label), PTX_PERMISSIVE | PTX_NO_WARNINGS, NULL,
       0);
  show("strict", Label, strlen(Label), PTX_PERMISSIVE | PTX_WARNINGS_AS_ERRORS,
       NULL, 0);

  // CHECK:      old GPU: ok=0
  // CHECK-NEXT: 2 target-mismatch 2:9-2:14
  // CHECK:      no such GPU: ok=0
  // CHECK-NEXT: 2 invalid-argument 0:0-0:0 unknown GPU 'gfx90'
  // CHECK:      two outputs: ok=0
  // CHECK-NEXT: 2 invalid-argument 0:0-0:0
  // CHECK:      null: ok=0
  // CHECK-NEXT: 2 empty-file
  show("old GPU", Good, strlen(Good), 0, "sm_75", 0);
  show("no such GPU", Good, strlen(Good), 0, "gfx90", 0);
  show("two outputs", Good, strlen(Good), PTX_OUTPUT_TEXT | PTX_OUTPUT_JSON,
       NULL, 0);
  show("null", NULL, 0, 0, NULL, 0);

  // Nothing is read, so these sizes do no harm.
  // CHECK:      huge: ok=0 diagnostics=1
  // CHECK-NEXT: 2 file-too-large 0:0-0:0
  // CHECK:      just too large: ok=0 diagnostics=1
  // CHECK-NEXT: 2 file-too-large 0:0-0:0
  // CHECK:      null with a size: ok=0 diagnostics=1
  // CHECK-NEXT: 2 invalid-argument 0:0-0:0 the text is NULL, but its size is 5
  show("huge", Good, (size_t)-1, 0, NULL, 0);
  show("just too large", Good, ((size_t)1 << 31) + 1, 0, NULL, 0);
  show("null with a size", NULL, 5, 0, NULL, 0);

  // CHECK:      origins: ok=0 diagnostics=4
  // CHECK-NEXT: 2 unknown-instruction 7:1-7:5
  // CHECK-NEXT: 0 unknown-instruction 0:0-0:0 this line comes from gen<09>py:50
  // CHECK-NEXT: origin 0 gen py:50:0
  // CHECK-NEXT: 0 unknown-instruction 0:0-0:0 this code comes from k.cu:8:5
  // CHECK-NEXT: origin 1 k.cu:8:5
  // CHECK-NEXT: 0 unknown-instruction 0:0-0:0 this code is inlined at k.cu:15:3
  // CHECK-NEXT: origin 2 k.cu:15:3
  show("origins", Generated, strlen(Generated), 0, NULL, 0);

  // CHECK: no result: 0 0 1 1 1 0
  size_t Length = 1;
  int HasNoOutput = !ptx_result_output(NULL, &Length);
  printf("no result: %d %zu %d %d %d %zu\n", ptx_result_ok(NULL),
         ptx_result_num_diagnostics(NULL), !ptx_result_diagnostic(NULL, 0),
         !ptx_result_origin(NULL, 0), HasNoOutput, Length);
  ptx_result_free(NULL);
  return 0;
}
