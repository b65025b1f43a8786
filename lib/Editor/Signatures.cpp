//===- Signatures.cpp - The operands that an instruction takes ------------===//
//
// One signature for each form that the opcode can be, or in a list of a call,
// that of the callee.
//
//===----------------------------------------------------------------------===//

#include "Declarations.h"
#include "OperandFit.h"
#include "WrittenForms.h"
#include "ptx/Editor/Help.h"
#include "ptx/Matcher/Entry.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ptx::editor {

static Signature getCallSignature(const CallList &Call, unsigned Element) {
  Signature Result;
  Result.Line = getDeclaration(*Call.Callee);
  size_t From = 0;
  for (const Variable &Formal :
       concat<const Variable>(Call.Callee->Results, Call.Callee->Inputs)) {
    if (Element < Call.getFormals().size() &&
        &Formal == &Call.getFormals()[Element])
      Result.Active = Result.Operands.size();
    std::string Text = getDeclaration(Formal);
    unsigned Begin = Result.Line.find(Text, From);
    From = Begin + Text.size();
    Result.Operands.push_back({Begin, unsigned(From), ""});
  }
  return Result;
}

/// \p Entry is about some of \p Variants. \p Last is where the statement ends.
static Signature getSignature(const ReferenceEntry &Entry,
                              ArrayRef<uint32_t> Variants,
                              const OperandPlace &Here,
                              const OperandPlace &Last) {
  const FormInfo &Form = *Entry.Form;
  // Of the variants with an operand here, the shortest that has the last one.
  std::optional<unsigned> Active;
  std::pair<bool, int> Best;
  for (uint32_t Variant : Variants) {
    std::optional<unsigned> Number = findOperand(Form, Variant, Here);
    std::pair<bool, int> Rank(findOperand(Form, Variant, Last).has_value(),
                              -popcount(Variant));
    if (Number && (!Active || Rank > Best)) {
      Active = getWrittenOperands(Form, Variant)[*Number].Index;
      Best = Rank;
    }
  }

  Signature Result{Entry.Syntax, Entry.Summary, {}, std::nullopt};
  StringRef Rest = StringRef(Entry.Syntax).split(' ').second;
  auto IsNamePart = [](char C) { return isAlnum(C) || C == '_'; };
  while (!(Rest = Rest.drop_until(IsNamePart)).empty()) {
    StringRef Name = Rest.take_while(IsNamePart);
    Rest = Rest.drop_front(Name.size());
    if (Active && Form.Operands[*Active].Name == Name)
      Result.Active = Result.Operands.size();
    unsigned Begin = Name.begin() - Entry.Syntax.data();
    std::string Meaning;
    for (const ReferenceEntry::Operand &Op : Entry.Operands)
      if (Op.Name == Name)
        Meaning = join(concat<const std::string>(Op.Cases, Op.Remarks), "; ") +
                  " (" + Op.Use + ")";
    Result.Operands.push_back({Begin, unsigned(Begin + Name.size()), Meaning});
  }
  return Result;
}

std::vector<Signature> findSignatures(const Index &Source,
                                      const char *Position) {
  Cursor At(Source, Position);
  InstructionText Inst(At.Tokens);
  if (At.IsInText || Inst.Opcode.empty() ||
      Position < Inst.OpcodeTokens.front().Begin)
    return {};
  OperandPlace Here(InstructionText(At.getBefore()).Operands);
  if (Here.InParentheses) {
    VisibleNames Names(Source, Position);
    if (CallList Call(Inst.Operands, Position, Names); Call.Callee)
      return {getCallSignature(Call, Here.Element)};
  }

  OperandPlace Last(Inst.Operands);
  std::vector<Signature> Result;
  for (const Selection &S : selectWrittenForms(Source, At))
    Result.push_back(getSignature(makeEntry(S), S.Variants, Here, Last));
  if (Result.empty()) {
    for (const FormInfo *Form : findNearForms(Inst.Opcode)) {
      ReferenceEntry Entry;
      Entry.Form = Form;
      Entry.Syntax = getSyntaxLine(*Form);
      Entry.Summary = Form->Summary.str();
      Result.push_back(getSignature(Entry, Form->Variants, Here, Last));
    }
  }
  auto First =
      find_if(Result, [](const Signature &S) { return S.Active.has_value(); });
  if (First != Result.end())
    std::rotate(Result.begin(), First, First + 1);
  return Result;
}

} // namespace ptx::editor
