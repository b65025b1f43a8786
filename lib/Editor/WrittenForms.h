//===- WrittenForms.h - The forms of a written instruction ------*- C++ -*-===//
//
// What hovers and signature help share.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_EDITOR_WRITTENFORMS_H
#define PTX_LIB_EDITOR_WRITTENFORMS_H

#include "Cursor.h"
#include "ptx/Matcher/Selection.h"

namespace ptx::editor {

/// The manual's forms for the instruction at \p At, each with just the written
/// modifiers. If the statement is valid, that is the one form that it matches.
/// Empty if its opcode is not whole, or breaks a rule.
std::vector<Selection> selectWrittenForms(const Index &Source,
                                          const Cursor &At);

} // namespace ptx::editor

#endif // PTX_LIB_EDITOR_WRITTENFORMS_H
