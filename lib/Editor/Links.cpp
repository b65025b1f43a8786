//===- Links.cpp - From debug information to the source -------------------===//
//
// The index keeps no list of a module's many .loc directives. They are read
// again when links are asked for.
//
//===----------------------------------------------------------------------===//

#include "Support/OriginNote.h"
#include "ptx/Directives.h"
#include "ptx/Editor/Structure.h"
#include "ptx/Lexer.h"
#include <map>

using namespace llvm;

namespace ptx::editor {

static std::string getPath(const FileDirective &File) {
  std::string Name = decodeFileName(File.Name);
  if (!File.Directory || File.Directory->empty() || File.Name.starts_with("/"))
    return Name;
  return decodeFileName(*File.Directory) + "/" + Name;
}

static std::vector<SourceLink> getLinks(const Index &Source,
                                        ArrayRef<Index::Statement> Statements) {
  std::map<uint64_t, std::string> Paths;
  std::map<const char *, const FileDirective *> Files;
  for (const FileDirective &File : Source.getFiles()) {
    Paths.try_emplace(File.Index, getPath(File));
    Files[File.Range.Start.getPointer()] = &File;
  }

  std::vector<SourceLink> Links;
  Lexer Lex(Source.getText());
  // Called at the keyword before the position.
  auto AddPosition = [&](SourceOrigin::OriginKind Kind) {
    const char *Begin = Lex.tok().Begin;
    Lex.lex();
    uint64_t Numbers[3];
    for (uint64_t &Number : Numbers) {
      Number = Lex.tok().Value;
      if (!Lex.consume(Token::Integer) || Number > INT32_MAX)
        return;
    }
    auto [File, Line, Column] = Numbers;
    if (auto It = Paths.find(File); It != Paths.end() && !It->second.empty())
      Links.push_back({Lex.textFrom(Begin),
                       {Kind, It->second, uint32_t(Line), uint32_t(Column)}});
  };
  for (const Index::Statement &S : Statements) {
    if (!S.Text.starts_with("."))
      continue;
    if (auto It = Files.find(S.Text.begin()); It != Files.end())
      if (std::string Path = getPath(*It->second); !Path.empty())
        Links.push_back({It->second->Name, {SourceOrigin::Loc, Path}});
    Lex.lexAt(S.Text.begin());
    if (findDirective(Lex.tok().text()) != Directive::DotLoc)
      continue;
    AddPosition(SourceOrigin::Loc);
    while (Lex.tok().Begin < S.Text.end() && !Lex.isWord("inlined_at"))
      Lex.lex();
    if (Lex.tok().Begin < S.Text.end())
      AddPosition(SourceOrigin::InlinedAt);
  }
  return Links;
}

std::vector<SourceLink> getLinks(const Index &Source) {
  return getLinks(Source, Source.getStatements());
}

std::optional<SourceLink> findLink(const Index &Source, const char *Position) {
  if (const Index::Statement *S = Source.findStatement(Position))
    for (SourceLink &Link : getLinks(Source, *S))
      if (Link.Text.begin() <= Position && Position <= Link.Text.end())
        return std::move(Link);
  return std::nullopt;
}

} // namespace ptx::editor
