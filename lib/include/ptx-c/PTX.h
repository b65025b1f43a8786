/*===- PTX.h - The C interface ------------------------------------*- C -*-===*\
|*                                                                            *|
|* Checks a buffer of PTX, and gives its diagnostics, its reprint or its      *|
|* JSON. Link libPTXC. Threads may call these functions at once.              *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifndef PTX_C_PTX_H
#define PTX_C_PTX_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming) */

/* Owns every string and diagnostic that is got from it. */
typedef struct ptx_result ptx_result;

/* The flags of ptx_assemble, which can be added together. */
enum {
  /* At most one of these two. With neither, the text is only checked. */
  PTX_OUTPUT_TEXT = 1,
  PTX_OUTPUT_JSON = 2,
  /* Only warn of what real compilers write and ptxas refuses. */
  PTX_PERMISSIVE = 4,
  PTX_NO_WARNINGS = 8,
  PTX_WARNINGS_AS_ERRORS = 16
};

enum { PTX_SEVERITY_NOTE, PTX_SEVERITY_WARNING, PTX_SEVERITY_ERROR };

/* Later versions may add members at the end. */
typedef struct ptx_diagnostic {
  int severity;
  /* The stable name of the kind of problem, such as "undeclared-name". A note
     has that of the error or warning which it follows. */
  const char *kind;
  const char *message;
  /* Counted from 1, columns in bytes, without the end. All are 0 if the problem
     has no place in the text. */
  size_t line, column, end_line, end_column;
} ptx_diagnostic;

/* NOLINTEND(readability-identifier-naming) */

/* The library's version, such as "0.1.0". */
const char *ptx_version(void);

/* Checks Size bytes of Text, which need no NUL after them and are not kept.
   GPU is NULL, or a name such as "sm_90" for which the module must be able to
   compile. It stops after ErrorLimit errors, unless that is 0. Never returns
   NULL: a bad argument is an error in the result. */
ptx_result *ptx_assemble(const char *Text, size_t Size, unsigned Flags,
                         const char *GPU, unsigned ErrorLimit);

/* 1 if there was no error, otherwise 0. */
int ptx_result_ok(const ptx_result *Result);

/* The reprint or the JSON, followed by a NUL. NULL after an error, or if none
   was asked for. Its length goes to *Size, unless Size is NULL. */
const char *ptx_result_output(const ptx_result *Result, size_t *Size);

size_t ptx_result_num_diagnostics(const ptx_result *Result);

/* NULL if Index is past the last. */
const ptx_diagnostic *ptx_result_diagnostic(const ptx_result *Result,
                                            size_t Index);

/* Does nothing with NULL. */
void ptx_result_free(ptx_result *Result);

#ifdef __cplusplus
}
#endif

#endif /* PTX_C_PTX_H */
