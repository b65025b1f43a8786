//===- Warp.td - Operations across a warp ------------------*- tablegen -*-===//
//
// Instructions by which the threads of a warp exchange or combine values.
//
//===----------------------------------------------------------------------===//

let Family = "Warp operations" in {

/// An instruction that is written with .sync and a mask of the threads that
/// take part, or, for old targets, with neither. All of them get the same value
/// in the operands \p uniform.
multiclass WithAndWithoutSync<string name, string syntax, dag operands,
                              string oldNeeds, string summary,
                              string uniform = "", list<Fact> facts = []> {
  let Summary = summary, Needs = "5.1 sm_30" in
  def _sync : Form<name, ".sync" # syntax # ", membermask"> {
    let Operands = !con(operands, (ops Word:$membermask));
    let Facts = [ConvergesByMask<uniform>] # facts;
  }

  let Summary = summary, Needs = oldNeeds in
  def "" : Form<name, syntax> {
    let Operands = operands;
    let Rules = [Removed<"true", "6.4 sm_70",
                         "write '" # name # ".sync' and add a member mask">];
    let Facts = [Converges<"Active", "false", uniform = uniform>] # facts;
  }
}

let Slots = (slots ".up .down .bfly .idx":$mode) in
defm SHFL : WithAndWithoutSync<
    "shfl", ".mode.b32 d{|p}, a, b, c",
    (ops Dst<".b32">:$d, Dst<".pred", "sink">:$p, Src<".b32">:$a,
         Src<".b32">:$b, Src<".b32">:$c),
    "3.0 sm_30", "Reads a value from another thread of the warp.",
    facts = [Computes<"mode", ".b32">]>;

let Slots = (slots ".all .any .uni":$mode) in
defm VOTE : WithAndWithoutSync<
    "vote", ".mode.pred d, a", (ops Dst<".pred">:$d, Src<".pred">:$a),
    "1.2 sm_12", "Combines a predicate across the warp.", uniform = "d">;

defm VOTE_ballot : WithAndWithoutSync<
    "vote", ".ballot.b32 d, a", (ops Dst<".b32">:$d, Src<".pred">:$a),
    "2.0 sm_20", "Gives a mask of the threads whose predicate is true.",
    uniform = "d">;

let Needs = "5.1 sm_70", Slots = (slots ".b32 .b64":$type) in {
  let Summary = "Gives a mask of the threads that have the same value." in
  def MATCH_any : Form<"match", ".any.sync.type d, a, membermask"> {
    let Operands = (ops Dst<".u32", "integer">:$d, Src<"type">:$a,
                        Word:$membermask);
    let Facts = [ConvergesByMask<>];
  }

  let Summary = "Tells whether all the threads have the same value." in
  def MATCH_all : Form<"match", ".all.sync.type d{|p}, a, membermask"> {
    let Operands = (ops Dst<".u32", "integer, sink">:$d,
                        Dst<".pred", "sink">:$p, Src<"type">:$a,
                        Word:$membermask);
    let Rules = [Excludes<"is_sink(d)", "is_sink(p)",
                          "only one of the two results can be '_'">];
    let Facts = [ConvergesByMask<uniform = "d p">];
  }
}

let Summary = "Gives a mask of the warp's active threads.",
    Needs = "6.2 sm_30" in
def ACTIVEMASK : Form<"activemask", ".b32 d"> {
  let Operands = (ops Dst<".b32">:$d);
  let Facts = [Converges<"Active", "false", uniform = "d">,
               Computes<"ActiveMask", ".b32">];
}

let Needs = "7.0 sm_80",
    Operands = (ops Dst<".u32", "integer">:$dst, Word:$src,
                    Word:$membermask) in {
  let Summary = "Gives the sum, least or greatest of the threads' integers." in
  def REDUX_int : Form<"redux", ".sync.op.type dst, src, membermask"> {
    let Slots = (slots ".add .min .max":$op, ".u32 .s32":$type);
    let Facts = [ConvergesByMask<uniform = "dst">];
  }

  let Summary = "Combines the threads' values bit by bit." in
  def REDUX_bits : Form<"redux", ".sync.op.b32 dst, src, membermask"> {
    let Slots = (slots ".and .or .xor":$op);
    let Facts = [ConvergesByMask<uniform = "dst">];
  }
}

let Summary = "Gives the least or greatest of the threads' floats.",
    Needs = "8.6 sm_100a | 8.8 sm_100f" in
def REDUX_f32 : Form<"redux", ".sync.op{.abs}{.NaN}.f32 dst, src, membermask"> {
  let Slots = (slots ".min .max":$op);
  let Operands = (ops Dst<".f32">:$dst, Src<".f32">:$src, Word:$membermask);
  let Facts = [ConvergesByMask<uniform = "dst">];
}

let Summary = "Chooses one of the threads as their leader.",
    Needs = "8.0 sm_90" in
def ELECT : Form<"elect", ".sync d|p, membermask"> {
  let Operands = (ops Dst<".u32", "integer, sink">:$d, Dst<".pred">:$p,
                      Word:$membermask);
  let Facts = [ConvergesByMask<uniform = "d">, Computes<"Elect", ".u32">];
}

} // Family
