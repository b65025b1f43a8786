//===- Entries.td - Words and samples for the reference ----*- tablegen -*-===//
//
// An entry of the reference is made from a form's own record. These classes
// give it what no form says: the words for an operand's options, and text that
// can stand for the operand in an example. Syntax.td includes this file.
//
//===----------------------------------------------------------------------===//

/// \p rule, with \p summary for its words in the reference.
class Described<Rule rule, string summary> : Rule<rule.Kind, rule.When> {
  let Condition = rule.Condition;
  let Needs = rule.Needs;
  let Message = rule.Message;
  let MessageArgs = rule.MessageArgs;
  let Summary = summary;
  let Diagnostic = rule.Diagnostic;
  let OnlyWhenCompiling = rule.OnlyWhenCompiling;
  let EvenIfUnused = rule.EvenIfUnused;
}

/// Something about each use of \p classes for which all the words of \p when
/// hold. Such a word is one of the options, parameter=value or parameter>value.
/// In \p text, $parameter stands for that argument of the class.
class OperandText<string kind, list<OperandClass> classes, string when,
                  string text, string answers = ""> {
  string Kind = kind;
  list<OperandClass> Classes = classes;
  string When = when;
  string Text = text;
  string Answers = answers;
}

/// The first that applies takes the place of the class's DiagnosticString.
class OperandDescription<list<OperandClass> classes, string when, string text>
    : OperandText<"Description", classes, when, text>;

/// Each that applies follows the description.
class OperandRemark<list<OperandClass> classes, string when, string text>
    : OperandText<"Remark", classes, when, text>;

/// The Query of this name holds of every operand of \p classes, so a rule need
/// not say "if".
class OperandTruth<list<OperandClass> classes, string query>
    : OperandText<"Truth", classes, "", query>;

/// An example has the first sample that applies and breaks no rule. In \p text,
/// <type> is a register, <type count> is several, and # is a number that suits
/// the rules. \p answers gives each query that is not 0 for it, as name or
/// name=value.
class OperandSample<list<OperandClass> classes, string when, string text,
                    string answers = "">
    : OperandText<"Sample", classes, when, text, answers>;

/// In a sample, a register of one of \p types is \p prefix and a number. With no
/// types, it is for all that no earlier record has.
class SampleRegisters<string prefix, string types = ""> {
  string Prefix = prefix;
  string Types = types;
}

/// An example has these modifiers where it can, the earlier the rather, and ends
/// in \p end. A description has at most one of these records.
class SampleStyle<string modifiers, string end> {
  string Modifiers = modifiers;
  string End = end;
}

/// The words for a Lookup whose argument is a query: "the width of %0".
class LookupPhrase<string name, string phrase> {
  string Name = name;
  string Phrase = phrase;
}

/// Says what a setting is. Without this, rules give it by its name.
class SettingMeaning<Setting setting, string kind, string phrase = ""> {
  Setting TheSetting = setting;
  string Kind = kind;
  string Phrase = phrase;
}
/// It is 1 where \p phrase holds, and otherwise 0.
class FlagSetting<Setting setting, string phrase>
    : SettingMeaning<setting, "Flag", phrase>;
/// It is the module's version, as 10 * major + minor.
class VersionSetting<Setting setting> : SettingMeaning<setting, "Version">;
/// It is the Level of the module's target.
class LevelSetting<Setting setting> : SettingMeaning<setting, "Level">;
