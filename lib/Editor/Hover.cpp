//===- Hover.cpp - What stands at a position ------------------------------===//
//
// Instructions, directives and special registers get their entry of the
// reference; names their declaration; and literals their value.
//
//===----------------------------------------------------------------------===//

#include "Declarations.h"
#include "Forms.h"
#include "Reference/BehaviorWords.h"
#include "WrittenForms.h"
#include "ptx/Editor/Help.h"
#include "ptx/Matcher/Explain.h"
#include "ptx/Reference.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/raw_ostream.h"
#include <charconv>

using namespace llvm;

namespace ptx::editor {

static std::string toMarkdown(ArrayRef<ReferenceEntry> Entries) {
  std::string Text;
  raw_string_ostream OS(Text);
  ListSeparator Rule("\n---\n\n");
  for (ReferenceEntry Entry : Entries) {
    // The user's own statement is the example.
    Entry.Example.clear();
    printMarkdown(OS << Rule, Entry);
  }
  return Text;
}

/// Of a directive or a special register. Empty if there is none of that name.
static std::string lookUp(StringRef Name) {
  std::optional<Explanation> Found = expectedToOptional(explain(Name));
  return Found ? toMarkdown(Found->Entries) : "";
}

static std::string describeInstruction(const Index &Source, const Cursor &At,
                                       StringRef Opcode) {
  std::vector<ReferenceEntry> Entries;
  for (const Selection &S : selectWrittenForms(Source, At)) {
    Entries.push_back(makeEntry(S));
    Entries.back().Behavior = wordBehavior(S);
  }
  if (!Entries.empty())
    return toMarkdown(Entries);
  for (const FormInfo *Form : findNearForms(Opcode)) {
    ReferenceEntry &Entry = Entries.emplace_back();
    Entry.Syntax = getSyntaxLine(*Form);
    Entry.Summary = Form->Summary.str();
    Entry.Requirements = {
        wordPlatforms(Tables, Selection(Tables, *Form).Where)};
  }
  return toMarkdown(Entries);
}

static std::string describeSymbol(const Symbol &Sym) {
  if (isa<SpecialRegister>(Sym))
    return lookUp(Sym.Name);
  std::string Text =
      "```ptx\n" + getDeclaration(Sym) + "\n```\n\n" + summarize(Sym) + "\n";
  if (std::string Plain = demangleName(Sym.Name); Plain != Sym.Name)
    Text += "\nDemangled: " + escapeMarkdown(Plain) + "\n";
  return Text;
}

/// With the fewest digits that still read as \p Value.
template <typename T> static std::string formatFloat(T Value) {
  char Digits[32];
  std::string Text(Digits, std::to_chars(Digits, std::end(Digits), Value).ptr);
  if (StringRef(Text).find_first_not_of("-0123456789") == StringRef::npos)
    Text += ".0";
  return Text;
}

static std::string describeInteger(uint64_t Value) {
  std::string Text = "`" + utostr(Value) + "` = `0x" + utohexstr(Value) + "`";
  if (int64_t(Value) < 0)
    Text += ", or `" + itostr(int64_t(Value)) + "` as an .s64";
  else if (isUInt<32>(Value) && int32_t(Value) < 0)
    Text += ", or `" + itostr(int32_t(Value)) + "` as an .s32";
  return Text + "\n";
}

static std::string describeToken(const Cursor &At, const Token &Tok) {
  auto Float = [&](auto Value, StringRef Prefix, unsigned Bits) {
    return "`" + formatFloat(Value) + "` = `" + Prefix.str() +
           utohexstr(Tok.Value, /*LowerCase=*/false, Bits / 4) + "`, an .f" +
           utostr(Bits) + "\n";
  };
  switch (Tok.Kind) {
  case Token::Integer:
    return describeInteger(Tok.Value);
  case Token::Single:
    return Float(bit_cast<float>(uint32_t(Tok.Value)), "0f", 32);
  case Token::Double:
    if (findDirective(At.Tokens.front().text()) == Directive::DotVersion)
      return "";
    return Float(bit_cast<double>(Tok.Value), "0d", 64);
  case Token::Identifier:
    if (Tok.text() == "WARP_SZ")
      return describeInteger(WarpSize);
    return findSpecialRegister(Tok.text()) ? lookUp(Tok.text()) : "";
  case Token::DotWord:
    return findDirective(Tok.text()) == Directive::Unknown ? ""
                                                           : lookUp(Tok.text());
  default:
    return "";
  }
}

static Description describeName(const Index &Source, const Occurrence &Name) {
  const Symbol &Sym = Source.getEntity(*Name.Sym);
  // A branch makes a symbol for its label, which may never come.
  if (Sym.Kind == Symbol::SymbolKind::Label &&
      none_of(Source.findReferences(Name),
              [](const Occurrence *O) { return O->IsDeclaration; }))
    return {};
  return {Name.getText(), describeSymbol(Sym)};
}

static Description describeAt(const Index &Source, const char *Position) {
  if (const Occurrence *Name = Source.findOccurrence(Position))
    return describeName(Source, *Name);
  Cursor At(Source, Position);
  if (At.IsInText)
    return {};

  InstructionText Inst(At.Tokens);
  if (!Inst.Opcode.empty()) {
    const char *Begin = Inst.OpcodeTokens.front().Begin;
    StringRef Opcode(Begin, Inst.OpcodeTokens.back().End - Begin);
    if (Opcode.begin() <= Position && Position <= Opcode.end())
      return {Opcode, describeInstruction(Source, At, Inst.Opcode)};
  }
  // Where two tokens meet, the later one has the first say.
  for (const Token &Tok : reverse(At.Tokens)) {
    if (Position < Tok.Begin || Tok.End < Position)
      continue;
    if (std::string Text = describeToken(At, Tok); !Text.empty())
      return {Tok.text(), Text};
    // A selector, as in %tid.x, stands for the name that it ends.
    if (Tok.is(Token::DotWord))
      if (const Occurrence *Name = Source.findOccurrence(Tok.Begin))
        return {Tok.text(), describeName(Source, *Name).Markdown};
  }
  return {};
}

std::optional<Description> describe(const Index &Source, const char *Position) {
  Description Found = describeAt(Source, Position);
  if (Found.Markdown.empty())
    return std::nullopt;
  return Found;
}

} // namespace ptx::editor
