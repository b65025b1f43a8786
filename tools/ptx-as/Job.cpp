//===- Job.cpp - One input to one output ----------------------------------===//
//
// Each Product has a function here that writes it, and returns true if there
// was an error.
//
//===----------------------------------------------------------------------===//

#include "Job.h"
#include "Batch.h"
#include "ptx/Assembler.h"
#include "ptx/Container.h"
#include "ptx/Decuda.h"
#include "ptx/Lexer.h"
#include "ptx/Module.h"
#include "ptx/RequirementReport.h"
#include "ptx/Resources.h"
#include "ptx/Streamer.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Format.h"
#include "llvm/TargetParser/Triple.h"
#include <deque>

using namespace llvm;
using namespace ptx;

static bool writeTokens(StringRef Text, DiagnosticEngine &Diags,
                        raw_ostream &OS) {
  for (Lexer Lex(Text); !Lex.is(Token::Eof) && !Diags.reachedErrorLimit();
       Lex.lex()) {
    const Token &Tok = Lex.tok();
    if (Tok.is(Token::Invalid)) {
      Lexer::diagnose(Tok, Diags);
      continue;
    }
    OS << getKindName(Tok.Kind) << " (\"";
    OS.write_escaped(Tok.text()) << "\")";
    if (Tok.is(Token::Integer))
      OS << " = " << Tok.Value << (Tok.IsUnsigned ? "U" : "");
    else if (Tok.is(Token::Single) || Tok.is(Token::Double))
      OS << " = " << format_hex(Tok.Value, Tok.is(Token::Single) ? 10 : 18);
    OS << '\n';
  }
  return Diags.getNumErrors();
}

/// Reprints the module into \p Text, which the entry refers to.
static std::optional<FatbinEntry>
makeFatbinEntry(const Job &J, Assembler &As, DiagnosticEngine &Diags,
                SmallVectorImpl<char> &Text,
                function_ref<void(const Symbol &)> Observe = nullptr) {
  raw_svector_ostream TextOS(Text);
  ParserOptions Options = J.Parser;
  Options.RetainAll = false;
  bool Failed =
      As.run(*createObservedPrintingStreamer(As.getContext(), TextOS, Observe),
             Diags, Options);
  std::optional<ptx::Target> T = As.getTarget();
  if (Failed || !T)
    return std::nullopt;
  return FatbinEntry{TextOS.str(), As.getVersion(), *T};
}

static bool
writeInFatbin(const Job &J, Assembler &As, DiagnosticEngine &Diags,
              raw_ostream &OS,
              function_ref<void(const Symbol &)> Observe = nullptr) {
  SmallString<0> Text;
  std::optional<FatbinEntry> Entry =
      makeFatbinEntry(J, As, Diags, Text, Observe);
  if (Entry)
    writeFatbin(OS, *Entry);
  return !Entry;
}

static bool writeInObject(const Job &J, Assembler &As, StringRef Name,
                          DiagnosticEngine &Diags, raw_ostream &OS) {
  SmallString<0> Fatbin;
  raw_svector_ostream FatbinOS(Fatbin);
  HostSymbols Symbols;
  Symbols.ModuleName = Name.str();
  if (writeInFatbin(J, As, Diags, FatbinOS,
                    [&](const Symbol &Sym) { Symbols.add(Sym); }))
    return true;
  if (Error E = writeHostObject(OS, Fatbin, Triple(J.Host), Symbols))
    return Diags.report(diag::UnsupportedHost, {}, toString(std::move(E)));
  return false;
}

static bool writeRequirements(const Job &J, Assembler &As,
                              MemoryBufferRef Source, DiagnosticEngine &Diags,
                              raw_ostream &OS, RequirementReport &Report) {
  ParserOptions Options = J.Parser;
  Options.Observer = &Report;
  Options.IgnoreRequirements = true;
  if (As.check(Diags, Options))
    return true;
  Report.print(OS, Source);
  return false;
}

static bool writeResources(const Job &J, Assembler &As, DiagnosticEngine &Diags,
                           raw_ostream &OS) {
  ModuleResources Resources;
  ParserOptions Options = J.Parser;
  Options.Resources = &Resources;
  if (As.check(Diags, Options))
    return true;
  if (J.Make == Product::ResourcesJSON)
    Resources.printJSON(OS);
  else
    Resources.print(OS);
  return false;
}

static bool writeListing(const Job &J, StringRef Text, DiagnosticEngine &Diags,
                         raw_ostream &OS) {
  if (!is_contained({Product::Nothing, Product::Assembly, Product::JSON},
                    J.Make) ||
      J.Parser.GPU || J.Parser.GPUFromTarget)
    return Diags.report(diag::CommandLine, {},
                        "a decuda listing takes only -filetype=asm, json or "
                        "null, and no -mcpu");
  std::unique_ptr<decuda::Listing> Listing =
      decuda::Listing::parse(Text, Diags);
  if (Listing && J.Make == Product::Assembly)
    Listing->print(OS, J.ShowInst);
  if (Listing && J.Make == Product::JSON)
    Listing->printJSON(OS);
  return !Listing;
}

static bool writeFromModule(const Job &J, MemoryBufferRef Source,
                            DiagnosticEngine &Diags, raw_ostream &OS) {
  std::unique_ptr<ptx::Module> M =
      parseModule(MemoryBuffer::getMemBuffer(Source), Diags, J.Parser);
  if (M && J.Make == Product::JSON)
    M->printJSON(OS);
  else if (M && J.Make == Product::Assembly)
    M->print(OS);
  return !M;
}

static bool isListing(const Job &J, MemoryBufferRef Source) {
  return J.Language == Syntax::Decuda ||
         (J.Language == Syntax::ByExtension &&
          Source.getBufferIdentifier().ends_with(".decuda"));
}

static bool writeProduct(const Job &J, MemoryBufferRef Source,
                         DiagnosticEngine &Diags, raw_ostream &OS,
                         RequirementReport &Requirements) {
  if (isListing(J, Source))
    return writeListing(J, Source.getBuffer(), Diags, OS);

  Assembler As(MemoryBuffer::getMemBuffer(Source));
  switch (J.Make) {
  case Product::Nothing:
    return J.BuildModule ? writeFromModule(J, Source, Diags, OS)
                         : As.check(Diags, J.Parser);
  case Product::Assembly:
    return J.BuildModule ? writeFromModule(J, Source, Diags, OS)
                         : As.print(OS, Diags, J.Parser, J.ShowInst);
  case Product::JSON:
    return writeFromModule(J, Source, Diags, OS);
  case Product::Fatbin:
    return writeInFatbin(J, As, Diags, OS);
  case Product::Object:
    return writeInObject(J, As, Source.getBufferIdentifier(), Diags, OS);
  case Product::Requirements:
    return writeRequirements(J, As, Source, Diags, OS, Requirements);
  case Product::Resources:
  case Product::ResourcesJSON:
    return writeResources(J, As, Diags, OS);
  case Product::Tokens:
    return writeTokens(Source.getBuffer(), Diags, OS);
  }
  llvm_unreachable("unknown product");
}

void ptx::runJob(const Job &J, MemoryBufferRef Source,
                 DiagnosticEngine &Diags) {
  RequirementReport Requirements;
  bool Failed =
      writeOutput(J.Make == Product::Nothing ? "/dev/null" : J.OutputPath,
                  Diags, [&](raw_ostream &OS) {
                    return writeProduct(J, Source, Diags, OS, Requirements) ||
                           Diags.getNumErrors();
                  });
  // The report is written even if it says that nothing allows the module.
  if (!Failed && J.Make == Product::Requirements)
    Requirements.diagnose(Diags);
}

bool ptx::runBundle(const Job &J, ArrayRef<std::string> Paths,
                    DiagnosticPrinter &Printer) {
  std::deque<SmallString<0>> Texts;
  std::vector<FatbinEntry> Entries;
  auto Add = [&](MemoryBufferRef Source, DiagnosticEngine &Diags) {
    if (isListing(J, Source)) {
      writeListing(J, Source.getBuffer(), Diags, nulls());
      return;
    }
    Assembler As(MemoryBuffer::getMemBuffer(Source));
    if (auto Entry = makeFatbinEntry(J, As, Diags, Texts.emplace_back()))
      Entries.push_back(*Entry);
  };
  Batch B{Add, J.Diagnostics};
  B.Binaries = Batch::OnlyModule;
  bool Failed = false;
  for (const std::string &Path : Paths)
    Failed |= runBatch(B, Path, Printer, /*Terminal=*/nullptr);
  if (Failed)
    return true;

  Printer.setSource({"", "ptx-as"});
  DiagnosticEngine Diags(Printer);
  return writeOutput(J.OutputPath, Diags, [&](raw_ostream &OS) {
    writeFatbin(OS, Entries);
    return false;
  });
}
