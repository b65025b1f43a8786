//===- Document.h - One version of an open file -----------------*- C++ -*-===//
//
// It never changes, so the lint worker can read it while later versions come.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_PTX_LSP_DOCUMENT_H
#define PTX_TOOLS_PTX_LSP_DOCUMENT_H

#include "TextBuffer.h"
#include "ptx/Editor/Index.h"

namespace ptx {

struct Document {
  Document(std::string URI, int64_t Version, TextBuffer Content,
           bool Permissive)
      : URI(std::move(URI)), Version(Version), Text(std::move(Content)),
        Source(Text.getText(), Permissive) {}

  /// As the client spells it. It need not be a file's.
  const std::string URI;
  const int64_t Version;
  const TextBuffer Text;
  /// Points into Text.
  const editor::Index Source;
};

} // namespace ptx

#endif // PTX_TOOLS_PTX_LSP_DOCUMENT_H
