//===- AsmText.cpp - The inline PTX of a module ---------------------------===//
//
// Ends a passage wherever the back end prints something of its own.
//
//===----------------------------------------------------------------------===//

#include "AsmText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using ptx::AsmOperand;
using ptx::AsmStatement;
using ptx::AsmText;

static bool generatesCode(const Instruction &I) {
  if (const auto *Intrinsic = dyn_cast<IntrinsicInst>(&I))
    return !Intrinsic->isAssumeLikeIntrinsic();
  return !isa<ExtractValueInst, BitCastInst>(I);
}

/// Whether a `.loc` is printed between two adjacent statements.
static bool changesLocation(const CallBase &First, const CallBase &Second) {
  const DISubprogram *Program = First.getFunction()->getSubprogram();
  return Program &&
         Program->getUnit()->getEmissionKind() != DICompileUnit::NoDebug &&
         Second.getDebugLoc() && Second.getDebugLoc() != First.getDebugLoc();
}

static bool areAdjacent(const AsmStatement &First, const AsmStatement &Second) {
  // Error recovery in guessed text must not run on into other text.
  if (!First.Obstacle.empty() || !Second.Obstacle.empty() ||
      any_of(Second.Operands, std::mem_fn(&AsmOperand::needsSetup)))
    return false;
  const Instruction *Next = First.Call->getNextNode();
  while (Next && !generatesCode(*Next))
    Next = Next->getNextNode();
  return Next == Second.Call && !changesLocation(*First.Call, *Second.Call);
}

/// Whether the template may declare a name such as %0, which would hide the
/// operand that we call so.
static bool mayDeclareNumber(const CallBase *Call) {
  StringRef Rest = cast<InlineAsm>(Call->getCalledOperand())->getAsmString();
  for (Rest = Rest.split(".reg").second; !Rest.empty();) {
    Rest = Rest.split('%').second;
    if (!Rest.empty() && (isDigit(Rest.front()) || Rest.front() == '<'))
      return true;
  }
  return false;
}

StringRef AsmText::addPassage(ArrayRef<const AsmStatement *> Parts) {
  std::string &Passage = Passages.emplace_back();
  ListSeparator Newline("\n");
  for (const AsmStatement *S : Parts)
    Passage.append(StringRef(Newline)).append(S->Text);
  size_t Offset = 0;
  for (const AsmStatement *S : Parts) {
    Starts[Passage.data() + Offset] = Starts[S->Text.data()] = S;
    Offset += S->Text.size() + 1;
  }
  return Passage;
}

AsmText::Body AsmText::addFunction(ArrayRef<const CallBase *> Calls) {
  StringRef Prefix = any_of(Calls, mayDeclareNumber) ? "%operand" : "%";
  Body Result;
  for (const CallBase *Call : Calls) {
    unsigned Serial = Statements.size();
    Result.Statements.push_back(
        &Statements.emplace_back(*Call, Serial, Prefix));
  }
  for (ArrayRef Rest = Result.Statements; !Rest.empty();) {
    size_t Count = 1;
    while (Count != Rest.size() && areAdjacent(*Rest[Count - 1], *Rest[Count]))
      ++Count;
    Result.Passages.push_back(addPassage(Rest.take_front(Count)));
    Rest = Rest.drop_front(Count);
  }
  return Result;
}

AsmText::Body AsmText::addModuleAsm(StringRef Text) {
  const AsmStatement *S = &Statements.emplace_back(Text);
  return {{S}, {addPassage(S)}};
}

AsmText::Place AsmText::locate(SMLoc Loc) const {
  auto After = Starts.upper_bound(Loc.getPointer());
  if (After == Starts.begin())
    return {};
  auto [Start, S] = *std::prev(After);
  if (std::less<>()(Start + S->Text.size(), Loc.getPointer()))
    return {};
  return {S, size_t(Loc.getPointer() - Start)};
}

const AsmOperand *AsmText::findOperand(StringRef Name) const {
  auto [S, Offset] = locate(SMLoc::getFromPointer(Name.data()));
  const AsmStatement::OperandUse *Use =
      S ? S->findUse(Offset, Name.size()) : nullptr;
  return Use ? &S->Operands[Use->Operand] : nullptr;
}

StringRef AsmText::getDeclaration(StringRef Name) const {
  auto [S, Offset] = locate(SMLoc::getFromPointer(Name.data()));
  return StringRef(S->Text).substr(Offset, Name.size());
}
