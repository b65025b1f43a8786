//===- TextDiagnosticPrinter.cpp - Diagnostics for people -----------------===//
//
// Prints a diagnostic with an excerpt of its source line. The work for one
// diagnostic does not grow with the length of the line.
//
//===----------------------------------------------------------------------===//

#include "ptx/DiagnosticPrinter.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx;

namespace {

/// A source line, or the part of a long one around the caret, in a form whose
/// width on a terminal is known: tabs expanded, unprintable bytes spelt out.
class Excerpt {
public:
  Excerpt(StringRef Line, const char *Caret);

  StringRef getText() const { return Text; }
  bool shows(const char *P) const {
    return P >= Shown.begin() && P <= Shown.end();
  }
  /// Where the byte at \p P is displayed, or the nearest that is; from 0.
  unsigned getColumn(const char *P) const {
    size_t Index = std::clamp(P, Shown.begin(), Shown.end()) - Shown.begin();
    return Columns.empty() ? Margin + Index : Columns[Index];
  }

private:
  static constexpr size_t MaxWholeLine = 200, Before = 40, After = 60;
  static constexpr unsigned TabStop = 8;
  static constexpr StringLiteral Ellipsis = "...";

  void expand();

  StringRef Shown;
  SmallString<256> Text;
  unsigned Margin = 0;
  /// For each byte and the end. Empty if every byte takes one column.
  SmallVector<unsigned, 0> Columns;
};

} // namespace

/// The start of the UTF-8 character that holds the byte at \p Index.
static size_t findCharacterStart(StringRef Line, size_t Index) {
  for (unsigned I = 0; I != 3 && Index && Index < Line.size(); ++I, --Index)
    if ((Line[Index] & 0xC0) != 0x80)
      break;
  return Index;
}

Excerpt::Excerpt(StringRef Line, const char *Caret) : Shown(Line) {
  if (Line.size() > MaxWholeLine) {
    size_t Index = std::clamp(Caret, Line.begin(), Line.end()) - Line.begin();
    Shown =
        Line.slice(findCharacterStart(Line, Index - std::min(Index, Before)),
                   findCharacterStart(Line, Index + After));
  }
  if (Shown.begin() != Line.begin()) {
    Text = Ellipsis;
    Margin = Ellipsis.size();
  }
  // Without an early exit, the loop is vectorised.
  unsigned char IsSpecial = 0;
  for (char C : Shown)
    IsSpecial |= !isPrint(C);
  if (IsSpecial)
    expand();
  else
    Text += Shown;
  if (Shown.end() != Line.end())
    Text += Ellipsis;
}

void Excerpt::expand() {
  Columns.reserve(Shown.size() + 1);
  unsigned Column = Margin;
  for (StringRef Rest = Shown; !Rest.empty();) {
    StringRef Character = Rest.take_front();
    int Width = 1;
    if (!isPrint(Rest[0])) {
      Character = Rest.take_front(getNumBytesForUTF8(Rest[0]));
      Width = sys::unicode::columnWidthUTF8(Character);
    }
    if (Rest[0] == '\t') {
      Width = TabStop - Column % TabStop;
      Text.append(Width, ' ');
    } else if (Width > 0) {
      Text += Character;
    } else {
      // Also what has no width, which may be the very thing that is wrong.
      Character = Rest.take_front();
      uint8_t Byte = Rest[0];
      Text.append({'<', hexdigit(Byte >> 4), hexdigit(Byte & 15), '>'});
      Width = 4;
    }
    Columns.append(Character.size(), Column);
    Column += Width;
    Rest = Rest.drop_front(Character.size());
  }
  Columns.push_back(Column);
}

static SmallString<256> getCaretLine(const Excerpt &Source, SMRange Range) {
  unsigned Begin = Source.getColumn(Range.Start.getPointer());
  unsigned End = Source.getColumn(Range.End.getPointer());
  SmallString<256> Line;
  Line.append(Begin, ' ');
  Line += '^';
  if (End > Begin)
    Line.append(End - Begin - 1, '~');
  return Line;
}

/// The new text of each fix-it that is in view, under the place where it goes.
static SmallString<256> getFixItLine(const Excerpt &Source,
                                     ArrayRef<FixIt> FixIts) {
  SmallString<256> Line;
  for (const FixIt &Fix : FixIts) {
    const char *Place = Fix.Range.Start.getPointer();
    if (Fix.Text.empty() || !Source.shows(Place) || !all_of(Fix.Text, isPrint))
      continue;
    size_t FirstFree = Line.empty() ? 0 : Line.size() + 1;
    Line.resize(std::max<size_t>(Source.getColumn(Place), FirstFree), ' ');
    Line += Fix.Text;
  }
  return Line;
}

/// A diagnostic itself, or one of its notes.
struct TextDiagnosticPrinter::Entry {
  StringRef Label;
  raw_ostream::Colors Color;
  SMRange Range;
  StringRef Message;
  ArrayRef<FixIt> FixIts;
  /// Empty for a note.
  StringRef Kind = {};
  /// If set, the place that is shown.
  const SourceOrigin *Origin = nullptr;
};

void TextDiagnosticPrinter::print(const Entry &E) {
  auto SetColor = [&](raw_ostream::Colors Color, bool Bold) {
    if (!UseColor)
      return;
    OS.resetColor();
    if (Color != raw_ostream::RESET)
      OS.changeColor(Color, Bold);
  };
  auto EndLine = [&] {
    SetColor(raw_ostream::RESET, false);
    OS << '\n';
  };

  SourcePosition Position;
  SetColor(raw_ostream::SAVEDCOLOR, true);
  OS << (E.Origin ? E.Origin->str() : makePrintable(FileName));
  if (Lines.contains(E.Range.Start)) {
    Position = Lines.getPosition(E.Range.Start);
    OS << ':' << Position.Line << ':' << Position.Column;
  }
  OS << ": ";
  SetColor(E.Color, true);
  OS << E.Label << ": ";
  SetColor(raw_ostream::SAVEDCOLOR, true);
  OS << makePrintable(E.Message);
  if (ShowKinds && !E.Kind.empty())
    OS << " [" << E.Kind << ']';
  EndLine();
  if (!Position.Line)
    return;

  Excerpt Source(Lines.getLine(Position.Line), E.Range.Start.getPointer());
  OS << Source.getText() << '\n';
  SetColor(raw_ostream::GREEN, true);
  OS << getCaretLine(Source, E.Range);
  EndLine();

  SmallString<256> Fixes = getFixItLine(Source, E.FixIts);
  if (Fixes.empty())
    return;
  SetColor(raw_ostream::GREEN, false);
  OS << Fixes;
  EndLine();
}

void TextDiagnosticPrinter::handleDiagnostic(const Diagnostic &D) {
  bool IsError = D.Level == Severity::Error;
  print({getName(D.Level), IsError ? raw_ostream::RED : raw_ostream::MAGENTA,
         D.Range, D.Message, D.FixIts, D.Kind});
  for (const DiagnosticNote &Note : D.Notes)
    printNote(Note);
}

void TextDiagnosticPrinter::printNote(const DiagnosticNote &Note) {
  Entry E{"note", raw_ostream::CYAN, Note.Range, Note.Message, {}};
  if (Note.Origin) {
    E.Origin = &*Note.Origin;
    E.Range = {};
    E.Message = Note.Origin->getLabel();
  }
  print(E);
}

void TextDiagnosticPrinter::handleErrorLimit(unsigned Limit) {
  std::string Message = "stopped at the limit of " + utostr(Limit) +
                        (Limit == 1 ? " error" : " errors");
  print({"note", raw_ostream::CYAN, {}, Message, {}});
}
