//===- InstBuilder.h - From a matched instruction to an MCInst --*- C++ -*-===//
//
// Renders operands as ptx/MCOperands.h describes. The render methods that the
// records name are declared by generated code.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_INSTBUILDER_H
#define PTX_LIB_SEMA_INSTBUILDER_H

#include "ParsedInstruction.h"
#include "SemaContext.h"
#include <deque>
#include <vector>

namespace ptx {

enum class Node : unsigned;

class InstBuilder {
public:
  InstBuilder(SemaContext &S, const Matcher &TheMatcher)
      : S(S), TheMatcher(TheMatcher) {}

  /// The result is valid until the next call. So are its nested operands,
  /// unless ParserOptions::RetainAll is set.
  const llvm::MCInst &build(const ParsedInstruction &Parsed, const Candidate &C,
                            llvm::SMLoc Loc);

private:
#define GET_RENDERER_DECLS
#include "ptx/GenOperandMethods.inc"

  llvm::MCOperand renderCompound(const Operand &Op);
  llvm::MCInst &createNode(Node N);
  llvm::MCOperand renderNode(Node N, llvm::ArrayRef<llvm::MCOperand> Parts);
  const llvm::MCInst *&findKept(Node N, llvm::ArrayRef<llvm::MCOperand> Parts);
  llvm::MCOperand renderSymbol(SymbolRef Ref);

  SemaContext &S;
  const Matcher &TheMatcher;
  const ParsedInstruction *Source = nullptr;
  llvm::MCInst Inst;
  // Its nested operands, unless the streamer may keep them.
  std::deque<llvm::MCInst> Nodes;
  unsigned NumNodes = 0;
  llvm::BumpPtrAllocator Exprs;
  /// By a hash of their parts, some nodes that are kept. Addresses recur, and a
  /// node is larger than an instruction of a module.
  std::vector<const llvm::MCInst *> Kept;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_INSTBUILDER_H
