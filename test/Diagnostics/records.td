// What the backend makes of a kind's record, and the records that it refuses.
//
// DEFINE: %{gen} = ptx-tblgen -I %td_dir %s
// RUN: %{gen} -gen-diagnostics | FileCheck %s --check-prefix=CXX
// RUN: %{gen} -gen-diagnostic-docs | FileCheck %s --check-prefix=DOCS
// RUN: not %{gen} -gen-diagnostics -DNAME 2>&1 | FileCheck %s --check-prefix=NAME
// RUN: not %{gen} -gen-diagnostics -DOPTION 2>&1 | FileCheck %s --check-prefix=OPTION
// RUN: not %{gen} -gen-diagnostics -DOPPOSITE 2>&1 | FileCheck %s --check-prefix=OPPOSITE
// RUN: not %{gen} -gen-diagnostics -DTWICE 2>&1 | FileCheck %s --check-prefix=TWICE
// RUN: not %{gen} -gen-diagnostics -DSUMMARY 2>&1 | FileCheck %s --check-prefix=SUMMARY

include "Diagnostics.td"

let Group = "Samples" in {
def : Warning<"two-words", "It has `a|b` and \"c\".", GPU>;
// CXX: PTX_DIAGNOSTIC(TwoWords, "two-words", Warning, "an error if a GPU is named", "Samples", "It has `a|b` and \"c\".", Nothing, false, false)
// DOCS: ### Samples
// DOCS: | `two-words` | warning; an error if a GPU is named | It has `a\|b` and "c". |

def : DefaultCheck<"sure", "Text.">;
def : OptInCheck<"unsure", "Text.">;
// CXX-NEXT: PTX_DIAGNOSTIC(Sure, "sure", Warning, "", "Samples", "Text.", Nothing, true, true)
// CXX-NEXT: PTX_DIAGNOSTIC(Unsure, "unsure", Warning, "", "Samples", "Text.", Nothing, true, false)
// DOCS-NEXT: | `sure` | warning | Text. |
// DOCS-NEXT: | `unsure` | warning; opt-in | Text. |

#ifdef NAME
// NAME: records.td:[[#@LINE+1]]:1: error: a kind's name must be lower-case words joined by '-'
def : Error<"Two words", "Text.">;
#endif

#ifdef OPTION
// OPTION: records.td:[[#@LINE+1]]:1: error: '-Werror' has another meaning
def : Error<"error", "Text.">;
#endif

#ifdef OPPOSITE
// OPPOSITE: records.td:[[#@LINE+1]]:1: error: '-Wno-two-words' has another meaning
def : Error<"no-two-words", "Text.">;
#endif

#ifdef TWICE
// TWICE: records.td:[[#@LINE+1]]:1: error: there is already a kind 'two-words'
def : Error<"two-words", "Text.">;
#endif

#ifdef SUMMARY
// SUMMARY: records.td:[[#@LINE+1]]:1: error: a kind's summary must end with a full stop
def : Error<"other", "Text">;
#endif
}
