//===- Entry.cpp - An entry of the reference ------------------------------===//
//
// Puts an entry together, and rewrites the syntax line to show only what the
// selection leaves open.
//
//===----------------------------------------------------------------------===//

#include "ptx/Matcher/Entry.h"
#include "Phrases.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::entry;

static bool isWordChar(char C) { return isAlnum(C) || C == '_'; }

namespace {
/// The text between a pair of braces of the syntax line, or the whole line.
struct Stretch {
  std::string Text;
  /// Its own operands, less those in further braces.
  uint32_t Operands = 0;
  std::vector<std::pair<size_t, Stretch>> Options;
};
} // namespace

/// Reads to the closing brace. \p Next counts the operands.
static Stretch readStretch(StringRef &Rest, unsigned &Next) {
  Stretch Result;
  while (!Rest.empty() && !Rest.consume_front("}")) {
    if (Rest.consume_front("{")) {
      Result.Options.emplace_back(Result.Text.size(), readStretch(Rest, Next));
      continue;
    }
    StringRef Name = Rest.take_while(isWordChar);
    if (!Name.empty())
      Result.Operands |= 1U << Next++;
    StringRef Piece = Name.empty() ? Rest.take_front() : Name;
    Result.Text += Piece;
    Rest = Rest.drop_front(Piece.size());
  }
  return Result;
}

/// Keeps braces only around what some of \p Variants have and some lack.
static std::string writeStretch(const Stretch &Part,
                                ArrayRef<uint32_t> Variants) {
  std::string Text = Part.Text;
  for (const auto &[At, Option] : reverse(Part.Options)) {
    std::vector<uint32_t> Having;
    for (uint32_t Variant : Variants)
      if ((Variant & Option.Operands) == Option.Operands)
        Having.push_back(Variant);
    if (Having.empty())
      continue;
    std::string Inside = writeStretch(Option, Having);
    Text.insert(At,
                Having.size() == Variants.size() ? Inside : "{" + Inside + "}");
  }
  return Text;
}

static std::string makeSyntaxLine(const Selection &S) {
  std::string Line = S.Form->Mnemonic.str();
  for (auto [I, Ids] : enumerate(S.Choices)) {
    if (Ids.front())
      Line += nameSlot(S, I);
    else if (Ids.size() > 1)
      Line += "{" + nameSlot(S, I) + "}";
  }
  StringRef Rest = S.Form->Syntax;
  if (!S.Form->Slots.empty())
    Rest = Rest.split(' ').second;
  unsigned Next = 0;
  std::string Operands = writeStretch(readStretch(Rest, Next), S.Variants);
  return StringRef(Line + " " + StringRef(Operands).trim().str()).rtrim().str();
}

ReferenceEntry ptx::makeEntry(const Selection &S) {
  ReferenceEntry Entry;
  Entry.Form = S.Form;
  Entry.Syntax = makeSyntaxLine(S);
  Entry.Summary = S.Form->Summary.str();
  for (auto [I, Ids] : enumerate(S.Choices))
    if (Ids.size() - count(Ids, 0) > 1)
      Entry.Slots.push_back(
          {nameSlot(S, I),
           listChoices(S, I, std::vector<int64_t>(Ids.begin(), Ids.end()))});

  uint32_t Possible = 0;
  for (uint32_t Variant : S.Variants)
    Possible |= Variant;
  for (auto [I, Op] : enumerate(S.Form->Operands))
    if (Possible >> I & 1)
      Entry.Operands.push_back(wordOperand(S, Op));

  addRules(S, Entry);
  Entry.Example = makeExample(S);
  return Entry;
}

std::string ptx::describeOperand(const InstrSet &ISA, const FormInfo &Form,
                                 const OperandInfo &Op) {
  return join(wordOperand(Selection(ISA, Form), Op).Cases, "; ");
}

std::string ptx::describeRule(const InstrSet &ISA, const FormInfo &Form,
                              const RuleInfo &Rule) {
  // With all platforms, no requirement goes without saying.
  Selection S(ISA, Form);
  S.Where = Platforms(ISA);
  return join(wordRule(S, Rule), "; ");
}

ReferenceEntry ptx::makeEntry(const InstrSet &ISA, const FormInfo &Form) {
  Selection S(ISA, Form);
  // A form that no statement can match is best shown with all its rules.
  return makeEntry(S.settle() ? S : Selection(ISA, Form));
}

void ptx::explainForm(raw_ostream &OS, const InstrSet &ISA,
                      const FormInfo &Form) {
  const FormInfo *Manual = ISA.getManualForm(Form);
  printText(OS, makeEntry(ISA, Manual ? *Manual : Form));
}
