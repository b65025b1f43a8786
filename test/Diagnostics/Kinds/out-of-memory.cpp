// The C library outlives a lack of memory. This program has its own malloc, and
// runs dry at each allocation of a call in turn.
//
// The sanitizers have their own malloc too.
// UNSUPPORTED: sanitizers
// RUN: ptx-test-c-memory | FileCheck %s --check-prefix=CASE

#include "ptx-c/PTX.h"
#include "llvm/Support/ErrorHandling.h"
#include <cstdio>
#include <cstdlib>
#include <new>
#include <string>
#include <unistd.h>

/// How many more allocations succeed; all, if it is negative.
static long Allowance = -1;

static bool isDry() {
  if (!Allowance)
    return true;
  Allowance -= Allowance > 0;
  return false;
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void *__libc_malloc(size_t);
void *__libc_calloc(size_t, size_t);
void *__libc_realloc(void *, size_t);
void *__libc_memalign(size_t, size_t);

void *malloc(size_t Size) noexcept {
  return isDry() ? nullptr : __libc_malloc(Size);
}
void *calloc(size_t Count, size_t Size) noexcept {
  return isDry() ? nullptr : __libc_calloc(Count, Size);
}
void *realloc(void *Old, size_t Size) noexcept {
  return isDry() ? nullptr : __libc_realloc(Old, Size);
}
void *aligned_alloc(size_t Alignment, size_t Size) noexcept {
  return isDry() ? nullptr : __libc_memalign(Alignment, Size);
}
}
// NOLINTEND(readability-identifier-naming)

/// The kind of the first diagnostic, or the output. Frees \p Result.
static std::string describe(ptx_result *Result) {
  const ptx_diagnostic *D = ptx_result_diagnostic(Result, 0);
  const char *Output = ptx_result_output(Result, nullptr);
  std::string Text = ptx_result_ok(Result) ? "ok " : "error ";
  Text += D ? D->kind : Output ? Output : "";
  ptx_result_free(Result);
  return Text;
}

static void exhaust(const std::string &Text, unsigned Flags, const char *GPU) {
  auto Run = [&](long Allocations) {
    Allowance = Allocations;
    ptx_result *Result = ptx_assemble(Text.data(), Text.size(), Flags, GPU, 0);
    Allowance = -1;
    return describe(Result);
  };
  std::string First = Run(0), Last;
  long Count = 1;
  while ((Last = Run(Count)) == First)
    ++Count;
  std::printf("%s %ld times, then %s: %.20s\n", First.c_str(), Count,
              Last == Run(-1) ? "as usual" : "changed", Last.c_str());
}

static void releaseReserve() {
  std::puts("the host's handler is called");
  Allowance = -1;
}

int main() {
  // A lock that was left held would hang the next call.
  alarm(300);
  llvm::install_bad_alloc_error_handler([](void *, const char *, bool) {
    std::puts("the host's LLVM has its handler");
    std::exit(0);
  });
  std::string Start = ".version 8.0\n.target sm_90\n.address_size 64\n"
                      ".global .f32 g[2] = {1.5, 2.0};\n"
                      ".func f() { ret; }\n"
                      ".entry k(.param .u64 p) { .reg .b64 %r<4>;\n"
                      ".loc 1 2 3\n#line 5 \"gen.py\"\n"
                      "L: ld.param.u64 %r1, [p]; call f; bra L;\n";
  std::string End = "}\n.file 1 \"k.cu\"\n";

  // CASE: error out-of-memory {{[1-9][0-9]+}} times, then as usual: ok .version
  exhaust(Start + End, PTX_OUTPUT_TEXT, "sm_90");
  // CASE: error out-of-memory {{[1-9][0-9]+}} times, then as usual: ok {"vers
  exhaust(Start + End, PTX_OUTPUT_JSON, nullptr);
  // CASE: error out-of-memory {{[1-9][0-9]+}} times, then as usual: error unde
  exhaust(Start + "mov.u64 %r1, %r9; ad.u32 %r1;" + End, 0, nullptr);

  // The host's handlers stay its own.
  std::string Text = Start + End;
  std::set_new_handler(releaseReserve);
  Allowance = 0;
  ptx_result *Result = ptx_assemble(Text.data(), Text.size(), 0, nullptr, 0);
  Allowance = -1;
  std::puts(describe(Result).c_str());
  // CASE-NEXT: the host's handler is called
  // CASE-NEXT: ok

  // CASE-NEXT: the host's LLVM has its handler
  llvm::report_bad_alloc_error("");
}
