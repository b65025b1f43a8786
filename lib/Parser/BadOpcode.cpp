//===- BadOpcode.cpp - An instruction whose opcode fits no form -----------===//
//
// The operands are read all the same: their names must be declared, and they
// tell the matcher which form was meant. As no form says how to read them, they
// are read by their looks. If that fails, the text may be no instruction at
// all, and only the opcode is reported.
//
//===----------------------------------------------------------------------===//

#include "Looks.h"
#include "Sema/Outline.h"
#include "TargetParser.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

bool TargetParser::standInForName(Operand &Op) {
  if (hasGoodOpcode())
    return true;
  static const Symbol Unknown;
  Op.Ref = {&Unknown, 0};
  HasUnknownNames = true;
  return false;
}

bool TargetParser::parseAnyOperand() {
  Lexer &Lex = P.Lex;
  if (Lex.is(Token::LSquare))
    return parseTuple().isFailure();

  // Parentheses hold a call's list, or else a constant.
  if (Lex.is(Token::LParen) &&
      (Inst.Operands.empty() || TokenReader::isName(Lex.peek()) ||
       Lex.peek().is(Token::RParen) || Inst.Operands.back().is(Operand::Name)))
    return parseCallOperand().isFailure();

  if (StringRef Name = Lex.tok().text();
      TokenReader::isName(Lex.tok()) && !P.Actions.Symbols.lookup(Name)) {
    const Outline::Entry *Later =
        P.Actions.GetOutline().findInFunction(Name, Name.begin());
    if (Later && Later->Kind == Symbol::SymbolKind::Label)
      return parseLabel().isFailure();
  }
  return parsePair().isFailure();
}

/// Whether what follows the opcode is rather the next statement.
static bool lacksOperands(ParseContext &P) {
  const Token &Tok = P.Lex.tok();
  if (Tok.is(Token::LBrace))
    return false;
  if (!Tok.is(Token::Identifier))
    return P.atNewStatement();
  return !P.Actions.Symbols.lookup(Tok.text()) &&
         (P.atNewStatement() || Tables.findMnemonic(Tok.text()));
}

/// `reg .b32`: its names would be new ones.
static bool isLikeDeclaration(ArrayRef<StringRef> Pieces) {
  return Pieces.size() > 1 && !Pieces[0].contains('.') &&
         (findType(Pieces[1]) != Type::None ||
          findDirective(Pieces[1]) != Directive::Unknown);
}

/// `%p bra`, where the lexer is past \p Word.
static bool isLikeGuard(ParseContext &P, StringRef Word) {
  return P.namesPredicate(Word) && !P.Lex.isFirstOnLine() &&
         looks::likeOpcode(P.Lex);
}

bool TargetParser::isFaultyLabel() {
  StringRef Name = Inst.OpcodePieces.front();
  Lexer Lex = P.Lex;
  Lex.lexAt(Name.begin());
  if (Inst.Guard || looks::likeOpcode(Lex))
    return false;
  Lex.lexAt(Name.end());
  if (Lex.is(Token::Colon) || Name.contains('.'))
    return Lex.is(Token::Colon);
  if (Directive D = looks::getDirective(Lex);
      D != Directive::Unknown && getInfo(D).Places == AfterLabel)
    return true;
  if (!Lex.isFirstOnLine() || P.Actions.Symbols.lookup(Name) ||
      !(looks::likeBodyStatement(Lex) || looks::likeBlock(Lex) ||
        Lex.is(Token::RBrace)))
    return false;
  // A word that nothing else names is rather an instruction, half typed.
  unsigned Mentions = 0;
  if (!P.Actions.Spelling.isSpent())
    P.Advice.forEachName(Lifetime::Function,
                         [&](StringRef Text) { Mentions += Text == Name; });
  return Mentions > 1 || Name.starts_with("$");
}

void TargetParser::diagnoseOpcode() {
  Matcher &TheMatcher = P.Actions.Instructions.getMatcher();
  const char *End = Inst.OpcodePieces.back().end();
  if (*End == ':' && isAlnum(End[1]) &&
      Inst.OpcodePieces.back().contains('.')) {
    P.report(diag::ExpectedToken, rangeOf({End, 1}),
             "expected '::' within a modifier, but found ':'")
        .fixIt(rangeOf({End, 1}), "::");
    return;
  }
  if (StringRef Word = Inst.OpcodePieces.back();
      !Inst.Guard && isLikeGuard(P, Word)) {
    P.report(diag::UnknownInstruction, rangeOf(Word),
             "unknown instruction " + quote(Word) + "; a guard starts with '@'")
        .fixIt(rangeOf(Word.take_front(0)), "@");
    return;
  }
  if (Inst.Guard && P.Lex.is(Token::Colon)) {
    P.report(diag::GuardedLabel, rangeOf(Inst.OpcodePieces.front()),
             "a label cannot follow a guard; put it before '@'");
    return;
  }
  if (StringRef Word = Inst.OpcodePieces.front();
      isLikeDeclaration(Inst.OpcodePieces) &&
      toStateSpace(findDirective(("." + Word).str())) != StateSpace::None) {
    P.report(diag::UnknownInstruction, rangeOf(Word),
             "unknown instruction " + quote(Word) +
                 "; a directive starts with '.'")
        .fixIt(rangeOf(Word.take_front(0)), ".");
    return;
  }
  // What was read as a modifier may be a directive after a missing ';'.
  if (Inst.OpcodePieces.size() > 1 &&
      !TheMatcher.lookup(Inst.OpcodePieces.front()).Candidates.empty()) {
    P.Lex.lexAt(Inst.OpcodePieces.front().end());
    if (P.atNewStatement()) {
      P.expectedEnd("';'");
      return;
    }
  }

  P.Lex.lexAt(End);
  std::vector<Diagnostic> Held;
  std::vector<Diagnostic> *Outer = P.Diags.hold(&Held);
  HasUnknownNames = false;
  bool IsUnreadable = lacksOperands(P) ||
                      isLikeDeclaration(Inst.OpcodePieces) ||
                      parseOperands(End);
  P.Diags.hold(Outer);
  OperandChecker Operands(P.Actions, Inst);
  if (IsUnreadable) {
    P.Lex.lexAt(End);
    Held.clear();
  }
  TheMatcher.diagnose(Inst.OpcodePieces, HasUnknownNames ? nullptr : &Operands,
                      IsUnreadable);
  for (Diagnostic &D : Held)
    if (D.Level == Severity::Error)
      P.Diags.report(std::move(D));
}
