//===- Fragment.cpp - Statements outside a whole module -------------------===//
//
// Drives the module's parser over one text after another. Fragments of a body
// stand in a brace that the parser is told is open, and that none may close.
//
//===----------------------------------------------------------------------===//

#include "ptx/Fragment.h"
#include "Parser.h"
#include "TargetParser.h"
#include "ptx/Assembler.h"
#include "ptx/Limits.h"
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

void Parser::startFragments(const FragmentPlace &Where) {
  TS = static_cast<TargetStreamer *>(Out.getTargetStreamer());
  P.Env = Where.Env;
  FirstVersion = P.Env.Version;
  FirstTarget = ptx::Target(P.Env.Target);
  HeaderIsOver = true;
  Instructions->environmentChanged();
  if (OuterNames *Names = Where.Names)
    P.Symbols.LookupOutside = [=](StringRef N) { return Names->lookup(N); };
  if (!Where.Enclosing)
    return;
  InForeignBody = true;
  OpenBraces.emplace_back();
  P.CurrentFunction = Where.Enclosing;
  P.Symbols.enterScope();
  Instructions->startFunction();
}

void Parser::parseFragment(StringRef Text) {
  if (Text.size() > limits::FileBytes)
    Stopped = error("file-too-large", {}, "the fragment is too large");
  P.setBuffer(RawBuffer = Text);
  while (!Toks.is(Token::Eof) && !Stopped && !P.Diags.reachedErrorLimit()) {
    if (InForeignBody && OpenBraces.size() == 1 && Toks.is(Token::RBrace))
      parseStrayStatement();
    else
      parseStatement();
  }
  Stopped |= P.Diags.reachedErrorLimit();
}

void Parser::finishFragments(OuterNames *Names) {
  if (!InForeignBody)
    return finishModule();
  if (OpenBraces.size() > 1 && !Stopped)
    error("unclosed-brace",
          rangeOf(StringRef(OpenBraces.back().getPointer(), 1)),
          "this '{' is not closed");
  while (OpenBraces.size() > 1)
    closeBlock(OpenBraces.back());
  if (Names)
    P.Symbols.defineLabelsOutside(
        [&](StringRef Name) { return Names->findLaterLabel(Name); });
  finishFunction();
}

struct FragmentParser::State {
  State(const FragmentPlace &Where, DiagnosticEngine &Diags)
      : Where(Where), Diags(Diags) {}

  /// Lends the caller's table to the parser, or takes it back.
  void swapRegisters() {
    if (Where.Registers)
      std::swap(*Where.Registers, TheParser->getRegisters());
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
  S->TheParser->startFragments(Where);
}

FragmentParser::~FragmentParser() { S->swapRegisters(); }

bool FragmentParser::parse(StringRef Text) {
  return S->fails([&] { S->TheParser->parseFragment(Text); });
}

bool FragmentParser::finish() {
  return S->fails([&] { S->TheParser->finishFragments(S->Where.Names); });
}
