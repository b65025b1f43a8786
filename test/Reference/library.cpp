// The reference agrees with the assembler. Each opcode of the valid ISA tests
// is explained, for that test's GPU, by the form that it was matched to, and
// the example made for that very opcode is valid. So is the example of each
// special register, and every directive and register has its words.
//
// RUN: ptx-test-reference %S/../ISA/*-valid.ptx > %t
// RUN: FileCheck %s --implicit-check-not=wrong < %t

#include "ptx/Directives.h"
#include "ptx/Module.h"
#include "ptx/Reference.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

using namespace ptx;
using llvm::outs;
using llvm::StringRef;

static llvm::ExitOnError Check;
static unsigned NumOpcodes, NumExamples;

static void checkExample(const ReferenceEntry &Entry, Target GPU) {
  std::string Text = ".version 9.4\n.target " +
                     Tables.Targets[unsigned(GPU)].Name.str() + R"(
    .address_size 64
    .global .b32 variable;
    .func function { ret; }
    .entry kernel .minperctamemory 1024 {
      .reg .pred %p<9>; .reg .b8 %rb<300>; .reg .b16 %rs<300>;
      .reg .b32 %r<300>; .reg .b64 %rd<99>; .reg .b128 %rq<9>;
      .reg .f32 %f<300>; .reg .f64 %fd<99>;
      .param .align 32 .b8 parameter[32];
      prototype: .callprototype _ ();
      labels: .branchtargets label;
      label: )" + Entry.Example +
                     "\n}";
  ParseResult Result = parseModule(Text);
  ++NumExamples;
  if (Entry.Example.empty())
    outs() << "wrong: no example of " << Entry.Syntax << '\n';
  if (!Result.TheModule)
    outs() << "wrong: " << Entry.Example << ' ' << Result.Diagnostics.front()
           << '\n';
}

static void checkOpcode(const Instruction &I, Target GPU) {
  llvm::Expected<Explanation> Found = explain(I.getSpelling(), GPU);
  std::string Problem = Found ? "other forms" : toString(Found.takeError());
  bool IsFound = false;
  if (Found) {
    for (const ReferenceEntry &Entry : Found->Entries) {
      IsFound |= Entry.Form->Name == I.getForm().Name;
      // The module around the example needs this much.
      if (fitsGPU(Target::sm_80, GPU))
        checkExample(Entry, GPU);
    }
  }
  NumOpcodes += IsFound;
  // An opcode of a form with accidents may be one that only ptxas takes.
  if (!IsFound && Tables.getManualForm(I.getForm()) == &I.getForm())
    outs() << "wrong: " << I.getSpelling() << " gives " << Problem << '\n';
}

static void checkFile(const char *Path) {
  std::unique_ptr<llvm::MemoryBuffer> File =
      Check(errorOrToExpected(llvm::MemoryBuffer::getFile(Path)));
  ParseResult Result = parseModule(File->getBuffer());
  if (!Result.TheModule) {
    outs() << "wrong: " << Path << " does not parse\n";
    return;
  }
  Module &M = *Result.TheModule;
  llvm::StringSet<> Seen;
  Target GPU{};
  M.getTopLevel().walk<Statement>([&](const Statement &S) {
    if (const auto *D = llvm::dyn_cast<DirectiveStatement>(&S))
      if (const auto *Named = D->getIf<TargetDirective>())
        GPU =
            Target(Tables.findTarget(Named->Words[0]) - Tables.Targets.data());
    const auto *I = llvm::dyn_cast<Instruction>(&S);
    if (I && Seen.insert(I->getSpelling() + I->getForm().Name.str()).second)
      checkOpcode(*I, GPU);
  });
}

static ReferenceEntry getEntry(StringRef Name) {
  ReferenceEntry Entry = Check(explain(Name)).Entries.front();
  if (!StringRef(Entry.Syntax).contains(Name) || Entry.Summary.empty())
    outs() << "wrong: " << Name << " has no syntax line or no summary\n";
  return Entry;
}

int main(int Argc, char **Argv) {
  for (const char *Path : llvm::ArrayRef(Argv + 1, Argc - 1))
    checkFile(Path);
  for (const SpecialRegisterInfo &Info : getSpecialRegisters())
    checkExample(getEntry(Info.Name), Target::sm_90);
  for (const DirectiveInfo &Info : getDirectives())
    if (getEntry(Info.Text).Rules.empty())
      outs() << "wrong: nothing says where " << Info.Text << " stands\n";
  // CHECK: {{[1-9][0-9][0-9]+}} opcodes, {{[1-9][0-9][0-9]+}} examples
  outs() << NumOpcodes << " opcodes, " << NumExamples << " examples\n";

  // CHECK-NEXT: ```
  // CHECK-NEXT: popc.b64 d, a
  // CHECK:      - `a`: a .b64 register or an immediate
  printMarkdown(outs(), Check(explain("popc.b64")).Entries.front());
}
