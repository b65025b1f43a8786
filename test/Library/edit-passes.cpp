// Two passes over a whole module: one renames each register, and one erases
// each function that nothing else names. The result is printed, and the counts
// go to the standard error. edit-passes-ptxas.test has ptxas compile it.
//
// RUN: ptx-test-edit-passes %S/Inputs/passes.ptx > %t.ptx 2> %t.counts
// RUN: FileCheck %s --implicit-check-not=dead --implicit-check-not=%%old < %t.ptx
// RUN: FileCheck %s --check-prefix=COUNTS < %t.counts
// RUN: ptx-as -Werror %t.ptx
//
// CHECK:      .func (.reg .b32 %n{{[_0-9]+}}) twice(.reg .b32 %n{{[_0-9]+}});
// CHECK:      .func tabled()
// CHECK:      table[1] = {tabled};
// CHECK:      .entry k(
// CHECK:      ld.param.u64 [[P:%n[_0-9]*]], [p];
// CHECK-NEXT: ld.global.v2.u32 {[[A:%n[_0-9]*]], [[B:%n[_0-9]*]]}, {{\[}}[[P]]+8];
// CHECK-NEXT: setp.lt.u32 [[Q:%n[_0-9]*]], [[A]], [[B]];
// CHECK:      .reg .b32 [[INNER:%n[_0-9]*]];
// CHECK-NEXT: mov.u32 [[INNER]], [[B]];
// CHECK-NEXT: @![[Q]] call ([[B]]), twice, ([[INNER]]);
// CHECK:      st.global.v2.u32 {{\[}}[[P]]], {[[A]], [[B]]};
// COUNTS:     renamed 11, erased 3

#include "ptx/Module.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

using namespace ptx;
using llvm::dyn_cast;
using llvm::errs;

static void require(const EditResult &Result) {
  if (Result)
    return;
  for (const StoredDiagnostic &D : Result.Diagnostics)
    errs() << D << '\n';
  std::exit(1);
}

/// Each member of a range that is used, and then each declaration.
static unsigned renameRegisters(Module &M) {
  llvm::SetVector<SymbolRef> Members;
  std::vector<const Symbol *> Declared;
  auto Declare = [&](const Symbol &Sym) {
    if (Sym.isRegister())
      Declared.push_back(&Sym);
    if (const auto *C = dyn_cast<Callable>(&Sym))
      for (const auto &Var :
           llvm::concat<const Variable>(C->Results, C->Inputs))
        if (Var.isRegister())
          Declared.push_back(&Var);
  };
  M.getTopLevel().walk([&](const Statement &S) {
    if (const auto *Decl = dyn_cast<Declaration>(&S))
      Declare(Decl->getSymbol());
    else if (const auto *F = dyn_cast<FunctionDefinition>(&S))
      Declare(F->getFunction());
    else if (const auto *Inst = dyn_cast<Instruction>(&S))
      for (const auto &List : {Inst->getReads(), Inst->getWrites()})
        for (SymbolRef Ref : List)
          if (Ref.Sym->IsRange)
            Members.insert(Ref);
  });
  for (SymbolRef Ref : Members)
    require(M.rename(Ref, M.getUnusedName("%n")));
  for (const Symbol *Sym : Declared)
    require(M.rename(*Sym, M.getUnusedName(Sym->IsRange ? "%n_" : "%n")));
  return Members.size() + Declared.size();
}

int main(int Argc, char **Argv) {
  auto File = llvm::MemoryBuffer::getFileOrSTDIN(Argc > 1 ? Argv[1] : "-");
  if (!File)
    return 1;
  std::unique_ptr<Module> M = parseModule((*File)->getBuffer()).TheModule;
  if (!M)
    return 1;
  unsigned NumRenamed = renameRegisters(*M), NumErased = 0;

  // Erasing a function can leave its callees uncalled.
  llvm::SetVector<const FunctionDefinition *> Work(llvm::from_range,
                                                   M->getFunctions());
  llvm::DenseMap<const Statement *, std::vector<const FunctionDefinition *>>
      Callees;
  llvm::DenseMap<const Statement *, unsigned> NumUsers;
  for (const FunctionDefinition *F : Work)
    for (const Statement *User : M->getUsers(F->getFunction()))
      if (User->getEnclosingFunction() != F) {
        Callees[User->getEnclosingFunction()].push_back(F);
        ++NumUsers[F];
      }
  while (!Work.empty()) {
    const FunctionDefinition *F = Work.pop_back_val();
    if (F->getFunction().IsKernel || NumUsers[F] || F->isErased())
      continue;
    require(M->erase(*F));
    ++NumErased;
    for (const FunctionDefinition *Callee : Callees[F])
      if (!--NumUsers[Callee])
        Work.insert(Callee);
  }

  M->print(llvm::outs());
  errs() << "renamed " << NumRenamed << ", erased " << NumErased << '\n';
}
