//===- MemoryGuard.cpp - Surviving a failed allocation --------------------===//
//
// Jumps out of the handlers of `new` and of LLVM, as CrashRecoveryContext does
// out of a signal. Unwinding would be no better: LLVM's containers are not fit
// to be destroyed in the middle of growing.
//
// Both handlers belong to the whole process. They are ours only while some work
// is running, and pass on the failures of the host's other threads.
//
//===----------------------------------------------------------------------===//

#include "MemoryGuard.h"
#include "llvm/ADT/simple_ilist.h"
#include "llvm/Support/ErrorHandling.h"
#include <atomic>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <new>
#include <thread>

using namespace llvm;

namespace {
/// Work that a thread is doing. The handlers are ours while there is any.
class Attempt : public ilist_node<Attempt> {
public:
  Attempt();
  ~Attempt();

  std::jmp_buf Escape;

private:
  /// Jumps out of this thread's attempt, if it has one.
  static void abandon();
  static void handleFailedNew();
  static void handleFailedLLVMAllocation(void *, const char *Reason, bool);

  std::thread::id Thread = std::this_thread::get_id();

  static inline std::mutex Mutex;
  /// A thread_local would not do: in a library that was opened at run time, its
  /// first use allocates, and the loader ends the process if that fails.
  static simple_ilist<Attempt> Running;
  static inline std::atomic<std::new_handler> HostHandler = nullptr;
};
} // namespace

simple_ilist<Attempt> Attempt::Running;

Attempt::Attempt() {
  std::lock_guard Lock(Mutex);
  if (Running.empty()) {
    // A host that saved our handler may have put it back since.
    if (std::new_handler Host = std::get_new_handler(); Host != handleFailedNew)
      HostHandler = Host;
    std::set_new_handler(handleFailedNew);
    remove_bad_alloc_error_handler();
    install_bad_alloc_error_handler(handleFailedLLVMAllocation);
  }
  Running.push_back(*this);
}

Attempt::~Attempt() {
  std::lock_guard Lock(Mutex);
  Running.remove(*this);
  if (!Running.empty())
    return;
  if (std::get_new_handler() == handleFailedNew)
    std::set_new_handler(HostHandler);
  remove_bad_alloc_error_handler();
}

void Attempt::abandon() {
  std::unique_lock Lock(Mutex);
  for (Attempt &A : Running) {
    if (A.Thread == std::this_thread::get_id()) {
      Lock.unlock();
      std::longjmp(A.Escape, 1);
    }
  }
}

void Attempt::handleFailedNew() {
  abandon();
  if (std::new_handler Handler = HostHandler)
    return Handler();
  std::__throw_bad_alloc();
}

void Attempt::handleFailedLLVMAllocation(void *, const char *Reason, bool) {
  abandon();
  // LLVM does not tell which handler it had, so this is its default.
  std::fprintf(stderr, "LLVM ERROR: out of memory\n%s\n", Reason);
  std::abort();
}

bool ptx::runsOutOfMemory(function_ref<void()> Work) {
  Attempt Current;
  if (setjmp(Current.Escape))
    return true;
  Work();
  return false;
}
