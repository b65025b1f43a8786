//===- DeclReader.cpp - The syntax of declarations ------------------------===//
//
// Each function fills its struct as far as it gets, which is what skimming
// relies on.
//
//===----------------------------------------------------------------------===//

#include "DeclReader.h"
#include "ptx/Limits.h"
#include "ptx/Storage.h"

using namespace llvm;
using namespace ptx;

Linkage ptx::toLinkage(Directive D) {
  switch (D) {
  case Directive::DotExtern:
    return Linkage::Extern;
  case Directive::DotVisible:
    return Linkage::Visible;
  case Directive::DotWeak:
    return Linkage::Weak;
  case Directive::DotCommon:
    return Linkage::Common;
  default:
    return Linkage::Internal;
  }
}

bool DeclReader::readSpace(Directive D, DeclSpec &Spec) {
  Token Tok = Lex.tok();
  if (Spec.Space)
    return R.report(diag::InvalidStateSpace, Tok.range(),
                    "this declaration already has the state space '" +
                        getInfo(Spec.Space.Value).Text + "'");
  Spec.Space = {D, R.take()};
  if (D != Directive::DotConst || *Tok.End != '[')
    return false;
  Lex.lex();
  if (R.parseNumber(Spec.Bank.Value, "the number of a bank") ||
      R.expect(Token::RSquare, "']'"))
    return true;
  Spec.Bank.Range = R.rangeFrom(Tok.End);
  return false;
}

bool DeclReader::readAlignment(Written<uint32_t> &Alignment) {
  Lex.lex();
  Alignment.Range = Lex.tok().range();
  return R.parseNumber(Alignment.Value, "an alignment");
}

bool DeclReader::readUnified(Written<UnifiedId> &Id) {
  Id.Range = R.take();
  return R.expect(Token::LParen, "'('") ||
         R.parseNumber(Id.Value.Upper, "the upper half of an identifier") ||
         R.expect(Token::Comma, "',' and the lower half of the identifier") ||
         R.parseNumber(Id.Value.Lower, "the lower half of an identifier") ||
         R.expect(Token::RParen, "')'");
}

bool DeclReader::readAttributes(DeclSpec &Spec) {
  Spec.Attribute = R.take();
  if (R.expect(Token::LParen, "'('"))
    return true;
  do {
    if (Lex.isWord(".managed"))
      Spec.Managed = R.take();
    else if (!Lex.isWord(".unified"))
      return R.expected("'.managed' or '.unified'");
    else if (readUnified(Spec.Unified))
      return true;
  } while (Lex.consume(Token::Comma));
  return R.expect(Token::RParen, "',' or ')'");
}

bool DeclReader::readSpecifiers(DeclSpec &Spec) {
  for (;;) {
    Directive D = R.getDirective();
    if (toStateSpace(D) != StateSpace::None) {
      if (readSpace(D, Spec))
        return true;
    } else if (D == Directive::DotAlign) {
      if (readAlignment(Spec.Alignments.emplace_back()))
        return true;
    } else if (D == Directive::DotAttribute) {
      if (readAttributes(Spec))
        return true;
    } else if (toLinkage(D) != Linkage::Internal) {
      return R.report(diag::InvalidLinkage, Lex.tok().range(),
                      quote(Lex.tok().text()) +
                          " must be the first word of a "
                          "declaration, and its only linkage");
    } else if (Spec.Space) {
      return readType(Spec);
    } else {
      return Lex.is(Token::DotWord)
                 ? R.reportMisplaced(D, AtModule | InBody)
                 : R.expected("a state space, such as '.global' or '.param'");
    }
  }
}

bool DeclReader::readType(DeclSpec &Spec) {
  const char *Start = Lex.tok().Begin;
  if (Lex.isWord(".v2") || Lex.isWord(".v4")) {
    Spec.VectorLength = Lex.tok().text().back() - '0';
    Lex.lex();
  }
  if (!Lex.is(Token::DotWord))
    return R.expected("a type, such as '.b32'");
  StringRef Word = Spec.TypeWord = Lex.tok().text();
  Spec.ElementType = findType(Word);
  if (Spec.ElementType == Type::None) {
    if (Word == ".ptr")
      return R.report(diag::MisplacedDirective, rangeOf(Word),
                      "'.ptr' must follow the type of a kernel's parameter");
    if (Word == ".align")
      return R.report(
          diag::MisplacedDirective, rangeOf(Word),
          "'.align' must come before the vector length and the type");
    if (unsigned Length; !Spec.VectorLength && Word.starts_with(".v") &&
                         !Word.drop_front(2).getAsInteger(10, Length))
      return R.report(diag::InvalidVector, rangeOf(Word),
                      "a vector variable must be '.v2' or '.v4', not " +
                          quote(Word));
    // Sema reports it. It may be the start of the next statement.
    return false;
  }
  Lex.lex();
  Spec.TypeRange = R.rangeFrom(Start);
  return false;
}

bool DeclReader::readPointer(PointerSpec &Spec) {
  Spec.IsPointer = Lex.isWord(".ptr");
  if (Spec.IsPointer || Lex.isWord(".align"))
    Spec.FirstWord = Lex.tok().text();
  if (Spec.IsPointer) {
    Lex.lex();
    if (StateSpace Space = toStateSpace(R.getDirective());
        allows(Space, storage::Pointees)) {
      Spec.Space = Space;
      Lex.lex();
    } else if (Lex.is(Token::DotWord) && !Lex.isWord(".align")) {
      Type T = findType(Lex.tok().text());
      if (getInfo(T).Kind != TypeKind::Opaque)
        return R.expected(describeSpaces(storage::Pointees));
      Spec.OpaqueType = {T, R.take()};
    }
  }
  return Lex.isWord(".align") && readAlignment(Spec.Alignment);
}

bool DeclReader::readDimensions(Declarator &D) {
  while (Lex.is(Token::LSquare)) {
    const char *Open = Lex.tok().Begin;
    if (D.Dimensions.size() == limits::Dimensions)
      return R.report(diag::TooManyDimensions, Lex.tok().range(),
                      "an array can have at most " + Twine(limits::Dimensions) +
                          " dimensions");
    Lex.lex();
    Written<uint64_t> &Length = D.Dimensions.emplace_back();
    if ((!Lex.is(Token::RSquare) &&
         R.parseNumber(Length.Value, "the length of an array")) ||
        R.expect(Token::RSquare, "']'"))
      return true;
    Length.Range = R.rangeFrom(Open);
  }
  return false;
}

bool DeclReader::readDeclarator(Declarator &D) {
  if (R.atNextInstruction() ? R.expected("a name")
                            : R.parseName(D.Name, "a name"))
    return true;
  D.IsRange = Lex.consume(Token::Less);
  if (D.IsRange ? R.parseNumber(D.RangeSize, "the size of a range") ||
                      R.expect(Token::Greater, "'>'")
                : readDimensions(D))
    return true;
  D.HasInitializer = Lex.is(Token::Equal);
  return D.IsRange && (D.HasInitializer || Lex.is(Token::LSquare)) &&
         R.report(diag::InvalidRange, Lex.tok().range(),
                  "the variables of a range cannot be arrays or have an "
                  "initialiser");
}

bool DeclReader::readParameterDeclarator(Declarator &D, bool MayBeUnnamed) {
  if (MayBeUnnamed && Lex.is(Token::Underscore)) {
    D.Name = Lex.tok().text();
    Lex.lex();
  } else if (R.parseName(D.Name, "the name of the parameter")) {
    return true;
  }
  return readDimensions(D);
}

void DeclReader::skim(StringRef Buffer, Lexer &Lex, const char *End,
                      Visitor Visit) {
  // The reader works on a copy of the lexer, since it may stop anywhere.
  IgnoringConsumer Nobody;
  DiagnosticEngine Unheard(Nobody);
  TokenReader Copy(Buffer, Lex, Unheard);
  Copy.Spelling.spendAll();
  bool IsFunction = Lex.isWord(".func") || Lex.isWord(".entry");
  DeclSpec Spec;
  if (!IsFunction)
    DeclReader(Copy).readSpecifiers(Spec);

  unsigned Depth = 0;
  bool HasName = false, InInitializer = false;
  const char *ReadUpTo = Lex.tok().Begin;
  auto SeemsOver = [&] {
    if (Lex.is(Token::Semicolon) || (IsFunction && Lex.is(Token::LBrace)))
      return true;
    if (Depth)
      return false;
    // The next statement can follow with no semicolon between.
    return Lex.is(Token::RParen) || Lex.is(Token::RBrace) ||
           (HasName && (Lex.is(Token::DotWord) ||
                        (TokenReader::isName(Lex.tok()) && !InInitializer)));
  };
  for (Token::TokenKind Previous = Token::Eof;
       End ? Lex.tok().Begin < End : !Lex.is(Token::Eof) && !SeemsOver();
       Previous = Lex.tok().Kind, Lex.lex()) {
    if (Lex.is(Token::LParen) || Lex.is(Token::LBrace)) {
      ++Depth;
    } else if (Lex.is(Token::RParen) || Lex.is(Token::RBrace)) {
      Depth -= Depth != 0;
    } else if (Depth) {
      continue;
    } else if (Lex.is(Token::Comma) && !IsFunction) {
      HasName = InInitializer = false;
    } else if (Lex.is(Token::Equal)) {
      InInitializer = HasName;
    } else if (Lex.tok().Begin < ReadUpTo) {
      // A name with dots can be many tokens, and each would be read to its end.
      continue;
    } else if (TokenReader::isName(Lex.tok()) && !InInitializer &&
               !(HasName &&
                 (Previous == Token::LSquare || Previous == Token::Less))) {
      Declarator D;
      Copy.Lex = Lex;
      DeclReader(Copy).readDeclarator(D);
      ReadUpTo = Copy.Lex.tok().Begin;
      Visit(Spec, D);
      HasName = true;
    }
  }
}
