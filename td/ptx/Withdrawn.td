//===- Withdrawn.td - What only a preview had --------------*- tablegen -*-===//
//
// Syntax from the preview of a manual that its release lacks. It keeps its
// slots, which programs may name, and -permissive reads it with a warning.
//
//===----------------------------------------------------------------------===//

class Withdrawn<string when, string message> {
  list<Rule> Rules = [Requires<when, "permissive", message>,
                      Warn<when # " & permissive", message>];
}

def : SyntaxAccident<"CVT_rs_*", ".dtype", "{.pzo}.dtype"> {
  let Rules = Withdrawn<".pzo", "'.pzo' goes with '.rs' only in the preview of "
                                "PTX 9.4; remove it">.Rules;
}
