//===- Findings.h - Linting a text that is being edited ---------*- C++ -*-===//
//
// The checks need a valid module. So that one broken statement does not take
// all findings away, they run on what is left without the functions that have
// errors.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_EDITOR_FINDINGS_H
#define PTX_EDITOR_FINDINGS_H

#include "ptx/Editor/Index.h"
#include "ptx/Lint.h"

namespace ptx::editor {

/// Finds nothing in a function that has an error, or that calls connect to one.
std::vector<Diagnostic> lint(const Index &Source, const LintOptions &Options);

} // namespace ptx::editor

#endif // PTX_EDITOR_FINDINGS_H
