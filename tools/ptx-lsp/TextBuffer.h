//===- TextBuffer.h - Text, and the protocol's positions in it --*- C++ -*-===//
//
// The protocol counts lines, which end in LF, CR LF or CR, and UTF-16 units
// within a line. LLVM's own conversions count bytes, and know only LF.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_PTX_LSP_TEXTBUFFER_H
#define PTX_TOOLS_PTX_LSP_TEXTBUFFER_H

#include "llvm/Support/LSP/Protocol.h"

namespace ptx {

class TextBuffer {
public:
  /// \p Text must be UTF-8, as all strings from JSON are.
  explicit TextBuffer(std::string Text);

  /// A NUL follows it.
  llvm::StringRef getText() const { return Text; }

  /// Fails if there is no such line. As the protocol says, a column past the
  /// end of its line stands for that end.
  llvm::Expected<const char *> getPointer(llvm::lsp::Position P) const;
  /// The same, but the range may end on a line past the last.
  llvm::Expected<llvm::StringRef> getPart(llvm::lsp::Range R) const;

  llvm::lsp::Position getPosition(const char *Pointer) const;
  llvm::lsp::Range getRange(llvm::StringRef Part) const {
    return {getPosition(Part.begin()), getPosition(Part.end())};
  }

  llvm::Error apply(const llvm::lsp::TextDocumentContentChangeEvent &Change);

private:
  struct Line {
    size_t Start;
    bool IsASCII;
  };

  /// The lines that start from \p Begin on and before \p End, and at the end of
  /// the text if \p End is past that.
  std::vector<Line> findLines(size_t Begin, size_t End) const;
  size_t getLineNumber(size_t Offset) const;

  std::string Text;
  std::vector<Line> Lines;
};

} // namespace ptx

#endif // PTX_TOOLS_PTX_LSP_TEXTBUFFER_H
