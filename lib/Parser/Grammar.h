//===- Grammar.h - The statements of PTX ------------------------*- C++ -*-===//
//
// One function for each kind of directive. Each is called at the statement's
// first token, has Sema judge what it reads, and hands that to the streamer.
// TokenReader.h says what a result of true means. Instructions are
// TargetParser's.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_GRAMMAR_H
#define PTX_LIB_PARSER_GRAMMAR_H

#include "ParseContext.h"

namespace ptx {

// ParseHeader.cpp.

/// Checks the bytes of \p File, of which P.Buffer is the part that can be PTX.
/// Returns true if there is no use in parsing them.
bool checkBytes(ParseContext &P, llvm::StringRef File);
/// Parses .version and the first .target. Returns true if one is missing or
/// unknown: all that follows is judged by them.
bool parseHeader(ParseContext &P);
bool parseTarget(ParseContext &P);
bool parseAddressSize(ParseContext &P);
bool parsePragma(ParseContext &P);
bool parsePragmaStrings(ParseContext &P, bool IsOnKernel,
                        llvm::SmallVectorImpl<llvm::StringRef> &Strings);

// ParseVariable.cpp and ParseInitializer.cpp.

/// Of variables or a function. \p First is its first word.
bool parseDeclaration(ParseContext &P, Directive First);
/// Skips what may have been a declaration, and declares its names as invalid.
void skipDeclaration(ParseContext &P, const char *Start);
/// Called at the '='.
bool parseInitializer(ParseContext &P, Variable &Var);

// ParseFunction.cpp.

/// Called at `.entry` or `.func`. Stops after the '{' of any body.
bool parseFunction(ParseContext &P, const char *Start, Written<Linkage> Link);
/// Called after `.callprototype`. Stops at the ';'.
bool parseCallPrototype(ParseContext &P, Callable &Prototype);
bool parseAlias(ParseContext &P);

// ParseLabel.cpp.

/// What a label names, if \p Next follows its colon.
Symbol::SymbolKind getLabelKind(Directive Next);
/// Called at a name that a colon follows, or should.
void parseLabel(ParseContext &P);

// ParseDebug.cpp and ParseSection.cpp.

bool parseFile(ParseContext &P);
bool parseLoc(ParseContext &P);
bool parseIntermediateLoc(ParseContext &P);
bool parseIntermediateSource(ParseContext &P);
bool parseSection(ParseContext &P);
bool parseDwarfLine(ParseContext &P);
// The two parts of `Label+Offset`, which .loc and sections share.
bool parseLabelOrSection(ParseContext &P, llvm::StringRef &Name);
bool parseSectionOffset(ParseContext &P, uint64_t &Offset);

// ReadOutline.cpp.

Outline readOutline(llvm::StringRef Buffer);

} // namespace ptx

#endif // PTX_LIB_PARSER_GRAMMAR_H
