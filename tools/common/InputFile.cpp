//===- InputFile.cpp - A program's input ----------------------------------===//
//
// A change shows in the file's size or time. This calls stat itself, since a
// signal handler may do that.
//
//===----------------------------------------------------------------------===//

#include "InputFile.h"
#include "Files.h"
#include "ptx/Wording.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/simple_ilist.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include <atomic>
#include <mutex>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;
using namespace ptx;

struct InputFile::State : ilist_node<State> {
  ~State();

  void read(StringRef Path);
  /// Empty if there was none.
  StringRef describeChange(const struct stat &Now) const;
  StringRef findChange() const;
  bool diagnoseChange(DiagnosticEngine &Diags);

  std::string Name;
  /// For findDamage, which cannot allocate.
  std::string PrintableName;
  std::unique_ptr<MemoryBuffer> Buffer;
  /// Why there is no buffer.
  std::string Problem;
  struct stat AtOpening = {};
  bool IsMapped = false;
  std::atomic<bool> IsChangeReported = false;
};

static std::mutex MappedLock;
static simple_ilist<InputFile::State> Mapped;
static thread_local std::weak_ptr<InputFile::State> OpenedLast;

static bool reportProblem(DiagnosticEngine &Diags, StringRef Problem) {
  return Diags.report(diag::UnreadableInput, {},
                      "cannot read the input: " + Problem);
}

StringRef InputFile::State::describeChange(const struct stat &Now) const {
  // A file that was replaced by another is as it was.
  if (!S_ISREG(AtOpening.st_mode) || Now.st_dev != AtOpening.st_dev ||
      Now.st_ino != AtOpening.st_ino)
    return "";
  if (Now.st_size < AtOpening.st_size)
    return "it shrank while it was being read";
  if (Now.st_size != AtOpening.st_size ||
      Now.st_mtim.tv_sec != AtOpening.st_mtim.tv_sec ||
      Now.st_mtim.tv_nsec != AtOpening.st_mtim.tv_nsec)
    return "it changed while it was being read";
  return "";
}

StringRef InputFile::State::findChange() const {
  struct stat Now;
  return IsMapped && !stat(Name.c_str(), &Now) ? describeChange(Now) : "";
}

void InputFile::State::read(StringRef Path) {
  bool IsStandard = Path == "-";
  Name = IsStandard ? "<stdin>" : Path;
  int FD = STDIN_FILENO;
  if (!IsStandard)
    if (std::error_code EC = sys::fs::openFileForRead(Path, FD)) {
      Problem = describeError(EC);
      return;
    }
  scope_exit Close([&] {
    if (!IsStandard)
      close(FD);
  });

  fstat(FD, &AtOpening);
  uint64_t Size = S_ISREG(AtOpening.st_mode) ? AtOpening.st_size : UINT64_MAX;
  ErrorOr<std::unique_ptr<MemoryBuffer>> Read =
      IsStandard ? MemoryBuffer::getSTDIN()
                 : MemoryBuffer::getOpenFile(FD, Name, Size);
  if (!Read) {
    Problem = describeError(Read.getError());
  } else if ((*Read)->getBufferKind() == MemoryBuffer::MemoryBuffer_MMap) {
    Buffer = std::move(*Read);
    PrintableName = makePrintable(Name);
    IsMapped = true;
    std::lock_guard Guard(MappedLock);
    Mapped.push_back(*this);
  } else {
    if (struct stat Now; !fstat(FD, &Now))
      Problem = describeChange(Now);
    if (Problem.empty())
      Buffer = std::move(*Read);
  }
}

InputFile::State::~State() {
  if (!IsMapped)
    return;
  std::lock_guard Guard(MappedLock);
  Mapped.remove(*this);
}

bool InputFile::State::diagnoseChange(DiagnosticEngine &Diags) {
  if (IsChangeReported)
    return true;
  StringRef Change = findChange();
  if (Change.empty())
    return false;
  IsChangeReported = !Diags.reachedErrorLimit();
  return reportProblem(Diags, Change);
}

InputFile::InputFile(StringRef Path) : S(std::make_shared<State>()) {
  S->read(Path);
  useOnThisThread();
}

void InputFile::useOnThisThread() const { OpenedLast = S; }

MemoryBufferRef InputFile::getSource() const {
  return S->Buffer ? S->Buffer->getMemBufferRef()
                   : MemoryBufferRef("", S->Name);
}

bool InputFile::diagnose(DiagnosticEngine &Diags) const {
  return !S->Buffer && reportProblem(Diags, S->Problem);
}

bool InputFile::diagnoseChange(DiagnosticEngine &Diags) const {
  return S->diagnoseChange(Diags);
}

bool InputFile::diagnoseChangeOfLast(DiagnosticEngine &Diags) {
  std::shared_ptr<State> Last = OpenedLast.lock();
  return Last && Last->diagnoseChange(Diags);
}

std::optional<InputFile::Damage> InputFile::findDamage(const void *BadAddress) {
  // Nothing that can crash is done with this lock held.
  std::lock_guard Guard(MappedLock);
  for (const State &File : Mapped) {
    if (StringRef Change = File.findChange(); !Change.empty())
      return Damage{File.PrintableName, Change};
    std::less<const void *> Less;
    if (!Less(BadAddress, File.Buffer->getBufferStart()) &&
        !Less(File.Buffer->getBufferEnd(), BadAddress))
      return Damage{File.PrintableName, "it shrank, or its device failed"};
  }
  return std::nullopt;
}
