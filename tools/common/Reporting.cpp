//===- Reporting.cpp - The format of a program's diagnostics --------------===//
//
// Every format goes to standard error, since ptx-as writes its product to
// standard output.
//
//===----------------------------------------------------------------------===//

#include "Reporting.h"
#include "Files.h"
#include "ptx/SARIFPrinter.h"
#include "ptx/Wording.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/WithColor.h"
#include <cstdlib>

using namespace llvm;
using namespace ptx;

Reporting::Reporting(StringRef ToolName, cl::OptionCategory &Category)
    : ToolName(ToolName), Category(Category),
      Chosen(
          "diagnostics-format", cl::desc("How to print errors and warnings"),
          cl::values(
              clEnumValN(Format::Text, "text", "As clang does (the default)"),
              clEnumValN(Format::JSON, "json", "As one JSON document"),
              clEnumValN(Format::SARIF, "sarif", "As one SARIF 2.1.0 log")),
          cl::cat(Category)) {}

/// Replaces each @LIST. Left to itself, LLVM's parser drops all the arguments
/// and goes on if it cannot read one, and takes a missing one for a plain word.
static Error expandLists(SmallVectorImpl<const char *> &Words,
                         BumpPtrAllocator &Allocator) {
  if (Error E = cl::ExpansionContext(Allocator, cl::TokenizeGNUCommandLine)
                    .expandResponseFiles(Words))
    return E;
  for (StringRef Word : drop_begin(Words))
    if (Word.consume_front("@"))
      return createFileError(
          Word, std::make_error_code(std::errc::no_such_file_or_directory));
  return Error::success();
}

/// LLVM's parser quotes a wrong word as it is, and exits. So if any word has a
/// control byte, it first gets them all spelt out, which mends no wrong word.
static void rehearse(ArrayRef<const char *> Words, StringRef Overview,
                     BumpPtrAllocator &Allocator) {
  if (all_of(Words, [](StringRef Word) { return makePrintable(Word) == Word; }))
    return;
  SmallVector<const char *, 16> Printable;
  for (StringRef Word : Words)
    Printable.push_back(
        StringSaver(Allocator).save(makePrintable(Word)).data());
  cl::ParseCommandLineOptions(Printable.size(), Printable.data(), Overview);
  cl::ResetAllOptionOccurrences();
}

void Reporting::parseCommandLine(int Argc, char **Argv,
                                 StringRef Overview) const {
  cl::HideUnrelatedOptions({&Category, &getColorCategory()});
  cl::SetVersionPrinter([this](raw_ostream &OS) {
    OS << ToolName << " " PTX_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  // The options keep pointers to the words.
  static BumpPtrAllocator Allocator;
  SmallVector<const char *, 16> Words(Argv, Argv + Argc);
  if (Error E = expandLists(Words, Allocator)) {
    WithColor::error(errs(), ToolName)
        << "cannot read a list of arguments: "
        << makePrintable(toString(std::move(E))) << '\n';
    std::exit(1);
  }
  rehearse(Words, Overview, Allocator);
  cl::ParseCommandLineOptions(Words.size(), Words.data(), Overview);
}

bool Reporting::run(
    bool ShowKinds,
    function_ref<bool(DiagnosticPrinter &, raw_ostream *)> Body) const {
  auto RunWith = [&](DiagnosticPrinter &Printer, raw_ostream *Terminal) {
    Printer.setSource({"", ToolName});
    return Body(Printer, Terminal);
  };
  BufferedErrors Errors;
  if (Chosen == Format::JSON) {
    JSONDiagnosticPrinter Printer(Errors);
    return RunWith(Printer, nullptr);
  }
  if (Chosen == Format::SARIF) {
    SARIFDiagnosticPrinter Printer(Errors, ToolName, PTX_VERSION);
    return RunWith(Printer, nullptr);
  }
  TextDiagnosticPrinter Printer(Errors, Errors.useColor());
  Printer.setShowKinds(ShowKinds);
  return RunWith(Printer, Errors.is_displayed() ? &Errors : nullptr);
}
