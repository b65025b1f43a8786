//===- Tools.cpp - The functions of the package ---------------------------===//
//
// What the programs do, on text. ptx_as/_tools.py gives each its signature and
// its docstring.
//
//===----------------------------------------------------------------------===//

#include "Handles.h"
#include "ptx/Assembler.h"
#include "ptx/Binary.h"
#include "ptx/Format.h"
#include "ptx/Lint.h"
#include "ptx/Reference.h"
#include "ptx/RequirementReport.h"
#include "ptx/Resources.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace ptx::python {

std::optional<Target> findGPU(py::handle Name) {
  if (Name.is_none())
    return std::nullopt;
  std::string Word = toString(Name);
  if (const TargetInfo *Info = Tables.findTarget(Word))
    return Target(Info - Tables.Targets.data());
  SmallVector<StringRef> Known;
  for (const TargetInfo &Info : Tables.Targets)
    Known.push_back(Info.Name);
  raise(PyExc_ValueError, llvm::toString(makeUnknownError("GPU", Word, Known)));
}

namespace {

/// One text on its way through the parser.
struct Job {
  /// \p Options is an Options of ptx_as/_data.py.
  Job(StringRef Text, py::handle Options)
      : Name(toString(Options.attr("name"))), Source(Text, Name),
        Converter(Name, [Text](unsigned) { return Text; }) {
    Parsing.GPU = findGPU(Options.attr("gpu"));
    Parsing.Permissive = py::bool_(Options.attr("permissive"));
    Parsing.WholeProgram = py::bool_(Options.attr("whole_program"));
    Parsing.Relocatable = py::bool_(Options.attr("relocatable"));
    Parsing.GPUFromTarget = Parsing.WholeProgram || Parsing.Relocatable;
    Reporting.ErrorLimit = Options.attr("error_limit").cast<unsigned>();
    for (py::handle Option : Options.attr("warnings"))
      raiseIfFailed(Reporting.applyWarningOption(toString(Option)));
  }

  /// Returns true if there was an error. \p Then runs if there was none.
  bool check(function_ref<void(DiagnosticEngine &)> Then = nullptr) {
    bool Failed = false;
    runWithoutGIL([&] {
      SourceList Sources;
      Sources.add(Source.getBuffer());
      DiagnosticCollector Collector(Sources, Diagnostics);
      DiagnosticEngine Diags(Collector, Reporting);
      Failed =
          Assembler(MemoryBuffer::getMemBuffer(Source)).check(Diags, Parsing);
      if (!Failed && Then)
        Then(Diags);
      Failed |= Diags.getNumErrors() != 0;
    });
    return Failed;
  }

  std::string Name;
  MemoryBufferRef Source;
  DiagnosticConverter Converter;
  ParserOptions Parsing;
  DiagnosticOptions Reporting;
  std::vector<StoredDiagnostic> Diagnostics;
};

/// Collects what lint finds in any of a module's sources.
struct FindingCollector final : DiagnosticConsumer {
  FindingCollector(const Module &M, std::vector<StoredDiagnostic> &List)
      : M(M), List(List) {}

  void handleDiagnostic(const Diagnostic &D) override {
    StoredDiagnostic Stored{D.Level,   D.Kind.str(), M.locate(D.Range),
                            D.Message, {},           {}};
    for (const DiagnosticNote &Note : D.Notes)
      Stored.Notes.push_back({M.locate(Note.Range), Note.Message, Note.Origin});
    for (const FixIt &Fix : D.FixIts)
      Stored.FixIts.push_back({M.locate(Fix.Range), Fix.Text});
    List.push_back(std::move(Stored));
  }

  const Module &M;
  std::vector<StoredDiagnostic> &List;
};

} // namespace

static py::object check(StringRef Text, py::handle Options) {
  Job J(Text, Options);
  J.check();
  return J.Converter.convert(J.Diagnostics);
}

static py::object parse(StringRef Text, py::handle Options) {
  Job J(Text, Options);
  ParseResult Parsed;
  runWithoutGIL([&] { Parsed = parseModule(Text, J.Parsing, J.Reporting); });
  if (!Parsed.TheModule)
    J.Converter.raiseError(Parsed.Diagnostics);
  return py::cast(ModuleHandle{
      std::make_shared<SharedModule>(J.Name, std::move(Parsed), Options)});
}

static py::object findRequirements(StringRef Text, py::handle Options) {
  Job J(Text, Options);
  RequirementReport Report;
  J.Parsing.Observer = &Report;
  J.Parsing.IgnoreRequirements = true;
  std::string Printed;
  if (J.check([&](DiagnosticEngine &Diags) {
        raw_string_ostream OS(Printed);
        if (!Report.diagnose(Diags))
          Report.print(OS, J.Source);
      }))
    J.Converter.raiseError(J.Diagnostics);

  py::dict Targets;
  for (auto [Index, Info] : enumerate(Tables.Targets))
    if (std::optional<unsigned> V = Report.getLowestVersion(Target(Index)))
      Targets[toStr(Info.Name)] = toVersion(*V);
  return getDataClass("Requirements")(Targets,
                                      toStr(StringRef(Printed).rtrim()));
}

static py::object findResources(StringRef Text, py::handle Options) {
  Job J(Text, Options);
  ModuleResources Found;
  J.Parsing.Resources = &Found;
  if (J.check())
    J.Converter.raiseError(J.Diagnostics);

  auto IfKnown = [](uint64_t Bound) {
    return Bound ? py::object(py::int_(Bound)) : py::none();
  };
  py::dict Kernels;
  for (const KernelResources &K : Found.Kernels)
    Kernels[toStr(K.Name)] = getDataClass("KernelResources")(
        toStr(K.Name), K.SharedBytes, K.UsesDynamicShared, K.LocalBytes,
        K.ParameterBytes, IfKnown(K.Bounds.MaxThreads),
        IfKnown(K.Bounds.MinBlocks), IfKnown(K.Bounds.RegisterBudget));
  std::string Printed;
  raw_string_ostream OS(Printed);
  Found.print(OS);
  return getDataClass("Resources")(Kernels, Found.ConstantBytes,
                                   Found.MaxParameterBytes,
                                   toStr(StringRef(Printed).rtrim()));
}

static py::object lint(const ModuleHandle &H, StringRef Globs) {
  LintOptions Options;
  if (!Globs.empty())
    raiseIfFailed(Options.Checks.applyGlobs(Globs));
  if (Options.Checks.empty())
    raise(PyExc_ValueError, quote(Globs) + " leaves no check on");
  std::vector<StoredDiagnostic> Findings;
  H.Of->read([&](const Module &M) {
    FindingCollector Collector(M, Findings);
    DiagnosticEngine Diags(Collector);
    lintModule(M, Diags, Options);
  });
  return H.Of->Converter.convert(Findings, /*ShowKinds=*/true);
}

static py::object formatText(StringRef Text, unsigned Indent, unsigned Limit) {
  if (Indent > FormatStyle::MaxIndentWidth)
    raise(PyExc_ValueError,
          "indent_width can be at most " + Twine(FormatStyle::MaxIndentWidth));
  raiseIfFailed(checkFormattable(Text));
  std::string Result;
  runWithoutGIL([&] {
    raw_string_ostream OS(Result);
    ptx::format(Text, {Indent, Limit}, OS);
  });
  return toStr(Result);
}

template <typename T> static py::str printToStr(const T &Item) {
  std::string Text;
  raw_string_ostream OS(Text);
  printText(OS, Item);
  return toStr(StringRef(Text).rtrim());
}

static py::object convert(const ReferenceEntry &E) {
  py::dict Slots;
  for (const ReferenceEntry::Slot &S : E.Slots)
    Slots[toStr(S.Name)] = toStr(S.Choices);
  py::tuple Operands = toTuple(E.Operands, [](const auto &Op) {
    return getDataClass("OperandEntry")(toStr(Op.Name), toStr(Op.Use),
                                        toTuple(Op.Cases, toStr),
                                        toTuple(Op.Remarks, toStr));
  });
  return getDataClass("Entry")(
      toOptionalStr(E.Form ? E.Form->Name : ""), toStr(E.Syntax),
      toStr(E.Summary), Slots, Operands, toTuple(E.Rules, toStr),
      toTuple(E.Requirements, toStr), toTuple(E.Behavior, toStr),
      toOptionalStr(E.Example), printToStr(E));
}

static py::object explainName(StringRef Name, py::handle GPUName) {
  std::optional<Target> GPU = findGPU(GPUName);
  std::optional<Expected<Explanation>> Found;
  runWithoutGIL([&] { Found.emplace(explain(Name, GPU)); });
  raiseIfFailed(Found->takeError());
  const Explanation &E = **Found;
  return getDataClass("Explanation")(
      toTuple(E.Entries, [](const auto &Entry) { return convert(Entry); }),
      toOptionalStr(E.Note), printToStr(E));
}

static py::object extract(StringRef Bytes, StringRef Name) {
  std::vector<EmbeddedModule> Modules;
  std::vector<std::unique_ptr<MemoryBuffer>> Texts;
  std::optional<Error> Failure;
  auto ReadAll = [&]() -> Error {
    if (Error E = findModules({Bytes, Name}).moveInto(Modules))
      return E;
    for (const EmbeddedModule &M : Modules)
      if (Error E = M.read().moveInto(Texts.emplace_back()))
        return E;
    return Error::success();
  };
  runWithoutGIL([&] { Failure.emplace(ReadAll()); });
  if (*Failure) {
    StoredDiagnostic D;
    D.Kind = diag::getName(diag::InvalidContainer).str();
    D.Message = llvm::toString(std::move(*Failure));
    DiagnosticConverter(Name.str(), [](unsigned) {
      return StringRef();
    }).raiseError(D);
  }

  py::list List;
  for (auto [M, Text] : zip_equal(Modules, Texts)) {
    List.append(getDataClass("EmbeddedModule")(
        toStr(M.getFileName()), toStr(M.TargetName), toOptionalStr(M.Member),
        toStr(Text->getBuffer())));
    Text.reset();
  }
  return List;
}

void bindTools(py::module_ &Scope) {
  Scope.def("check", check)
      .def("parse", parse)
      .def("requirements", findRequirements)
      .def("resources", findResources)
      .def("lint", lint)
      .def("format", formatText)
      .def("explain", explainName)
      .def("extract", extract);
}

} // namespace ptx::python
