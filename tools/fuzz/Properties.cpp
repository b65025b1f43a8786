//===- Properties.cpp - What must hold for any input ----------------------===//
//
// Checking, printing and building a module give one verdict. The fast paths
// change neither what is printed nor what is reported. Accepted input reprints
// to a fixed point. Each diagnostic, and each finding of any lint check, has a
// kind and points into the input. Formatting changes white space only, is
// stable, and changes neither the verdict, the reprint nor what NOLINT
// silences. And, under the sanitizers, nothing crashes.
//
//===----------------------------------------------------------------------===//

#include "Properties.h"
#include "ptx/Assembler.h"
#include "ptx/Decuda.h"
#include "ptx/DiagnosticPrinter.h"
#include "ptx/Format.h"
#include "ptx/ISA.h"
#include "ptx/Lint.h"
#include "ptx/Module.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace ptx;

namespace {
/// One parse of a copy of the text, so that a read past its end is caught.
class Run final : DiagnosticConsumer {
public:
  Run(StringRef Text, Outcome &Result)
      : Buffer(MemoryBuffer::getMemBufferCopy(Text)), Result(Result),
        Lines(Buffer->getBuffer()) {
    Printer.setSource(*Buffer);
  }

  std::unique_ptr<MemoryBuffer> source() const {
    return MemoryBuffer::getMemBuffer(*Buffer);
  }

  std::optional<std::string> reprint(const ParserOptions &Options) {
    std::string Text;
    raw_string_ostream OS(Text);
    bool Failed = Assembler(source()).print(OS, Diags, Options);
    Log << Text;
    return Failed ? std::nullopt : std::optional(Text);
  }

  /// Every diagnostic, and all that was printed, even after an error.
  const std::string &getTranscript() const { return Transcript; }

  /// How many findings all the lint checks have.
  unsigned lint(const ParserOptions &Options) {
    std::unique_ptr<ptx::Module> M = parseModule(source(), Diags, Options);
    unsigned Before = Diags.getNumWarnings();
    if (M)
      lintModule(*M, Diags, {CheckSet::getAll()});
    return Diags.getNumWarnings() - Before;
  }

  std::optional<std::string> reprintListing() {
    auto Listing = decuda::Listing::parse(Buffer->getBuffer(), Diags);
    if (!Listing)
      return std::nullopt;
    std::string Text;
    raw_string_ostream OS(Text);
    Listing->print(OS);
    Listing->printJSON(Log);
    return Text;
  }

  DiagnosticEngine Diags{*this, {/*ErrorLimit=*/200}};

private:
  void handleDiagnostic(const Diagnostic &D) override {
    auto Check = [&](SMRange R) {
      if (R.isValid() && !(Lines.contains(R.Start) && Lines.contains(R.End) &&
                           R.Start.getPointer() <= R.End.getPointer()))
        Result.Violation = "a diagnostic points outside the input";
    };
    Check(D.Range);
    for (const DiagnosticNote &Note : D.Notes)
      Check(Note.Range);
    for (const FixIt &Fix : D.FixIts)
      Check(Fix.Range);
    if (D.Kind.empty() || D.Message.empty())
      Result.Violation = "a diagnostic has no kind or no message";
    Log << D.Kind << ' ';
    Printer.handleDiagnostic(D);
  }

  std::unique_ptr<MemoryBuffer> Buffer;
  Outcome &Result;
  LineTable Lines;
  std::string Transcript;
  raw_string_ostream Log{Transcript};
  TextDiagnosticPrinter Printer{Log};
};
} // namespace

static void checkModule(StringRef Text, StringRef Formatted,
                        const ParserOptions &Options, Outcome &Result) {
  auto Require = [&](bool Holds, StringRef Otherwise) {
    if (!Holds)
      Result.Violation = Otherwise;
  };
  Run Fast(Text, Result), Slow(Text, Result);
  std::optional<std::string> Printed = Fast.reprint(Options);
  ParserOptions WithoutFastPaths = Options;
  WithoutFastPaths.FastPaths = false;
  Slow.reprint(WithoutFastPaths);
  Require(Fast.getTranscript() == Slow.getTranscript(),
          "the fast paths change the result");

  Run Check(Text, Result);
  Require(Assembler(Check.source()).check(Check.Diags, Options) == !Printed,
          "checking and printing give different verdicts");
  Require(Run(Formatted, Result).reprint(Options) == Printed,
          "formatting changes the verdict or the reprint");
  if (!Printed)
    return;
  Result.IsAccepted = true;
  Require(Run(*Printed, Result).reprint(Options) == Printed,
          "the reprint is no fixed point");

  Run Build(Text, Result);
  std::unique_ptr<ptx::Module> M =
      parseModule(Build.source(), Build.Diags, Options);
  if (!M)
    return Require(false, "an accepted module cannot be built");
  std::string Again, JSON;
  raw_string_ostream AgainOS(Again), JSONOS(JSON);
  M->print(AgainOS);
  Require(Again == *Printed, "the built module prints differently");
  M->printJSON(JSONOS);
  Require(!errorToBool(json::parse(JSON).takeError()), "the JSON is invalid");
  lintModule(*M, Build.Diags, {CheckSet::getAll()});
  if (Text.contains("NOLINT"))
    Require(Run(Formatted, Result).lint(Options) ==
                Run(Text, Result).lint(Options),
            "formatting changes what is silenced");
}

static std::string dropWhiteSpace(StringRef Text) {
  std::string Rest = Text.str();
  erase_if(Rest, [](char C) { return isSpace(C) && C != '\v'; });
  return Rest;
}

/// Returns the formatted text.
static std::string checkFormatting(StringRef Text, Outcome &Result) {
  constexpr FormatStyle Styles[] = {{}, {2, 30}, {0, 1}, {3, 0}, {8, 60}};
  const FormatStyle &Style = Styles[Text.size() % std::size(Styles)];
  std::string Formatted = ptx::format(Text, Style);
  if (dropWhiteSpace(Formatted) != dropWhiteSpace(Text))
    Result.Violation = "formatting changes more than white space";
  else if (!getReplacements(Formatted, Style).empty())
    Result.Violation = "formatting is not stable";
  return Formatted;
}

Outcome ptx::checkProperties(StringRef Text) {
  Outcome Result;
  std::string Formatted = checkFormatting(Text, Result);
  if (Text.contains(".version") || !Text.contains(".entry")) {
    // The length picks the options, so that a failure can be repeated.
    ParserOptions Options;
    Options.Permissive = Text.size() % 4 == 1;
    if (Text.size() % 8 == 2)
      Options.GPU = ptx::Target::sm_100a;
    checkModule(Text, Formatted, Options, Result);
  } else if (auto Printed = Run(Text, Result).reprintListing()) {
    Result.IsAccepted = true;
    if (Run(*Printed, Result).reprintListing() != Printed)
      Result.Violation = "the reprinted listing is no fixed point";
  }
  return Result;
}
