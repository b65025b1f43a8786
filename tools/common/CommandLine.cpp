//===- CommandLine.cpp - Reading a program's arguments --------------------===//
//
// LLVM's parser reads the options, once each @LIST has been replaced here.
//
//===----------------------------------------------------------------------===//

#include "CommandLine.h"
#include "ptx/Wording.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/WithColor.h"
#include <cstdlib>

using namespace llvm;
using namespace ptx;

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

void ptx::parseCommandLine(int Argc, char **Argv, StringRef ToolName,
                           cl::OptionCategory &Category, StringRef Overview) {
  cl::HideUnrelatedOptions({&Category, &getColorCategory()});
  cl::SetVersionPrinter([ToolName](raw_ostream &OS) {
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
