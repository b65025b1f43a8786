//===- Syntax.td - Record classes that ptx-tblgen reads ----*- tablegen -*-===//
//
// The classes from which an instruction set is described. Nothing here is
// particular to PTX. docs/records.md explains the three small languages that
// the string fields use: syntax lines, expressions and requirements.
//
//===----------------------------------------------------------------------===//

/// One per description. Generated code goes in this C++ namespace.
class InstructionSet<string ns> {
  string Namespace = ns;
  /// The class, in that namespace, that has the methods which records name.
  string ParserClass = "TargetParser";
  /// A large parser can keep its predicates and queries in one class, and its
  /// render methods in another. If both are named, -gen-operand-methods also
  /// has sections for each of the three classes.
  string CheckerClass = "";
  string RendererClass = "";
}

//===----------------------------------------------------------------------===//
// Versions and targets
//===----------------------------------------------------------------------===//

/// Released versions of the language, such as "1.0 1.1". If a description has
/// any, its requirements may name no others.
class Versions<string numbers> {
  string Numbers = numbers;
}

/// A machine that code can be written for.
class Target<string name, int level> {
  string Name = name;
  /// Orders the targets, oldest first.
  int Level = level;
  /// Which targets meet a requirement that names this one:
  ///   "later"   all of this level or higher;
  ///   "family"  those of this level or higher with the same, nonempty, Family;
  ///   "exact"   this one alone.
  string MetBy = "later";
  string Family = "";
  /// The record of the same machine under another name. This one then meets
  /// whatever that one meets.
  string SameAs = "";
}

/// An integer that the parser sets per module, readable in expressions.
class Setting<string name> {
  string Name = name;
}

//===----------------------------------------------------------------------===//
// Modifiers
//
// A modifier needs no record: naming it in a form is enough. These classes give
// some of them more properties.
//===----------------------------------------------------------------------===//

/// Modifiers of one order class must be written in the order of their slots.
/// All others may come in any order.
class OrderClass<string noun, string members = ""> {
  /// What diagnostics call a member: "type".
  string Noun = noun;
  string Members = members;
}

/// A modifier that C++ code or a RecordTable knows by name. These are numbered
/// from 1, in the order of their definitions.
class Modifier<string spelling> {
  string Spelling = spelling;
  OrderClass Order = ?;
}

/// Asks for an enum, named like it, of the records of a subclass of Modifier.
class ModifierEnum<string cls> {
  string ClassName = cls;
}

/// These may be written more than once.
class Repeatable<string members> {
  string Members = members;
}

/// An instruction that has no use for one of these drops it, with a warning. If
/// \p names is not empty, only the instructions of those names do.
class Ignorable<string members, string names = ""> {
  string Members = members;
  string Names = names;
}

/// A second spelling of a modifier. Slots and expressions name each spelling
/// that they take. The MCInst holds the meaning and prints as it was written.
class Alias<string spelling, string meaning> {
  string Spelling = spelling;
  string Meaning = meaning;
}

/// Relates each of the modifiers \p from to each of \p to, for the field
/// "mods:name" of a RecordTable. Records of one name add up.
class ModifierRelation<string name, string from, string to> {
  string Name = name;
  string From = from;
  string To = to;
}

/// Each of \p members draws a warning unless one of \p next follows it at once.
class StandsBefore<string members, OrderClass next> {
  string Members = members;
  OrderClass Next = next;
}

/// A requirement that holds wherever one of these modifiers is written.
class ModifierNeeds<string members, string needs> {
  string Members = members;
  string Needs = needs;
}

//===----------------------------------------------------------------------===//
// Names for use in expressions
//===----------------------------------------------------------------------===//

/// A named number. -gen-operand-methods gives C++ a constant that has the
/// record's name.
class Constant<string name, int value> {
  string Name = name;
  int Value = value;
}

/// A function of one modifier, as a table: ".1d=1 .2d=2" or ".u16=.u32". Any
/// other argument gives 0, or no modifier. Records of one name add up.
class Lookup<string name, string entries> {
  string Name = name;
  string Entries = entries;
}

/// A function of one argument, x: Function<"k", "num(x, 2)">.
class Function<string name, string body> {
  string Name = name;
  string Body = body;
}

/// A question about one statement that a C++ method answers: name(operand), or
/// name() if it takes none. An operand that was left out gives 0.
class Query<string name, string method, string result, string phrase> {
  string Name = name;
  string Method = method;
  /// "bool", "int" or "modifier".
  string Result = result;
  /// For diagnostics. %0 is the operand: "%0 is negated". Write that of a bool
  /// as "SUBJECT is ..." or "SUBJECT has ...", which can be denied in words.
  string Phrase = phrase;
  bit TakesOperand = true;
  /// It is 0 unless an operand names something other than a register. Rules that
  /// this settles then cost most statements nothing.
  bit IsOfNames = false;
}

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

/// Something that one use of an operand class may allow or demand. An argument
/// can be a list of options: "wider, sink if len(vec) > 1". Its value is a set,
/// in which this option is bit \p index.
class OperandOption<string name, int index> : Constant<name, !shl(1, index)>;

/// A shape of operand that no text shares with another shape. Two classes with
/// no kind in common never match the same operand.
class OperandKind;

class OperandClass<list<OperandKind> kinds> {
  list<OperandKind> Kinds = kinds;
  /// Classes that take all that this one takes. Where two forms can match one
  /// statement, the one with the sub-classes is tried first. A string, so that
  /// it can name a later record.
  list<string> SuperClasses = [];
  /// Names of up to four arguments, which each use gives as expressions.
  list<string> Params = [];
  /// Those of Params whose values tell operands apart: two uses that differ in
  /// one of the same name never match the same operand.
  list<string> ExclusiveParams = [];
  /// Verdict Method(const Operand &, const OperandSpec &) const
  string PredicateMethod = ?;
  /// MCOperand Method(const Operand &)
  string RenderMethod = "renderOperand";
  /// ParseStatus Method(). Empty for the target's default operand parser.
  string ParserMethod = "";
  /// Completes "operand 2 must be". %0 to %3 stand for the arguments, and
  /// %{2:one|other} for one of two texts, by whether that argument is 1.
  string DiagnosticString = ?;
}

/// The type of an argument of an operand class. \p kind is "bool", "int",
/// "modifier" or "options", and \p cxx is the C++ type that holds it.
class OperandArgType<string kind, string cxx> {
  string Kind = kind;
  string CxxType = cxx;
}

/// The type of a list of these options. C++ gets a class named like the record.
class OperandOptionSet<list<OperandOption> members>
    : OperandArgType<"options", NAME> {
  list<OperandOption> Members = members;
}

/// The arguments of some classes: (ops TypeArg:$type, IntArg:$length). C++ gets
/// a struct named like the record, with the members Type and Length.
class OperandArgs<dag members> {
  dag Members = members;
}

/// Kinds that a class takes only where \p condition holds, which can name its
/// arguments and options.
class OperandKindsIf<string condition, list<OperandKind> kinds> {
  string Condition = condition;
  list<OperandKind> Kinds = kinds;
}

/// A class whose uses are checked against \p args.
class TypedOperandClass<OperandArgs args, list<OperandKind> kinds>
    : OperandClass<kinds> {
  OperandArgs Arguments = args;
  let Params = !foreach(I, !range(!size(args.Members)),
                        !getdagname(args.Members, I));
  list<OperandKindsIf> MoreKinds = [];
  /// Where ExclusiveParams tell operands apart. They never do for MoreKinds.
  string ExclusiveIf = "true";
}

/// Punctuation that joins several operands into one position of a syntax line,
/// such as d|p. Its parser is tried before that of the first member.
class OperandGroup<string open, string separator, string close, string parser> {
  string Open = open;
  string Separator = separator;
  string Close = close;
  string ParserMethod = parser;
}

/// A use of a class in a form.
class Operand<OperandClass cls, list<string> args = []> {
  OperandClass Class = cls;
  list<string> Args = args;
  bit IsWritten = false;
}

//===----------------------------------------------------------------------===//
// Rules
//===----------------------------------------------------------------------===//

class Rule<string kind, string when> {
  string Kind = kind;
  /// The rule says nothing unless this holds.
  string When = when;
  string Condition = "";
  string Needs = "";
  /// Replaces the message that would be derived from the conditions. %0, %1 ...
  /// stand for the values of MessageArgs, and %op for the first operand that
  /// the rule names, as in "operand 2 of 'bfe.u32'".
  string Message = "";
  list<string> MessageArgs = [];
  /// The whole rule in the reference, where the words that would be derived
  /// read badly. It is written like Message.
  string Summary = "";

  // Of a Warn or an Uncompilable:
  /// The kind of its diagnostic, if that is not the usual one.
  string Diagnostic = "";
  /// It says nothing unless a real machine is named.
  bit OnlyWhenCompiling = false;
  /// It holds even in a function for which no code is made.
  bit EvenIfUnused = false;
}

/// Where \p when holds, \p condition must too.
class Requires<string when, string condition, string message = "">
    : Rule<"Requires", when> {
  let Condition = condition;
  let Message = message;
}

/// The two must not both hold.
class Excludes<string when, string condition, string message = "">
    : Rule<"Excludes", when> {
  let Condition = condition;
  let Message = message;
}

/// Where \p when holds, the version and target must meet \p needs.
class Needs<string when, string needs> : Rule<"Needs", when> {
  let Needs = needs;
}

/// Where \p when holds, the version and target must not meet \p since.
class Removed<string when, string since, string message = "">
    : Rule<"Removed", when> {
  let Needs = since;
  let Message = message;
}

/// Accepted with a warning, unless Needs is set and is met.
class Warn<string when, string message> : Rule<"Warn", when> {
  let Message = message;
}

/// Passes the checks but cannot be compiled: a warning, or an error once a
/// real machine is named.
class Uncompilable<string when, string message, bit evenIfUnused = false>
    : Rule<"Uncompilable", when> {
  let Message = message;
  let EvenIfUnused = evenIfUnused;
}

/// \p rule in every function, once a real machine is named and not before.
class WhenCompiling<Rule rule, string diagnostic, string summary>
    : Rule<rule.Kind, rule.When> {
  let Message = rule.Message;
  let Diagnostic = diagnostic;
  let Summary = summary;
  let OnlyWhenCompiling = true;
  let EvenIfUnused = true;
}

/// Uncompilable unless all statements of a function that fill a slot of this
/// name fill it alike.
class SameInFunction<string slot> : Rule<"SameInFunction", slot> {
  let Condition = slot;
}

/// A rule of every form, but for those of the instructions named in \p except.
class CommonRule<Rule rule, list<string> except> {
  Rule TheRule = rule;
  list<string> Except = except;
}

//===----------------------------------------------------------------------===//
// Forms
//===----------------------------------------------------------------------===//

/// Something that an instruction does besides reading and writing its operands.
class Effect;

include "Facts.td"

def slots;
def ops;

/// One syntax line. \p name is the part of the opcode that cannot move, and
/// \p syntax is the rest of the line.
class Form<string name, string syntax> {
  string Mnemonic = name;
  string Syntax = syntax;
  /// (slots ".rn .rz":$rnd, ...)
  dag Slots = (slots);
  /// (ops Dst<"type">:$d, ...)
  dag Operands = (ops);
  /// Declarations that several forms share, as the manual's syntax lines do.
  /// Each form takes those that its line names and that it does not declare
  /// itself. To its rules, the others are never written.
  dag CommonSlots = (slots);
  dag CommonOperands = (ops);
  /// Written operands that are read as well. The MCInst repeats each at its end.
  list<string> Tied = [];
  list<Rule> Rules = [];
  /// The versions and targets that have this form.
  string Needs = "";
  /// What it does. Each fact adds the effects that it implies to Effects.
  list<Fact> Facts = [];
  list<Effect> Effects = [];
  /// One sentence for the instruction reference.
  string Summary = "";
  /// The reference's chapter.
  string Family = "";
}

//===----------------------------------------------------------------------===//
// Accidents
//
// A Form says what the manual says. These add what only ptxas takes. The
// matcher follows them; references and hints leave them out.
//===----------------------------------------------------------------------===//

/// A change to some forms. Each word of \p forms is the name of a class of
/// forms, or a pattern such as BAR_* for the names of forms defined so far.
class Accident<string forms> {
  string Forms = forms;
  /// In the syntax line, To replaces From. With no From, it follows the last
  /// modifier.
  string From = "";
  string To = "";
  /// Further slots, and further choices for those of the form.
  dag Slots = (slots);
  /// Further operands, and other declarations for those of the form.
  dag Operands = (ops);
  /// More for the argument called "options": (ops "sink":$d).
  dag Options = (ops);
  /// Rules of the form that do not hold, written as they are there.
  list<Rule> Waived = [];
  /// Further rules.
  list<Rule> Rules = [];
  /// If set, replaces the form's.
  string Needs = ?;
}

/// An accident that rewrites a part of the syntax line.
class SyntaxAccident<string forms, string from, string to> : Accident<forms> {
  let From = from;
  let To = to;
}

/// An instruction that has no use for \p group drops, with a warning, a second
/// member that is written \p text.
class IgnorableMember<OperandGroup group, string text> {
  OperandGroup Group = group;
  string Text = text;
}

/// A second parent for a Form that the manual lacks altogether.
class AccidentalForm;

/// Those of the Versions that the manual lacks. Where something needs one of
/// them, the reference gives the next version.
class AccidentalVersions<string numbers> {
  string Numbers = numbers;
}

/// More rules and facts for some forms, which \p forms names as an Accident's
/// does. Unlike an accident, it is shown in references.
class Addition<string forms, list<Rule> rules> {
  string Forms = forms;
  list<Rule> Rules = rules;
  list<Fact> Facts = [];
}

//===----------------------------------------------------------------------===//
// Plain data
//===----------------------------------------------------------------------===//

/// Asks -gen-records for a list of the records of a class, as calls of the
/// macro \p macro: the record's name, then the fields. A field written
/// "needs:F" is a requirement and gives its number; "mods:F" is a list of
/// Modifier spellings and gives a mask of their numbers, to which a
/// ModifierRelation named F adds; "enum:F" gives a string without its quotes.
class RecordTable<string cls, string macro, list<string> fields> {
  string ClassName = cls;
  string Macro = macro;
  list<string> Fields = fields;
}

/// Asks -gen-docs for a chapter with a row for each record of a class. A column
/// is written "Heading=F" for the field F, "Heading=needs:F" for a requirement,
/// or "Heading=modifier:F" for the name of a Modifier record. A 0 is left blank.
class DocTable<string title, string cls, list<string> columns> {
  string Title = title;
  string ClassName = cls;
  list<string> Columns = columns;
}

/// Ends the records from which a library is compiled. -check-extension says
/// whether those that follow can be used with that library.
class ExtensionPoint {
  /// The classes with a RecordTable to which they can add. In "Class:Field", no
  /// two records may have the same value of that field.
  list<string> OpenTables = [];
  /// "Class:Subclass": each record of the one must be of the other too.
  list<string> Subclasses = [];
}

include "Entries.td"
