//===- ParseVariable.cpp - Declarations of variables ----------------------===//
//
// Specifiers and declarators, and the rules on what can be declared where.
//
//===----------------------------------------------------------------------===//

#include "Parser.h"
#include "ptx/Limits.h"

using namespace llvm;
using namespace ptx;

static Linkage toLinkage(Directive D) {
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

/// Of a variable or a function.
bool Parser::parseDeclaration() {
  SMRange First = Toks.tok().range();
  const char *Start = Toks.tok().Begin;
  Directive D = findDirective(Toks.tok().text());
  Linkage Link = toLinkage(D);
  if (Link != Linkage::Internal) {
    P.requireWord(getInfo(D), First);
    Toks.lex();
    D = findDirective(Toks.tok().text());
  }
  if (D == Directive::DotFunc || D == Directive::DotEntry) {
    if (Link == Linkage::Common)
      error("invalid-linkage", First, "a function cannot be '.common'");
    return parseFunction(Start, Link);
  }
  if (Link != Linkage::Internal && inBody())
    return error("invalid-linkage", First,
                 "a variable in a body cannot be '" + getSpelling(Link) +
                     "'; declare it at module scope");
  return parseVariables(Start, Link);
}

bool Parser::parseVariables(const char *Start, Linkage Link) {
  Variable Common;
  Common.Link = Link;
  if (parseSpecifiers(Common))
    return true;
  do {
    auto &Var = P.Symbols.create<Variable>(getLifetime());
    Var = Common;
    if (parseDeclarator(Var))
      return true;
    // The other declarators would have the same fault.
    Var.IsInvalid = Var.IsInvalid || checkPlacement(Var) || checkStorage(Var);
    Common.IsInvalid = Var.IsInvalid;
    bool Failed =
        Toks.is(Token::Equal) && (Var.IsInvalid || parseInitializer(Var));
    Var.Range = rangeFrom(Start);
    // An array's initialiser gives its length, or the signature of calls.
    Var.IsInvalid |= Failed && Var.IsArray;
    declareVariable(Var);
    if (Failed)
      return true;
    if (TS && !Var.IsInvalid)
      TS->emitVariable(Var);
  } while (Toks.consume(Token::Comma));
  return P.expect(Token::Semicolon, "',' or ';'");
}

/// The state space, alignments and attributes in any order, then the type.
bool Parser::parseSpecifiers(Variable &Var) {
  while (Toks.is(Token::DotWord)) {
    Token Tok = Toks.tok();
    Directive D = findDirective(Tok.text());
    if (D == Directive::DotAlign) {
      if (parseAlignment(Var.Alignment))
        return true;
    } else if (D == Directive::DotAttribute) {
      if (parseAttributes(Var))
        return true;
    } else if (StateSpace Space = toStateSpace(D); Space != StateSpace::None) {
      if (Var.Space != StateSpace::None)
        return error("invalid-state-space", Tok.range(),
                     "this declaration already has the state space '" +
                         getSpelling(Var.Space) + "'");
      Var.Space = Space;
      Var.IsInvalid |= P.requireWord(getInfo(D), Tok.range());
      Toks.lex();
      if (Space == StateSpace::Const && *Tok.End == '[' && parseBank(Var))
        return true;
    } else if (toLinkage(D) != Linkage::Internal) {
      return error("invalid-linkage", Tok.range(),
                   quote(Tok.text()) + " must be the first word of a "
                                       "declaration, and its only linkage");
    } else {
      break;
    }
  }
  if (Var.Space != StateSpace::None)
    return parseType(Var);
  if (!Toks.is(Token::DotWord))
    return P.expected("a state space, such as '.global' or '.param'");
  return reportMisplaced(findDirective(Toks.tok().text()), AtModule | InBody);
}

/// \p Range is that of the vector length and the type.
bool Parser::checkType(const Variable &Var, SMRange Range) {
  constexpr unsigned MaxVectorBits = 128;
  const TypeInfo &Info = getInfo(Var.ElementType);
  StringRef Name = getSpelling(Var.ElementType);
  if (P.require(Info.DeclarationNeeds, Range, "the type '" + Name + "'"))
    return true;
  if (Var.VectorLength &&
      (Info.Kind == TypeKind::Predicate || Info.Kind == TypeKind::Opaque))
    return error("invalid-vector", Range,
                 "there are no vectors of '" + Name + "'");
  unsigned Bits = Info.Bits * Var.VectorLength;
  return Bits > MaxVectorBits &&
         error("invalid-vector", Range,
               "a vector can have at most " + Twine(MaxVectorBits) +
                   " bits, but this has " + Twine(Bits));
}

bool Parser::parseType(Variable &Var) {
  const char *Start = Toks.tok().Begin;
  StringRef Word = Toks.tok().text();
  if (Word == ".v2" || Word == ".v4") {
    Var.VectorLength = Word.back() - '0';
    Toks.lex();
    Word = Toks.tok().text();
  }
  if (!Toks.is(Token::DotWord))
    return P.expected("a type, such as '.b32'");
  Var.ElementType = findType(Word);
  const TypeInfo &Info = getInfo(Var.ElementType);
  if (Info.IsDeclarable) {
    Toks.lex();
    Var.IsInvalid |= checkType(Var, rangeFrom(Start));
    return false;
  }

  if (Var.ElementType != Type::None) {
    std::string Holder =
        ".b" + std::to_string(PowerOf2Ceil(std::max(Info.Bits, 8U)));
    std::string Message = quote(Word) + " is a type of instructions only";
    if (!getInfo(findType(Holder)).IsDeclarable)
      return error("invalid-type", rangeOf(Word), Message);
    return error("invalid-type", rangeOf(Word),
                 Message + "; declare the variable as '" + Holder + "'")
        .fixIt(rangeOf(Word), Holder);
  }
  if (Word == ".ptr")
    return error("misplaced-directive", rangeOf(Word),
                 "'.ptr' must follow the type of a kernel's parameter");
  if (Word == ".align")
    return error("misplaced-directive", rangeOf(Word),
                 "'.align' must come before the vector length and the type");
  if (unsigned Length; !Var.VectorLength && Word.starts_with(".v") &&
                       !Word.drop_front(2).getAsInteger(10, Length))
    return error("invalid-vector", rangeOf(Word),
                 "a vector variable must be '.v2' or '.v4', not " +
                     quote(Word));
  SmallVector<StringRef, 32> Choices;
  for (unsigned Id = 1; toType(Id) != Type::None; ++Id)
    if (getInfo(Type(Id)).IsDeclarable)
      Choices.push_back(getSpelling(Type(Id)));
  return P.reportUnknown("unknown-type", "type", Word, Choices);
}

/// Raises \p Alignment to what is written.
bool Parser::parseAlignment(uint32_t &Alignment) {
  Toks.lex();
  SMRange Range = Toks.tok().range();
  uint32_t Value = 0;
  if (parseNumber(Value, "an alignment"))
    return true;
  if (!isPowerOf2_32(Value))
    return error("invalid-alignment", Range,
                 "an alignment must be a power of two, but is " + Twine(Value));
  Alignment = std::max(Alignment, Value);
  return false;
}

bool Parser::parseUnified(std::optional<UnifiedId> &Id) {
  P.require(Feature::UnifiedAttribute, Toks.tok().range());
  Toks.lex();
  UnifiedId &Value = Id.emplace();
  return P.expect(Token::LParen, "'('") ||
         parseNumber(Value.Upper, "the upper half of an identifier") ||
         P.expect(Token::Comma, "',' and the lower half of the identifier") ||
         parseNumber(Value.Lower, "the lower half of an identifier") ||
         P.expect(Token::RParen, "')'");
}

bool Parser::parseAttributes(Variable &Var) {
  if (P.requireWord(getInfo(Directive::DotAttribute), Toks.tok().range()))
    return true;
  Toks.lex();
  if (P.expect(Token::LParen, "'('"))
    return true;
  do {
    if (Toks.isWord(".unified")) {
      if (parseUnified(Var.Unified))
        return true;
    } else if (Toks.isWord(".managed")) {
      P.require(Feature::ManagedAttribute, Toks.tok().range());
      Var.IsManaged = true;
      Toks.lex();
    } else {
      return P.expected("'.managed' or '.unified'");
    }
  } while (Toks.consume(Token::Comma));
  return P.expect(Token::RParen, "',' or ')'");
}

bool Parser::parseBank(Variable &Var) {
  constexpr unsigned LastBank = 10;
  const char *Start = Toks.tok().Begin;
  Toks.lex();
  uint64_t Bank = 0;
  if (parseNumber(Bank, "the number of a bank") ||
      P.expect(Token::RSquare, "']'") ||
      P.require(Feature::ConstantBank, rangeFrom(Start)))
    return true;
  if (Bank > LastBank)
    return error("invalid-bank", rangeFrom(Start),
                 "a constant bank must be in the range 0 to " +
                     Twine(LastBank) + ", but is " + Twine(Bank));
  Var.Bank = Bank;
  return false;
}

bool Parser::parseDeclarator(Variable &Var) {
  if (parseName(Var.Name, "a name"))
    return true;
  if (!Toks.consume(Token::Less))
    return parseDimensions(Var, getLifetime(), /*IsParameter=*/false);
  Var.IsRange = true;
  if (parseNumber(Var.RangeSize, "the size of a range") ||
      P.expect(Token::Greater, "'>'"))
    return true;
  return (Toks.is(Token::LSquare) || Toks.is(Token::Equal)) &&
         error("invalid-range", Toks.tok().range(),
               "the variables of a range cannot be arrays or have an "
               "initialiser");
}

bool Parser::parseDimensions(Variable &Var, Lifetime L, bool IsParameter) {
  SmallVector<uint64_t, 4> Dimensions;
  while (Toks.is(Token::LSquare)) {
    Token Open = Toks.tok();
    if (IsParameter && !Dimensions.empty())
      return error("invalid-array", Open.range(),
                   "a parameter can have only one dimension");
    if (Dimensions.size() == limits::Dimensions)
      return error("too-many-dimensions", Open.range(),
                   "an array can have at most " + Twine(limits::Dimensions) +
                       " dimensions");
    Toks.lex();
    uint64_t &Length = Dimensions.emplace_back();
    if ((!Toks.is(Token::RSquare) &&
         parseNumber(Length, "the length of an array")) ||
        P.expect(Token::RSquare, "']'"))
      return true;
    if (!Length && Dimensions.size() > 1)
      return error("invalid-array", rangeFrom(Open.Begin),
                   "only the first dimension of an array can be empty or 0");
    if (IsParameter && Length > UINT32_MAX)
      return error("number-out-of-range", rangeFrom(Open.Begin),
                   "the length of a parameter must fit in 32 bits");
  }
  Var.IsArray = !Dimensions.empty();
  if (Var.IsArray)
    Var.Dimensions = P.Symbols.copy<uint64_t>(Dimensions, L);
  return false;
}

/// The rules on where a variable that is no parameter can be declared.
bool Parser::checkPlacement(Variable &Var) {
  SMRange Range = rangeOf(Var.Name);
  auto Reject = [&](StringLiteral Kind, const Twine &Problem) -> bool {
    return error(Kind, Range, quote(Var.Name) + Problem);
  };
  bool IsOpaque = getInfo(Var.ElementType).Kind == TypeKind::Opaque;
  if ((IsOpaque || Var.Space == StateSpace::Tex) && inBody())
    return Reject("invalid-scope", " is a texture, sampler or surface, and so "
                                   "cannot be declared in a body");
  if (Var.Link == Linkage::Common &&
      (Var.Space != StateSpace::Global || IsOpaque))
    return Reject("invalid-linkage", " is '.common', and so must be '.global' "
                                     "and of no opaque type");
  if (Var.Bank > 0 && (Var.Link != Linkage::Extern || !Var.isUnsized()))
    return Reject("invalid-bank", " must be an unsized '.extern' array to be "
                                  "in a bank other than 0");
  if (Var.isUnsized() && Var.Link != Linkage::Extern && !Toks.is(Token::Equal))
    return Reject("unsized-array", " needs a length that is not 0, an "
                                   "initialiser, or '.extern'");

  switch (Var.Space) {
  case StateSpace::Reg:
  case StateSpace::Local:
    return !inBody() && P.require(Feature::ModuleScopeLocal, Range);
  case StateSpace::Tex:
    return ((Var.ElementType != Type::U32 && Var.ElementType != Type::U64) ||
            Var.IsArray || Var.VectorLength) &&
           Reject("invalid-type", " is in '.tex', and so must be a scalar "
                                  "'.u32' or '.u64'");
  case StateSpace::Param:
    if (!inBody())
      return Reject("invalid-scope",
                    " is in '.param', and so cannot be at module scope");
    if (P.has(Feature::ArgumentVariable) || !P.CurrentFunction->IsKernel)
      return P.require(Feature::ArgumentVariable, Range);
    Var.Role = ParamRole::KernelInput;
    addKernelParameter(Var);
    return P.require(Feature::KernelParameterInBody, Range);
  default:
    return false;
  }
}

/// The rules on what a state space can hold. They do not apply to the
/// parameters of a prototype, which take no storage.
bool Parser::checkStorage(const Variable &Var) {
  constexpr unsigned MaxParameterAlignment = 128;
  SMRange Range = rangeOf(Var.Name);
  auto Reject = [&](StringLiteral Kind, const Twine &Problem) -> bool {
    return error(Kind, Range, quote(Var.Name) + Problem);
  };
  const TypeInfo &Info = getInfo(Var.ElementType);
  StringRef TypeName = getSpelling(Var.ElementType);
  bool IsKernelInput = Var.Role == ParamRole::KernelInput;
  if (Info.Kind == TypeKind::Predicate && !Var.isRegister())
    return Reject("invalid-state-space",
                  " is a predicate, and so must be in '.reg'");
  if (Var.IsArray && Var.isRegister())
    return Reject("invalid-array", " is in '.reg', which holds no arrays; "
                                   "declare a range such as '%r<4>'");
  if (Var.VectorLength && Var.Space == StateSpace::Param)
    return Reject("invalid-vector",
                  " is in '.param', which holds no vectors; declare an array");
  if (Info.Kind == TypeKind::Opaque && Var.Space != StateSpace::Global &&
      !IsKernelInput)
    return Reject("invalid-state-space",
                  " is a '" + TypeName +
                      "', and so must be in '.global' or a kernel's parameter");
  if (Var.ElementType == Type::SamplerRef &&
      !P.setting(Setting::TexModeIndependent))
    return Reject("invalid-type", " is a '.samplerref', which needs "
                                  "'texmode_independent' in '.target'");
  if ((Var.IsManaged || Var.Unified) && Var.Space != StateSpace::Global)
    return Reject("invalid-attribute",
                  Twine(" must be in '.global' to be ") +
                      (Var.IsManaged ? "'.managed'" : "'.unified'"));
  return Var.Space == StateSpace::Param && !IsKernelInput &&
         Var.Alignment > MaxParameterAlignment &&
         Reject("invalid-alignment",
                " is aligned to " + Twine(Var.Alignment) +
                    ", but the limit for a function's parameter is " +
                    Twine(MaxParameterAlignment));
}

bool Parser::checkNotPredefined(StringRef Name) {
  return findSpecialRegister(Name) &&
         error("redeclaration", rangeOf(Name),
               quote(Name) + " is a special register, which only a "
                             "declaration in a body can hide");
}

void Parser::declareVariable(Variable &Var) {
  constexpr uint64_t MaxConstantBytes = 64 * 1024;
  if (!inBody() && !Var.IsRange && checkNotPredefined(Var.Name))
    Var.IsInvalid = true;
  if (Symbol *Previous = P.Symbols.declare(Var))
    redeclareVariable(Var, *Previous);
  else if (!inBody())
    P.completeEarlyUses(Var);

  if (Var.Space != StateSpace::Const || Var.Link == Linkage::Extern ||
      ConstantBytes > MaxConstantBytes)
    return;
  ConstantBytes = SaturatingMultiplyAdd<uint64_t>(
      Var.getSize(), Var.IsRange ? Var.RangeSize : 1, ConstantBytes);
  if (ConstantBytes > MaxConstantBytes)
    P.uncompilable("too-much-constant-data", rangeOf(Var.Name),
                   "with " + quote(Var.Name) + " the module has " +
                       Twine(ConstantBytes) +
                       " bytes of '.const' data, but the limit is " +
                       Twine(MaxConstantBytes));
}
