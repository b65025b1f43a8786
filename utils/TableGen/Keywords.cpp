//===- Keywords.cpp - The words that an editor colours --------------------===//
//
// A word may hold only characters that mean themselves in both Vim's patterns
// and Oniguruma's, and dots.
//
//===----------------------------------------------------------------------===//

#include "Keywords.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"
#include <functional>

using namespace llvm;
using namespace ptx::tblgen;

static void add(Keywords::List &Words, const Record *Def, StringRef Word) {
  if (!all_of(Word, [](char C) {
        return isAlnum(C) || StringRef("_.:%").contains(C);
      }))
    PrintFatalError(Def, "'" + Word +
                             "' cannot be coloured: a word takes only letters, "
                             "digits, '_', '.', ':' and '%'");
  Words.push_back(Word);
}

Keywords::Keywords(const Model &M) {
  auto AddAll = [&](List &Words, StringRef Class, StringRef Field) {
    RecordList Defs;
    if (M.Records.getClass(Class))
      Defs = M.getAll(Class);
    if (Defs.empty())
      PrintFatalError(M.Description, "only a description that includes "
                                     "ptx/PTX.td can be coloured; this one has "
                                     "no " +
                                         Class + " record");
    for (const Record *Def : Defs)
      add(Words, Def, Def->getValueAsString(Field));
  };
  for (const MnemonicInfo &Mnemonic : M.Mnemonics)
    add(Mnemonics, M.Description, Mnemonic.Name);
  AddAll(Directives, "Directive", "Text");
  AddAll(Types, "Type", "Spelling");
  AddAll(StateSpaces, "StateSpace", "Spelling");
  AddAll(SpecialRegisters, "SpecialRegister", "Name");
  AddAll(Targets, "TargetOption", "Text");
  for (const TargetInfo &Target : M.Targets)
    add(Targets, M.Description, Target.Name);

  for (List *Words : {&Mnemonics, &Directives, &Types, &StateSpaces,
                      &SpecialRegisters, &Targets})
    sort(*Words, std::greater<>());
}

std::string ptx::tblgen::joinEscaped(const Keywords::List &Words,
                                     StringRef Separator) {
  std::string Result;
  ListSeparator Between(Separator);
  for (StringRef Word : Words) {
    Result += Between;
    for (char C : Word) {
      if (C == '.')
        Result += '\\';
      Result += C;
    }
  }
  return Result;
}
