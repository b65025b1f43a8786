//===- Fragment.cpp - Statements outside a whole module -------------------===//
//
// Drives the module's parser over one text after another. Fragments of a body
// stand in a brace that the parser is told is open, and that none may close.
//
//===----------------------------------------------------------------------===//

#include "ptx/Fragment.h"
#include "Parser.h"
#include "Support/RepeatFilter.h"
#include "ptx/Assembler.h"
#include "ptx/Limits.h"
#include "ptx/Streamer.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace ptx;

OuterNames::~OuterNames() = default;

Environment ptx::makeEnvironment(unsigned Version, ptx::Target T,
                                 unsigned AddressSize) {
  Environment Env{Version, unsigned(T)};
  Env.Settings[unsigned(Setting::Version)] = Version;
  Env.Settings[unsigned(Setting::SM)] = Tables.Targets[unsigned(T)].Level;
  Env.Settings[unsigned(Setting::AddressSize)] = AddressSize;
  return Env;
}

struct FragmentParser::State {
  State(const FragmentPlace &Where, DiagnosticEngine &Diags)
      : Where(Where), Diags(Diags) {}

  ParseContext &getContext() { return TheParser->getParseContext(); }

  /// Lends the caller's table to the parser, or takes it back.
  void swapRegisters() {
    if (Where.Registers)
      std::swap(*Where.Registers, getContext().Actions.Symbols.getRegisters());
  }

  /// Runs \p Step, and returns whether it reported an error.
  bool fails(function_ref<void()> Step) {
    unsigned EarlierErrors = Diags.getNumErrors();
    Step();
    return Diags.getNumErrors() != EarlierErrors;
  }

  FragmentPlace Where;
  DiagnosticEngine &Diags;
  /// For the MC objects that the caller does not bring.
  Assembler As{MemoryBuffer::getMemBuffer("")};
  std::optional<Streamer> NullOut;
  std::optional<Parser> TheParser;
};

FragmentParser::FragmentParser(const FragmentPlace &Where,
                               DiagnosticEngine &Diags,
                               const ParserOptions &Options, MCStreamer *Out)
    : S(std::make_unique<State>(Where, Diags)) {
  ParserOptions Effective = Options;
  if (!Out) {
    Out = &S->NullOut.emplace(S->As.getContext());
    new TargetStreamer(*Out); // Out owns it.
    Effective.EmitInstructions = false;
  }
  MCContext &Ctx = Out->getContext();
  S->TheParser.emplace(S->As.getSourceMgr(), Ctx, *Out, *Ctx.getAsmInfo(),
                       Effective, &Diags);
  S->swapRegisters();

  ParseContext &P = S->getContext();
  P.attachStreamer();
  P.HeaderIsOver = true;
  P.Actions.HasMoreText = Where.HasMoreText;
  P.Actions.startModule(/*IsWhole=*/false);
  P.Actions.Header.setEnvironment(Where.Env);
  P.environmentChanged();
  if (OuterNames *Names = Where.Names)
    P.Actions.Symbols.LookupOutside = [=](StringRef Name) {
      return Names->lookup(Name);
    };
  if (Where.Enclosing)
    P.enterForeignBody(*Where.Enclosing);
}

FragmentParser::~FragmentParser() { S->swapRegisters(); }

bool FragmentParser::parse(StringRef Text) {
  return S->fails([&] {
    ParseContext &P = S->getContext();
    if (Text.size() > limits::FileBytes)
      P.Stopped = P.report(diag::FileTooLarge, {}, "the fragment is too large");
    P.setBuffer(Text);
    RepeatFilter Once(P.Diags);
    S->TheParser->parseStatements();
  });
}

bool FragmentParser::finish() {
  return S->fails([&] {
    ParseContext &P = S->getContext();
    if (!S->Where.Enclosing)
      return S->TheParser->finishModule();
    P.closeFragmentBlocks();
    if (OuterNames *Names = S->Where.Names)
      P.Actions.Symbols.defineLabelsOutside(
          [&](StringRef Name) { return Names->findLaterLabel(Name); });
    if (!P.Stopped)
      P.Actions.checkBody();
  });
}
