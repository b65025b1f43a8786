//===- ParseHeader.cpp - The start of a module ----------------------------===//
//
// The file's bytes, .version, .target and .address_size; and .pragma, which
// like .target sets an option.
//
//===----------------------------------------------------------------------===//

#include "Parser.h"
#include "TargetParser.h"
#include "ptx/Limits.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

/// What a file is if it is plainly not PTX text; otherwise empty.
static StringRef describeOtherFormat(StringRef Bytes) {
  if (Bytes.starts_with("\x7f"
                        "ELF"))
    return "an ELF file, such as a cubin, and not PTX text; 'cuobjdump -ptx' "
           "extracts any PTX in it";
  if (Bytes.starts_with("\x50\xED\x55\xBA"))
    return "a fatbin and not PTX text; 'cuobjdump -ptx' extracts the PTX in it";
  bool AlternatesNULs = Bytes.size() >= 4 && !Bytes[0] != !Bytes[1] &&
                        !Bytes[0] == !Bytes[2] && !Bytes[1] == !Bytes[3];
  if (Bytes.starts_with("\xFF\xFE") || Bytes.starts_with("\xFE\xFF") ||
      AlternatesNULs)
    return "UTF-16 text; save it as ASCII or UTF-8";
  return "";
}

/// Returns true if there is no use in parsing the buffer.
bool Parser::checkBytes() {
  SMRange AtStart = rangeOf(RawBuffer.take_front(0));
  if (RawBuffer.size() > limits::FileBytes)
    return error("file-too-large", {},
                 "the file is larger than " + Twine(limits::FileBytes) +
                     " bytes");
  if (StringRef Format = describeOtherFormat(RawBuffer); !Format.empty())
    return error("not-ptx", {}, "the file is " + Format);
  if (P.Buffer.empty())
    return error("empty-file", AtStart,
                 "the file is empty; a module starts with '.version'");

  auto Report = [&](StringLiteral Kind, const char *Begin, const char *End,
                    StringRef What) {
    SMRange Range = rangeOf(StringRef(Begin, End - Begin));
    if (Begin != End)
      DiagnosticBuilder(
          P.Diags, P.Options.StrictBytes ? Severity::Error : Severity::Warning,
          Kind, Range, "ptxas rejects a file that " + What)
          .fixIt(Range, "");
  };
  Report("byte-order-mark", RawBuffer.begin(), P.Buffer.begin(),
         "starts with a byte order mark");
  Report("trailing-nul", P.Buffer.end(), RawBuffer.end(),
         "ends with NUL bytes");
  return false;
}

/// Parses .version and the first .target. Returns true if one is missing or
/// unknown: all that follows is judged by them.
bool Parser::parseHeader() {
  P.setting(Setting::AddressSize) = 64;
  for (StringRef Word : {".version", ".target"}) {
    while (Toks.is(Token::Invalid) && *Toks.tok().Begin == '#')
      parseStrayStatement();
    if (Toks.is(Token::Semicolon) && FirstVersion)
      parseStrayStatement();
    if (Toks.is(Token::Invalid))
      return P.expected(Word);
    if (Toks.is(Token::Eof) && P.Buffer.contains('\r') &&
        !P.Buffer.contains('\n') && P.Buffer.contains(Word))
      return error("missing-header", Toks.tok().range(),
                   "'" + Word +
                       "' is inside a comment: the lines end in a "
                       "lone CR, which ends no '//' comment; use LF or CR LF");
    if (!Toks.isWord(Word))
      return error("missing-header", Toks.tok().range(),
                   FirstVersion
                       ? "'.version' must be followed by '.target', as "
                         "in '.target sm_80'"
                       : "a module must start with '.version', as in "
                         "'.version 8.0'");
    const char *Start = Toks.tok().Begin;
    if (!FirstVersion) {
      if (parseVersion())
        return true;
    } else if (parseTarget()) {
      skipLine(Start);
    }
  }
  return !FirstTarget;
}

bool Parser::parseVersion() {
  StringRef Directive = Toks.tok().text();
  Toks.lex();
  StringRef Text = Toks.tok().text();
  auto [Major, Minor] = Text.split('.');
  if (!Toks.is(Token::Double) || Major.empty() || Minor.empty() ||
      !all_of(Minor, isDigit))
    return P.expected("a version such as '8.0'");
  StringRef Gap(Directive.end(), Text.begin() - Directive.end());
  if (!Gap.ltrim(" \t").empty())
    error("invalid-version", rangeOf(Text),
          "only spaces can stand between '.version' and its number");

  const unsigned *Found = find_if(
      Tables.Versions, [&](unsigned V) { return formatVersion(V) == Text; });
  if (Found == Tables.Versions.end())
    return error("invalid-version", rangeOf(Text),
                 quote(Text) +
                     " is not a released version of PTX; the latest "
                     "known is " +
                     formatVersion(Tables.Versions.back()));
  Toks.lex();
  P.setting(Setting::Version) = P.Env.Version = FirstVersion = *Found;
  if (TS)
    TS->emitVersion(FirstVersion, rangeFrom(Directive.begin()));
  return false;
}

/// compute_NN is another name for sm_NN.
static std::optional<Target> findArchitecture(StringRef Word) {
  std::string Name =
      Word.consume_front("compute_") ? ("sm_" + Word).str() : Word.str();
  if (const TargetInfo *Info = Tables.findTarget(Name))
    return Target(Info - Tables.Targets.data());
  return std::nullopt;
}

void Parser::setArchitecture(Target T, SMRange Range) {
  const TargetInfo &Info = Tables.Targets[unsigned(T)];
  if (!FirstTarget)
    FirstTarget = T;
  P.Env.Target = unsigned(T);
  P.setting(Setting::SM) = Info.Level;
  // If met, no observer is told: it is not something that the content needs.
  if (!Tables.Requirements[getRequirement(T)].isMetBy(P.Env) &&
      !P.Options.IgnoreRequirements)
    P.require(getRequirement(T), Range, "'" + Info.Name + "'");
  if (P.Options.GPU && !fitsGPU(T, *P.Options.GPU))
    error("target-mismatch", Range,
          "code for " + Info.Name + " cannot be compiled for " +
              Tables.Targets[unsigned(*P.Options.GPU)].Name);
}

namespace {
enum class TargetOption {
#define PTX_TARGET_OPTION(Name, ...) Name,
#include "ptx/GenRecords.inc"
};
} // namespace

static constexpr Gate TargetOptions[] = {
#define PTX_TARGET_OPTION(Name, ...) {__VA_ARGS__},
#include "ptx/GenRecords.inc"
};

void Parser::parseTargetWord(StringRef Word) {
  if (std::optional<Target> T = findArchitecture(Word))
    return setArchitecture(*T, rangeOf(Word));
  const Gate *Option =
      find_if(TargetOptions, [&](const Gate &G) { return G.Text == Word; });
  if (Option == std::end(TargetOptions)) {
    SmallVector<StringRef, 64> Choices;
    // Another number is another GPU, not a misspelling.
    StringRef Number = Word.drop_until(isDigit).take_while(isDigit);
    for (const TargetInfo &Info : Tables.Targets)
      if (Number == utostr(Info.Level))
        Choices.push_back(Info.Name);
    for (const Gate &G : TargetOptions)
      Choices.push_back(G.Text);
    P.reportUnknown("unknown-target", "target", Word, Choices);
    return;
  }
  if (!FirstTarget) {
    error("missing-header", rangeOf(Word),
          "'.target' must name an architecture, such as 'sm_80', before " +
              quote(Word));
    return;
  }
  P.requireWord(*Option, rangeOf(Word));

  switch (auto Which = TargetOption(Option - TargetOptions)) {
  case TargetOption::DebugInformation:
    DebugOption = Word;
    return;
  case TargetOption::DemoteDoubles:
    P.setting(Setting::MapF64ToF32) = true;
    return;
  case TargetOption::UnifiedTextures:
  case TargetOption::IndependentTextures:
    bool IsIndependent = Which == TargetOption::IndependentTextures;
    int64_t &Mode = P.setting(Setting::TexModeIndependent);
    if (Mode != IsIndependent && (!TextureMode.empty() || HeaderIsOver)) {
      DiagnosticBuilder D =
          error("conflicting-texture-mode", rangeOf(Word),
                quote(Word) + " conflicts with the module's texturing mode");
      if (!TextureMode.empty())
        D.note(rangeOf(TextureMode), "the mode is set here");
      return;
    }
    Mode = IsIndependent;
    TextureMode = Word;
    return;
  }
}

bool Parser::parseTarget() {
  const char *Start = Toks.tok().Begin;
  SmallVector<StringRef, 4> Words;
  do {
    Toks.lex();
    if (!Toks.is(Token::Identifier))
      break;
    Words.push_back(Toks.tok().text());
    parseTargetWord(Words.back());
    Toks.lex();
  } while (FirstTarget && Toks.is(Token::Comma));
  Instructions->environmentChanged();

  if (Words.empty() || Words.back().end() != Toks.getPreviousEnd())
    return P.expected("a target such as 'sm_80'");
  if (Toks.is(Token::Identifier) && !Toks.isFirstOnLine() && !inBody())
    return P.expected("',' between the words of '.target'");
  if (TS)
    TS->emitTarget(Words, rangeFrom(Start));
  return false;
}

bool Parser::parseAddressSize() {
  const char *Start = Toks.tok().Begin;
  HeaderIsOver = true;
  P.requireWord(getInfo(Directive::DotAddressSize), Toks.tok().range());
  Toks.lex();
  SMRange Range = Toks.tok().range();
  uint64_t Bits = 0;
  if (parseNumber(Bits, "an address size"))
    return true;
  if (Bits != 32 && Bits != 64)
    return error("invalid-address-size", Range,
                 "the address size must be 32 or 64, but is " + Twine(Bits));
  if (Bits == 32)
    P.uncompilable(
        "short-addresses", Range,
        "current versions of ptxas cannot compile 32-bit addressing");
  P.setting(Setting::AddressSize) = int64_t(Bits);
  Instructions->environmentChanged();
  if (TS)
    TS->emitAddressSize(Bits, rangeFrom(Start));
  return false;
}

namespace {
struct PragmaInfo {
  enum ArgumentKind { None, Count, Mask };
  StringLiteral Name;
  RequirementId Needs, KnownFrom;
  bool KernelOnly, WholeProgram;
  ArgumentKind Argument;
};
} // namespace

void Parser::checkPragma(StringRef Text) {
  static constexpr PragmaInfo Pragmas[] = {
#define PTX_PRAGMA(Record, Name, Needs, KnownFrom, KernelOnly, WholeProgram,   \
                   Argument)                                                   \
  {Name, Needs, KnownFrom, KernelOnly, WholeProgram, PragmaInfo::Argument},
#include "ptx/GenRecords.inc"
  };
  const PragmaInfo *Info = find_if(Pragmas, [&](const PragmaInfo &Pragma) {
    return Text.starts_with(Pragma.Name) &&
           Tables.Requirements[Pragma.KnownFrom].isMetBy(P.Env);
  });
  if (Info == std::end(Pragmas))
    return;

  SMRange Range = rangeOf(Text);
  std::string What = ("pragma '" + Info->Name + "'").str();
  if (!inBody() || (Info->KernelOnly && !P.CurrentFunction->IsKernel)) {
    error("misplaced-pragma", Range,
          What + " is allowed only in the body of a " +
              (Info->KernelOnly ? "kernel" : "function"));
    return;
  }
  if (P.require(Info->Needs, Range, What))
    return;
  if (Info->WholeProgram && P.Options.Relocatable)
    P.uncompilable("not-relocatable", Range,
                   What + " cannot be used in relocatable code");
  if (Info->Argument == PragmaInfo::None)
    return;

  APInt Value;
  bool IsNumber = !Text.drop_until(isSpace).ltrim().getAsInteger(0, Value);
  if (Info->Argument == PragmaInfo::Count && (!IsNumber || Value.isZero()))
    error("invalid-pragma", Range, What + " needs a positive number");
  else if (!IsNumber)
    P.uncompilable("invalid-pragma", Range,
                   What + " needs a mask, such as 0xf");
}

bool Parser::parsePragma(SmallVectorImpl<StringRef> &Strings) {
  P.requireWord(getInfo(Directive::DotPragma), Toks.tok().range());
  Toks.lex();
  do {
    if (parseString(Strings.emplace_back(), "a pragma in double quotes"))
      return true;
    checkPragma(Strings.back());
  } while (Toks.consume(Token::Comma));
  return P.expect(Token::Semicolon, "',' or ';'");
}
