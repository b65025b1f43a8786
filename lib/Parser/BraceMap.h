//===- BraceMap.h - The braces that lie ahead -------------------*- C++ -*-===//
//
// Whether a brace is one too many shows only further on. A stretch is the text
// up to the next function or section, within which all braces must match. The
// map reads a stretch when it is first asked about it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_BRACEMAP_H
#define PTX_LIB_PARSER_BRACEMAP_H

#include "ptx/Lexer.h"

namespace ptx {

/// Each question is about the stretch that goes on from the current token of
/// \p From, that token included.
class BraceMap {
public:
  /// How many more '{' than '}' there are.
  int count(const Lexer &From);
  const char *findEnd(const Lexer &From);
  /// The '}' that would close the last of \p Depth open braces, or null.
  const char *findClosing(const Lexer &From, unsigned Depth);

  /// Whether the whole of \p Text has as many '{' as '}'. Exact, unlike the
  /// bounds of a stretch.
  bool isBalanced(llvm::StringRef Text);

  void clear() {
    Begin = End = nullptr;
    IsBalanced.reset();
  }

private:
  struct Brace {
    const char *Position;
    /// The count from here on.
    int Count;
  };

  llvm::ArrayRef<Brace> getRest(const Lexer &From);

  const char *Begin = nullptr, *End = nullptr;
  std::vector<Brace> Braces;
  std::optional<bool> IsBalanced;
};

} // namespace ptx

#endif // PTX_LIB_PARSER_BRACEMAP_H
