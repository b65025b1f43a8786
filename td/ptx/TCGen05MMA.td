//===- TCGen05MMA.td - Products in tensor memory -----------*- tablegen -*-===//
//
// D = A * B + D, started by one thread. B is in shared memory, named by a
// descriptor. So is A, except in the forms that end in _tmem.
//
//===----------------------------------------------------------------------===//

class Collectors<list<string> buffers> {
  string Value = !interleave(!foreach(B, buffers, !subst("@", B,
      ".collector::@::fill .collector::@::use .collector::@::lastuse "
      ".collector::@::discard")), " ");
}

/// A part of a syntax line, with its slots, operands and rules.
class MMAPart<string modifiers, dag partSlots, string names, dag operands,
              list<Rule> rules = []> {
  string Modifiers = modifiers;
  dag Slots = partSlots;
  string Names = names;
  dag Operands = operands;
  list<Rule> Rules = rules;
}

// What comes before idesc: nothing, or the metadata of a compressed matrix.
def DensePart : MMAPart<"", (slots), "", (ops)>;
def SparsePart : MMAPart<".sp", (slots), "[sp_meta_tmem], ",
                         (ops TMem:$sp_meta_tmem)>;
def LookupPart : MMAPart<".decompress::lut::b", (slots),
                         "[b_decompress_metadata], ",
                         (ops TMem:$b_decompress_metadata),
                         [Needs<".decompress::lut::b", "9.4 sm_107f">]>;

class TCGen05Product<string name, MMAPart a, MMAPart meta, MMAPart rest>
    : TCGen05Form<name, meta.Modifiers # ".cta_group.kind" # rest.Modifiers #
                        a.Modifiers # " [d_tmem], " # a.Names # ", b_desc, " #
                        meta.Names # "idesc, " # rest.Names> {
  let Slots = rest.Slots;
  let Operands = !con((ops TMem:$d_tmem), a.Operands, (ops DoubleWord:$b_desc),
                      meta.Operands, (ops Word:$idesc), rest.Operands);
  let Rules = [OneCTAGroup] # meta.Rules # a.Rules # rest.Rules;
  let Effects = [Loads, Stores];
}

def ADescriptor : MMAPart<"", (slots), "a_desc", (ops DoubleWord:$a_desc)>;
def ATensor : MMAPart<"", (slots), "[a_tmem]", (ops TMem:$a_tmem)>;
def AShifted : MMAPart<"{.ashift}", (slots), "[a_tmem]", (ops TMem:$a_tmem), [
  Excludes<".ashift", ".collector::a::fill">,
  Excludes<".ashift", ".collector::a::use">
]>;

multiclass TCGen05Products<string name, string what, MMAPart meta, MMAPart rest,
                           MMAPart tensorA = ATensor> {
  let Summary = "Starts " # what # ", with A in shared memory." in
  def "" : TCGen05Product<name, ADescriptor, meta, rest>;
  let Summary = "Starts " # what # ", with A in tensor memory." in
  def _tmem : TCGen05Product<name, tensorA, meta, rest>;
}

defvar UnscaledKinds =
    ".kind::f16 .kind::tf32 .kind::f8f6f4 .kind::i8 .kind::ti16";
defvar IntegerKindRules = [Needs<".kind::i8", "sm_100a sm_101a sm_110a">,
                           Needs<".kind::ti16", "9.4 sm_107f">];
defvar EnableInputD = (ops Src<".pred", "integer">:$enable_input_d);

defvar CollectorModifiers = "{.collector_a_usage}{.collector_b_usage}";
defvar CollectorSlots = (slots CTAGroups:$cta_group,
                               Collectors<["a"]>.Value:$collector_a_usage,
                               Collectors<["b"]>.Value:$collector_b_usage);
def CollectorBNeeds : Needs<"collector_b_usage", "9.4 sm_107f">;

//===----------------------------------------------------------------------===//
// Without block scaling. The _masked forms leave some lanes of D alone.
//===----------------------------------------------------------------------===//

def LanesInBraces
    : Excludes<"true", "is_reg(disable_output_lane)", "%op must be in braces">;

class UnscaledPart<bit masked, string kinds, string more, dag moreOperands,
                   list<Rule> rules>
    : MMAPart<CollectorModifiers, !con(CollectorSlots, (slots kinds:$kind)),
              !if(masked, "disable_output_lane, ", "") #
              "enable_input_d" # more,
              !con(!if(masked, (ops SrcFragment<".b32", "4 * len(cta_group)">
                                    :$disable_output_lane), (ops)),
                   EnableInputD, moreOperands),
              [CollectorBNeeds] # rules #
              !if(masked, [LanesInBraces], []<Rule>)>;

class PlainPart<bit masked, list<Rule> rules = []>
    : UnscaledPart<masked, UnscaledKinds, "{, scale_input_d}",
                   (ops Imm<>:$scale_input_d), IntegerKindRules # rules # [
  Excludes<"collector_b_usage", ".kind::i8">,
  Excludes<"scale_input_d", "kind in .kind::f8f6f4 .kind::ti16">,
  Needs<"scale_input_d & !.kind::i8", "8.6 sm_100a | 8.8 sm_100f">,
  Range<"scale_input_d", "0", "15", "!.kind::i8">,
  Warn<"scale_input_d & .kind::i8", "an integer product cannot scale D">
]>;

class LookupTablePart<bit masked>
    : UnscaledPart<masked, ".kind::f8f6f4", "", (ops), []>;

defm TCGEN05_MMA : TCGen05Products<"mma", "a product",
    DensePart, PlainPart<false>, AShifted>;
defm TCGEN05_MMA_masked : TCGen05Products<"mma", "a product into some lanes",
    DensePart, PlainPart<true>, AShifted>;
defm TCGEN05_MMA_sp : TCGen05Products<"mma", "a sparse product",
    SparsePart, PlainPart<false>, AShifted>;
defm TCGEN05_MMA_sp_masked : TCGen05Products<"mma",
    "a sparse product into some lanes",
    SparsePart, PlainPart<true, [Excludes<"scale_input_d", ".kind::i8">]>,
    AShifted>;
defm TCGEN05_MMA_lut : TCGen05Products<"mma",
    "a product that looks B up in a table", LookupPart, LookupTablePart<false>>;
defm TCGEN05_MMA_lut_masked : TCGen05Products<"mma",
    "a product into some lanes that looks B up in a table",
    LookupPart, LookupTablePart<true>>;

//===----------------------------------------------------------------------===//
// With block scaling
//===----------------------------------------------------------------------===//

class ScaledPart<string kinds, string sizes, list<Rule> rules>
    : MMAPart<!strconcat(".block_scale{.scale_vectorsize}", CollectorModifiers),
              !con(CollectorSlots,
                   (slots kinds:$kind, sizes:$scale_vectorsize)),
              "[scale_a_tmem], [scale_b_tmem], enable_input_d",
              !con((ops TMem:$scale_a_tmem, TMem:$scale_b_tmem), EnableInputD),
              [CollectorBNeeds] # rules>;

class AnyScaledPart<list<Rule> rules = []>
    : ScaledPart<".kind::mxf8f6f4 .kind::mxf4 .kind::mxf4nvf4",
                 ".scale_vec::1X .scale_vec::2X .scale_vec::4X "
                 ".block16 .block32",
                 rules # [
  Requires<".kind::mxf4nvf4", "scale_vectorsize">,
  Requires<".scale_vec::1X", ".kind::mxf8f6f4">,
  Excludes<".scale_vec::2X", ".kind::mxf8f6f4">,
  Requires<".scale_vec::4X", ".kind::mxf4nvf4">,
  Requires<".block16", ".kind::mxf4nvf4">,
  Needs<".kind::mxf4nvf4", "8.7">,
  Needs<"scale_vectorsize in .block16 .block32", "8.8">,
  Needs<"scale_vectorsize in .scale_vec::1X .scale_vec::2X .scale_vec::4X",
        TCGen05ArchTargets>
]>;

defm TCGEN05_MMA_block_scale : TCGen05Products<"mma", "a block-scaled product",
    DensePart, AnyScaledPart<>>;
defm TCGEN05_MMA_sp_block_scale : TCGen05Products<"mma",
    "a sparse block-scaled product", SparsePart,
    AnyScaledPart<[Needs<"kind in .kind::mxf4 .kind::mxf4nvf4",
                         TCGen05ArchTargets>]>>;
defm TCGEN05_MMA_lut_block_scale : TCGen05Products<"mma",
    "a block-scaled product that looks B up in a table",
    LookupPart, ScaledPart<".kind::mxf8f6f4", ".block32", []>>;

//===----------------------------------------------------------------------===//
// Weight-stationary
//===----------------------------------------------------------------------===//

def StationaryPart
    : MMAPart<"{.collector_usage}",
              (slots ".cta_group::1":$cta_group, UnscaledKinds:$kind,
                     Collectors<["b0", "b1", "b2", "b3"]>.Value
                     :$collector_usage),
              "enable_input_d{, zero_column_mask_desc}",
              !con(EnableInputD, (ops DoubleWord:$zero_column_mask_desc)),
              IntegerKindRules>;

defm TCGEN05_MMA_WS : TCGen05Products<"mma.ws", "a weight-stationary product",
    DensePart, StationaryPart>;
defm TCGEN05_MMA_WS_sp : TCGen05Products<"mma.ws",
    "a sparse weight-stationary product", SparsePart, StationaryPart>;
