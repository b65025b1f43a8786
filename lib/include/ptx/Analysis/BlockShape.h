//===- BlockShape.h - The threads of a CTA ----------------------*- C++ -*-===//
//
// Which threads the analyses of a function speak of, and sets of them.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ANALYSIS_BLOCKSHAPE_H
#define PTX_ANALYSIS_BLOCKSHAPE_H

#include "ptx/Analysis/ControlFlowGraph.h"
#include "ptx/SpecialRegisters.h"
#include <bitset>

namespace ptx {
namespace analysis {

constexpr unsigned MaxThreads = 1024;

/// By their place in the CTA, in which x changes fastest.
using ThreadSet = std::bitset<MaxThreads>;

/// The first \p Count threads.
inline ThreadSet getFirstThreads(unsigned Count) {
  return ~ThreadSet() >> (MaxThreads - Count);
}
/// Every thread that shares a warp with one of \p Threads.
ThreadSet getWholeWarps(const ThreadSet &Threads);
/// MaxThreads if there is none.
unsigned findFirst(const ThreadSet &Threads);

struct BlockShape {
  enum BasisKind : uint8_t {
    /// The function reads %tid or %ntid beyond x, and nothing gives their
    /// values. The shape is one warp, of which only the lanes are known.
    Unknown,
    /// The function reads x alone, so its threads are taken to be one row.
    Assumed,
    /// From .maxntid. A launch can have fewer threads.
    Bounded,
    /// From .reqntid.
    Required,
  };

  BasisKind Basis = Assumed;
  uint32_t Size[3] = {MaxThreads, 1, 1};

  explicit BlockShape(const ControlFlowGraph &Graph);

  unsigned getCount() const { return Size[0] * Size[1] * Size[2]; }
  ThreadSet getAll() const { return getFirstThreads(getCount()); }
  bool isDeclared() const { return Basis >= Bounded; }
  /// The threads that a launch is taken to have: one warp, unless it is
  /// declared.
  ThreadSet getExpected() const {
    return isDeclared() ? getAll() : getFirstThreads(WarpSize);
  }

  /// What \p Thread reads from a special register, if the shape tells.
  std::optional<uint32_t> read(RegisterMeaning Meaning, unsigned Element,
                               unsigned Thread) const;
};

} // namespace analysis
} // namespace ptx

#endif // PTX_ANALYSIS_BLOCKSHAPE_H
