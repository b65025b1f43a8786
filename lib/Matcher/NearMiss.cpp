//===- NearMiss.cpp - What the explanations share -------------------------===//
//
// Questions about a statement that has missed, and lists of words.
//
//===----------------------------------------------------------------------===//

#include "NearMiss.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

Miss::Miss(const InstrSet &ISA, const Environment &Env,
           const MatcherOptions &Options, Matcher::Opcode Pieces,
           const ParsedStatement *Statement)
    : ISA(ISA), Env(Env), Options(Options), Pieces(Pieces), Words(ISA, Pieces),
      Text(getOpcodeText(Pieces)), Statement(Statement) {
  for (const Spelling::Word &W : Words.Modifiers)
    Ids.push_back(W.Id);
}

bool Miss::breaks(const Binding &B, const RuleInfo &Rule) const {
  return Rule.Kind <= RuleInfo::Excludes &&
         (!Rule.OnlyWhenCompiling || Options.UncompilableIsError) &&
         B.breaks(ISA, Rule) == true;
}

bool Miss::suitsTarget(const Binding &B) const {
  return Options.IgnoreRequirements ||
         all_of(getGates(ISA, B), [&](const ActiveGate &G) {
           return G.isOpen(Env) || (G.Rule && G.Rule->OnlyWhenCompiling &&
                                    !Options.UncompilableIsError);
         });
}

bool Miss::isForeign(ModifierId Id) const {
  return none_of(Words.Mnemonic->Forms, [&](unsigned Opcode) {
    return hasModifier(ISA.Forms[Opcode], Id);
  });
}

bool ptx::hasModifier(const FormInfo &Form, ModifierId Id) {
  return any_of(Form.Slots, [&](const SlotInfo &Slot) {
    return is_contained(Slot.Choices, Id);
  });
}

StringRef ptx::getOrdinal(size_t Index) {
  static constexpr StringLiteral Ordinals[] = {"first",  "second", "third",
                                               "fourth", "fifth",  "further"};
  return Ordinals[std::min(Index, std::size(Ordinals) - 1)];
}

std::string ptx::listQuoted(ArrayRef<StringRef> Words) {
  constexpr unsigned MaxListed = 24;
  std::vector<std::string> Quoted;
  for (StringRef Word : Words.take_front(MaxListed))
    Quoted.push_back(quote(Word));
  if (Words.size() > MaxListed)
    Quoted.push_back(utostr(Words.size() - MaxListed) + " more");
  return joinWords(Quoted);
}

SmallVector<StringRef, 16> ptx::getSpellings(const InstrSet &ISA,
                                             ArrayRef<ModifierId> Ids) {
  SmallVector<StringRef, 16> Words;
  for (ModifierId Id : Ids)
    Words.push_back(ISA.Modifiers[Id].Spelling);
  return Words;
}

std::string ptx::listModifiers(const InstrSet &ISA, ArrayRef<ModifierId> Ids) {
  return listQuoted(getSpellings(ISA, Ids));
}
