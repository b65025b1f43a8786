//===- Files.cpp - The programs' output -----------------------------------===//
//
// llvm::writeToOutput does not serve here: it aborts when the disk is full,
// renames its temporary file over a device or a link, and lets half an output
// reach standard output.
//
//===----------------------------------------------------------------------===//

#include "Files.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"
#include <unistd.h>

using namespace llvm;
using namespace ptx;
namespace fs = llvm::sys::fs;

static constexpr size_t StreamBufferSize = 1 << 16;

std::string ptx::describeError(std::error_code EC) {
  std::string Text = EC.message();
  return StringRef(Text).take_front().lower() + Text.substr(1);
}

/// Flushes \p OS and takes its error, which would otherwise be fatal.
static std::error_code finish(raw_fd_ostream &OS) {
  OS.flush();
  std::error_code EC = OS.error();
  OS.clear_error();
  return EC;
}

using Writer = function_ref<bool(raw_ostream &)>;

/// Comments and strings can hold any byte, and a terminal would act on some.
static void writeToTerminal(raw_ostream &OS, StringRef Text) {
  while (!Text.empty()) {
    StringRef Part = Text.substr(0, Text.find_first_of("\t\n"));
    Text = Text.drop_front(Part.size());
    if (Text.starts_with("\n"))
      Part.consume_back("\r");
    OS << makePrintable(Part) << Text.take_front();
    Text = Text.substr(1);
  }
}

/// For a pipe or device, where nothing can be taken back.
static std::error_code writeAtOnce(StringRef Path, Writer Write) {
  SmallString<0> Text;
  raw_svector_ostream Pending(Text);
  if (Write(Pending))
    return {};
  std::error_code EC;
  raw_fd_ostream OS(Path, EC);
  if (EC)
    return EC;
  if (OS.is_displayed()) {
    OS.SetBufferSize(StreamBufferSize);
    writeToTerminal(OS, Text);
  } else {
    OS << Text;
  }
  return finish(OS);
}

/// Only root can give a file away, and some file systems have no modes, so this
/// does what it can. The file was created with no more rights than these.
static void inherit(int FD, const fs::file_status &Old) {
  constexpr uint32_t Unchanged = UINT32_MAX;
  (void)fs::changeFileOwnership(FD, Unchanged, Old.getGroup());
  (void)fs::setPermissions(FD, Old.permissions() & fs::all_all);
  (void)fs::changeFileOwnership(FD, Old.getUser(), Unchanged);
}

/// A name beside \p Path that is removed on a signal. LLVM's list of those
/// takes longer to add to the longer it is, so a thread keeps one for each
/// folder.
static std::string getTemporaryPath(StringRef Path) {
  static thread_local std::string Folder, Temp;
  if (Temp.empty() || Folder != sys::path::parent_path(Path)) {
    Folder = sys::path::parent_path(Path);
    // Not fs::TempFile, which would replace each '%' in the folder's name too.
    SmallString<16> Name;
    fs::createUniquePath(".ptx-%%%%%%%%%%", Name, /*MakeAbsolute=*/false);
    SmallString<256> Whole(Folder);
    sys::path::append(Whole, Name);
    Temp = Whole.str();
    sys::RemoveFileOnSignal(Temp);
  }
  return Temp;
}

/// \p Old is the file that is replaced, or null.
static std::error_code
writeAndRename(StringRef Path, const fs::file_status *Old, Writer Write) {
  std::string Temp = getTemporaryPath(Path);
  unsigned Mode =
      Old ? Old->permissions() & fs::owner_all : fs::all_read | fs::all_write;
  int FD = -1;
  if (std::error_code EC =
          fs::openFileForWrite(Temp, FD, fs::CD_CreateNew, fs::OF_None, Mode))
    return EC;
  FileRemover Remover(Temp);
  if (Old)
    inherit(FD, *Old);

  raw_fd_ostream OS(FD, /*shouldClose=*/true);
  OS.SetBufferSize(StreamBufferSize);
  bool Failed = Write(OS);
  OS.close();
  std::error_code EC = finish(OS);
  return Failed || EC ? EC : fs::rename(Temp, Path);
}

static std::error_code writeTo(StringRef Path, Writer Write) {
  if (Path == "-" || Path == "/dev/stdout")
    return writeAtOnce("-", Write);
  if (Path == "/dev/null") {
    raw_null_ostream OS;
    Write(OS);
    return {};
  }
  fs::file_status Status;
  if (fs::status(Path, Status))
    return writeAndRename(Path, nullptr, Write);
  if (fs::is_directory(Status))
    return std::make_error_code(std::errc::is_a_directory);
  if (!fs::is_regular_file(Status))
    return writeAtOnce(Path, Write);
  SmallString<256> RealPath;
  if (std::error_code EC = fs::access(Path, fs::AccessMode::Write))
    return EC;
  if (std::error_code EC = fs::real_path(Path, RealPath))
    return EC;
  return writeAndRename(RealPath, &Status, Write);
}

static std::error_code replaceEntry(StringRef Path, Writer Write) {
  if (std::error_code EC = fs::create_directories(sys::path::parent_path(Path)))
    return EC;
  return writeAndRename(Path, nullptr, Write);
}

static bool writeAndReport(std::error_code (*Method)(StringRef, Writer),
                           StringRef Path, DiagnosticEngine &Diags,
                           Writer Write) {
  bool Failed = false;
  std::error_code EC = Method(Path, [&](raw_ostream &OS) {
    Failed = Write(OS);
    return Failed |= InputFile::diagnoseChangeOfLast(Diags);
  });
  if (Failed || !EC)
    return Failed;
  std::string Name = Path == "-" ? "standard output" : "'" + Path.str() + "'";
  return Diags.report(diag::UnwritableOutput, {},
                      "cannot write to " + Name + ": " + describeError(EC));
}

bool ptx::writeOutput(StringRef Path, DiagnosticEngine &Diags, Writer Write) {
  return writeAndReport(writeTo, Path, Diags, Write);
}

bool ptx::writeInFolder(StringRef Path, DiagnosticEngine &Diags,
                        StringRef Text) {
  return writeAndReport(replaceEntry, Path, Diags, [&](raw_ostream &OS) {
    OS << Text;
    return false;
  });
}

BufferedErrors::BufferedErrors()
    : raw_fd_ostream(STDERR_FILENO, /*shouldClose=*/false) {
  SetBufferSize(StreamBufferSize);
}

// There is nowhere left to report a failure to write here.
BufferedErrors::~BufferedErrors() { (void)finish(*this); }

bool BufferedErrors::useColor() const {
  return WithColor::defaultAutoDetectFunction()(*this);
}
