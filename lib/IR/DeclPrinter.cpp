//===- DeclPrinter.cpp - Declarations as PTX text -------------------------===//
//
// For the printing streamer, and for diagnostics that quote a declaration.
//
//===----------------------------------------------------------------------===//

#include "DeclPrinter.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx;

void ptx::printLinkage(raw_ostream &OS, Linkage Link) {
  if (Link != Linkage::Internal)
    OS << getSpelling(Link) << ' ';
}

void ptx::printUnified(raw_ostream &OS, std::optional<UnifiedId> Id) {
  if (Id)
    OS << " .attribute(.unified(" << Id->Upper << ", " << Id->Lower << "))";
}

void ptx::printDeclaration(raw_ostream &OS, const Variable &Var) {
  printLinkage(OS, Var.Link);
  if (Var.IsHidden)
    OS << ".hidden ";
  OS << getSpelling(Var.Space);
  if (Var.Bank)
    OS << '[' << unsigned(*Var.Bank) << ']';
  if (Var.IsManaged)
    OS << " .attribute(.managed)";
  printUnified(OS, Var.Unified);
  if (Var.Alignment)
    OS << " .align " << Var.Alignment;
  if (Var.VectorLength)
    OS << " .v" << unsigned(Var.VectorLength);
  OS << ' ' << getSpelling(Var.ElementType);
  if (Var.IsPointer)
    OS << " .ptr";
  if (Var.PointeeSpace != StateSpace::None)
    OS << ' ' << getSpelling(Var.PointeeSpace);
  if (Var.PointeeType != ptx::Type::None)
    OS << ' ' << getSpelling(Var.PointeeType);
  if (Var.PointeeAlignment)
    OS << " .align " << Var.PointeeAlignment;
  OS << ' ' << Var.Name;
  if (Var.IsRange)
    OS << '<' << Var.RangeSize << '>';
  for (uint64_t Dimension : Var.Dimensions) {
    OS << '[';
    if (Dimension)
      OS << Dimension;
    OS << ']';
  }
}
