//===- StyleOptions.h - The options that choose a layout --------*- C++ -*-===//
//
// -indent-width and -column-limit, for the programs that format.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_COMMON_STYLEOPTIONS_H
#define PTX_TOOLS_COMMON_STYLEOPTIONS_H

#include "ptx/Format.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"

namespace ptx {

class StyleOptions {
public:
  /// Registers the options, so it must be made before the command line is read.
  explicit StyleOptions(llvm::cl::OptionCategory &Category)
      : IndentWidth("indent-width",
                    llvm::cl::desc("Indent a scope by this much (default 4)"),
                    llvm::cl::value_desc("N"),
                    llvm::cl::init(FormatStyle().IndentWidth),
                    llvm::cl::cat(Category)),
        ColumnLimit(
            "column-limit",
            llvm::cl::desc(
                "Wrap statements that are wider (default 100; 0 for none)"),
            llvm::cl::value_desc("N"),
            llvm::cl::init(FormatStyle().ColumnLimit),
            llvm::cl::cat(Category)) {}

  llvm::Error check() const {
    if (IndentWidth <= FormatStyle::MaxIndentWidth)
      return llvm::Error::success();
    return llvm::createStringError("-indent-width can be at most " +
                                   llvm::Twine(FormatStyle::MaxIndentWidth));
  }
  FormatStyle get() const { return {IndentWidth, ColumnLimit}; }

private:
  llvm::cl::opt<unsigned> IndentWidth, ColumnLimit;
};

} // namespace ptx

#endif // PTX_TOOLS_COMMON_STYLEOPTIONS_H
