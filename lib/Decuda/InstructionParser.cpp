//===- InstructionParser.cpp - decuda's instructions ----------------------===//
//
// The custom operand parsers and the predicates that td/decuda/Operands.td
// names.
//
//===----------------------------------------------------------------------===//

#include "InstructionParser.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/StringExtras.h"

#include "Decuda/GenMatcher.inc"

#define GET_OPERAND_DISPATCH
#include "Decuda/GenOperandMethods.inc"

using namespace llvm;
using namespace ptx;
using namespace ptx::decuda;

namespace {
struct RegisterFile {
  int64_t Constant;
  StringLiteral Prefix, Noun;
  bool HasHalves;
};

struct MemorySpace {
  StringLiteral Prefix;
  bool HasBanks, IsWritable;
};

enum Misfit : uint16_t { WrongKind = 1, WrongFile, Negated, ReadOnly, TooLong };
} // namespace

static constexpr RegisterFile RegisterFiles[] = {
#define DECUDA_REGISTER_FILE(Name, ...) {__VA_ARGS__},
#include "Decuda/GenRecords.inc"
};
static constexpr MemorySpace MemorySpaces[] = {
#define DECUDA_MEMORY_SPACE(Name, ...) {__VA_ARGS__},
#include "Decuda/GenRecords.inc"
};
static constexpr StringRef SpecialRegisters[] = {
#define DECUDA_SPECIAL_REGISTER(Name, Spelling) Spelling,
#include "Decuda/GenRecords.inc"
};
static constexpr StringRef Conditions[] = {
#define DECUDA_CONDITION(Name, Spelling) Spelling,
#include "Decuda/GenRecords.inc"
};

/// Whether \p Name is \p Prefix and a number.
static bool isNumbered(StringRef Name, StringRef Prefix) {
  return Name.consume_front(Prefix) && !Name.empty() && all_of(Name, isDigit);
}

/// Reports that \p Word is no \p Noun, with a guess or else the \p Hint.
static bool diagnoseUnknown(DiagnosticEngine &Diags, StringRef Noun,
                            StringRef Word, ArrayRef<StringRef> Known,
                            const Twine &Hint) {
  StringRef Better = suggest(Word, Known);
  DiagnosticBuilder D = Diags.report(
      diag::UnknownOperand, rangeOf(Word),
      "unknown " + Noun + " " + quote(Word) +
          (Better.empty() ? "; expected " + Hint.str()
                          : "; did you mean " + quote(Better) + "?"));
  if (!Better.empty())
    D.fixIt(rangeOf(Word), Better);
  return true;
}

static std::string listWords(ArrayRef<StringRef> Words) {
  return joinWords(to_vector(map_range(Words, quote)));
}

MCOperand InstructionParser::addText(StringRef Text) {
  Result.Texts.push_back(Text);
  return MCOperand::createImm(Result.Texts.size() - 1);
}

MCOperand InstructionParser::makeNode(Node N, ArrayRef<MCOperand> Parts) {
  MCInst &Inst = Result.Nodes.emplace_back();
  Inst.setOpcode(unsigned(N));
  Inst.setOperands(Parts);
  return MCOperand::createInst(&Inst);
}

MCOperand InstructionParser::renderOperand(const Operand &Op) {
  return Op.IsNegated ? makeNode(Node::Negate, Op.Rendered) : Op.Rendered;
}

//===----------------------------------------------------------------------===//
// Statements
//===----------------------------------------------------------------------===//

bool InstructionParser::parse(Instruction &I, std::vector<StringRef> &Uses) {
  const char *Begin = Lex.tok().Begin;
  MCOperand Guard;
  if (Lex.consume(Token::At) && parseGuard(Guard))
    return true;
  if (!Lex.is(Token::Identifier))
    return Lex.expected("an instruction");
  // Some names have a '?', so the opcode is no run of tokens.
  StringRef Opcode = Lex.take(Lex.rest().take_until(isSpace));
  const SpellingInfo &Info = TheMatcher.lookup(Opcode);
  if (Info.Candidates.empty()) {
    diagnoseOpcode(Opcode, Info);
    return true;
  }
  if (parseOperands(Info))
    return true;
  const Candidate *Match =
      TheMatcher.match(Info, Opcode, ArrayRef<Operand>(Operands), *this);
  if (!Match)
    return true;

  I.Range = rangeOf(Lex.textFrom(Begin));
  I.Inst.setLoc(I.Range.Start);
  TheMatcher.convert(*Match, Guard, I.Inst,
                     [&](unsigned N, const OperandSpec &Spec) {
                       return renderOperandClass(Operands[N], Spec);
                     });
  for (const Spelling::Word &W : Spelling(Tables, Opcode).Modifiers)
    I.Modifiers.push_back(W.Id);
  for (const Operand &Op : Operands)
    if (Op.Kind == Node::Label)
      Uses.push_back(Op.Text);
  return false;
}

bool InstructionParser::parseOperands(const SpellingInfo &Info) {
  Operands.clear();
  for (unsigned Position = 0; !Lex.atEnd(); ++Position)
    if ((Position && Lex.expect(Token::Comma, "',' or the end of the line")) ||
        parsePosition(Info.getParsers(Position)))
      return true;
  return false;
}

/// The operands tell the matcher what was meant. An error in them is not
/// reported.
void InstructionParser::diagnoseOpcode(StringRef Opcode,
                                       const SpellingInfo &Info) {
  std::vector<Diagnostic> Held;
  std::vector<Diagnostic> *Outer = Lex.Diags.hold(&Held);
  bool IsUnreadable = parseOperands(Info);
  Lex.Diags.hold(Outer);
  TheMatcher.diagnose(Opcode, this, IsUnreadable);
}

bool InstructionParser::parseGuard(MCOperand &Guard) {
  bool IsInverted = Lex.consume(Token::Exclaim);
  Operand Op;
  if (parseRegister(Op, /*MayBeHalf=*/false))
    return true;
  if (Op.File != Predicate)
    return Lex.Diags.report(diag::GuardType, rangeOf(Op.Text),
                            "a guard must be a predicate register, but " +
                                quote(Op.Text) + " is " + Op.Noun);
  Guard = Op.Rendered;
  if (Lex.is(Token::DotWord)) {
    StringRef Word = Lex.takeToken();
    if (!is_contained(Conditions, Word))
      return diagnoseUnknown(Lex.Diags, "condition", Word, Conditions,
                             listWords(Conditions));
    Guard = makeNode(Node::Condition, {addText(Word), Guard});
  }
  if (IsInverted)
    Guard = makeNode(Node::Not, Guard);
  return false;
}

bool InstructionParser::parsePosition(unsigned Parsers) {
  // What no form expects here is read too, for the matcher to explain.
  for (unsigned Set : {Parsers, ~Parsers})
    if (ParseStatus Status = tryCustomParsers(Set); !Status.isNoMatch())
      return Status.isFailure();

  Operand &Op = Operands.emplace_back();
  if (!Lex.is(Token::Identifier))
    return parseNumber(Op);
  Op.Kind = Node::Label;
  Op.Noun = "a label";
  Op.Text = Lex.takeToken();
  Op.Rendered = makeNode(Node::Label, addText(Op.Text));
  return false;
}

//===----------------------------------------------------------------------===//
// Operand parsers
//===----------------------------------------------------------------------===//

static bool startsRegister(StringRef Text) {
  return Text.starts_with("$") || Text.starts_with("%");
}

bool InstructionParser::parseNumber(Operand &Op) {
  Number N;
  if (Lex.parseNumber(N))
    return true;
  const int64_t *Integer = std::get_if<int64_t>(&N.Value);
  Op.Kind = Node::Number;
  Op.Noun = Integer ? "a number" : "a float";
  Op.Text = N.Text;
  Op.Rendered = makeNode(
      Node::Number,
      {addText(N.Text), Integer ? MCOperand::createImm(*Integer)
                                : MCOperand::createDFPImm(bit_cast<uint64_t>(
                                      *std::get_if<double>(&N.Value)))});
  return false;
}

bool InstructionParser::parseRegister(Operand &Op, bool MayBeHalf) {
  if (!Lex.is(Token::Identifier) || !startsRegister(Lex.rest()))
    return Lex.expected("a register");
  StringRef Name = Lex.tok().text();
  Op.Kind = Node::Register;
  Op.Text = MayBeHalf ? Lex.takeDottedName() : Lex.takeToken();
  Op.Rendered = makeNode(Node::Register, addText(Op.Text));
  if (Name.starts_with("%")) {
    Op.Noun = "a special register";
    return !is_contained(SpecialRegisters, Op.Text) &&
           diagnoseUnknown(Lex.Diags, "special register", Op.Text,
                           SpecialRegisters, listWords(SpecialRegisters));
  }

  std::vector<std::string> Prefixes;
  for (const RegisterFile &File : RegisterFiles) {
    Prefixes.push_back(quote(File.Prefix));
    if (!isNumbered(Name, File.Prefix))
      continue;
    Op.File = File.Constant;
    Op.Noun = File.Noun;
    StringRef Half = Op.Text.drop_front(Name.size());
    if (Half.empty() || (File.HasHalves && (Half == ".lo" || Half == ".hi")))
      return false;
    return diagnoseUnknown(Lex.Diags, "part of a register", Half, {},
                           File.HasHalves ? "'.lo' or '.hi'"
                                          : quote(Name) + " alone");
  }
  return diagnoseUnknown(Lex.Diags, "register", Name, {},
                         joinWords(Prefixes) + " and a number");
}

/// `space[number]`, `space[register]`, `space[register+number]` or `+=`.
bool InstructionParser::parseMemory(Operand &Op) {
  StringRef Name = Lex.takeToken();
  const MemorySpace *Space = find_if(MemorySpaces, [&](const MemorySpace &S) {
    return S.HasBanks ? isNumbered(Name, S.Prefix) : Name == S.Prefix;
  });
  if (Space == std::end(MemorySpaces)) {
    std::vector<std::string> Names;
    for (const MemorySpace &S : MemorySpaces)
      Names.push_back(quote(S.Prefix) + (S.HasBanks ? " and a number" : ""));
    return diagnoseUnknown(Lex.Diags, "memory space", Name, {},
                           joinWords(Names));
  }
  Lex.consume(Token::LSquare);

  Operand Base, Step;
  bool HasRegister = Lex.is(Token::Identifier);
  if (!HasRegister && !Lex.is(Token::Integer))
    return Lex.expected("a register or an integer as the address");
  if (HasRegister ? parseRegister(Base) : parseNumber(Base))
    return true;
  if (HasRegister && !(Base.File & (General | Offset)))
    return Lex.Diags.report(diag::AddressBase, rangeOf(Base.Text),
                            "an address must be in a '$r' or '$ofs' register, "
                            "but " +
                                quote(Base.Text) + " is " + Base.Noun);
  MCOperand Address = Base.Rendered;
  if (HasRegister && Lex.consume(Token::Plus)) {
    Node Kind = Lex.consume(Token::Equal) ? Node::Increment : Node::Offset;
    if (!Lex.rest().starts_with("-") && !Lex.is(Token::Integer))
      return Lex.expected("an integer as the offset");
    if (parseNumber(Step))
      return true;
    Address = makeNode(Kind, {Address, Step.Rendered});
  }
  Op.Kind = Node::Memory;
  Op.IsReadOnly = !Space->IsWritable;
  Op.Noun = "a memory operand";
  Op.Rendered = makeNode(Node::Memory, {addText(Name), Address});
  return Lex.expect(Token::RSquare, "']' at the end of the address");
}

ParseStatus InstructionParser::parseRegisterOrMemory() {
  StringRef Text = Lex.rest();
  StringRef Name = Text.drop_front(Text.starts_with("-")).ltrim();
  bool IsMemory = !Name.empty() && isAlpha(Name.front()) &&
                  Name.drop_while(isAlnum).starts_with("[");
  if (!IsMemory && !startsRegister(Name))
    return ParseStatus::NoMatch;
  Operand &Op = Operands.emplace_back();
  Op.IsNegated = Lex.consume(Token::Minus);
  if (IsMemory ? parseMemory(Op) : parseRegister(Op))
    return ParseStatus::Failure;
  Op.Text = Lex.textFrom(Text.begin());
  return ParseStatus::Success;
}

/// `$p0|$r1`, or a lone operand.
ParseStatus InstructionParser::parsePair() {
  ParseStatus First = parseRegisterOrMemory();
  if (!First.isSuccess() || !Lex.consume(Token::Pipe))
    return First;
  Operands.back().Join = makeJoin(PairGroup, true);
  ParseStatus Second = parseRegisterOrMemory();
  if (Second.isNoMatch())
    return Lex.expected("a register after '|'");
  Operands.back().Join = makeJoin(PairGroup, false);
  return Second;
}

ParseStatus InstructionParser::parseVector() {
  const char *Begin = Lex.tok().Begin;
  if (!Lex.consume(Token::LBrace))
    return ParseStatus::NoMatch;
  Operand &Op = Operands.emplace_back();
  SmallVector<MCOperand, 4> Parts;
  do {
    Operand &Element = Op.Elements.emplace_back();
    if (Lex.consume(Token::Underscore))
      Element.Rendered = makeNode(Node::Sink, {});
    else if (parseRegister(Element))
      return ParseStatus::Failure;
    Parts.push_back(Element.Rendered);
  } while (Lex.consume(Token::Comma));
  if (Lex.expect(Token::RBrace, "',' or '}' in the vector"))
    return ParseStatus::Failure;
  Op.Kind = Node::Vector;
  Op.Noun = "a vector";
  Op.Text = Lex.textFrom(Begin);
  Op.Rendered = makeNode(Node::Vector, Parts);
  return ParseStatus::Success;
}

//===----------------------------------------------------------------------===//
// Predicates
//===----------------------------------------------------------------------===//

Verdict InstructionParser::isSource(const Operand &Op,
                                    const OperandSpec &Spec) const {
  if (Op.Kind == Node::Register)
    return !Op.File || ValueArgs::get(Spec).Files.has(Op.File)
               ? Verdict()
               : Verdict{WrongFile};
  bool IsValue = Op.Kind == Node::Memory || Op.Kind == Node::Number;
  return IsValue ? Verdict() : Verdict{WrongKind};
}

Verdict InstructionParser::isDestination(const Operand &Op,
                                         const OperandSpec &Spec) const {
  if (Op.Kind == Node::Number)
    return {WrongKind};
  if (Op.IsNegated)
    return {Negated};
  return Op.IsReadOnly ? Verdict{ReadOnly} : isSource(Op, Spec);
}

Verdict InstructionParser::isRegister(const Operand &Op,
                                      const OperandSpec &Spec) const {
  return Op.File ? isDestination(Op, Spec) : Verdict{WrongKind};
}

Verdict InstructionParser::isVector(const Operand &Op,
                                    const OperandSpec &Spec) const {
  if (Op.Kind != Node::Vector)
    return {WrongKind};
  if (Op.Elements.size() > VectorArgs::get(Spec).Longest)
    return {TooLong};
  for (auto [I, Element] : enumerate(Op.Elements))
    if (Element.Kind != Node::Sink && !isRegister(Element, Spec).fits())
      return {WrongFile, uint32_t(I + 1)};
  return {};
}

Verdict InstructionParser::isLabel(const Operand &Op,
                                   const OperandSpec &) const {
  return Op.Kind == Node::Label ? Verdict() : Verdict{WrongKind};
}

void InstructionParser::explainMismatch(unsigned I, const OperandSpec &,
                                        Verdict V, Diagnostic &D) const {
  const Operand &Op =
      V.Element ? Operands[I].Elements[V.Element - 1] : Operands[I];
  D.Range = rangeOf(Op.Text);
  D.Message += ", but " + quote(Op.Text);
  if (V.Reason == Negated)
    D.Message += " is negated";
  else if (V.Reason == ReadOnly)
    D.Message += " is in constant memory";
  else if (V.Reason == TooLong)
    D.Message += " has " + utostr(Op.Elements.size()) + " elements";
  else
    D.Message += " is " + Op.Noun.str();
}
