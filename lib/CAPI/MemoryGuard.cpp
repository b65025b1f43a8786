//===- MemoryGuard.cpp - Surviving a failed allocation --------------------===//
//
// The one file that is built with exceptions. std::bad_alloc passes through the
// frames of all others by their unwind tables, and runs none of their
// destructors. LLVM's containers would not be fit for that in the middle of
// growing.
//
//===----------------------------------------------------------------------===//

#include "MemoryGuard.h"
#include "llvm/Support/ErrorHandling.h"
#include <exception>
#include <new>

using namespace llvm;

bool ptx::runsOutOfMemory(function_ref<void()> Work) {
  // This LLVM is the library's own copy, so the host's keeps its handler.
  [[maybe_unused]] static const bool IsInstalled = [] {
    install_bad_alloc_error_handler(
        [](void *, const char *, bool) { throw std::bad_alloc(); });
    return true;
  }();
  // Where libstdc++ was opened at run time, a thread's record of exceptions is
  // allocated on first use. That must not be left until memory has run out.
  [[maybe_unused]] volatile int InFlight = std::uncaught_exceptions();
  try {
    Work();
  } catch (const std::bad_alloc &) {
    return true;
  }
  return false;
}
