//===- Positions.cpp - Where things stand in the sources ------------------===//
//
// A module keeps only the range of each statement. An operand's is found by
// reading that text again, and the .loc in force by walking back to it.
//
//===----------------------------------------------------------------------===//

#include "IR/LocHistory.h"
#include "ModuleState.h"
#include "ptx/Lexer.h"

using namespace llvm;

namespace ptx {

/// Moves past an operand, up to a ',' or \p Separator or the end of its group.
static SMRange takeOperand(Lexer &Lex, StringRef Separator) {
  const char *Start = Lex.tok().Begin;
  for (unsigned Depth = 0; !Lex.is(Token::Semicolon) && !Lex.is(Token::Eof);
       Lex.lex()) {
    bool Closes = is_contained({Token::RParen, Token::RSquare, Token::RBrace},
                               Lex.tok().Kind);
    if (!Depth && (Closes || Lex.is(Token::Comma) || Lex.isWord(Separator)))
      break;
    Depth -= Closes;
    Depth += is_contained({Token::LParen, Token::LSquare, Token::LBrace},
                          Lex.tok().Kind);
  }
  return rangeOf(Lex.textFrom(Start));
}

/// Moves past the guard, if there is one.
static SMRange takeGuard(Lexer &Lex) {
  if (!Lex.consume(Token::At))
    return {};
  const char *Start = Lex.tok().Begin;
  Lex.consume(Token::Exclaim);
  Lex.lex();
  Lex.consume(Token::DotWord);
  return rangeOf(Lex.textFrom(Start));
}

/// A lexer at the start of \p Inst, in the whole of its source.
static std::optional<Lexer> startReading(const Module &M,
                                         const Instruction &Inst) {
  SourceSpan Span = M.locate(Inst.getRange());
  if (!Span)
    return std::nullopt;
  const char *Start = Inst.getText().begin();
  return Lexer({Start, size_t(M.getSourceText(Span.Source).end() - Start)});
}

SMRange Module::getGuardRange(const Instruction &Inst) const {
  std::optional<Lexer> Lex = startReading(*this, Inst);
  return Lex ? takeGuard(*Lex) : SMRange();
}

SMRange Module::getOperandRange(const Instruction &Inst, unsigned Index) const {
  std::optional<Lexer> Lex = startReading(*this, Inst);
  if (!Lex || !Inst.getOperand(Index))
    return {};
  takeGuard(*Lex);
  Lex->lex();
  // A modifier can have brackets, as `.const[2]` does.
  for (size_t Banks = count(Inst.getSpelling(), '[');; --Banks) {
    while (Lex->consume(Token::DotWord))
      ;
    if (!Banks || !Lex->consume(Token::LSquare))
      break;
    takeOperand(*Lex, "");
    Lex->lex();
  }

  // This follows printOperands.
  ArrayRef<OperandInfo> Infos = Inst.getForm().Operands;
  for (unsigned I = 0, E = Infos.size(); I != E;) {
    SmallVector<unsigned, 4> Written;
    for (unsigned First = I;
         I != E && (I == First || (Infos[First].Group &&
                                   Infos[I].Position == Infos[First].Position));
         ++I)
      if (Inst.getOperand(I))
        Written.push_back(I);
    OperandGroupInfo Group = {};
    if (Written.size() > 1)
      Group = Tables.Groups[Infos[Written.front()].Group];
    Lex->consumeWord(Group.Open);
    for (unsigned Each : Written) {
      SMRange Range = takeOperand(*Lex, Group.Separator);
      if (Each == Index)
        return Range;
      if (Each == Written.back())
        Lex->consumeWord(Group.Close);
      Lex->lex();
    }
  }
  llvm_unreachable("the operand is written");
}

/// The statement that starts last before \p S in its function, or null.
static const Statement *getPrevious(const Statement &S) {
  const Block *Parent = S.getParent();
  if (!Parent || !Parent->getParent())
    return nullptr;
  if (&S == &*Parent->begin())
    return Parent;
  const Statement *Previous = &*std::prev(S.getIterator());
  while (isa<Block>(Previous) && !cast<Block>(Previous)->empty())
    Previous = &*std::prev(cast<Block>(Previous)->end());
  return Previous;
}

const LocDirective *Module::getLoc(const Statement &Item) const {
  std::lock_guard<std::mutex> Guard(S->Lock);
  // Marks on the way keep the next walk short.
  constexpr unsigned StepsPerMark = 16;
  SmallVector<const Statement *> Marks;
  const LocDirective *Loc = nullptr;
  unsigned Steps = 0;
  for (const Statement *At = getPrevious(Item); At; At = getPrevious(*At)) {
    if (auto It = S->LocMarks.find(At); It != S->LocMarks.end()) {
      Loc = It->second;
      break;
    }
    if (const auto *Here = getDirective<LocDirective>(At);
        Here && !Here->IsIntermediate) {
      Loc = Here;
      break;
    }
    if (++Steps % StepsPerMark == 0)
      Marks.push_back(At);
  }
  for (const Statement *Mark : Marks)
    S->LocMarks[Mark] = Loc;
  return Loc;
}

std::optional<SourceOrigin>
Module::getSourcePosition(const Statement &Item) const {
  const LocDirective *Loc = getLoc(Item);
  if (!Loc || !Loc->Position.Line)
    return std::nullopt;
  std::lock_guard<std::mutex> Guard(S->Lock);
  if (!S->Paths) {
    S->Paths.emplace();
    S->TopLevel.walk<DirectiveStatement>([&](const DirectiveStatement &D) {
      if (const auto *File = D.getIf<FileDirective>())
        (*S->Paths)[File->Index] = getPath(File);
    });
  }
  std::string Path = S->Paths->lookup(Loc->Position.File);
  if (Path.empty())
    return std::nullopt;
  return SourceOrigin{SourceOrigin::Loc, std::move(Path), Loc->Position.Line,
                      Loc->Position.Column};
}

} // namespace ptx
