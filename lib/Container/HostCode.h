//===- HostCode.h - The little machine code that an object has --*- C++ -*-===//
//
// A host object's functions only move words about and call the CUDA runtime.
// That takes six operations, which each host encodes itself: LLVM's back ends
// would bring their instruction tables into the program.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_CONTAINER_HOSTCODE_H
#define PTX_CONTAINER_HOSTCODE_H

#include "llvm/TargetParser/Triple.h"
#include <memory>

namespace llvm {
class MCObjectStreamer;
class MCSymbol;
} // namespace llvm

namespace ptx {

/// A 64-bit value. A slot is named by its distance above the stack pointer.
struct HostValue {
  enum ValueKind { Number, SymbolAddress, SlotAddress, SlotContent };

  ValueKind Kind;
  uint64_t Bits = 0;
  const llvm::MCSymbol *Symbol = nullptr;

  static HostValue number(uint64_t N) { return {Number, N}; }
  static HostValue addressOf(const llvm::MCSymbol *S) {
    return {SymbolAddress, 0, S};
  }
  static HostValue addressOfSlot(uint64_t Slot) { return {SlotAddress, Slot}; }
  static HostValue contentOf(uint64_t Slot) { return {SlotContent, Slot}; }
};

/// Emits position-independent code. Registers are numbered in the order in
/// which they take arguments, and the one after the last is free for any use.
class HostCode {
public:
  /// What lies between a frame and the arguments that its caller put on the
  /// stack: the frame pointer and the return address.
  static constexpr uint64_t LinkageSize = 16;

  explicit HostCode(llvm::MCObjectStreamer &Out) : Out(Out) {}
  virtual ~HostCode() = default;

  /// \p FrameSize is a multiple of 16.
  virtual void enter(uint32_t FrameSize) = 0;
  virtual void leave() = 0;
  virtual void load(unsigned Register, HostValue Value) = 0;
  virtual void store(unsigned Register, uint32_t Slot) = 0;
  virtual void storeFloat(unsigned FloatRegister, uint32_t Slot) = 0;
  virtual void call(const llvm::MCSymbol *Function) = 0;

protected:
  /// Puts an ELF relocation on the bytes that are emitted next.
  void relocate(unsigned Type, const llvm::MCSymbol *Symbol,
                int64_t Addend = 0);

  llvm::MCObjectStreamer &Out;
};

struct HostInfo {
  llvm::Triple::ArchType Arch;
  uint16_t Machine;
  /// The relocation for a 64-bit address.
  unsigned PointerRelocation;
  /// How many arguments of each kind travel in registers.
  unsigned NumIntegerRegisters, NumFloatRegisters;
  /// Up to this size, how a structure is passed depends on its members.
  uint64_t SmallStructureSize;
  /// A larger one is passed as its address, or else copied to the stack.
  bool PassesAddressOfStructure;
  std::unique_ptr<HostCode> (*CreateCode)(llvm::MCObjectStreamer &);
};

/// Null if objects cannot be written for \p Host.
const HostInfo *findHost(const llvm::Triple &Host);

} // namespace ptx

#endif // PTX_CONTAINER_HOSTCODE_H
