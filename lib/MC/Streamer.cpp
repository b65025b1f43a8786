//===- Streamer.cpp - What the parser hands a module to -------------------===//
//
// The base streamers, and the other objects that MC asks for.
//
//===----------------------------------------------------------------------===//

#include "ptx/Streamer.h"
#include "llvm/MC/MCSubtargetInfo.h"

using namespace llvm;
using namespace ptx;

TargetStreamer::TargetStreamer(MCStreamer &S) : MCTargetStreamer(S) {}
TargetStreamer::~TargetStreamer() = default;

Streamer::Streamer(MCContext &Ctx) : MCStreamer(Ctx) {}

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
