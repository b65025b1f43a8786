//===- Printers.cpp - An entry as text or Markdown ------------------------===//
//
// Only layout is decided here. The words are the entry's.
//
//===----------------------------------------------------------------------===//

#include "ptx/Matcher/Entry.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx;

/// Joins neighbours of which the same is said: "a, b".
static std::vector<ReferenceEntry::Operand>
mergeOperands(ArrayRef<ReferenceEntry::Operand> Operands) {
  std::vector<ReferenceEntry::Operand> Merged;
  for (const ReferenceEntry::Operand &Op : Operands) {
    if (!Merged.empty() && Merged.back().Use == Op.Use &&
        Merged.back().Cases == Op.Cases && Merged.back().Remarks == Op.Remarks)
      Merged.back().Name += ", " + Op.Name;
    else
      Merged.push_back(Op);
  }
  return Merged;
}

//===----------------------------------------------------------------------===//
// Text
//===----------------------------------------------------------------------===//

/// Prints \p Lead and \p Text, and indents further lines by \p Indent.
static void printWrapped(raw_ostream &OS, StringRef Lead, StringRef Text,
                         unsigned Indent) {
  constexpr size_t Width = 80;
  OS << Lead;
  size_t Column = Lead.size();
  bool IsFirst = true;
  for (StringRef Word : split(Text, ' ')) {
    if (std::exchange(IsFirst, false)) {
      OS << Word;
    } else if (Column + 1 + Word.size() > Width) {
      (OS << '\n').indent(Indent) << Word;
      Column = Indent;
    } else {
      OS << ' ' << Word;
      ++Column;
    }
    Column += Word.size();
  }
  OS << '\n';
}

static void printSection(raw_ostream &OS, StringRef Title,
                         ArrayRef<std::string> Sentences) {
  if (!Sentences.empty())
    OS << "\n  " << Title << '\n';
  for (StringRef Sentence : Sentences)
    printWrapped(OS, "    ", Sentence, 6);
}

static void printOperand(raw_ostream &OS, const ReferenceEntry::Operand &Op) {
  std::string Lead = "    " + Op.Name;
  Lead += Op.Use == "read" ? ":" : " (" + Op.Use + "):";
  if (Op.Cases.size() == 1) {
    printWrapped(OS, Lead + " ", Op.Cases.front(), 8);
  } else {
    OS << Lead << '\n';
    for (StringRef Case : Op.Cases)
      printWrapped(OS, "      - ", Case, 8);
  }
  for (StringRef Remark : Op.Remarks)
    printWrapped(OS, "      ", Remark, 8);
}

void ptx::printText(raw_ostream &OS, const ReferenceEntry &Entry) {
  printWrapped(OS, "", Entry.Syntax, 4);
  if (!Entry.Summary.empty())
    printWrapped(OS, "  ", Entry.Summary, 2);
  if (!Entry.Slots.empty())
    OS << "\n  Modifiers\n";
  for (const ReferenceEntry::Slot &Slot : Entry.Slots)
    printWrapped(OS, "    " + Slot.Name + ": ", Slot.Choices, 8);
  if (!Entry.Operands.empty())
    OS << "\n  Operands\n";
  for (const ReferenceEntry::Operand &Op : mergeOperands(Entry.Operands))
    printOperand(OS, Op);
  printSection(OS, "What it does", Entry.Behavior);
  printSection(OS, "Rules", Entry.Rules);
  printSection(OS, "Versions and targets", Entry.Requirements);
  if (!Entry.Example.empty())
    printSection(OS, "Example", Entry.Example);
}

void ptx::printText(raw_ostream &OS, const Explanation &E) {
  ListSeparator Gap("\n\n");
  for (const ReferenceEntry &Entry : E.Entries)
    printText(OS << Gap, Entry);
  if (!E.Note.empty())
    printWrapped(OS << Gap, "", E.Note, 0);
}

//===----------------------------------------------------------------------===//
// Markdown
//===----------------------------------------------------------------------===//

std::string ptx::escapeMarkdown(StringRef Text) {
  std::string Result;
  for (auto [I, C] : enumerate(Text)) {
    // An underscore within a word means nothing to Markdown.
    bool IsInWord = I && isAlnum(Text[I - 1]) && I + 1 != Text.size() &&
                    isAlnum(Text[I + 1]);
    if (StringRef("\\`*[]<>|&~").contains(C) || (C == '_' && !IsInWord))
      Result += '\\';
    Result += C;
  }
  return Result;
}

static void printList(raw_ostream &OS, StringRef Title,
                      ArrayRef<std::string> Sentences) {
  if (!Sentences.empty())
    OS << "\n**" << Title << "**\n\n";
  for (StringRef Sentence : Sentences)
    OS << "- " << escapeMarkdown(Sentence) << '\n';
}

void ptx::printMarkdown(raw_ostream &OS, const ReferenceEntry &Entry) {
  OS << "```\n" << Entry.Syntax << "\n```\n";
  if (!Entry.Summary.empty())
    OS << '\n' << escapeMarkdown(Entry.Summary) << '\n';
  if (!Entry.Slots.empty())
    OS << "\n**Modifiers**\n\n";
  for (const ReferenceEntry::Slot &Slot : Entry.Slots)
    OS << "- `" << Slot.Name << "`: " << escapeMarkdown(Slot.Choices) << '\n';

  if (!Entry.Operands.empty())
    OS << "\n**Operands**\n\n";
  for (const ReferenceEntry::Operand &Op : mergeOperands(Entry.Operands)) {
    OS << "- `" << Op.Name << (Op.Use == "read" ? "`:" : "` (" + Op.Use + "):");
    for (StringRef Case : Op.Cases)
      OS << (Op.Cases.size() == 1 ? " " : "\n  - ") << escapeMarkdown(Case);
    for (StringRef Remark : Op.Remarks)
      OS << "\n  - " << escapeMarkdown(Remark);
    OS << '\n';
  }
  printList(OS, "What it does", Entry.Behavior);
  printList(OS, "Rules", Entry.Rules);
  printList(OS, "Versions and targets", Entry.Requirements);
  if (!Entry.Example.empty())
    OS << "\n**Example**\n\n```\n" << Entry.Example << "\n```\n";
}
