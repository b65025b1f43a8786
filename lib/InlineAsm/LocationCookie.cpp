//===- LocationCookie.cpp - A line of asm in the source -------------------===//
//
// Works out from the distances between cookies how a template was split into
// string literals.
//
//===----------------------------------------------------------------------===//

#include "LocationCookie.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Metadata.h"

using namespace llvm;

/// About how long \p Template, a part of an IR string, was as C source. Each
/// character counts once unless it \p HasEscapes.
static size_t getSourceLength(StringRef Template, bool HasEscapes) {
  size_t Length = Template.size() - Template.count("$$");
  // ${0:x} was %x0.
  Length -= std::min(Length, 3 * Template.count("${"));
  return Length + (HasEscapes ? Template.count('\t') + Template.count('%') : 0);
}

// Clang gives each line of the string a cookie: the source offset of its first
// character. Where literals end in "\n\t", that character is the tab, a source
// line too early. Cookies count bytes, so we can move one into the next
// literal.
uint64_t ptx::getLocationCookie(const CallBase &Call, size_t Line) {
  const MDNode *Node = Call.getMetadata("srcloc");
  auto Cookie = [&](size_t Line) -> uint64_t {
    if (!Node || Line >= Node->getNumOperands())
      return 0;
    const auto *Int = mdconst::dyn_extract<ConstantInt>(Node->getOperand(Line));
    return Int ? Int->getZExtValue() : 0;
  };
  if (!Cookie(Line))
    return Cookie(0);

  SmallVector<StringRef> Lines;
  cast<InlineAsm>(Call.getCalledOperand())->getAsmString().split(Lines, '\n');
  auto IsIndented = [&](size_t I) {
    return I < Lines.size() && Lines[I].size() != Lines[I].ltrim().size();
  };
  // The source bytes up to the next cookie that line I does not account for:
  // quotes and what is between them. Negative if that cannot be told.
  auto Gap = [&](size_t I) -> int64_t {
    constexpr int64_t Largest = 1000;
    int64_t Excess = int64_t(Cookie(I + 1) - Cookie(I)) -
                     int64_t(getSourceLength(Lines[I], true)) - 2;
    return Cookie(I + 1) && std::abs(Excess) < Largest
               ? std::max<int64_t>(Excess, 0)
               : -1;
  };
  auto IsOneLiteral = [&](size_t I) { return Gap(I) >= 0 && Gap(I) < 3; };
  if (Line == 0 || !IsIndented(Line) || IsOneLiteral(Line))
    return Cookie(Line);

  // The line before the indented ones shows on which side of the quotes the
  // indentation is. If it ends a literal, the next cookie ends this line's.
  size_t First = Line - 1;
  while (First && IsIndented(First))
    --First;
  StringRef Content = Lines[Line].ltrim();
  if (IsOneLiteral(First) && IsIndented(Line + 1) && Gap(Line) > 0)
    return Cookie(Line + 1) - 2 - getSourceLength(Content, false);

  // The end of the text if the indentation starts this literal, and past the
  // line break if it ends the one before.
  return Cookie(Line) +
         getSourceLength(Lines[Line].drop_back(Content.size()), true) +
         getSourceLength(Content, false) + 1;
}
