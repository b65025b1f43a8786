//===- StatementReader.h - Where statements start and end -------*- C++ -*-===//
//
// Groups tokens into statements, by their shape alone and in any text.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_FORMAT_STATEMENTREADER_H
#define PTX_LIB_FORMAT_STATEMENTREADER_H

#include "Scanner.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

namespace ptx::layout {

class StatementReader {
public:
  StatementReader(llvm::StringRef Text, char LineEnd)
      : Text(Text), LineEnd(LineEnd), Source(Text, LineEnd) {}

  /// Fills in \p S, which is new. The last statement is an EndOfFile.
  void read(Statement &S);

  llvm::MutableArrayRef<FormatToken> getTokens() { return Tokens; }

  /// May free the tokens before \p S, the last statement read, and renumber it.
  void discardBefore(Statement &S);

private:
  /// How far the reading of one statement has come.
  struct Progress {
    /// The last token that was taken.
    size_t Last;
    /// Of an instruction, the end of its guard and opcode so far.
    size_t HeadEnd = 0;
    unsigned OpenBrackets = 0;
    unsigned OpenBraces = 0;
  };

  /// Scans as far as it must, which invalidates earlier results.
  const FormatToken &at(size_t Index) {
    if (Index >= Tokens.size())
      scanPast(Index);
    return Tokens[Index];
  }
  void scanPast(size_t Index);
  /// The first token after \p Index that is no comment.
  size_t nextCode(size_t Index) {
    while (!at(++Index).isCode())
      ;
    return Index;
  }

  void readCode(Statement &S);
  StatementKind classifyDirective(size_t Index);
  void readLabel(Statement &S);
  void readInstruction(Statement &S);
  void readRest(Statement &S, size_t First, size_t HeadEnd = 0);
  void take(Statement &S, Progress &P);
  bool endsBefore(Statement &S, const Progress &P, size_t Index);
  bool lineEndsBefore(const Statement &S, const Progress &P, size_t Index);
  bool startsStatement(const Statement &S, const Progress &P, size_t Index);
  bool opensList(const Statement &S, const Progress &P, size_t Index);
  void readComments(Statement &S);
  unsigned getInputColumn(const FormatToken &Tok) const;

  llvm::StringRef Text;
  char LineEnd;
  Scanner Source;
  llvm::SmallVector<FormatToken, 0> Tokens;
  size_t Next = 0;
  unsigned Depth = 0;
  /// The braces that are open, or about to be, hold data and not statements.
  bool InSection = false;
  bool AtStart = true;
  bool AfterComment = false;
};

} // namespace ptx::layout

#endif // PTX_LIB_FORMAT_STATEMENTREADER_H
