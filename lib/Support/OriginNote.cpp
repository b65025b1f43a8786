//===- OriginNote.cpp - The note that leads to another source -------------===//
//
// Words such a note twice: for a consumer that shows it at its origin, and for
// one that knows only of messages.
//
//===----------------------------------------------------------------------===//

#include "OriginNote.h"

using namespace llvm;
using namespace ptx;

namespace {
struct OriginWords {
  StringLiteral KindName, Label, BeforePlace;
};
} // namespace

/// Indexed by SourceOrigin::OriginKind.
static constexpr OriginWords Words[] = {
    {"line-marker", "this line comes from here", "this line comes from "},
    {"loc", "this code comes from here", "this code comes from "},
    {"inlined-at", "this code is inlined here", "this code is inlined at "}};

StringRef SourceOrigin::getKindName() const { return Words[Kind].KindName; }
StringRef SourceOrigin::getLabel() const { return Words[Kind].Label; }

std::string SourceOrigin::str() const {
  std::string Text = makePrintable(File) + ":" + std::to_string(Line);
  if (Column)
    Text += ":" + std::to_string(Column);
  return Text;
}

// PTX's strings have no escapes, but compilers write a path as they would in C:
// with backslashes doubled, and other bytes as three octal digits. Any other
// backslash is taken to separate folders.
std::string ptx::decodeFileName(StringRef Written) {
  // Every diagnostic repeats the name.
  constexpr size_t MaxLength = 4096;
  if (Written.size() > MaxLength)
    return "";
  std::string Name;
  for (size_t At; (At = Written.find('\\')) != StringRef::npos;) {
    Name += Written.take_front(At);
    Written = Written.drop_front(At + 1);
    uint8_t Byte;
    if (Written.size() >= 3 && !Written.take_front(3).getAsInteger(8, Byte) &&
        Byte) {
      Name += char(Byte);
      Written = Written.drop_front(3);
    } else {
      Name += '\\';
      Written.consume_front("\\");
    }
  }
  return Name += Written;
}

std::string ptx::describeOrigin(SourceOrigin::OriginKind Kind,
                                const Twine &Place) {
  return (Words[Kind].BeforePlace + Place).str();
}

DiagnosticNote ptx::makeOriginNote(SourceOrigin Origin) {
  return {{}, describeOrigin(Origin.Kind, Origin.str()), std::move(Origin)};
}
