//===- Keywords.h - The words that an editor colours ------------*- C++ -*-===//
//
// What the TextMate grammar and the Vim syntax take from the records. Any other
// dotted word is coloured as a modifier; whether it is a right one depends on
// the form, which is for the language server to say.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_UTILS_TABLEGEN_KEYWORDS_H
#define PTX_UTILS_TABLEGEN_KEYWORDS_H

#include "Model.h"
#include <string>

namespace ptx::tblgen {

/// In each list, a word comes before those that it starts with.
struct Keywords {
  using List = std::vector<llvm::StringRef>;

  explicit Keywords(const Model &M);

  List Mnemonics, Directives, Types, StateSpaces, SpecialRegisters;
  /// The architectures and the options of `.target`.
  List Targets;
};

/// \p Words with \p Separator between them, and a backslash before each dot.
std::string joinEscaped(const Keywords::List &Words, llvm::StringRef Separator);

} // namespace ptx::tblgen

#endif // PTX_UTILS_TABLEGEN_KEYWORDS_H
