//===- PTX.td - The PTX instruction set --------------------*- tablegen -*-===//
//
// The file that ptx-tblgen reads: what the families share, then the families.
//
//===----------------------------------------------------------------------===//

include "Syntax.td"

def PTX : InstructionSet<"ptx"> {
  let CheckerClass = "OperandChecker";
  let RendererClass = "InstBuilder";
}

include "ptx/Targets.td"
include "ptx/Types.td"
include "ptx/Modifiers.td"
include "ptx/Operands.td"
include "ptx/Features.td"
include "ptx/Storage.td"
include "ptx/GPUs.td"
include "ptx/SpecialRegisters.td"

include "ptx/Arithmetic.td"
include "ptx/Integer.td"
include "ptx/Float.td"
include "ptx/Half.td"
include "ptx/Mixed.td"
include "ptx/Compare.td"
include "ptx/Logic.td"
include "ptx/Move.td"
include "ptx/Convert.td"
include "ptx/Memory.td"
include "ptx/Multimem.td"
include "ptx/AsyncCopy.td"
include "ptx/TensorCopy.td"
include "ptx/Tensormap.td"
include "ptx/Fabric.td"
include "ptx/Texture.td"
include "ptx/Surface.td"
include "ptx/Control.td"
include "ptx/Barrier.td"
include "ptx/Atomic.td"
include "ptx/Warp.td"
include "ptx/MBarrier.td"
include "ptx/Matrix.td"
include "ptx/WMMA.td"
include "ptx/MMA.td"
include "ptx/MatrixMove.td"
include "ptx/WGMMA.td"
include "ptx/TCGen05.td"
include "ptx/TCGen05MMA.td"
include "ptx/Video.td"
include "ptx/Misc.td"

include "ptx/Accidents.td"
include "ptx/Withdrawn.td"
include "ptx/Compiler.td"
include "ptx/Completeness.td"
include "ptx/Deprecated.td"

include "ptx/Reference.td"
include "ptx/Extension.td"
