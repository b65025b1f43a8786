//===- ParseBlock.cpp - Bodies and blocks ---------------------------------===//
//
// The open braces are a stack and not a recursion, so that fragments can leave
// them open and deep nesting needs no deep call stack.
//
//===----------------------------------------------------------------------===//

#include "ParseContext.h"
#include "ptx/Limits.h"
#include "ptx/Streamer.h"

using namespace llvm;
using namespace ptx;

static SMRange getBraceRange(SMLoc Brace) {
  return rangeOf(StringRef(Brace.getPointer(), 1));
}

void ParseContext::openBody(const Function &F) {
  OpenBraces.push_back(take().Start);
  Actions.enterBody(F);
  Actions.Functions.declareParameters(F);
  if (TS)
    TS->emitFunctionStart(F, Actions.Symbols.getRegisters());
}

void ParseContext::openBlock() {
  if (OpenBraces.size() == limits::BlockDepth) {
    Stopped = report(diag::BlocksTooDeep, Lex.tok().range(),
                     "blocks are nested more than " +
                         Twine(limits::BlockDepth) + " deep");
    return;
  }
  OpenBraces.push_back(take().Start);
  Actions.Symbols.enterScope();
  if (TS)
    TS->emitScopeStart(OpenBraces.back());
}

void ParseContext::closeBlock(SMLoc Brace) {
  OpenBraces.pop_back();
  if (inBody()) {
    if (TS)
      TS->emitScopeEnd(Brace);
    return Actions.Symbols.leaveScope();
  }
  if (!Stopped)
    Actions.checkBody();
  if (TS)
    TS->emitFunctionEnd(Brace);
  Actions.leaveBody(Brace);
}

bool ParseContext::closeAtBrace() {
  if (OpenBraces.size() == (InForeignBody ? 1 : 0))
    return false;
  closeBlock(take().Start);
  return true;
}

void ParseContext::closeUnfinishedBody(SMRange Where, const Twine &Found) {
  if (InForeignBody) {
    Stopped = Stopped ||
              report(diag::MisplacedDirective, Where,
                     "a function cannot be defined in the body of another");
    return;
  }
  // The error is about no line of the user's source.
  Actions.Debug.endLocs(Where.Start);
  if (!Stopped)
    report(diag::UnclosedBrace, Where,
           "expected '}' to end " + quote(Actions.CurrentFunction->Name) +
               ", but " + Found)
        .note(getBraceRange(OpenBraces.back()), "this '{' is not closed");
  while (inBody())
    closeBlock(Where.Start);
}

void ParseContext::enterForeignBody(const Function &F) {
  InForeignBody = true;
  OpenBraces.emplace_back();
  Actions.enterBody(F);
}

void ParseContext::closeFragmentBlocks() {
  if (OpenBraces.size() > 1 && !Stopped)
    report(diag::UnclosedBrace, getBraceRange(OpenBraces.back()),
           "this '{' is not closed");
  while (OpenBraces.size() > 1)
    closeBlock(OpenBraces.back());
}
