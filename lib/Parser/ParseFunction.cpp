//===- ParseFunction.cpp - Functions, kernels and aliases -----------------===//
//
// A signature is results, a name, inputs and directives. Kernels, functions and
// call prototypes share it.
//
//===----------------------------------------------------------------------===//

#include "DeclReader.h"
#include "Grammar.h"
#include "Looks.h"
#include "ptx/Streamer.h"

using namespace llvm;
using namespace ptx;

using ParamRole = Symbol::ParamRole;

namespace {
class SignatureParser {
public:
  SignatureParser(ParseContext &P, Callable &C)
      : P(P), Lex(P.Lex), Functions(P.Actions.Functions), C(C) {}

  /// Each of these parses its part if it is there.
  bool parseResults() { return parseParameters(ParamRole::FunctionResult); }
  bool parseInputs() {
    return parseParameters(C.IsKernel ? ParamRole::KernelInput
                                      : ParamRole::FunctionInput);
  }
  bool parseDirectives(Place Here);

private:
  bool atParameter() const;
  bool parseParameters(ParamRole Role);
  bool parseParameter(Variable &Var);
  void skipParameter(const char *Start, SmallVectorImpl<Variable> &Parameters);
  bool parseDirective(Directive D, FunctionDirective &Result);

  ParseContext &P;
  Lexer &Lex;
  FunctionSema &Functions;
  Callable &C;
};
} // namespace

bool SignatureParser::parseParameter(Variable &Var) {
  const char *Start = Lex.tok().Begin;
  if (!Lex.is(Token::DotWord))
    return P.expected("a parameter, such as '.param .b32 a'");
  VariableSema &Variables = P.Actions.Variables;
  DeclReader Reader(P);
  DeclSpec Spec;
  PointerSpec Pointer;
  Declarator D;
  if (Lex.isWord(".hidden") && Variables.applyHidden(P.take(), C, Var))
    return true;
  if (Reader.readSpecifiers(Spec) || Variables.applySpecifiers(Spec, Var) ||
      Reader.readPointer(Pointer) || Variables.applyPointer(Pointer, C, Var) ||
      Reader.readParameterDeclarator(D, /*MayBeUnnamed=*/C.IsKernel ||
                                            !isa<Function>(C)) ||
      Variables.applyDeclarator(D, Var, FunctionSema::getLifetime(C)))
    return true;
  if (!Lex.is(Token::Comma) && !Lex.is(Token::RParen))
    return P.expected("',' or ')'");
  Var.Range = P.rangeFrom(Start);
  Var.IsInvalid |=
      Functions.checkParameter(Var, C, /*IsLast=*/Lex.is(Token::RParen));
  C.IsInvalid |= Var.IsInvalid;
  return false;
}

bool SignatureParser::atParameter() const {
  return toStateSpace(P.getDirective()) != StateSpace::None ||
         Lex.isWord(".hidden");
}

/// Keeps its names as invalid parameters, so that their uses draw no errors.
/// Stops at a ',' before another, or where the list may end.
void SignatureParser::skipParameter(const char *Start,
                                    SmallVectorImpl<Variable> &Parameters) {
  C.IsInvalid = true;
  Lex.lexAt(Start);
  Lexer First = Lex;
  // Not at any state space, as one after a stray ',' may be that of a '.ptr'.
  while (!is_contained(
             {Token::RParen, Token::LBrace, Token::Semicolon, Token::Eof},
             Lex.tok().Kind) &&
         !(Lex.is(Token::Comma) &&
           (Lex.peek().text() == ".param" || Lex.peek().text() == ".reg")))
    Lex.lex();
  size_t Before = Parameters.size();
  DeclReader::skim(P.Buffer, First, Lex.tok().Begin,
                   [&](const DeclSpec &, const Declarator &D) {
                     Parameters.push_back(VariableSema::makeInvalid(D));
                   });
  if (Parameters.size() == Before && Lex.tok().Begin != Start)
    P.Actions.Names.Undeclared.loseName(Lifetime::Function);
}

bool SignatureParser::parseParameters(ParamRole Role) {
  bool IsResult = Role == ParamRole::FunctionResult;
  if (!Lex.consume(Token::LParen)) {
    if (!atParameter() || !looks::likeParameters(Lex))
      return false;
    C.IsInvalid = P.report(diag::ExpectedToken, P.afterPrevious(),
                           "expected '(' before the parameters")
                      .fixIt(P.afterPrevious(), "(");
  }
  SmallVector<Variable, 8> Parameters;
  bool Failed = false;
  for (bool More = !Lex.is(Token::RParen); More;
       More = Lex.consume(Token::Comma)) {
    const char *Start = Lex.tok().Begin;
    Parameters.emplace_back().Role = Role;
    if (parseParameter(Parameters.back())) {
      Parameters.pop_back();
      skipParameter(Start, Parameters);
      Failed = true;
    }
  }
  if (IsResult)
    Functions.setResults(C, Parameters);
  else
    Functions.setInputs(C, Parameters);
  if (!Lex.consume(Token::RParen))
    return true;
  // After an error, that ')' need not be the list's.
  return Failed &&
         (IsResult ? !Lex.is(Token::Identifier) && !Lex.is(Token::Underscore)
                   : !Lex.is(Token::LBrace));
}

bool SignatureParser::parseDirective(Directive D, FunctionDirective &Result) {
  const char *Start = Lex.tok().Begin;
  SmallVector<FunctionDirective::Argument, 3> Arguments;
  Result.Name = Lex.tok().text();
  if (D == Directive::DotPragma) {
    SmallVector<StringRef, 2> Strings;
    if (parsePragmaStrings(P, /*IsOnKernel=*/true, Strings))
      return true;
    for (StringRef Text : Strings)
      Arguments.push_back({Text, 0});
  } else {
    P.takeDirective(D);
  }

  bool IsLanguage = D == Directive::DotLanguage;
  const char *What = IsLanguage ? "a language" : "a count";
  for (bool More = IsLanguage || getInfo(D).MaxNumbers; More;
       More = Lex.consume(Token::Comma)) {
    SMRange Range = Lex.tok().range();
    FunctionDirective::Argument &Arg = Arguments.emplace_back();
    if ((IsLanguage && Lex.is(Token::String)
             ? P.parseString(Arg.String.emplace(), What)
             : P.parseNumber(Arg.Value, What)) ||
        Functions.checkArgument(D, Arguments, Range))
      return true;
  }
  Result.Arguments = P.Actions.Symbols.copy<FunctionDirective::Argument>(
      Arguments, FunctionSema::getLifetime(C));
  Result.Range = P.rangeFrom(Start);
  return false;
}

/// Whether a '{' follows the .pragma at the current token.
static bool isBeforeBody(Lexer Lex) {
  do
    Lex.lex();
  while (Lex.is(Token::String) || Lex.is(Token::Comma));
  return Lex.consume(Token::Semicolon) && Lex.is(Token::LBrace);
}

bool SignatureParser::parseDirectives(Place Here) {
  SmallVector<FunctionDirective, 4> Directives;
  while (Lex.is(Token::DotWord)) {
    StringRef Word = Lex.tok().text();
    Directive D = P.getDirective();
    if (D == Directive::Unknown || !(getInfo(D).Places & Here)) {
      if (D == Directive::DotPragma && isBeforeBody(Lex))
        return P.report(diag::MisplacedPragma, rangeOf(Word),
                        "only a kernel can have a pragma before its body");
      // What follows a prototype can be the next statement.
      if (D == Directive::Unknown
              ? P.IsExtension(Word)
              : getInfo(D).Places & (P.inBody() ? InBody : AtModule))
        break;
      return P.reportMisplaced(D, Here);
    }
    if (Functions.checkDirective(D, Word, Directives) ||
        parseDirective(D, Directives.emplace_back()))
      return true;
  }
  Functions.setDirectives(C, Directives);
  return false;
}

bool ptx::parseCallPrototype(ParseContext &P, Callable &Prototype) {
  SignatureParser Signature(P, Prototype);
  return Signature.parseResults() ||
         P.expect(Token::Underscore, "'_' in place of the function's name") ||
         Signature.parseInputs() || Signature.parseDirectives(OnPrototype);
}

static bool parseFunctionAttribute(ParseContext &P, Function &F) {
  SMRange Keyword = P.take();
  if (P.expect(Token::LParen, "'('"))
    return true;
  if (!P.Lex.isWord(".unified"))
    return P.expected("'.unified', the only attribute of a function");
  Written<UnifiedId> Id;
  if (DeclReader(P).readUnified(Id) || P.expect(Token::RParen, "')'"))
    return true;
  P.Actions.Functions.setAttribute(F, Keyword, Id);
  return false;
}

/// \p Lex, one token further on.
static Lexer skipped(Lexer Lex) {
  Lex.lex();
  return Lex;
}

/// Whether parentheses open here, and a name follows them.
static bool startsResults(Lexer Lex) {
  if (!Lex.consume(Token::LParen))
    return false;
  std::optional<Lexer> Paren = looks::findLoneParen(Lex);
  return Paren && Paren->peek().is(Token::Identifier);
}

static bool parseFunctionHeader(ParseContext &P, Function &F) {
  Lexer &Lex = P.Lex;
  SignatureParser Signature(P, F);
  if (Lex.isWord(".attribute") && parseFunctionAttribute(P, F))
    return true;
  if (!F.IsKernel || startsResults(Lex)) {
    if (Lex.is(Token::LParen))
      P.Actions.Functions.checkHasResults(F, Lex.tok().range());
    if (Signature.parseResults())
      return true;
  }
  if (P.parseName(F.Name, "the name of the function")) {
    if (F.Name.empty())
      P.Actions.Names.Undeclared.loseName(Lifetime::Module);
    F.IsInvalid = true;
    if (F.Name.empty() || !Lex.is(Token::LParen))
      return true;
  }
  return Signature.parseInputs() ||
         Signature.parseDirectives(F.IsKernel ? OnKernel : OnFunction);
}

/// Called after a header that no '{' follows. Reports it if a body comes all
/// the same.
static bool checkHasNoBody(ParseContext &P, const Function &F,
                           const Lexer &Header) {
  Lexer &Lex = P.Lex;
  Lexer Next = Lex.is(Token::Semicolon) ? skipped(Lex) : Lex;
  if (P.inBody() || Next.is(Token::Eof) || P.IsExtension(Next.tok().text()) ||
      (looks::isOfModule(looks::getDirective(Next)) &&
       (Lex.is(Token::Semicolon) || !F.IsKernel) &&
       !Next.peek().is(Token::LBrace)))
    return false;
  std::optional<Lexer> Body = P.Recover.findBody(Header);
  bool MayBeValid =
      (Lex.is(Token::Semicolon) || !F.IsKernel) &&
      (Next.is(Token::DotWord) || Next.is(Token::At) || looks::likeLabel(Next));
  if (!Body ||
      (MayBeValid && !looks::likeParameters(Next) && !P.Recover.mayGuess()))
    return false;
  if (F.IsInvalid)
    return true;

  bool IsNext = Body->tok().Begin == Next.tok().Begin;
  SMRange Found = Lex.tok().range();
  if (Lex.is(Token::Semicolon)) {
    DiagnosticBuilder D =
        P.report(diag::EmptyStatement, Found,
                 F.Directives.empty()
                     ? "this ';' ends the declaration, but a body follows"
                     : "extra ';' after " + quote(F.Directives.back().Name));
    D.fixIt(Found, IsNext && !Body->is(Token::LBrace) ? "{" : "");
    return true;
  }
  if (!IsNext)
    return P.expected("'{' or ';'");
  return P
      .report(diag::ExpectedToken, P.afterPrevious(),
              "expected '{' to start the body of " + quote(F.Name))
      .fixIt(P.afterPrevious(), " {");
}

bool ptx::parseFunction(ParseContext &P, const char *Start,
                        Written<Linkage> Link) {
  Lexer &Lex = P.Lex;
  Function &F = P.Actions.Functions.create(Lex.isWord(".entry"), Link);
  SMRange Keyword = P.take();
  if (F.IsKernel && P.inBody()) {
    P.Stopped = P.inForeignBody();
    return P.report(diag::MisplacedDirective, Keyword,
                    "a kernel cannot be declared in the body of a function");
  }
  Lexer Header = Lex;
  bool Failed = parseFunctionHeader(P, F) ||
                (!Lex.is(Token::LBrace) &&
                 (checkHasNoBody(P, F, Header) ||
                  P.Actions.Functions.checkDirectivesNeedNoBody(F)));
  F.IsInvalid |= Failed || Start == P.Recover.DoubtfulHeader;
  F.HasBody = Failed ? P.Recover.skipHeader(Header) : Lex.is(Token::LBrace);
  F.Range = P.rangeFrom(Start);
  if (F.HasBody && P.inBody())
    P.closeUnfinishedBody(Keyword, "another function starts here");
  if (F.IsInvalid)
    P.Recover.excuseNames(Start);
  P.Actions.Linkages.declareFunction(F);
  if (F.HasBody) {
    P.openBody(F);
    return false;
  }

  P.Actions.Functions.checkDeclarationOnly(F, Keyword);
  if (P.TS && !F.IsInvalid)
    P.TS->emitFunctionDeclaration(F);
  if (Failed || Lex.consume(Token::Semicolon) || F.IsInvalid)
    return false;
  // At module scope, the prototype of a .func needs no semicolon.
  bool IsComplete = Lex.is(Token::DotWord) || Lex.is(Token::Eof);
  return F.IsInvalid = (F.IsKernel || P.inBody() || !IsComplete) &&
                       P.expectedEnd("'{' or ';'");
}

/// Null after an error.
static const Function *parseAliasName(ParseContext &P) {
  StringRef Name = P.Lex.tok().text();
  if (P.expect(Token::Identifier, "the name of a function"))
    return nullptr;
  return P.Actions.Linkages.resolveAliasName(Name);
}

bool ptx::parseAlias(ParseContext &P) {
  const char *Start = P.Lex.tok().Begin;
  P.takeDirective(Directive::DotAlias);
  const Function *Alias = parseAliasName(P);
  if (!Alias || P.expect(Token::Comma, "','"))
    return true;
  const Function *Aliasee = parseAliasName(P);
  if (!Aliasee ||
      P.Actions.Linkages.addAlias(*Alias, *Aliasee, P.rangeFrom(Start)) ||
      P.expect(Token::Semicolon, "';'"))
    return true;
  if (P.TS)
    P.TS->emitAlias(*Alias, *Aliasee, P.rangeFrom(Start));
  return false;
}
