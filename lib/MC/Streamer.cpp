//===- Streamer.cpp - What the parser hands a module to -------------------===//
//
// The base streamers, and the other objects that MC asks for.
//
//===----------------------------------------------------------------------===//

#include "ptx/Streamer.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include <atomic>
#include <mutex>
#include <new>
#include <set>

using namespace llvm;
using namespace ptx;

namespace {
/// An MCTargetStreamer cannot say what it is, and LLVM may have no RTTI. So
/// ours keep a list of themselves. It allocates nothing under a lock, since the
/// C library abandons a parse whose allocation fails.
class Registry {
public:
  /// Never destroyed, since a streamer may be a static object too.
  static Registry &get() {
    alignas(Registry) static char Storage[sizeof(Registry)];
    static auto *Instance = new (Storage) Registry;
    return *Instance;
  }

  void add(const MCTargetStreamer *TS) {
    std::set<const MCTargetStreamer *> New{TS};
    std::lock_guard Lock(Mutex);
    Members.merge(New);
    ++NumChanges;
  }
  void remove(const MCTargetStreamer *TS) {
    std::lock_guard Lock(Mutex);
    Members.erase(TS);
    ++NumChanges;
  }
  bool contains(const MCTargetStreamer *TS) {
    std::lock_guard Lock(Mutex);
    return Members.count(TS);
  }

  static inline std::atomic<uint64_t> NumChanges = 0;

private:
  std::mutex Mutex;
  std::set<const MCTargetStreamer *> Members;
};
} // namespace

TargetStreamer::TargetStreamer(MCStreamer &S) : MCTargetStreamer(S) {
  Registry::get().add(this);
}

TargetStreamer::~TargetStreamer() { Registry::get().remove(this); }

TargetStreamer *TargetStreamer::get(MCStreamer &S) {
  MCTargetStreamer *TS = S.getTargetStreamer();
  return Registry::get().contains(TS) ? static_cast<TargetStreamer *>(TS)
                                      : nullptr;
}

Streamer::Streamer(MCContext &Ctx) : MCStreamer(Ctx) {}

TargetStreamer *Streamer::getPTXStreamer() {
  // This is asked for each instruction, so it takes no lock unless one of our
  // target streamers has been made or destroyed.
  uint64_t Now = Registry::NumChanges;
  if (std::exchange(KnownAt, Now) != Now)
    Known = ptx::TargetStreamer::get(*this);
  return Known;
}

void Streamer::emitInstruction(const MCInst &Inst, const MCSubtargetInfo &) {
  if (ptx::TargetStreamer *TS = getPTXStreamer())
    TS->emitInstruction(Inst);
}

AsmInfo::AsmInfo() {
  CodePointerSize = 8;
  CommentString = "//";
  PrivateLabelPrefix = "$L__";
}

std::unique_ptr<MCSubtargetInfo> ptx::createSubtargetInfo() {
  return std::make_unique<MCSubtargetInfo>(
      Triple(TripleName), "", "", "", ArrayRef<StringRef>(),
      ArrayRef<SubtargetFeatureKV>(), ArrayRef<SubtargetSubTypeKV>(), nullptr,
      nullptr, nullptr, nullptr, nullptr, nullptr);
}
