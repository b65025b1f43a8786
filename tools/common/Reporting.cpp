//===- Reporting.cpp - The format of a program's diagnostics --------------===//
//
// Every format goes to standard error, since ptx-as writes its product to
// standard output.
//
//===----------------------------------------------------------------------===//

#include "Reporting.h"
#include "CommandLine.h"
#include "Files.h"
#include "ptx/SARIFPrinter.h"
#include "ptx/Wording.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Unicode.h"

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

void Reporting::parseCommandLine(int Argc, char **Argv,
                                 StringRef Overview) const {
  ptx::parseCommandLine(Argc, Argv, ToolName, Category, Overview);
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
