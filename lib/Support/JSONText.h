//===- JSONText.h - Users' text and ranges in JSON --------------*- C++ -*-===//
//
// What the JSON of diagnostics and the JSON of modules write alike.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SUPPORT_JSONTEXT_H
#define PTX_LIB_SUPPORT_JSONTEXT_H

#include "ptx/LineTable.h"
#include "llvm/Support/JSON.h"

namespace ptx {

/// \p Text, with U+FFFD for whatever is not UTF-8.
inline llvm::json::Value toJSONText(llvm::StringRef Text) {
  return llvm::json::isUTF8(Text) ? llvm::json::Value(Text)
                                  : llvm::json::fixUTF8(Text);
}

inline void writePosition(llvm::json::OStream &JSON, llvm::StringRef Key,
                          SourcePosition Position) {
  JSON.attributeObject(Key, [&] {
    JSON.attribute("line", Position.Line);
    JSON.attribute("column", Position.Column);
    JSON.attribute("offset", Position.Offset);
  });
}

} // namespace ptx

#endif // PTX_LIB_SUPPORT_JSONTEXT_H
