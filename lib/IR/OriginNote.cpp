//===- OriginNote.cpp - From a .loc to a note -----------------------------===//
//
// Words the note, for the parser and for the linter.
//
//===----------------------------------------------------------------------===//

#include "OriginNote.h"

using namespace llvm;
using namespace ptx;

void ptx::addOriginNote(Diagnostic &D, DebugPosition Position,
                        function_ref<StringRef(uint32_t)> GetFileName) {
  // Line 0 stands for code that comes from no line.
  if (!Position.Line)
    return;
  constexpr size_t MaxNameLength = 1024;
  std::string File = GetFileName(Position.File).take_back(MaxNameLength).str();
  if (File.empty())
    File = "<file " + std::to_string(Position.File) + ">";
  D.Notes.push_back({{},
                     (Twine("this code comes from ") + File + ":" +
                      Twine(Position.Line) + ":" + Twine(Position.Column))
                         .str()});
}
