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

/* What names an origin: a line marker, the .loc in force, or one step of its
   chain of inlined_at. */
enum { PTX_ORIGIN_LINE_MARKER, PTX_ORIGIN_LOC, PTX_ORIGIN_INLINED_AT };

/* A place in a source from which the PTX was generated. */
typedef struct ptx_origin {
  int kind;
  /* As the PTX names it. Unlike a message, it can hold control bytes. */
  const char *file;
  /* Counted from 1. The column is 0 if it is not known. */
  size_t line, column;
} ptx_origin;

/* The bytes of stack that must be free when ptx_assemble is called. They are
   enough for any input, in an optimised build. */
enum { PTX_STACK_SIZE = 256 * 1024 };

/* NOLINTEND(readability-identifier-naming) */

/* The library's version, such as "0.1.0". */
const char *ptx_version(void);

/* Checks Size bytes of Text, which need no NUL after them and are not kept.
   GPU is NULL, or a name such as "sm_90" for which the module must be able to
   compile. It stops after ErrorLimit errors, unless that is 0. Never returns
   NULL: a bad argument or a lack of memory is an error in the result. */
ptx_result *ptx_assemble(const char *Text, size_t Size, unsigned Flags,
                         const char *GPU, unsigned ErrorLimit);

/* The functions below take NULL as a failed result with no diagnostics. */

/* 1 if there was no error, otherwise 0. */
int ptx_result_ok(const ptx_result *Result);

/* The reprint or the JSON, followed by a NUL. NULL after an error, or if none
   was asked for. Its length goes to *Size, unless Size is NULL. */
const char *ptx_result_output(const ptx_result *Result, size_t *Size);

size_t ptx_result_num_diagnostics(const ptx_result *Result);

/* NULL if Index is past the last. */
const ptx_diagnostic *ptx_result_diagnostic(const ptx_result *Result,
                                            size_t Index);

/* Where the diagnostic with this Index leads. NULL unless it is a note with a
   place in another source. */
const ptx_origin *ptx_result_origin(const ptx_result *Result, size_t Index);

void ptx_result_free(ptx_result *Result);

#ifdef __cplusplus
}
#endif

#endif /* PTX_C_PTX_H */
