//===- Requests.cpp - The requests about a document -----------------------===//
//
// One function for each, and at the end the table of them all.
//
//===----------------------------------------------------------------------===//

#include "Requests.h"
#include "Encoding.h"
#include "ptx/Editor/Completion.h"
#include "ptx/Editor/Help.h"
#include "ptx/Editor/Rename.h"
#include "ptx/Editor/Structure.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace ptx {

using editor::Occurrence;

static Error answer(const Request &R, const json::Value &Result) {
  R.Out.value(Result);
  return Error::success();
}

/// Answers with an array, whose elements \p Write writes.
static Error answerEach(const Request &R, function_ref<void()> Write) {
  R.Out.array(Write);
  return Error::success();
}

//===----------------------------------------------------------------------===//
// Completion and help
//===----------------------------------------------------------------------===//

static lsp::CompletionItemKind getKind(const editor::Proposal &P) {
  using Kind = lsp::CompletionItemKind;
  switch (P.Kind) {
  case editor::Proposal::Opcode:
  case editor::Proposal::Directive:
    return Kind::Keyword;
  case editor::Proposal::Modifier:
    return Kind::Property;
  case editor::Proposal::Value:
    return Kind::Value;
  case editor::Proposal::Variable:
    return Kind::Variable;
  case editor::Proposal::SpecialRegister:
    return Kind::Constant;
  case editor::Proposal::Function:
    return Kind::Function;
  case editor::Proposal::Label:
    return Kind::Reference;
  }
  llvm_unreachable("unknown kind of proposal");
}

static Error completion(const Request &R) {
  editor::Completion Found = editor::complete(R.Doc.Source, R.Position);
  lsp::Range Typed = R.Doc.Text.getRange(Found.Typed);
  R.Out.object([&] {
    R.Out.attribute("isIncomplete", Found.IsCut);
    R.Out.attributeArray("items", [&] {
      for (auto [I, P] : enumerate(Found.Proposals)) {
        lsp::CompletionItem Item(P.Text, getKind(P),
                                 formatv("{0,0+4}", I).str());
        Item.detail = P.Detail;
        // Editors differ on whether '.' and '%' are part of a word.
        Item.textEdit = {Typed, P.Text};
        R.Out.value(Item);
      }
    });
  });
  return Error::success();
}

static Error hover(const Request &R) {
  std::optional<editor::Description> Found =
      editor::describe(R.Doc.Source, R.Position);
  if (!Found)
    return answer(R, nullptr);
  lsp::Hover Result(R.Doc.Text.getRange(Found->Subject));
  Result.contents.value = json::fixUTF8(Found->Markdown);
  return answer(R, Result);
}

static Error signatureHelp(const Request &R) {
  std::vector<editor::Signature> Found =
      editor::findSignatures(R.Doc.Source, R.Position);
  if (Found.empty())
    return answer(R, nullptr);
  auto GetActive = [](const editor::Signature &S) {
    return S.Active.value_or(S.Operands.size());
  };
  json::Array Signatures;
  for (const editor::Signature &S : Found) {
    json::Array Operands;
    for (const editor::Signature::Operand &Op : S.Operands)
      Operands.push_back(json::Object{
          {"label", R.Client.LabelOffsets
                        ? json::Value({Op.Begin, Op.End})
                        : S.Line.substr(Op.Begin, Op.End - Op.Begin)},
          {"documentation", Op.Meaning}});
    Signatures.push_back(json::Object{{"label", S.Line},
                                      {"documentation", S.Summary},
                                      {"parameters", std::move(Operands)},
                                      {"activeParameter", GetActive(S)}});
  }
  return answer(R, json::Object{{"signatures", std::move(Signatures)},
                                {"activeSignature", 0},
                                {"activeParameter", GetActive(Found.front())}});
}

//===----------------------------------------------------------------------===//
// Names
//===----------------------------------------------------------------------===//

static std::vector<const Occurrence *> findReferences(const Request &R) {
  if (const Occurrence *Name = R.Doc.Source.findOccurrence(R.Position))
    return R.Doc.Source.findReferences(*Name);
  return {};
}

/// A definition is the one declaration that has the body or the storage.
static Error answerDeclarations(const Request &R, bool OnlyDefinition) {
  return answerEach(R, [&] {
    for (const Occurrence *O : findReferences(R))
      if (O->IsDeclaration &&
          (!OnlyDefinition || O->Sym == &R.Doc.Source.getEntity(*O->Sym)))
        R.Out.value(encodeLocation(R.Doc, O->getText()));
  });
}

static Error declaration(const Request &R) {
  return answerDeclarations(R, /*OnlyDefinition=*/false);
}

static Error definition(const Request &R) {
  if (auto Link = editor::findLink(R.Doc.Source, R.Position))
    if (std::optional<json::Value> Place = encodeLocation(R.Doc, Link->Target))
      return answerEach(R, [&] { R.Out.value(*Place); });
  return answerDeclarations(R, /*OnlyDefinition=*/true);
}

static Error references(const Request &R) {
  bool WithDeclarations = R.Args.isTrue("context.includeDeclaration");
  return answerEach(R, [&] {
    for (const Occurrence *O : findReferences(R))
      if (WithDeclarations || !O->IsDeclaration)
        R.Out.value(encodeLocation(R.Doc, O->getText()));
  });
}

static Error documentHighlight(const Request &R) {
  return answerEach(R, [&] {
    for (const Occurrence *O : findReferences(R))
      R.Out.value(json::Object{{"range", R.Doc.Text.getRange(O->getText())}});
  });
}

static Error refuse(Error Reason) {
  return makeError(lsp::ErrorCode::RequestFailed, toString(std::move(Reason)));
}

static Error prepareRename(const Request &R) {
  Expected<const Occurrence *> Name =
      editor::prepareRename(R.Doc.Source, R.Position);
  if (!Name)
    return refuse(Name.takeError());
  return answer(R,
                json::Object{{"range", R.Doc.Text.getRange((*Name)->getText())},
                             {"placeholder", (*Name)->getText()}});
}

static Error rename(const Request &R) {
  std::string NewName;
  if (Error E = R.Args.get("newName", NewName))
    return E;
  Expected<std::vector<StringRef>> Parts =
      editor::rename(R.Doc.Source, R.Position, NewName);
  if (!Parts)
    return refuse(Parts.takeError());
  R.Out.object([&] {
    R.Out.attributeObject("changes", [&] {
      R.Out.attributeArray(R.Doc.URI, [&] {
        for (StringRef Part : *Parts)
          R.Out.value(lsp::TextEdit{R.Doc.Text.getRange(Part), NewName});
      });
    });
  });
  return Error::success();
}

//===----------------------------------------------------------------------===//
// Structure
//===----------------------------------------------------------------------===//

static lsp::SymbolKind getKind(const editor::OutlineItem &Item) {
  switch (Item.Kind) {
  case editor::OutlineItem::Function:
    return lsp::SymbolKind::Function;
  case editor::OutlineItem::Variable:
    return lsp::SymbolKind::Variable;
  case editor::OutlineItem::Label:
    return lsp::SymbolKind::Key;
  case editor::OutlineItem::Section:
    return lsp::SymbolKind::Namespace;
  }
  llvm_unreachable("unknown kind of item");
}

static void writeNested(const Request &R, const editor::OutlineItem &Item) {
  R.Out.object([&] {
    R.Out.attribute("name", json::fixUTF8(Item.Title));
    R.Out.attribute("detail", Item.Detail);
    R.Out.attribute("kind", int(getKind(Item)));
    R.Out.attribute("range", R.Doc.Text.getRange(Item.Text));
    R.Out.attribute("selectionRange", R.Doc.Text.getRange(Item.Name));
    R.Out.attributeArray("children", [&] {
      for (const editor::OutlineItem &Child : Item.Children)
        writeNested(R, Child);
    });
  });
}

static void writeFlat(const Request &R, const editor::OutlineItem &Item,
                      StringRef Container) {
  R.Out.value(json::Object{{"name", json::fixUTF8(Item.Title)},
                           {"kind", int(getKind(Item))},
                           {"location", encodeLocation(R.Doc, Item.Text)},
                           {"containerName", json::fixUTF8(Container)}});
  for (const editor::OutlineItem &Child : Item.Children)
    writeFlat(R, Child, Item.Title);
}

static Error documentSymbol(const Request &R) {
  return answerEach(R, [&] {
    for (const editor::OutlineItem &Item : editor::getOutline(R.Doc.Source))
      R.Client.NestedSymbols ? writeNested(R, Item) : writeFlat(R, Item, "");
  });
}

static Error foldingRange(const Request &R) {
  return answerEach(R, [&] {
    for (editor::Fold F : editor::getFolds(R.Doc.Source)) {
      lsp::Range Range = R.Doc.Text.getRange(F.Text);
      json::Object Fold{{"startLine", Range.start.line},
                        {"endLine", Range.end.line}};
      if (F.IsComment)
        Fold["kind"] = "comment";
      R.Out.value(std::move(Fold));
    }
  });
}

static Error documentLink(const Request &R) {
  std::map<std::string, std::optional<std::string>> URIs;
  return answerEach(R, [&] {
    for (const auto &[Text, Origin] : editor::getLinks(R.Doc.Source)) {
      auto [It, IsNew] = URIs.try_emplace(Origin.File);
      if (IsNew)
        It->second = getURI(R.Doc, Origin);
      if (!It->second)
        continue;
      // The protocol has no place for a line. This is how editors spell it.
      std::string Target = *It->second;
      if (Origin.Line)
        Target += "#L" + utostr(Origin.Line);
      if (Origin.Line && Origin.Column)
        Target += "," + utostr(Origin.Column);
      R.Out.value(json::Object{{"range", R.Doc.Text.getRange(Text)},
                               {"target", std::move(Target)}});
    }
  });
}

//===----------------------------------------------------------------------===//
// Edits
//===----------------------------------------------------------------------===//

static Expected<StringRef> getPart(const Request &R) {
  lsp::Range Range;
  if (Error E = R.Args.get("range", Range))
    return E;
  return R.Doc.Text.getPart(Range);
}

static std::string getTitle(ArrayRef<FixIt> FixIts) {
  std::string Title;
  for (const FixIt &Fix : FixIts) {
    StringRef Old = editor::textOf(Fix.Range);
    Title += Title.empty() ? "" : " and ";
    Title += Old.empty() ? "insert " + quote(Fix.Text)
             : Fix.Text.empty()
                 ? "remove " + quote(Old)
                 : "change " + quote(Old) + " to " + quote(Fix.Text);
  }
  Title.front() = toUpper(Title.front());
  return Title;
}

static Error codeAction(const Request &R) {
  Expected<StringRef> Part = getPart(R);
  if (!Part)
    return Part.takeError();
  if (const json::Value *Only = R.Args.find("context.only");
      Only && Only->getAsArray() &&
      !is_contained(*Only->getAsArray(),
                    json::Value(lsp::CodeAction::kQuickFix)))
    return answer(R, json::Array());

  // The cursor need only be on a line of the diagnostic.
  lsp::Range Asked = R.Doc.Text.getRange(*Part);
  std::vector<Diagnostic> Findings = R.Diagnostics.getFindings(R.Doc.URI);
  return answerEach(R, [&] {
    for (const Diagnostic &D :
         concat<const Diagnostic>(R.Doc.Source.getDiagnostics(), Findings)) {
      lsp::Range Own = R.Doc.Text.getRange(getPlace(R.Doc, D));
      if (D.FixIts.empty() || Own.end.line < Asked.start.line ||
          Asked.end.line < Own.start.line)
        continue;
      lsp::WorkspaceEdit Edit;
      for (const FixIt &Fix : D.FixIts)
        Edit.changes[R.Doc.URI].push_back(
            {R.Doc.Text.getRange(editor::textOf(Fix.Range)), Fix.Text});
      R.Out.value(
          json::Object{{"title", getTitle(D.FixIts)},
                       {"kind", lsp::CodeAction::kQuickFix},
                       {"diagnostics", json::Array{encodeDiagnostic(R.Doc, D)}},
                       {"isPreferred", true},
                       {"edit", Edit}});
    }
  });
}

/// The formatter's edits that start from \p Begin to \p End.
static Error formatBetween(const Request &R, const char *Begin,
                           const char *End) {
  StringRef Text = R.Doc.Text.getText();
  if (Error E = checkFormattable(Text))
    return refuse(std::move(E));
  return answerEach(R, [&] {
    forEachReplacement(
        Text, R.Style, [&](size_t Offset, size_t Length, StringRef New) {
          StringRef Old = Text.substr(Offset, Length);
          if (Begin <= Old.begin() && Old.begin() <= End)
            R.Out.value(lsp::TextEdit{R.Doc.Text.getRange(Old), New.str()});
        });
  });
}

static Error formatting(const Request &R) {
  StringRef Text = R.Doc.Text.getText();
  return formatBetween(R, Text.begin(), Text.end());
}

/// Formats the whole lines that the range has a part of.
static Error rangeFormatting(const Request &R) {
  Expected<StringRef> Part = getPart(R);
  if (!Part)
    return Part.takeError();
  lsp::Range Lines = R.Doc.Text.getRange(Part->rtrim("\r\n"));
  Lines.start.character = 0;
  Lines.end.character = INT32_MAX;
  StringRef Whole = cantFail(R.Doc.Text.getPart(Lines));
  return formatBetween(R, Whole.begin(), Whole.end());
}

//===----------------------------------------------------------------------===//
// The table
//===----------------------------------------------------------------------===//

static constexpr RequestInfo Requests[] = {
    {"codeAction", false, codeAction},
    {"completion", true, completion},
    {"declaration", true, declaration},
    {"definition", true, definition},
    {"documentHighlight", true, documentHighlight},
    {"documentLink", false, documentLink},
    {"documentSymbol", false, documentSymbol},
    {"foldingRange", false, foldingRange},
    {"formatting", false, formatting},
    {"hover", true, hover},
    {"prepareRename", true, prepareRename},
    {"rangeFormatting", false, rangeFormatting},
    {"references", true, references},
    {"rename", true, rename},
    {"signatureHelp", true, signatureHelp},
};

const RequestInfo *findRequest(StringRef Method) {
  if (Method.consume_front("textDocument/"))
    for (const RequestInfo &Info : Requests)
      if (Info.Method == Method)
        return &Info;
  return nullptr;
}

json::Object getCapabilities() {
  using json::Array;
  using json::Object;
  return Object{
      {"positionEncoding", "utf-16"},
      {"textDocumentSync",
       Object{{"openClose", true},
              {"change", int(lsp::TextDocumentSyncKind::Incremental)}}},
      {"codeActionProvider",
       Object{{"codeActionKinds", Array{lsp::CodeAction::kQuickFix}}}},
      {"completionProvider",
       Object{{"triggerCharacters", Array{".", "%", "$", "@", "["}}}},
      {"declarationProvider", true},
      {"definitionProvider", true},
      {"documentFormattingProvider", true},
      {"documentHighlightProvider", true},
      {"documentLinkProvider", Object{{"resolveProvider", false}}},
      {"documentRangeFormattingProvider", true},
      {"documentSymbolProvider", true},
      {"foldingRangeProvider", true},
      {"hoverProvider", true},
      {"referencesProvider", true},
      {"renameProvider", Object{{"prepareProvider", true}}},
      {"signatureHelpProvider",
       Object{{"triggerCharacters", Array{" ", ",", "("}}}}};
}

} // namespace ptx
