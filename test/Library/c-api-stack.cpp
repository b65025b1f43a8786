// PTX_STACK_SIZE is enough for the deepest input. Prints what each case uses,
// which is how docs/library.md got its figure.
//
// The sanitizers' frames are several times as large.
// UNSUPPORTED: sanitizers
// RUN: ptx-test-c-stack | FileCheck %s

#include "ptx-c/PTX.h"
#include "ptx/Limits.h"
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <pthread.h>
#include <string>

using namespace ptx;

#ifdef __OPTIMIZE__
static constexpr size_t Allowed = PTX_STACK_SIZE;
#else
static constexpr size_t Allowed = 2 * PTX_STACK_SIZE;
#endif

static std::string repeat(const std::string &Text, unsigned Count) {
  std::string Result;
  while (Count--)
    Result += Text;
  return Result;
}

namespace {
struct Call {
  std::string Text;
  unsigned Flags = 0;
  std::string Verdict = {};
};
} // namespace

static void *assemble(void *Argument) {
  Call &C = *static_cast<Call *>(Argument);
  ptx_result *Result =
      ptx_assemble(C.Text.data(), C.Text.size(), C.Flags, "sm_90", 20);
  C.Verdict =
      ptx_result_ok(Result) ? "ok" : ptx_result_diagnostic(Result, 0)->kind;
  ptx_result_free(Result);
  return nullptr;
}

/// Runs \p C on a painted stack, and returns how much of the paint is gone.
static size_t measure(Call &C) {
  constexpr char Paint = 0x5A;
  std::string Stack(16 << 20, Paint);
  pthread_attr_t Attributes;
  pthread_t Thread;
  if (pthread_attr_init(&Attributes) ||
      pthread_attr_setstack(&Attributes, Stack.data(), Stack.size()) ||
      pthread_create(&Thread, &Attributes, assemble, &C) ||
      pthread_join(Thread, nullptr) || pthread_attr_destroy(&Attributes))
    std::exit(2);
  return Stack.size() - Stack.find_first_not_of(Paint);
}

static void show(const char *Title, const std::string &Text) {
  Call C{".version 8.0\n.target sm_90\n.address_size 64\n" + Text};
  size_t Used = 0;
  for (unsigned Flags : {0, int(PTX_OUTPUT_TEXT), int(PTX_OUTPUT_JSON)}) {
    C.Flags = Flags;
    Used = std::max(Used, measure(C));
  }
  std::printf("%s: %s, %s, %zu KiB\n", Title, C.Verdict.c_str(),
              Used <= Allowed ? "fits" : "overflows", Used / 1024);
}

static std::string nest(const std::string &Open, const std::string &Inside,
                        const std::string &Close, unsigned Depth) {
  return repeat(Open, Depth) + Inside + repeat(Close, Depth);
}

static std::string inBlocks(const std::string &Inside, unsigned Depth = 1) {
  return ".entry k()" + nest("{", Inside, "}", Depth);
}

/// Each level goes through every precedence.
static std::string expression(unsigned Depth) {
  return nest("1||1&&1|1^1&1==1<1<<1+1*(", "1", ")", Depth);
}

static std::string array(const std::string &Value) {
  return ".global .u32 a" + repeat("[1]", limits::Dimensions) + " = " +
         nest("{", Value, "}", limits::Dimensions) + ";";
}

int main() {
  // CHECK: flat: ok, fits
  show("flat", inBlocks(".reg .b32 r; add.u32 r, r, 1;"));
  // CHECK: near miss: conflicting-modifiers, fits
  show("near miss", inBlocks(".reg .b32 r; ld.global.shared.u32 r, [r];"));
  // CHECK: blocks: ok, fits
  show("blocks", inBlocks("ret;", limits::BlockDepth));
  // CHECK: expression: ok, fits
  show("expression",
       ".global .u32 a = " + expression(limits::ExpressionDepth) + ";");
  // CHECK: all at once: ok, fits
  show("all at once", inBlocks(array(expression(limits::ExpressionDepth)),
                               limits::BlockDepth));

  constexpr unsigned Far = 30000;
  // CHECK: past blocks: blocks-too-deep, fits
  show("past blocks", inBlocks("", Far));
  // CHECK: past expression: expression-too-deep, fits
  show("past expression", array(expression(Far)));
  // CHECK: conditionals: expression-too-deep, fits
  show("conditionals", array(repeat("1?1:", Far) + "1"));

  // What has no limit must not recurse.
  // CHECK-COUNT-5: unlimited: {{.*}}, fits
  show("unlimited", array(nest("{", "1", "}", Far)));
  show("unlimited", array(nest("generic(", "a", ")", Far)));
  for (const char *Pair : {"{}", "[]", "! "})
    show("unlimited", inBlocks(".reg .b32 r; mov.b32 r, " +
                               nest({Pair[0]}, "r", {Pair[1]}, Far) + ";"));
  // CHECK: calls: ok, fits
  std::string Calls = ".func f0() {}";
  for (unsigned I = 0; I != 10000; ++I)
    Calls += ".func f" + std::to_string(I + 1) + "() { call f" +
             std::to_string(I) + "; }";
  show("calls", Calls + inBlocks("call f10000;"));
}
