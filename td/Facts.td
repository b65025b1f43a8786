//===- Facts.td - Record classes for what a form does ------*- tablegen -*-===//
//
// A form lists facts, whose fields may depend on its modifiers and on which of
// its operands are written. Nothing here is particular to PTX: ptx/Behavior.td
// has PTX's kinds of fact, and docs/behavior.md explains them.
//
// Syntax.td includes this file.
//
//===----------------------------------------------------------------------===//

/// One value that a field of a fact can have. \p phrase says it in words, and
/// each of \p modifiers means it.
class Term<string name, string phrase, string modifiers = ""> {
  string Name = name;
  string Phrase = phrase;
  string Modifiers = modifiers;
}

/// Asks -gen-enums for an enum, named like the record, of None and the terms.
class TermSet<list<Term> terms> {
  list<Term> Terms = terms;
}

/// Something that a form does.
class Fact {
  /// The fact holds only where this does.
  string When = "true";
  /// The operand that it is about, if any. It holds only where that is written.
  string Subject = "";
  /// The effects that the form has because of it.
  list<Effect> Implies = [];
}

/// Asks -gen-facts for the facts of the class \p cls, which fill the C++ struct
/// \p type. A field, written "kind:Name", is a string that fills the member of
/// that name; "kind:Member=Name" is for a member of another name.
///
///   bool, int, modifier   an expression, with no query or setting
///   operand               the name of an operand, or nothing
///   operands              any number of such names
///   a TermSet's name      a term, or an expression that gives a modifier
///
/// An operand or term can be chosen: "sem else Relaxed" is the first of the two
/// that is there, and "Warp if .aligned else Active" tests a condition.
class FactTable<string cls, string type, list<string> fields> {
  string ClassName = cls;
  string TypeName = type;
  list<string> Fields = fields;
  /// Whether a form can have only one such fact.
  bit IsUnique = false;
}

/// In each form that is defined before this record, every operand of one of
/// \p classes must be the Subject of a fact.
///
/// A later form extends the description, and may say no more than its Effects.
/// Facts are assumed for it, and add no effect to it.
class FactsRequired<list<OperandClass> classes> {
  list<OperandClass> Classes = classes;
  /// For such an operand with no fact: the first whose implied effects the form
  /// has, or else the very first.
  list<Fact> AssumedOfOperand = [];
  /// For a form with no fact: each whose implied effects it has.
  list<Fact> AssumedOfForm = [];
}
