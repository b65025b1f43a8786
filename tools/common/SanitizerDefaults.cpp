//===- SanitizerDefaults.cpp - Options for a sanitized program ------------===//
//
// Linked into each program when PTX_SANITIZE is on. A finding aborts, so that
// it cannot pass for the exit status of rejected input.
//
//===----------------------------------------------------------------------===//

// Under ASan, LLVM's inline allocator poisons its slabs. The copy in LLVM's own
// libraries, built without ASan, would hand out that memory still poisoned.
extern "C" const char *__asan_default_options() {
  return "allow_user_poisoning=0:abort_on_error=1";
}

extern "C" const char *__ubsan_default_options() {
  return "print_stacktrace=1:abort_on_error=1";
}
