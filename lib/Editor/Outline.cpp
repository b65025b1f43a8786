//===- Outline.cpp - What a text declares ---------------------------------===//
//
// Registers and the arguments of calls are left out: a compiler declares
// thousands.
//
//===----------------------------------------------------------------------===//

#include "Declarations.h"
#include "ptx/Editor/Structure.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace ptx::editor {

static OutlineItem makeItem(const Symbol &Sym) {
  OutlineItem Item{OutlineItem::Label, demangleName(Sym.Name),
                   getShortType(Sym), Sym.Name, Sym.Name};
  SMRange Range;
  if (const auto *Var = dyn_cast<Variable>(&Sym)) {
    Item.Kind = OutlineItem::Variable;
    Range = Var->Range;
  } else if (const auto *F = dyn_cast<Function>(&Sym)) {
    Item.Kind = OutlineItem::Function;
    Range = F->Range;
  }
  if (StringRef Text = textOf(Range); Range.isValid() &&
                                      Text.begin() <= Sym.Name.begin() &&
                                      Sym.Name.end() <= Text.end())
    Item.Text = Text;
  if (Item.Title != Sym.Name)
    Item.Detail += (" " + Sym.Name).str();
  return Item;
}

static bool isListedInBody(const Symbol &Sym) {
  return Sym.Role != Symbol::ParamRole::None ||
         (!Sym.isRegister() && Sym.Space != StateSpace::Param);
}

static void sortByPlace(std::vector<OutlineItem> &Items) {
  sort(Items, [](const OutlineItem &A, const OutlineItem &B) {
    return A.Name.begin() < B.Name.begin();
  });
}

std::vector<OutlineItem> getOutline(const Index &Source) {
  std::vector<OutlineItem> Items;
  DenseMap<const Symbol *, size_t> Bodies;
  for (const Index::Definition &D : Source.getDefinitions()) {
    if (D.Header->Name.empty())
      continue;
    Bodies[D.Header] = Items.size();
    Items.push_back(makeItem(*D.Header));
    Items.back().Text = D.Text;
  }
  for (const Index::Block &B : Source.getBlocks()) {
    auto Body = Bodies.find(B.Enclosing);
    for (const Symbol *Sym : B.Symbols) {
      const Symbol &Entity = Source.getEntity(*Sym);
      if (!B.Enclosing && !Bodies.contains(&Entity))
        Items.push_back(makeItem(Entity));
      else if (Body != Bodies.end() && isListedInBody(*Sym))
        Items[Body->second].Children.push_back(makeItem(*Sym));
    }
  }
  for (const Index::Section &S : Source.getSections())
    Items.push_back(
        {OutlineItem::Section, S.Name.str(), ".section", S.Text, S.Name});

  sortByPlace(Items);
  for (OutlineItem &Item : Items)
    sortByPlace(Item.Children);
  return Items;
}

} // namespace ptx::editor
