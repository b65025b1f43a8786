//===- Reporter.cpp - Diagnostics for LLVM and clang ----------------------===//
//
// The hooks of a plugin share nothing but the module, and a mark in that would
// reach the bitcode and silence later tools. So what was reported is remembered
// in metadata nodes that nothing refers to: the context keeps them, and they
// are never written out.
//
//===----------------------------------------------------------------------===//

#include "Reporter.h"
#include "LocationCookie.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using ptx::AsmStatement;
using ptx::AsmText;
using ptx::Reporter;

static uint64_t getCookie(AsmText::Place Where) {
  const AsmStatement &S = *Where.Statement;
  size_t Line = StringRef(S.Text).take_front(Where.Offset).count('\n');
  return S.Call ? ptx::getLocationCookie(*S.Call, Line) : 0;
}

static const DILocation *getDebugLoc(const AsmStatement &S) {
  return S.Call ? S.Call->getDebugLoc().get() : nullptr;
}

/// Only clang knows what a cookie means. Other tools print this instead.
static std::string getBufferName(const AsmStatement &S) {
  if (const DILocation *Loc = getDebugLoc(S))
    return (Loc->getFilename() + ":" + Twine(Loc->getLine()) + ": <inline asm>")
        .str();
  if (S.Call)
    return ("<inline asm in " + S.Call->getFunction()->getName() + ">").str();
  return "<inline asm>";
}

/// Stands for \p M in metadata, which cannot refer to a module. It is a global
/// that optimisation must keep, if there is one. The nodes that refer to it
/// cease to be found when it is deleted, so another module cannot inherit them.
static Metadata *getAnchor(const Module &M) {
  const GlobalValue *Anchor = nullptr;
  for (const GlobalValue &GV : M.global_values()) {
    bool IsKept = !GV.isDeclaration() && !GV.isDiscardableIfUnused();
    if (!Anchor || IsKept)
      Anchor = &GV;
    if (IsKept)
      break;
  }
  if (!Anchor)
    return MDString::get(M.getContext(), M.getModuleIdentifier());
  return ConstantAsMetadata::get(const_cast<GlobalValue *>(Anchor));
}

bool Reporter::isRepeat(AsmText::Place Where, StringRef Message) {
  // Inlining and unrolling copy a statement. Only a source position tells the
  // copies from other statements that are written alike.
  const AsmStatement &S = *Where.Statement;
  uint64_t Cookie = getCookie(Where);
  const DILocation *Loc = getDebugLoc(S);
  bool HasPosition = Cookie || (Loc && Loc->getLine());

  std::string Description;
  raw_string_ostream OS(Description);
  OS << Message << '\0' << S.getTemplate() << '\0'
     << StringRef(S.Text).take_front(Where.Offset).count('\n') << '\0'
     << Cookie;
  if (Loc || !Cookie)
    OS << '\0' << getBufferName(S) << '\0' << (Loc ? Loc->getColumn() : 0);

  MDString *Key = MDString::get(M.getContext(), Description);
  if (!Reported.insert(Key) && HasPosition)
    return true;
  return SkipRepeats &&
         MDTuple::getIfExists(M.getContext(), {getAnchor(M), Key});
}

void Reporter::finish() {
  if (!SkipRepeats || Reported.empty())
    return;
  Metadata *Anchor = getAnchor(M);
  for (MDString *Key : Reported)
    MDTuple::get(M.getContext(), {Anchor, Key});
}

/// \p Range gives only the length, and may run on into the next statement.
void Reporter::print(AsmText::Place Where, SMRange Range,
                     SourceMgr::DiagKind Kind, StringRef Message) {
  const AsmStatement &S = *Where.Statement;
  Range = rangeOf(StringRef(S.Text).substr(
      Where.Offset, Range.End.getPointer() - Range.Start.getPointer()));
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(
      MemoryBuffer::getMemBuffer(S.Text, getBufferName(S)), SMLoc());
  M.getContext().diagnose(DiagnosticInfoSrcMgr(
      Sources.GetMessage(Range.Start, Kind, Message, Range), M.getName(),
      /*InlineAsmDiag=*/true, getCookie(Where)));
}

void Reporter::report(const Diagnostic &D, const AsmStatement &Fallback) {
  // The declaration of an operand is its constraint.
  std::string Message = D.Message;
  SmallVector<const DiagnosticNote *> Notes;
  for (const DiagnosticNote &Note : D.Notes) {
    const char *Begin = Note.Range.Start.getPointer();
    StringRef Name(Begin, Note.Range.End.getPointer() - Begin);
    if (const AsmOperand *Op = Text.findOperand(Name))
      Message += " (" + Name.str() + " has the constraint \"" +
                 Op->getSpelling() + "\")";
    else if (Text.locate(Note.Range.Start).Statement)
      Notes.push_back(&Note);
  }

  // The name by which a warning is turned off.
  if (std::optional<diag::Kind> Kind = diag::findKind(D.Kind);
      Kind && diag::getDefaultSeverity(*Kind) == Severity::Warning)
    Message += " [" + D.Kind.str() + "]";

  AsmText::Place Where = Text.locate(D.Range.Start);
  SMRange Range = Where.Statement ? D.Range : SMRange();
  if (!Where.Statement)
    Where.Statement = &Fallback;
  if (isRepeat(Where, Message))
    return;
  print(Where, Range,
        D.Level == Severity::Error ? SourceMgr::DK_Error
                                   : SourceMgr::DK_Warning,
        Message);
  for (const DiagnosticNote *Note : Notes)
    print(Text.locate(Note->Range.Start), Note->Range, SourceMgr::DK_Note,
          Note->Message);
}

// Clang cannot take a remark as a DiagnosticInfoSrcMgr.
void Reporter::reportUnchecked(const AsmStatement &S, const Twine &Reason) {
  if (isRepeat({&S, 0}, Reason.str()))
    return;
  if (!S.Call)
    return M.getContext().diagnose(DiagnosticInfoGeneric(
        "module-level asm is not checked: " + Reason, DS_Remark));
  OptimizationRemarkAnalysis Remark(OptimizationRemarkAnalysis::AlwaysPrint,
                                    "UncheckedInlineAsm", S.Call);
  Remark << ("inline asm " + quote(S.getTemplate()) + " in " +
             quote(S.Call->getFunction()->getName()) +
             " is not checked: " + Reason)
                .str();
  M.getContext().diagnose(Remark);
}
