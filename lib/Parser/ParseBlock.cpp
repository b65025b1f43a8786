//===- ParseBlock.cpp - Bodies and blocks ---------------------------------===//
//
// The open braces are a stack and not a recursion, so that fragments can leave
// them open and deep nesting needs no deep call stack.
//
//===----------------------------------------------------------------------===//

#include "ParseContext.h"
#include "ptx/Limits.h"
#include "ptx/Streamer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace ptx;

static SMRange getBraceRange(SMLoc Brace) {
  return rangeOf(StringRef(Brace.getPointer(), 1));
}

void ParseContext::openBody(const Function &F) {
  OpenBraces.push_back(Lex.tok().range().Start);
  Recover.BracesAreBlamed = !Lex.consume(Token::LBrace);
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
  if (OpenBraces.size() == 1 && Recover.skipEarlyBrace())
    return true;
  // The checks at the end of a body may look ahead from its brace.
  LastBlock = {OpenBraces.back(), Lex.tok().range().End};
  closeBlock(Lex.tok().range().Start);
  Lex.lex();
  return true;
}

/// The white space before the first token of the line that has \p Place.
static size_t getIndentation(StringRef Buffer, SMLoc Place) {
  constexpr size_t LongestLine = 256;
  StringRef Before = Buffer.take_front(Place.getPointer() - Buffer.begin())
                         .take_back(LongestLine);
  return Before.substr(Before.rfind('\n') + 1).take_while(isSpace).size();
}

void ParseContext::closeUnfinishedBody(SMRange Where, const Twine &Found) {
  if (InForeignBody) {
    Stopped = Stopped ||
              report(diag::MisplacedDirective, Where,
                     "a function cannot be defined in the body of another");
    return;
  }
  // The error is about no statement, and no line of the user's source.
  SaveAndRestore<const char *> NoStatement(StatementStart, nullptr);
  Actions.Debug.endLocs(Where.Start);
  if (!Stopped && !std::exchange(Recover.BracesAreBlamed, true)) {
    DiagnosticBuilder D =
        report(diag::UnclosedBrace, Where,
               "expected '}' to end " + quote(Actions.CurrentFunction->Name) +
                   ", but " + Found);
    D.note(getBraceRange(OpenBraces.back()), "this '{' is not closed");
    if (LastBlock.End == afterPrevious().End &&
        getIndentation(Buffer, LastBlock.End) <=
            getIndentation(Buffer, OpenBraces.back()))
      D.note(getBraceRange(LastBlock.Start),
             "or else this one, if the last '}' is meant for the other");
    else if (OpenBraces.size() == 1)
      D.fixIt(afterPrevious(), " }");
  }
  while (inBody())
    closeBlock(Where.Start);
  Recover.BracesAreBlamed = false;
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
