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
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/Unicode.h"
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

/// Whether \p Word is an option whose value is the next word.
static bool awaitsValue(StringRef Word) {
  cl::Option *Option = cl::getRegisteredOptions().lookup(Word.ltrim('-'));
  return Word.starts_with("-") && Option &&
         Option->getValueExpectedFlag() == cl::ValueRequired;
}

/// Replaces each @LIST. Left to itself, LLVM's parser drops all the arguments
/// and goes on if it cannot read one. It takes a missing one for a plain word,
/// which is right only for an option's value or the name of a file.
static Error expandLists(SmallVectorImpl<const char *> &Words,
                         BumpPtrAllocator &Allocator) {
  if (Error E = cl::ExpansionContext(Allocator, cl::TokenizeGNUCommandLine)
                    .expandResponseFiles(Words))
    return E;
  for (auto [Before, Word] : zip(Words, drop_begin(Words)))
    if (Word[0] == '@' && !awaitsValue(Before) && !sys::fs::exists(Word))
      return createFileError(
          Word + 1, std::make_error_code(std::errc::no_such_file_or_directory));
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

/// JSON leaves DEL, the C1 controls and the like raw, and a terminal would act
/// on some. They can only be in strings, where an escape means the same.
static void showJSON(raw_ostream &OS, StringRef JSON) {
  while (!JSON.empty()) {
    StringRef Character = JSON.take_front(getNumBytesForUTF8(JSON[0]));
    JSON = JSON.drop_front(Character.size());
    SmallVector<UTF16, 3> Units;
    if (Character == "\n" || sys::unicode::columnWidthUTF8(Character) >= 0)
      OS << Character;
    else if (convertUTF8ToUTF16String(Character, Units))
      for (UTF16 Unit : Units)
        OS << "\\u" << format_hex_no_prefix(Unit, 4);
  }
}

bool Reporting::run(
    bool ShowKinds,
    function_ref<bool(DiagnosticPrinter &, raw_ostream *)> Body) const {
  auto RunWith = [&](DiagnosticPrinter &Printer, raw_ostream *Terminal) {
    Printer.setSource({"", ToolName});
    return Body(Printer, Terminal);
  };
  BufferedErrors Errors;
  std::string ForTerminal;
  raw_string_ostream Pending(ForTerminal);
  scope_exit Show([&] { showJSON(Errors, ForTerminal); });
  auto GetJSONStream = [&]() -> raw_ostream & {
    if (Errors.is_displayed())
      return Pending;
    return Errors;
  };
  if (Chosen == Format::JSON) {
    JSONDiagnosticPrinter Printer(GetJSONStream());
    return RunWith(Printer, nullptr);
  }
  if (Chosen == Format::SARIF) {
    SARIFDiagnosticPrinter Printer(GetJSONStream(), ToolName, PTX_VERSION);
    return RunWith(Printer, nullptr);
  }
  TextDiagnosticPrinter Printer(Errors, Errors.useColor());
  Printer.setShowKinds(ShowKinds);
  return RunWith(Printer, Errors.is_displayed() ? &Errors : nullptr);
}
