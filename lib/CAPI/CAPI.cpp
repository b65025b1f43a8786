//===- CAPI.cpp - The C interface -----------------------------------------===//
//
// The functions of ptx-c/PTX.h, which are all that libPTXC exports.
//
//===----------------------------------------------------------------------===//

#include "ptx-c/PTX.h"
#include "ptx/Assembler.h"
#include "ptx/Module.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx;

// NOLINTNEXTLINE(readability-identifier-naming)
struct ptx_result {
  bool Succeeded = false;
  std::optional<std::string> Output;
  /// Has the strings of Diagnostics.
  std::vector<StoredDiagnostic> Stored;
  std::vector<ptx_diagnostic> Diagnostics;
};

static constexpr unsigned AnyOutput = PTX_OUTPUT_TEXT | PTX_OUTPUT_JSON;
static constexpr unsigned KnownFlags =
    AnyOutput | PTX_PERMISSIVE | PTX_NO_WARNINGS | PTX_WARNINGS_AS_ERRORS;

/// Returns true if there was an error.
static bool assemble(MemoryBufferRef Source, unsigned Flags, const char *GPU,
                     DiagnosticEngine &Diags, raw_ostream &OS) {
  if (Flags & ~KnownFlags || (Flags & AnyOutput) == AnyOutput)
    return Diags.report(diag::InvalidArgument, {},
                        "the flags " + Twine(Flags) +
                            " are unknown, or ask for two outputs");
  ParserOptions Options;
  Options.Permissive = Flags & PTX_PERMISSIVE;
  if (GPU) {
    const TargetInfo *Info = Tables.findTarget(GPU);
    if (!Info)
      return Diags.report(diag::InvalidArgument, {},
                          "unknown GPU " + quote(GPU));
    Options.GPU = ptx::Target(Info - Tables.Targets.data());
  }

  std::unique_ptr<MemoryBuffer> Buffer = MemoryBuffer::getMemBuffer(Source);
  if (Flags & PTX_OUTPUT_TEXT)
    return Assembler(std::move(Buffer)).print(OS, Diags, Options);
  if (!(Flags & PTX_OUTPUT_JSON))
    return Assembler(std::move(Buffer)).check(Diags, Options);
  std::unique_ptr<ptx::Module> M =
      parseModule(std::move(Buffer), Diags, Options);
  if (M)
    M->printJSON(OS);
  return !M;
}

static void listDiagnostics(ptx_result &Result) {
  for (const StoredDiagnostic &D : Result.Stored) {
    auto Add = [&](int Level, const std::string &Message, SourceSpan Span) {
      Result.Diagnostics.push_back({Level, D.Kind.c_str(), Message.c_str(),
                                    Span.Start.Line, Span.Start.Column,
                                    Span.End.Line, Span.End.Column});
    };
    Add(D.Level == Severity::Error ? PTX_SEVERITY_ERROR : PTX_SEVERITY_WARNING,
        D.Message, D.Span);
    for (const StoredDiagnostic::Item &Note : D.Notes)
      Add(PTX_SEVERITY_NOTE, Note.Text, Note.Span);
  }
}

const char *ptx_version() { return PTX_VERSION; }

ptx_result *ptx_assemble(const char *Text, size_t Size, unsigned Flags,
                         const char *GPU, unsigned ErrorLimit) {
  auto Result = std::make_unique<ptx_result>();
  // The lexer needs a NUL after the text.
  std::string Copy = Text ? std::string(Text, Size) : "";
  SourceList Sources;
  Sources.add(Copy);
  DiagnosticCollector Collector(Sources, Result->Stored);
  DiagnosticEngine Diags(Collector, {ErrorLimit, bool(Flags & PTX_NO_WARNINGS),
                                     bool(Flags & PTX_WARNINGS_AS_ERRORS)});
  std::string Output;
  raw_string_ostream OS(Output);
  Result->Succeeded = !assemble({Copy, ""}, Flags, GPU, Diags, OS);
  if (Result->Succeeded && Flags & AnyOutput)
    Result->Output = std::move(Output);
  listDiagnostics(*Result);
  return Result.release();
}

int ptx_result_ok(const ptx_result *Result) { return Result->Succeeded; }

const char *ptx_result_output(const ptx_result *Result, size_t *Size) {
  if (Size)
    *Size = Result->Output ? Result->Output->size() : 0;
  return Result->Output ? Result->Output->c_str() : nullptr;
}

size_t ptx_result_num_diagnostics(const ptx_result *Result) {
  return Result->Diagnostics.size();
}

const ptx_diagnostic *ptx_result_diagnostic(const ptx_result *Result,
                                            size_t Index) {
  return Index < Result->Diagnostics.size() ? &Result->Diagnostics[Index]
                                            : nullptr;
}

void ptx_result_free(ptx_result *Result) { delete Result; }
