//===- ParseHeader.cpp - The start of a module ----------------------------===//
//
// The file's bytes, .version, .target and .address_size; and .pragma, which
// like .target sets an option.
//
//===----------------------------------------------------------------------===//

#include "Grammar.h"
#include "Sema/Pragmas.h"
#include "ptx/Limits.h"
#include "ptx/Streamer.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

/// What a file is if it is plainly not PTX text; otherwise empty.
static StringRef describeOtherFormat(StringRef Bytes) {
  if (Bytes.starts_with("\x7f"
                        "ELF"))
    return "an ELF file, such as a cubin, and not PTX text; 'ptx-as "
           "-extract=DIR' writes out any PTX in it";
  if (Bytes.starts_with("!<arch>\n"))
    return "an archive and not PTX text; 'ptx-as -extract=DIR' writes out any "
           "PTX in it";
  if (Bytes.starts_with("\x50\xED\x55\xBA"))
    return "a fatbin and not PTX text; 'ptx-as -extract=DIR' writes out any "
           "PTX in it";
  bool AlternatesNULs = Bytes.size() >= 4 && !Bytes[0] != !Bytes[1] &&
                        !Bytes[0] == !Bytes[2] && !Bytes[1] == !Bytes[3];
  if (Bytes.starts_with("\xFF\xFE") || Bytes.starts_with("\xFE\xFF") ||
      AlternatesNULs)
    return "UTF-16 text; save it as ASCII or UTF-8";
  return "";
}

bool ptx::checkBytes(ParseContext &P, StringRef File) {
  SMRange AtStart = rangeOf(File.take_front(0));
  if (File.size() > limits::FileBytes)
    return P.report(diag::FileTooLarge, {},
                    "the file is larger than " + Twine(limits::FileBytes) +
                        " bytes");
  if (StringRef Format = describeOtherFormat(File); !Format.empty())
    return P.report(diag::NotPtx, {}, "the file is " + Format);
  if (P.Buffer.empty())
    return P.report(diag::EmptyFile, AtStart,
                    "the file is empty; a module starts with '.version'");

  auto Report = [&](diag::Kind Kind, const char *Begin, const char *End,
                    StringRef What) {
    SMRange Range = rangeOf(StringRef(Begin, End - Begin));
    if (Begin != End)
      P.Diags
          .report(P.Actions.Options.StrictBytes ? Severity::Error
                                                : Severity::Warning,
                  Kind, Range, "ptxas rejects a file that " + What)
          .fixIt(Range, "");
  };
  Report(diag::ByteOrderMark, File.begin(), P.Buffer.begin(),
         "starts with a byte order mark");
  Report(diag::TrailingNul, P.Buffer.end(), File.end(), "ends with NUL bytes");
  return false;
}

static bool parseVersion(ParseContext &P) {
  StringRef Keyword = P.Lex.tok().text();
  P.Lex.lex();
  StringRef Text = P.Lex.tok().text();
  auto [Major, Minor] = Text.split('.');
  if (!P.Lex.is(Token::Double) || Major.empty() || Minor.empty() ||
      !all_of(Minor, isDigit))
    return P.expected("a version such as '8.0'");
  StringRef Gap(Keyword.end(), Text.begin() - Keyword.end());
  if (!Gap.ltrim(" \t").empty())
    P.report(diag::InvalidVersion, rangeOf(Text),
             "only spaces can stand between '.version' and its number");
  if (P.Actions.Header.setVersion(Text))
    return true;
  P.Lex.lex();
  if (P.TS)
    P.TS->emitVersion(P.Actions.Header.getVersion(),
                      P.rangeFrom(Keyword.begin()));
  return false;
}

/// Moves to \p Word, or reports that the header lacks it and gives \p Advice.
static bool findHeaderWord(ParseContext &P, StringRef Word, StringRef Advice) {
  while (P.Lex.is(Token::Invalid) && *P.Lex.tok().Begin == '#')
    P.Recover.skipInvalidTokens();
  if (P.Lex.is(Token::Semicolon) && P.Actions.Header.getVersion() &&
      P.Lex.peek().text() == Word)
    P.Recover.skipStraySemicolon();
  if (P.Lex.is(Token::Invalid))
    return P.expected(Word);
  if (P.Lex.is(Token::Eof) && P.Buffer.contains('\r') &&
      !P.Buffer.contains('\n') && P.Buffer.contains(Word))
    return P.report(diag::MissingHeader, P.Lex.tok().range(),
                    "'" + Word +
                        "' is inside a comment: the lines end in a "
                        "lone CR, which ends no '//' comment; use LF or CR LF");
  return !P.Lex.isWord(Word) &&
         P.report(diag::MissingHeader, P.Lex.tok().range(), Advice);
}

static bool parseVersionAndTarget(ParseContext &P) {
  if (findHeaderWord(
          P, ".version",
          "a module must start with '.version', as in '.version 8.0'") ||
      parseVersion(P) ||
      findHeaderWord(
          P, ".target",
          "'.version' must be followed by '.target', as in '.target sm_80'"))
    return true;
  const char *Start = P.Lex.tok().Begin;
  if (parseTarget(P))
    P.Recover.skipLine(Start);
  return !P.Actions.Header.getTarget();
}

bool ptx::parseHeader(ParseContext &P) {
  const char *Start = P.Lex.tok().Begin;
  if (!parseVersionAndTarget(P))
    return false;
  if (!P.Actions.Options.AssumeHeader)
    return true;
  if (P.Lex.tok().Begin != Start)
    P.Recover.skipLine(Start);
  P.Actions.Header.assumeNewest();
  P.environmentChanged();
  return false;
}

bool ptx::parseTarget(ParseContext &P) {
  const char *Start = P.Lex.tok().Begin;
  SmallVector<StringRef, 4> Words;
  do {
    P.Lex.lex();
    if (!P.Lex.is(Token::Identifier))
      break;
    Words.push_back(P.Lex.tok().text());
    P.Actions.Header.addTargetWord(Words.back(), !P.HeaderIsOver);
    P.Lex.lex();
  } while (P.Actions.Header.getTarget() && P.Lex.is(Token::Comma));
  P.environmentChanged();

  if (Words.empty() || Words.back().end() != P.Lex.getPreviousEnd())
    return P.expected("a target such as 'sm_80'");
  if (P.Lex.is(Token::Identifier) && !P.Lex.isFirstOnLine() && !P.inBody() &&
      P.Actions.Header.getTarget())
    return P.expected("',' between the words of '.target'");
  if (P.TS)
    P.TS->emitTarget(Words, P.rangeFrom(Start));
  return false;
}

bool ptx::parseAddressSize(ParseContext &P) {
  const char *Start = P.Lex.tok().Begin;
  P.HeaderIsOver = true;
  P.takeDirective(Directive::DotAddressSize);
  SMRange Range = P.Lex.tok().range();
  uint64_t Bits = 0;
  if (P.parseNumber(Bits, "an address size") ||
      P.Actions.Header.setAddressSize(Bits, Range))
    return true;
  P.environmentChanged();
  if (P.TS)
    P.TS->emitAddressSize(Bits, P.rangeFrom(Start));
  return false;
}

bool ptx::parsePragmaStrings(ParseContext &P, bool IsOnKernel,
                             SmallVectorImpl<StringRef> &Strings) {
  P.takeDirective(Directive::DotPragma);
  do {
    if (P.parseString(Strings.emplace_back(), "a pragma in double quotes"))
      return true;
    checkPragma(P.Actions, Strings.back(), IsOnKernel);
  } while (P.Lex.consume(Token::Comma));
  return P.expect(Token::Semicolon, "',' or ';'");
}

bool ptx::parsePragma(ParseContext &P) {
  const char *Start = P.Lex.tok().Begin;
  SmallVector<StringRef, 2> Strings;
  if (parsePragmaStrings(P, /*IsOnKernel=*/false, Strings))
    return true;
  if (P.TS)
    P.TS->emitPragma(Strings, P.rangeFrom(Start));
  return false;
}
