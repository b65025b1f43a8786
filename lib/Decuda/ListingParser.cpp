//===- ListingParser.cpp - The structure of a listing ---------------------===//
//
// Reads kernels, sizes, labels and constant segments, a line at a time. After
// an error it goes on at the next line.
//
//===----------------------------------------------------------------------===//

#include "InstructionParser.h"
#include "Support/RepeatFilter.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::decuda;

bool LineLexer::expected(const Twine &What) {
  if (is(Token::Invalid) && !tok().text().starts_with("#")) {
    Lexer::diagnose(tok(), Diags);
    return true;
  }
  if (atEnd())
    return Diags.report(diag::ExpectedToken, rangeOf({Lex.getPreviousEnd(), 0}),
                        "expected " + What + " before the end of the line");
  return Diags.report(diag::ExpectedToken, tok().range(),
                      "expected " + What + ", but found " +
                          quote(tok().text()));
}

bool LineLexer::parseNumber(Number &N) {
  const char *Begin = tok().Begin;
  bool IsNegative = consume(Token::Minus);
  if (is(Token::Integer))
    N.Value = int64_t(IsNegative ? -tok().Value : tok().Value);
  else if (is(Token::Double))
    N.Value = (IsNegative ? -1 : 1) * bit_cast<double>(tok().Value);
  else
    return expected(IsNegative ? "a number, a register or a memory operand"
                               : "a value");
  takeToken();
  N.Text = textFrom(Begin);
  return false;
}

bool LineLexer::parseCount(Number &N) {
  return is(Token::Integer) ? parseNumber(N) : expected("an integer");
}

namespace {
class ListingParser {
public:
  ListingParser(Listing &Result, DiagnosticEngine &Diags)
      : Result(Result), Diags(Diags), Lex(Result.Source, Diags),
        Instructions(Lex, Result) {}

  void run();

private:
  /// Kernels and segments both have a header, `{`, a body and `}`.
  struct Block {
    StringRef Header;
    bool IsOpen = false;
  };

  bool parseLine();
  bool parseEntry(StringRef Directive);
  bool parseDirective();
  bool parseStatement();
  bool parseDataLine();
  bool parseSegmentHeader(StringRef Directive);
  bool parseRow();
  bool open(Block &B, StringRef Brace);
  void endSegment(bool IsClosed);
  void endKernel(bool IsClosed);

  Listing &Result;
  DiagnosticEngine &Diags;
  LineLexer Lex;
  InstructionParser Instructions;

  std::optional<Kernel> CurrentKernel;
  std::optional<ConstantSegment> CurrentSegment;
  Block KernelBlock, SegmentBlock;
  /// The elements point at the definitions.
  DenseSet<StringRef> KernelNames, Labels;
  std::vector<StringRef> LabelUses;
};
} // namespace

static bool define(DenseSet<StringRef> &Names, StringRef Noun, StringRef Name,
                   DiagnosticEngine &Diags) {
  auto [First, IsNew] = Names.insert(Name);
  return !IsNew && Diags
                       .report(diag::Redeclaration, rangeOf(Name),
                               Noun + " " + quote(Name) + " is defined twice")
                       .note(rangeOf(*First), "the first definition is here");
}

void ListingParser::run() {
  RepeatFilter Once(Diags);
  StringRef Rest = Result.Source;
  Rest.consume_front("\xEF\xBB\xBF");
  while (!Rest.empty() && !Diags.reachedErrorLimit()) {
    StringRef Line;
    std::tie(Line, Rest) = Rest.split('\n');
    Line = Line.split("//").first.trim();
    bool IsData = Line.consume_front("#");
    if (Line.empty() && !IsData)
      continue;
    Lex.startLine(Line);
    if (!(IsData ? parseDataLine() : parseLine()))
      Lex.expectEnd();
  }
  endKernel(/*IsClosed=*/false);
  if (Result.Items.empty() && !Diags.getNumErrors())
    Diags.report(diag::EmptyFile, {}, "the listing has no '.entry'");
}

/// Consumes the `{` of \p B, or reports that it is missing.
bool ListingParser::open(Block &B, StringRef Brace) {
  if (std::exchange(B.IsOpen, true))
    return false;
  if (Lex.consume(Token::LBrace))
    return true;
  Lex.expected(quote(Brace) + " after " + quote(B.Header));
  return false;
}

void ListingParser::endSegment(bool IsClosed) {
  if (!CurrentSegment)
    return;
  if (!IsClosed)
    Diags.report(diag::UnclosedBrace, rangeOf(SegmentBlock.Header),
                 "this constant segment has no closing '#}'");
  if (CurrentKernel)
    CurrentKernel->Body.emplace_back(std::move(*CurrentSegment));
  else
    Result.Items.emplace_back(std::move(*CurrentSegment));
  CurrentSegment.reset();
}

void ListingParser::endKernel(bool IsClosed) {
  endSegment(/*IsClosed=*/false);
  if (!CurrentKernel)
    return;
  if (!IsClosed)
    Diags.report(diag::UnclosedBrace, rangeOf(KernelBlock.Header),
                 "this kernel has no closing '}'");

  constexpr unsigned MaxErrorsWithSuggestions = 50;
  std::vector<StringRef> Defined(Labels.begin(), Labels.end());
  sort(Defined);
  for (StringRef Use : LabelUses) {
    if (!Labels.insert(Use).second)
      continue;
    StringRef Better = Diags.getNumErrors() < MaxErrorsWithSuggestions
                           ? suggest(Use, Defined)
                           : "";
    DiagnosticBuilder D = Diags.report(
        diag::UndeclaredLabel, rangeOf(Use),
        "label " + quote(Use) + " is not defined in this kernel" +
            (Better.empty() ? "" : "; did you mean " + quote(Better) + "?"));
    if (!Better.empty())
      D.fixIt(rangeOf(Use), Better);
  }
  Labels.clear();
  LabelUses.clear();
  Result.Items.emplace_back(std::move(*CurrentKernel));
  CurrentKernel.reset();
}

bool ListingParser::parseLine() {
  endSegment(/*IsClosed=*/false);
  if (Lex.tok().text() == ".entry")
    return parseEntry(Lex.takeToken());
  if (!CurrentKernel)
    return Lex.expected("'.entry'");
  if (open(KernelBlock, "{"))
    return false;
  if (Lex.consume(Token::RBrace)) {
    endKernel(/*IsClosed=*/true);
    return false;
  }
  return Lex.is(Token::DotWord) ? parseDirective() : parseStatement();
}

bool ListingParser::parseEntry(StringRef Directive) {
  endKernel(/*IsClosed=*/false);
  Kernel &K = CurrentKernel.emplace();
  KernelBlock = {Directive};
  if (!Lex.is(Token::Identifier))
    return Lex.expected("the kernel's name");
  K.Name = Lex.takeToken();
  KernelBlock.IsOpen = Lex.consume(Token::LBrace);
  return define(KernelNames, "kernel", K.Name, Diags);
}

bool ListingParser::parseDirective() {
  static constexpr StringRef Sizes[] = {".lmem", ".smem", ".reg", ".bar"};
  Size S{Lex.takeToken(), {}};
  if (!is_contained(Sizes, S.Directive))
    return Diags.report(diag::UnknownDirective, rangeOf(S.Directive),
                        "unknown directive " + quote(S.Directive) +
                            "; expected " +
                            joinWords(to_vector(map_range(Sizes, quote))));
  if (Lex.parseCount(S.Value))
    return true;
  CurrentKernel->Body.emplace_back(S);
  return false;
}

bool ListingParser::parseStatement() {
  while (Lex.is(Token::Identifier) &&
         Lex.rest().substr(Lex.tok().text().size()).ltrim().starts_with(":")) {
    StringRef Name = Lex.takeToken();
    Lex.consume(Token::Colon);
    define(Labels, "label", Name, Diags);
    CurrentKernel->Body.emplace_back(Label{Name});
    if (Lex.atEnd())
      return false;
  }
  decuda::Instruction I;
  if (Instructions.parse(I, LabelUses))
    return true;
  CurrentKernel->Body.emplace_back(std::move(I));
  return false;
}

/// The line's `#` is behind the lexer.
bool ListingParser::parseDataLine() {
  if (Lex.is(Token::DotWord) && Lex.tok().text() == ".constseg")
    return parseSegmentHeader(Lex.takeToken());
  if (!CurrentSegment)
    return Lex.expected("'.constseg' after '#'");
  if (open(SegmentBlock, "#{"))
    return false;
  if (!Lex.consume(Token::RBrace))
    return parseRow();
  endSegment(/*IsClosed=*/true);
  return false;
}

bool ListingParser::parseSegmentHeader(StringRef Directive) {
  endSegment(/*IsClosed=*/false);
  ConstantSegment &S = CurrentSegment.emplace();
  SegmentBlock = {Directive};
  if (Lex.parseCount(S.Bank) ||
      Lex.expect(Token::Colon, "':' after the bank") ||
      Lex.parseCount(S.Offset))
    return true;
  if (!Lex.is(Token::Identifier))
    return Lex.expected("the segment's name");
  S.Name = Lex.takeToken();
  return false;
}

bool ListingParser::parseRow() {
  StringRef Word = Lex.rest().take_until(isSpace);
  if (Word != "d.u32" && Word != "d.f32")
    return Diags.report(diag::ExpectedToken, rangeOf(Word),
                        "expected '#d.u32', '#d.f32' or '#}' in a constant "
                        "segment");
  ConstantSegment::Row Row{Lex.take(Word).drop_front(), {}};
  do {
    Number &N = Row.Values.emplace_back();
    if (Lex.parseNumber(N))
      return true;
    if (Row.Type == ".u32" && std::holds_alternative<double>(N.Value))
      return Diags.report(diag::OperandType, rangeOf(N.Text),
                          "'#d.u32' takes integers, but " + quote(N.Text) +
                              " is a float");
  } while (Lex.consume(Token::Comma));
  CurrentSegment->Rows.push_back(std::move(Row));
  return false;
}

std::unique_ptr<Listing> Listing::parse(StringRef Text,
                                        DiagnosticEngine &Diags) {
  auto Result = std::make_unique<Listing>();
  Result->Source = Text;
  unsigned Before = Diags.getNumErrors();
  ListingParser(*Result, Diags).run();
  bool Failed = Diags.getNumErrors() != Before || Diags.reachedErrorLimit();
  return Failed ? nullptr : std::move(Result);
}
