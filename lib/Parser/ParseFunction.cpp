//===- ParseFunction.cpp - Functions and kernels --------------------------===//
//
// Their parameters and directives, and the start and end of a body.
//
//===----------------------------------------------------------------------===//

#include "Parser.h"
#include "TargetParser.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

bool Parser::parseFunction(const char *Start, Linkage Link) {
  auto &F = P.Symbols.create<Function>(Lifetime::Module);
  F.Kind = SymbolKind::Function;
  F.Link = Link;
  F.IsKernel = Toks.isWord(".entry");
  SMRange Keyword = Toks.tok().range();
  if (F.IsKernel && inBody())
    closeUnfinishedFunction(Keyword, "a kernel starts here");
  Toks.lex();

  if (parseFunctionHeader(F)) {
    // The body, if there is one, can still be checked.
    F.IsInvalid = true;
    while (!Toks.is(Token::Eof) && !Toks.is(Token::LBrace) &&
           !Toks.is(Token::RBrace) && !Toks.is(Token::Semicolon) &&
           !Toks.isWord(".func") && !Toks.isWord(".entry"))
      Toks.lex();
    if (Toks.is(Token::Semicolon) && Toks.peek().is(Token::LBrace) && !inBody())
      Toks.lex();
  }
  F.Range = rangeFrom(Start);
  F.HasBody = Toks.is(Token::LBrace);
  if (F.HasBody && inBody())
    closeUnfinishedFunction(Keyword, "another function starts here");
  declareFunction(F);
  if (F.HasBody) {
    startFunction(F);
    return false;
  }

  if (F.IsKernel && !F.IsInvalid)
    P.require(Feature::KernelDeclaration, Keyword);
  if (TS && !F.IsInvalid)
    TS->emitFunctionDeclaration(F);
  if (Toks.consume(Token::Semicolon) || F.IsInvalid)
    return false;
  // At module scope, the prototype of a .func needs no semicolon.
  bool IsComplete = Toks.is(Token::DotWord) || Toks.is(Token::Eof);
  return (F.IsKernel || inBody() || !IsComplete) && P.expected("'{' or ';'");
}

bool Parser::parseFunctionHeader(Function &F) {
  if (Toks.isWord(".attribute")) {
    if (F.IsKernel)
      error("invalid-attribute", Toks.tok().range(),
            "a kernel cannot have an '.attribute'");
    Toks.lex();
    if (P.expect(Token::LParen, "'('"))
      return true;
    if (!Toks.isWord(".unified"))
      return P.expected("'.unified', the only attribute of a function");
    if (parseUnified(F.Unified) || P.expect(Token::RParen, "')'"))
      return true;
  }
  if (Toks.is(Token::LParen)) {
    if (F.IsKernel)
      error("kernel-result", Toks.tok().range(),
            "a kernel cannot return a value");
    if (parseParameters(F, ParamRole::FunctionResult, Lifetime::Module))
      return true;
  }
  if (parseName(F.Name, "the name of the function")) {
    F.IsInvalid = true;
    if (!Toks.is(Token::LParen))
      return true;
  }
  if (Toks.is(Token::LParen) &&
      parseParameters(
          F, F.IsKernel ? ParamRole::KernelInput : ParamRole::FunctionInput,
          Lifetime::Module))
    return true;
  if (F.IsKernel && !F.Inputs.empty())
    P.require(Feature::KernelParameterList, F.Inputs.front().Range);
  if (parseFunctionDirectives(F, F.IsKernel ? OnKernel : OnFunction,
                              Lifetime::Module))
    return true;
  if (!F.IsKernel || F.Directives.empty() || Toks.is(Token::LBrace))
    return false;
  if (!Toks.is(Token::Semicolon) || !Toks.peek().is(Token::LBrace))
    return error("misplaced-directive", F.Directives.front().Range,
                 "only a kernel with a body can have " +
                     quote(F.Directives.front().Name));
  error("empty-statement", Toks.tok().range(),
        "extra ';' after " + quote(F.Directives.back().Name))
      .fixIt(Toks.tok().range(), "");
  Toks.lex();
  return false;
}

/// A parameter with an error stays in the list, as an invalid one.
bool Parser::parseParameters(Callable &C, ParamRole Role, Lifetime L) {
  SmallVector<Variable, 8> Parameters;
  Toks.lex();
  bool More = !Toks.is(Token::RParen);
  for (; More; More = Toks.consume(Token::Comma)) {
    const char *Start = Toks.tok().Begin;
    Variable &Var = Parameters.emplace_back();
    Var.Role = Role;
    if (!parseParameter(Var, C, L) &&
        (Toks.is(Token::Comma) || Toks.is(Token::RParen) ||
         !P.expected("',' or ')'"))) {
      Var.Range = rangeFrom(Start);
      Var.IsInvalid |= checkParameter(Var, C, Toks.is(Token::RParen));
      C.IsInvalid |= Var.IsInvalid;
      continue;
    }
    Parameters.pop_back();
    C.IsInvalid = true;
    for (Toks.lexAt(Start);
         !is_contained({Token::Comma, Token::RParen, Token::LBrace,
                        Token::Semicolon, Token::Eof},
                       Toks.tok().Kind);
         Toks.lex()) {
      if (!Toks.is(Token::Identifier))
        continue;
      Variable &Invalid = Parameters.emplace_back();
      Invalid.Name = Toks.tok().text();
      Invalid.Space = StateSpace::Param;
      Invalid.ElementType = Type::B32;
      Invalid.IsInvalid = true;
    }
  }

  bool IsResults = Role == ParamRole::FunctionResult;
  (IsResults ? C.Results : C.Inputs) = P.Symbols.copy<Variable>(Parameters, L);
  if (IsResults && Parameters.size() > 1 && !C.IsInvalid) {
    const Variable *InParam = find_if_not(
        Parameters, [](const Variable &Var) { return Var.isRegister(); });
    if (InParam != Parameters.end())
      C.IsInvalid = error("invalid-parameter", InParam->Range,
                          "several results must all be in '.reg'");
    else if (P.Options.Relocatable && C.Kind == SymbolKind::Function)
      error("not-relocatable", Parameters[1].Range,
            "a function in relocatable code can have only one result");
  }
  return !Toks.consume(Token::RParen);
}

bool Parser::parseParameter(Variable &Var, const Callable &C, Lifetime L) {
  if (!Toks.is(Token::DotWord))
    return P.expected("a parameter, such as '.param .b32 a'");
  if (parseSpecifiers(Var))
    return true;
  if (Toks.isWord(".ptr") || Toks.isWord(".align")) {
    if (!C.IsKernel && C.Kind == SymbolKind::Function)
      return error("invalid-parameter", Toks.tok().range(),
                   "only a kernel's parameter can have " +
                       quote(Toks.tok().text()) + " after its type");
    if (parsePointerAttribute(Var))
      return true;
  }
  if (Toks.is(Token::Underscore) &&
      (C.IsKernel || C.Kind == SymbolKind::CallPrototype)) {
    Var.Name = Toks.tok().text();
    Toks.lex();
  } else if (parseName(Var.Name, "the name of the parameter")) {
    return true;
  }
  return parseDimensions(Var, L, /*IsParameter=*/true);
}

bool Parser::parsePointerAttribute(Variable &Var) {
  Var.IsPointer = Toks.isWord(".ptr");
  if (Var.IsPointer) {
    P.require(Feature::PointerParameter, Toks.tok().range());
    Toks.lex();
    StringRef Word = Toks.tok().text();
    StateSpace Space = toStateSpace(findDirective(Word));
    if (is_contained({StateSpace::Global, StateSpace::Const, StateSpace::Shared,
                      StateSpace::Local},
                     Space)) {
      Var.PointeeSpace = Space;
      Toks.lex();
    } else if (Toks.is(Token::DotWord) && Word != ".align") {
      Var.PointeeType = findType(Word);
      if (getInfo(Var.PointeeType).Kind != TypeKind::Opaque)
        return P.expected("'.global', '.const', '.shared' or '.local'");
      P.require(Feature::OpaquePointerParameter, rangeOf(Word));
      Toks.lex();
    }
  }
  return Toks.isWord(".align") && parseAlignment(Var.PointeeAlignment);
}

/// The rules that hold for prototypes too.
bool Parser::checkParameter(const Variable &Var, const Callable &C,
                            bool IsLast) {
  SMRange Range = rangeOf(Var.Name);
  auto Reject = [&](const Twine &Problem) -> bool {
    return error("invalid-parameter", Range, quote(Var.Name) + Problem);
  };
  if (C.IsKernel) {
    if (Var.Space != StateSpace::Param)
      return Reject(" is a kernel's parameter, and so must be in '.param'");
    return Var.isUnsized() &&
           Reject(" is a kernel's parameter, and so needs a length");
  }
  if (Var.Space != StateSpace::Param && !Var.isRegister())
    return Reject(" is a parameter, and so must be in '.param' or '.reg'");
  if (!Var.isRegister() && P.require(Feature::FunctionParameter, Range))
    return true;
  if (!Var.isUnsized())
    return false;
  if (Var.Role == ParamRole::FunctionResult || !IsLast || Var.isRegister())
    return Reject(" needs a length; only the last input can go without, in "
                  "'.param'");
  return P.require(Feature::UnsizedParameter, Range);
}

/// Whether a '{' follows the .pragma at the current token.
static bool isBeforeBody(Lexer Lex) {
  do
    Lex.lex();
  while (Lex.is(Token::String) || Lex.is(Token::Comma));
  return Lex.consume(Token::Semicolon) && Lex.is(Token::LBrace);
}

bool Parser::parseFunctionDirectives(Callable &C, Place Here, Lifetime L) {
  SmallVector<FunctionDirective, 4> Directives;
  while (Toks.is(Token::DotWord)) {
    Token Tok = Toks.tok();
    Directive D = findDirective(Tok.text());
    if (D == Directive::Unknown || !(getInfo(D).Places & Here)) {
      if (D == Directive::DotPragma && isBeforeBody(Toks)) {
        error("misplaced-pragma", Tok.range(),
              "only a kernel can have a pragma before its body");
        return true;
      }
      // What follows a prototype can be the next statement.
      if (D == Directive::Unknown
              ? Extensions.contains(Tok.text())
              : getInfo(D).Places & (inBody() ? InBody : AtModule))
        break;
      return reportMisplaced(D, Here);
    }
    if (D == Directive::DotNoReturn && !Directives.empty())
      return error("misplaced-directive", Tok.range(),
                   "'.noreturn' must come first, right after the parameters");
    if (!getInfo(D).MayRepeat &&
        any_of(Directives, [&](auto &Seen) { return Seen.Name == Tok.text(); }))
      return error("conflicting-directives", Tok.range(),
                   quote(Tok.text()) + " is repeated");
    if (parseFunctionDirective(D, Directives.emplace_back(), L))
      return true;
    Directives.back().Range = rangeFrom(Tok.Begin);
  }
  if (Directives.empty())
    return false;
  C.Directives = P.Symbols.copy<FunctionDirective>(Directives, L);
  checkFunctionDirectives(C);
  return false;
}

bool Parser::parseFunctionDirective(Directive D, FunctionDirective &Result,
                                    Lifetime L) {
  const DirectiveInfo &Info = getInfo(D);
  SmallVector<FunctionDirective::Argument, 3> Arguments;
  Result.Name = Toks.tok().text();
  if (D == Directive::DotPragma) {
    SmallVector<StringRef, 2> Strings;
    if (parsePragma(Strings))
      return true;
    for (StringRef Text : Strings)
      Arguments.push_back({Text, 0});
  } else {
    P.requireWord(Info, Toks.tok().range());
    Toks.lex();
  }

  bool IsLanguage = D == Directive::DotLanguage;
  for (bool More = IsLanguage || Info.MaxNumbers; More;
       More = Toks.consume(Token::Comma)) {
    SMRange Range = Toks.tok().range();
    if (!IsLanguage && Arguments.size() == Info.MaxNumbers)
      return error("invalid-directive-value", Range,
                   quote(Result.Name) + " takes at most " +
                       Twine(Info.MaxNumbers) +
                       (Info.MaxNumbers == 1 ? " number" : " numbers"));
    FunctionDirective::Argument &Arg = Arguments.emplace_back();
    if (IsLanguage ? parseLanguage(Arg) : parseNumber(Arg.Value, "a count"))
      return true;
    if (!Info.AllowsZero && !Arg.Value)
      error("invalid-directive-value", Range,
            "the numbers of " + quote(Result.Name) + " must be at least 1");
  }
  Result.Arguments = P.Symbols.copy<FunctionDirective::Argument>(Arguments, L);
  return false;
}

bool Parser::parseLanguage(FunctionDirective::Argument &Arg) {
  static constexpr StringRef Names[] = {
#define PTX_LANGUAGE(Record, Code, Name) Name,
#include "ptx/GenRecords.inc"
  };
  static constexpr uint32_t LastCode = std::max({
#define PTX_LANGUAGE(Record, Code, Name) Code,
#include "ptx/GenRecords.inc"
  });
  SMRange Range = Toks.tok().range();
  if (!Toks.is(Token::String))
    return parseNumber(Arg.Value, "a language") ||
           (Arg.Value > LastCode &&
            error("unknown-language", Range,
                  "the code of a language must be in the range 0 to " +
                      Twine(LastCode) + ", but is " + Twine(Arg.Value)));
  StringRef &Name = Arg.String.emplace();
  return parseString(Name, "a language") ||
         (!is_contained(Names, Name.lower()) &&
          P.reportUnknown("unknown-language", "language", Name, Names));
}

void Parser::checkFunctionDirectives(const Callable &C) {
  for (const DirectiveInfo &Info : getDirectives()) {
    const FunctionDirective *D = Info.Excludes.empty() && Info.Requires.empty()
                                     ? nullptr
                                     : C.findDirective(Info.Text);
    if (!D)
      continue;
    if (const FunctionDirective *Other = C.findDirective(Info.Excludes))
      error("conflicting-directives", D->Range,
            "a kernel cannot have both '" + Info.Text + "' and '" +
                Info.Excludes + "'")
          .note(Other->Range, "'" + Info.Excludes + "' is here");
    SmallVector<StringRef, 2> Missing;
    for (StringRef Name : split(Info.Requires, ' '))
      if (!Name.empty() && !C.findDirective(Name))
        Missing.push_back(Name);
    if (!Missing.empty())
      error("missing-directive", D->Range,
            "'" + Info.Text + "' needs '" + join(Missing, "' and '") +
                "' on the same kernel");
  }
  const FunctionDirective *NoReturn = C.findDirective(".noreturn");
  if (NoReturn && !C.Results.empty())
    P.refused("noreturn-with-result", NoReturn->Range,
              "a function with a result cannot be '.noreturn'")
        .note(C.Results.front().Range, "the result is declared here");
}

/// Whether the calling convention has no way to pass \p Var.
static bool isTooNarrowToPass(const Variable &Var) {
  const TypeInfo &Info = getInfo(Var.ElementType);
  bool IsInteger =
      Info.Kind == TypeKind::Signed || Info.Kind == TypeKind::Unsigned;
  return !Var.IsArray && !Var.VectorLength &&
         (Info.Kind == TypeKind::Predicate || (IsInteger && Info.Bits < 32));
}

void Parser::startFunction(Function &F) {
  OpenBraces.push_back(Toks.tok().range().Start);
  Toks.lex();
  P.CurrentFunction = &F;
  P.Symbols.enterScope();
  Instructions->startFunction();
  KernelParameterBytes = 0;

  bool UsesABI =
      !F.IsKernel && P.has(Feature::FunctionParameter) && F.Results.size() <= 1;
  for (ArrayRef<Variable> List : {F.Results, F.Inputs}) {
    for (const Variable &Parameter : List) {
      // The parser made it, and shows it to others as constant.
      auto &Var = const_cast<Variable &>(Parameter);
      Var.IsInvalid = Var.IsInvalid || checkStorage(Var);
      Symbol *Previous = P.Symbols.declare(Var);
      if (Var.IsInvalid)
        continue;
      if (Previous)
        reportRedeclaration(Var.Name, *Previous);
      if (F.IsKernel)
        addKernelParameter(Var);
      if (UsesABI && isTooNarrowToPass(Var))
        P.uncompilable("narrow-parameter", Var.Range,
                       "a function cannot take or return a '" +
                           getSpelling(Var.ElementType) + "'; use '.b32'");
    }
  }
  if (TS)
    TS->emitFunctionStart(F, P.Symbols.getRegisters());
}

void Parser::addKernelParameter(const Variable &Var) {
  P.HasConstPointer |= Var.PointeeSpace == StateSpace::Const;
  if (getInfo(Var.ElementType).Kind == TypeKind::Opaque)
    return;
  uint64_t Offset = alignTo(std::min(KernelParameterBytes, uint64_t(1) << 62),
                            Var.getAlignment());
  KernelParameterBytes = SaturatingAdd(Offset, Var.getSize());
}

void Parser::checkKernelParameterBytes() {
  static constexpr std::pair<uint64_t, RequirementId> Limits[] = {
#define PTX_PARAMETER_LIMIT(Record, ...) {__VA_ARGS__},
#include "ptx/GenRecords.inc"
  };
  SMRange Range = rangeOf(P.CurrentFunction->Name);
  for (auto [Bytes, Needs] : Limits) {
    if (KernelParameterBytes > Bytes)
      continue;
    P.require(Needs, Range,
              "a kernel with " + Twine(KernelParameterBytes) +
                  " bytes of parameters");
    return;
  }
  error("too-many-parameter-bytes", Range,
        "the parameters of " + quote(P.CurrentFunction->Name) + " take " +
            Twine(KernelParameterBytes) + " bytes, but the limit is " +
            Twine(std::end(Limits)[-1].first));
}

void Parser::finishFunction() {
  if (Stopped)
    return;
  checkKernelParameterBytes();
  // A range of labels gives one error.
  const char *Last = nullptr;
  P.Symbols.forEachUndefinedLabel([&](StringRef Name, StringRef Written) {
    if (std::exchange(Last, Written.begin()) != Written.begin())
      P.reportUndeclared("undeclared-label", "label", Name, Written);
  });
}
