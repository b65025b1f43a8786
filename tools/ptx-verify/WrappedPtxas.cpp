//===- WrappedPtxas.cpp - The ptxas behind ptx-verify ---------------------===//
//
// The limit on `.version` is asked of the program and not looked up by its
// release, so a ptxas later than this file is followed too.
//
//===----------------------------------------------------------------------===//

#include "WrappedPtxas.h"
#include "Files.h"
#include "ptx/ISA.h"
#include "ptx/Lexer.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"
#include <cstdlib>

using namespace llvm;
using namespace ptx;

const char *const WrappedPtxas::Variable = "PTX_VERIFY_PTXAS";

StringRef ptx::findVersion(MemoryBufferRef Source) {
  Lexer Lex(Source.getBuffer());
  return Lex.consumeWord(".version") && Lex.is(Token::Double) ? Lex.tok().text()
                                                              : "";
}

static std::optional<VersionTuple> parseVersion(StringRef Text) {
  VersionTuple Version;
  return Version.tryParse(Text) ? std::nullopt : std::optional(Version);
}

WrappedPtxas::WrappedPtxas(StringRef Name, bool IsCommand)
    : Name(Name), IsCommand(IsCommand) {
  ErrorOr<std::string> Found = sys::findProgramByName(Name);
  Program = Found ? *Found : Name.str();
}

/// A file of that name that is no program is an input.
static bool namesPtxas(StringRef Word) {
  return !Word.starts_with("-") && sys::path::filename(Word) == "ptxas" &&
         (!sys::fs::is_regular_file(Word) || sys::fs::can_execute(Word));
}

std::optional<WrappedPtxas> WrappedPtxas::take(ArrayRef<StringRef> &Words) {
  std::optional<WrappedPtxas> Result;
  if (!Words.empty() && namesPtxas(Words.front()))
    Result = WrappedPtxas(Words.consume_front(), /*IsCommand=*/true);
  else if (StringRef Name = std::getenv(Variable); !Name.empty())
    Result = WrappedPtxas(Name, /*IsCommand=*/false);
  unsetenv(Variable);
  return Result;
}

std::string WrappedPtxas::describe() const {
  return IsCommand ? "'" + Program + "'"
                   : "'" + Name + "', which " + Variable + " names,";
}

void WrappedPtxas::probe(StringRef Architecture) {
  SmallString<128> Log;
  if (sys::fs::createTemporaryFile("ptxas", "log", Log))
    return;
  sys::RemoveFileOnSignal(Log);
  FileRemover Remover(Log);
  // Unlike --list-version, this is answered by old releases too.
  SmallVector<StringRef> Command = {Program, "--input-as-string", VersionProbe};
  if (!Architecture.empty())
    Command.append({"--gpu-name", Architecture});
  sys::ExecuteAndWait(Program, Command, std::nullopt, {"", Log, Log});

  InputFile File(Log);
  StringRef Answer = File.getSource().getBuffer();
  RefusesArchitecture = Answer.contains("not defined for option 'gpu-name'");
  LatestVersion = parseVersion(
      Answer.split("current version is '").second.split('\'').first);
}

bool WrappedPtxas::isAheadFor(MemoryBufferRef Source) const {
  std::optional<VersionTuple> Version = parseVersion(findVersion(Source));
  return Version && Version <= LatestVersion &&
         Version > parseVersion(formatVersion(Tables.Versions.back()));
}

bool WrappedPtxas::checkVersion(MemoryBufferRef Source,
                                DiagnosticEngine &Diags) const {
  StringRef Text = findVersion(Source);
  if (!LatestVersion || parseVersion(Text) <= LatestVersion)
    return false;
  return Diags.report(diag::InvalidVersion, rangeOf(Text),
                      "PTX " + Text + " is too new; " + describe() +
                          " takes at most " + LatestVersion->getAsString());
}

int WrappedPtxas::run(ArrayRef<StringRef> Words,
                      std::optional<StringRef> StandardInput,
                      DiagnosticEngine &Diags) const {
  auto Fail = [&](const Twine &Message) {
    Diags.report(diag::NoMachineCode, {}, Message);
    return FailureStatus;
  };
  SmallString<128> Copy;
  FileRemover Remover;
  std::optional<StringRef> Redirects[3];
  if (StandardInput) {
    if (std::error_code EC = sys::fs::createTemporaryFile("stdin", "ptx", Copy))
      return Fail("cannot copy standard input for ptxas: " + EC.message());
    sys::RemoveFileOnSignal(Copy);
    Remover.setFile(Copy);
    if (writeOutput(Copy, Diags, [&](raw_ostream &OS) {
          OS << *StandardInput;
          return false;
        }))
      return FailureStatus;
    Redirects[0] = Copy;
  }

  SmallVector<StringRef> Command = {Program};
  append_range(Command, Words);
  std::string Problem;
  int Status =
      sys::ExecuteAndWait(Program, Command, std::nullopt, Redirects,
                          /*SecondsToWait=*/0, /*MemoryLimit=*/0, &Problem);
  if (Status >= 0)
    return Status;
  return Fail(describe() + " failed: " + Problem);
}
