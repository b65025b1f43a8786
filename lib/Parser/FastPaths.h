//===- FastPaths.h - The commonest text, without tokens ---------*- C++ -*-===//
//
// Nearly all of a compiler's output is an opcode that was seen before,
// registers such as %r123, small numbers, and lines of debug information. These
// shortcuts recognise them from the bytes, and so restate small parts of the
// grammar. Each declines whatever it is not sure of, and the caller then takes
// the ordinary path.
//
// With ParserOptions::FastPaths off, they decline everything. The fuzzer checks
// that this changes no output and no diagnostic.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_FASTPATHS_H
#define PTX_LIB_PARSER_FASTPATHS_H

#include "Sema/ParsedDecl.h"
#include "Sema/ParsedInstruction.h"
#include "Sema/SymbolTable.h"
#include "WordScan.h"
#include "ptx/Decl.h"
#include "ptx/Lexer.h"
#include "llvm/ADT/StringExtras.h"

namespace ptx {

class FastPaths {
public:
  void setBuffer(llvm::StringRef Buffer, const ParserOptions &Options) {
    size_t Margin = std::min<size_t>(Buffer.size(), quick::Reach);
    Limit = Options.FastPaths ? Buffer.end() - Margin : Buffer.begin();
    OperandLimit = Options.Listener ? Buffer.begin() : Limit;
  }

  /// If the opcode at \p Text was remembered, fills \p Inst with it and returns
  /// its end.
  const char *recallOpcode(const char *Text, ParsedInstruction &Inst) {
    quick::ShortWord Word;
    unsigned Length = scanOpcode(Text, Word);
    const RecentOpcode &Recent = getRecent(RecentOpcodes, Word);
    if (LLVM_UNLIKELY(!Length || !(Recent.Word == Word)))
      return nullptr;
    Inst.OpcodePieces.clear();
    Inst.OpcodePieces.emplace_back(Text, Length);
    Inst.Spelling = Recent.Info;
    return Text + Length;
  }
  void rememberOpcode(const ParsedInstruction &Inst) {
    llvm::StringRef Text = Inst.OpcodePieces.front();
    quick::ShortWord Word;
    if (Text.size() < sizeof(Word) && Inst.OpcodePieces.size() == 1 &&
        scanOpcode(Text.begin(), Word) == Text.size())
      getRecent(RecentOpcodes, Word) = {Word, Inst.Spelling};
  }

  /// If a state space and a type that were remembered together are at \p Text,
  /// gives them to \p Var and returns their end.
  const char *recallSpecifiers(const char *Text, Variable &Var) {
    quick::ShortWord Words;
    const char *End = scanTwoWords(Text, Words);
    const RecentSpecifiers &Recent = getRecent(RecentSpecs, Words);
    if (!End || !(Recent.Words == Words))
      return nullptr;
    Var.Space = Recent.Space;
    Var.ElementType = Recent.ElementType;
    return End;
  }
  /// \p Spec, which starts at \p Text, has passed and has filled \p Var.
  void rememberSpecifiers(const char *Text, const DeclSpec &Spec,
                          const Variable &Var) {
    quick::ShortWord Words;
    const char *End = scanTwoWords(Text, Words);
    if (End == Spec.TypeWord.end() &&
        Text == Spec.Space.Range.Start.getPointer() &&
        quick::skipBlanks(Spec.Space.Range.End.getPointer()) ==
            Spec.TypeWord.begin())
      getRecent(RecentSpecs, Words) = {Words, Var.Space, Var.ElementType};
  }

  /// What has passed may not pass for another version or target.
  void forget() {
    llvm::fill(RecentOpcodes, RecentOpcode());
    llvm::fill(RecentSpecs, RecentSpecifiers());
  }

  /// If the operand at \p Text is one of `%r12`, `-34`, `[%r12]`,
  /// `[%r12+34]` and `{%r1, %r2}`, with a comma or semicolon straight after it,
  /// adds it to \p Inst and returns its end. Every operand parser would read it
  /// the same way.
  LLVM_ATTRIBUTE_ALWAYS_INLINE const char *
  scanOperand(const char *Text, const SymbolTable &Symbols,
              ParsedInstruction &Inst) const {
    const char *Begin = Text = quick::skipBlanks(Text);
    if (Text >= OperandLimit)
      return nullptr;
    auto Add = [&](Operand::OperandKind Kind) -> Operand & {
      Operand &Op = Inst.Operands.emplace_back();
      Op.Kind = Kind;
      Op.Text = {Begin, size_t(Text - Begin)};
      return Op;
    };
    if (LLVM_LIKELY(startsRegister(*Text))) {
      SymbolRef Ref = scanRegister(Text, Symbols);
      if (!Ref || !endsOperand(*Text))
        return nullptr;
      setRegister(Add(Operand::Register), Ref);
      return Text;
    }

    if (*Text == '{')
      return scanVector(Text, Symbols, Inst);
    uint64_t Value = 0;
    if (*Text != '[') {
      if (!scanSigned(Text, Value) || !endsOperand(*Text))
        return nullptr;
      Add(Operand::Immediate).Value.Bits = Value;
      return Text;
    }
    SymbolRef Base =
        startsRegister(*++Text) ? scanRegister(Text, Symbols) : SymbolRef();
    bool HasOffset = *Text == '+';
    if (!Base || (HasOffset && !scanSigned(++Text, Value)) || *Text != ']' ||
        !endsOperand(*++Text))
      return nullptr;
    Operand &Op = Add(Operand::Address);
    Op.Ref = Base;
    Op.HasOffset = HasOffset;
    Op.Value.Bits = Value;
    return Text;
  }

  /// Whether \p Tok is an integer that is all of its constant expression.
  bool isLoneInteger(const Token &Tok) const {
    return Tok.is(Token::Integer) && Tok.Begin < Limit &&
           (*Tok.End == ';' || *Tok.End == ',' || *Tok.End == ']');
  }

  /// Reads up to \p Most decimal numbers that each have a comma straight after
  /// them, and returns the end of the last comma.
  const char *scanListedNumbers(const char *Text, size_t Most,
                                llvm::SmallVectorImpl<uint32_t> &Values) const {
    Values.clear();
    for (uint32_t Value; Values.size() != Most && Text < Limit;) {
      const char *End = quick::skipBlanks(Text);
      if (!scanDecimal(End, Value) || *End != ',')
        break;
      Values.push_back(Value);
      Text = End + 1;
    }
    return Text;
  }

  /// If the three numbers of a source position are at \p Text, returns their
  /// end.
  const char *scanPosition(const char *Text, DebugPosition &Position) const {
    if (Text >= Limit)
      return nullptr;
    for (uint32_t *Number : {&Position.File, &Position.Line, &Position.Column})
      if (!scanDecimal(Text = quick::skipBlanks(Text), *Number))
        return nullptr;
    return *Text == '\n' || *Text == ',' ? Text : nullptr;
  }

  /// If \p Text is a line of `.b8` and decimal bytes, and a directive follows,
  /// returns the line and moves \p Text to that directive.
  llvm::StringRef scanByteLine(const char *&Text,
                               llvm::SmallVectorImpl<uint64_t> &Bytes) const {
    constexpr llvm::StringLiteral Keyword = ".b8 ";
    if (Text >= Limit || llvm::StringRef(Text, Keyword.size()) != Keyword)
      return {};
    Bytes.clear();
    const char *End = Text + Keyword.size() - 1;
    do {
      uint32_t Value;
      End += 1 + (End[1] == ' ');
      if (!scanDecimal(End, Value) || Value > UINT8_MAX)
        return {};
      Bytes.push_back(Value);
    } while (*End == ',');
    const char *Next = End;
    while (*Next == '\n' || *Next == '\t' || *Next == ' ')
      ++Next;
    if (*End != '\n' || *Next != '.')
      return {};
    const char *Begin = std::exchange(Text, Next);
    return {Begin, size_t(End - Begin)};
  }

private:
  /// In front of the matcher's own cache, for short opcodes.
  struct RecentOpcode {
    quick::ShortWord Word;
    const SpellingInfo *Info = nullptr;
  };
  struct RecentSpecifiers {
    quick::ShortWord Words;
    StateSpace Space = StateSpace::None;
    Type ElementType = Type::None;
  };

  template <typename T, size_t Size>
  static T &getRecent(T (&Table)[Size], quick::ShortWord Word) {
    return Table[(Word.Low + 31 * Word.High) * 0x9E3779B97F4A7C15 >>
                 (64 - llvm::ConstantLog2<Size>())];
  }

  /// The end of two words of one line that are at \p Text, or null if either
  /// has eight bytes or more.
  const char *scanTwoWords(const char *Text, quick::ShortWord &Words) const {
    for (uint64_t *Packed : {&Words.Low, &Words.High}) {
      quick::ShortWord Word;
      Text = quick::skipBlanks(Text);
      unsigned Length = Text < Limit ? quick::scanShortWord(Text, Word) : 0;
      if (!Length || Length >= sizeof(*Packed))
        return nullptr;
      *Packed = Word.Low;
      Text += Length;
    }
    return Text;
  }

  /// The length of the short word at \p Text, if no more of an opcode can
  /// follow it; otherwise 0.
  unsigned scanOpcode(const char *Text, quick::ShortWord &Word) const {
    if (Text >= Limit)
      return 0;
    unsigned Length = quick::scanShortWord(Text, Word);
    // A dot, comment or line break after it could bring more modifiers.
    char Next = *quick::skipBlanks(Text + Length);
    bool MayGoOn = Length == sizeof(Word) || Next == ':' ||
                   (Next < '0' && Next != '%' && Next != '$');
    return MayGoOn ? 0 : Length;
  }

  static bool startsRegister(char C) {
    return C == '%' || C == '$' || llvm::isLower(C);
  }
  static bool endsOperand(char C) { return C == ',' || C == ';'; }

  /// Reads a scalar register whose stem is in recent use, or else gives null.
  /// The caller must check what follows.
  LLVM_ATTRIBUTE_ALWAYS_INLINE static SymbolRef
  scanRegister(const char *&Text, const SymbolTable &Symbols) {
    quick::NumberedName Name = quick::scanNumberedName(Text);
    if (Name.Digits.empty())
      return {};
    SymbolRef Ref = Symbols.lookupRecent(Name.Stem, Name.Number, Name.Digits);
    if (!Ref || !Ref.Sym->isRegister() || Ref.Sym->VectorLength ||
        Ref.Sym->IsInvalid)
      return {};
    Text = Name.Digits.end();
    return Ref;
  }

  static void setRegister(Operand &Op, SymbolRef Ref) {
    Op.Key = uint8_t(Ref.Sym->ElementType);
    Op.Ref = Ref;
  }

  /// The part of scanOperand for what starts with a brace.
  LLVM_ATTRIBUTE_NOINLINE const char *
  scanVector(const char *Begin, const SymbolTable &Symbols,
             ParsedInstruction &Inst) const {
    size_t First = Inst.Elements.size();
    const char *Text = Begin;
    SymbolRef Ref;
    do {
      const char *Name = Text = quick::skipBlanks(Text + 1);
      Ref = Text < Limit && startsRegister(*Text) ? scanRegister(Text, Symbols)
                                                  : SymbolRef();
      if (Ref && Ref.Sym->ElementType == Type::Pred)
        Ref = {};
      if (!Ref)
        break;
      Operand &Element = Inst.Elements.emplace_back();
      Element.Kind = Operand::Register;
      Element.Text = {Name, size_t(Text - Name)};
      setRegister(Element, Ref);
    } while (*Text == ',');
    if (!Ref || *Text != '}' || !endsOperand(*++Text)) {
      Inst.Elements.truncate(First);
      return nullptr;
    }
    Operand &Op = Inst.Operands.emplace_back();
    Op.Kind = Operand::Vector;
    Op.Text = {Begin, size_t(Text - Begin)};
    Op.FirstElement = First;
    Op.NumElements = Inst.Elements.size() - First;
    return Text;
  }

  /// Reads a short decimal number. Returns false if \p Text starts with
  /// anything else. The caller must check what follows.
  static bool scanDecimal(const char *&Text, uint32_t &Value) {
    const char *First = Text;
    Value = *Text - '0';
    if (Value > 9)
      return false;
    uint32_t Digit = *++Text - '0';
    if (Digit > 9)
      return true;
    for (; Digit <= 9; Digit = *++Text - '0')
      Value = Value * 10 + Digit;
    return *First != '0' && Text - First <= 9;
  }

  /// The same, after any '-'.
  static bool scanSigned(const char *&Text, uint64_t &Bits) {
    bool IsNegative = *Text == '-';
    Text += IsNegative;
    uint32_t Value;
    bool IsNumber = scanDecimal(Text, Value);
    Bits = IsNegative ? -uint64_t(Value) : Value;
    return IsNumber;
  }

  /// No shortcut starts at or after this. It is the switch, and it also keeps
  /// the reads of whole words within the buffer.
  const char *Limit = nullptr;
  /// The same for scanOperand, whose names a listener would not hear of.
  const char *OperandLimit = nullptr;
  RecentOpcode RecentOpcodes[512];
  RecentSpecifiers RecentSpecs[64];
};

} // namespace ptx

#endif // PTX_LIB_PARSER_FASTPATHS_H
