//===- CAPI.cpp - The C interface -----------------------------------------===//
//
// The functions of ptx-c/PTX.h, which are all that libPTXC exports.
//
//===----------------------------------------------------------------------===//

#include "MemoryGuard.h"
#include "ptx-c/PTX.h"
#include "ptx/Assembler.h"
#include "ptx/Limits.h"
#include "ptx/Module.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx;

// NOLINTNEXTLINE(readability-identifier-naming)
struct ptx_result {
  struct Entry {
    ptx_diagnostic Diagnostic;
    std::optional<ptx_origin> Origin;
  };

  bool Succeeded = false;
  bool HasOutput = false;
  std::string Output;
  /// Has the strings of Entries.
  std::vector<StoredDiagnostic> Stored;
  std::vector<Entry> Entries;
};

static_assert(PTX_ORIGIN_LINE_MARKER == int(SourceOrigin::LineMarker) &&
              PTX_ORIGIN_LOC == int(SourceOrigin::Loc) &&
              PTX_ORIGIN_INLINED_AT == int(SourceOrigin::InlinedAt));

/// The result of every call that ran out of memory.
static ptx_result OutOfMemory;

static ArrayRef<ptx_result::Entry> getEntries(const ptx_result *Result) {
  static const ptx_result::Entry NoMemory{
      {PTX_SEVERITY_ERROR, diag::getName(diag::OutOfMemory).data(),
       "there is not enough memory to check this text", 0, 0, 0, 0},
      std::nullopt};
  if (Result == &OutOfMemory)
    return NoMemory;
  if (!Result)
    return {};
  return Result->Entries;
}

static constexpr unsigned AnyOutput = PTX_OUTPUT_TEXT | PTX_OUTPUT_JSON;
static constexpr unsigned KnownFlags =
    AnyOutput | PTX_PERMISSIVE | PTX_NO_WARNINGS | PTX_WARNINGS_AS_ERRORS;

/// Returns true if there was an error.
static bool checkText(const char *Text, size_t Size, DiagnosticEngine &Diags) {
  if (Size > limits::FileBytes)
    return Diags.report(diag::FileTooLarge, {},
                        "the text is larger than " + Twine(limits::FileBytes) +
                            " bytes");
  return !Text && Size &&
         Diags.report(diag::InvalidArgument, {},
                      "the text is NULL, but its size is " + Twine(Size));
}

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
      Result.Entries.push_back(
          {{Level, D.Kind.c_str(), Message.c_str(), Span.Start.Line,
            Span.Start.Column, Span.End.Line, Span.End.Column},
           std::nullopt});
    };
    Add(D.Level == Severity::Error ? PTX_SEVERITY_ERROR : PTX_SEVERITY_WARNING,
        D.Message, D.Span);
    for (const StoredDiagnostic::Item &Note : D.Notes) {
      Add(PTX_SEVERITY_NOTE, Note.Text, Note.Span);
      if (const std::optional<SourceOrigin> &From = Note.Origin)
        Result.Entries.back().Origin = {From->Kind, From->File.c_str(),
                                        From->Line, From->Column};
    }
  }
}

const char *ptx_version() { return PTX_VERSION; }

ptx_result *ptx_assemble(const char *Text, size_t Size, unsigned Flags,
                         const char *GPU, unsigned ErrorLimit) {
  // What stands out here is freed even if the work is abandoned.
  std::unique_ptr<ptx_result> Result;
  std::string Copy;
  SourceList Sources;
  auto Work = [&] {
    Result = std::make_unique<ptx_result>();
    DiagnosticCollector Collector(Sources, Result->Stored);
    DiagnosticEngine Diags(Collector,
                           {ErrorLimit, bool(Flags & PTX_NO_WARNINGS),
                            bool(Flags & PTX_WARNINGS_AS_ERRORS)});
    if (!checkText(Text, Size, Diags)) {
      // The lexer needs a NUL after the text.
      Copy = StringRef(Text, Size).str();
      Sources.add(Copy);
      raw_string_ostream OS(Result->Output);
      Result->Succeeded = !assemble({Copy, ""}, Flags, GPU, Diags, OS);
    }
    Result->HasOutput = Result->Succeeded && Flags & AnyOutput;
    if (!Result->HasOutput)
      std::string().swap(Result->Output);
    listDiagnostics(*Result);
  };
  return runsOutOfMemory(Work) ? &OutOfMemory : Result.release();
}

int ptx_result_ok(const ptx_result *Result) {
  return Result && Result->Succeeded;
}

const char *ptx_result_output(const ptx_result *Result, size_t *Size) {
  bool HasOutput = Result && Result->HasOutput;
  if (Size)
    *Size = HasOutput ? Result->Output.size() : 0;
  return HasOutput ? Result->Output.c_str() : nullptr;
}

size_t ptx_result_num_diagnostics(const ptx_result *Result) {
  return getEntries(Result).size();
}

const ptx_diagnostic *ptx_result_diagnostic(const ptx_result *Result,
                                            size_t Index) {
  ArrayRef<ptx_result::Entry> Entries = getEntries(Result);
  return Index < Entries.size() ? &Entries[Index].Diagnostic : nullptr;
}

const ptx_origin *ptx_result_origin(const ptx_result *Result, size_t Index) {
  ArrayRef<ptx_result::Entry> Entries = getEntries(Result);
  return Index < Entries.size() && Entries[Index].Origin
             ? &*Entries[Index].Origin
             : nullptr;
}

void ptx_result_free(ptx_result *Result) {
  if (Result != &OutOfMemory)
    delete Result;
}
