//===- Properties.cpp - What must hold for any input ----------------------===//
//
// Checking, printing and building a module give one verdict. Accepted input
// reprints to a fixed point. Each diagnostic has a kind, and points into the
// input. And, under the sanitizers, nothing crashes.
//
//===----------------------------------------------------------------------===//

#include "Properties.h"
#include "ptx/Assembler.h"
#include "ptx/Decuda.h"
#include "ptx/DiagnosticPrinter.h"
#include "ptx/ISA.h"
#include "ptx/Module.h"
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
    if (Assembler(source()).print(OS, Diags, Options))
      return std::nullopt;
    return Text;
  }

  std::optional<std::string> reprintListing() {
    auto Listing = decuda::Listing::parse(Buffer->getBuffer(), Diags);
    if (!Listing)
      return std::nullopt;
    std::string Text;
    raw_string_ostream OS(Text);
    Listing->print(OS);
    Listing->printJSON(Nowhere);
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
    Printer.handleDiagnostic(D);
  }

  std::unique_ptr<MemoryBuffer> Buffer;
  Outcome &Result;
  LineTable Lines;
  raw_null_ostream Nowhere;
  TextDiagnosticPrinter Printer{Nowhere};
};
} // namespace

static void checkModule(StringRef Text, const ParserOptions &Options,
                        Outcome &Result) {
  auto Require = [&](bool Holds, StringRef Otherwise) {
    if (!Holds)
      Result.Violation = Otherwise;
  };
  std::optional<std::string> Printed = Run(Text, Result).reprint(Options);
  Run Check(Text, Result);
  Require(Assembler(Check.source()).check(Check.Diags, Options) == !Printed,
          "checking and printing give different verdicts");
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
}

Outcome ptx::checkProperties(StringRef Text) {
  Outcome Result;
  if (Text.contains(".version") || !Text.contains(".entry")) {
    // The length picks the options, so that a failure can be repeated.
    ParserOptions Options;
    Options.Permissive = Text.size() % 4 == 1;
    if (Text.size() % 8 == 2)
      Options.GPU = ptx::Target::sm_100a;
    checkModule(Text, Options, Result);
  } else if (auto Printed = Run(Text, Result).reprintListing()) {
    Result.IsAccepted = true;
    if (Run(*Printed, Result).reprintListing() != Printed)
      Result.Violation = "the reprinted listing is no fixed point";
  }
  return Result;
}
