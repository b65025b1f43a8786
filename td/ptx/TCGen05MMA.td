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

defvar UnscaledKinds =
    ".kind::f16 .kind::tf32 .kind::f8f6f4 .kind::i8 .kind::ti16";
defvar IntegerKindRules = [Needs<".kind::i8", "sm_100a sm_101a sm_110a">,
                           Needs<".kind::ti16", "9.4 sm_107f">];

def CollectorBNeeds : Needs<"collector_b_usage", "9.4 sm_107f">;
def LanesInBraces
    : Excludes<"disable_output_lane", "is_reg(disable_output_lane)",
               "%op must be in braces">;

defvar TMemProductRules = [
  OneCTAGroup, Needs<".decompress::lut::b", "9.4 sm_107f">,
  Excludes<".ashift", ".collector::a::fill">,
  Excludes<".ashift", ".collector::a::use">, CollectorBNeeds, LanesInBraces];

def ShiftsMatrixA : TensorMemoryAccess<"Write", "a_tmem"> {
  let When = ".ashift";
}

class TMemProduct<string name, string syntax> : TCGen05Form<name, syntax> {
  let CommonSlots = (slots CTAGroups:$cta_group,
                           Collectors<["a"]>.Value:$collector_a_usage,
                           Collectors<["b"]>.Value:$collector_b_usage);
  let CommonOperands = (ops
      TMem:$d_tmem, DoubleWord:$a_desc, TMem:$a_tmem, DoubleWord:$b_desc,
      TMem:$sp_meta_tmem, TMem:$b_decompress_metadata, Word:$idesc,
      SrcFragment<".b32", "4 * len(cta_group)">:$disable_output_lane,
      TMem:$scale_a_tmem, TMem:$scale_b_tmem, PredSrc:$enable_input_d,
      Imm<>:$scale_input_d, DoubleWord:$zero_column_mask_desc);
  let Rules = TMemProductRules;
  let Facts = [TensorMemoryAccess<"ReadWrite", "d_tmem">,
               TensorMemoryAccess<"Read", "a_tmem">, ShiftsMatrixA] #
              !foreach(Input, ["sp_meta_tmem", "b_decompress_metadata",
                               "scale_a_tmem", "scale_b_tmem"],
                       TensorMemoryAccess<"Read", Input>) #
              [ReadsMatrix<"a_desc">, ReadsMatrix<"b_desc">,
               ReadsOnlyIf<"d_tmem", "enable_input_d">,
               Async<"Start", "TensorCore">];
}

//===----------------------------------------------------------------------===//
// Without block scaling. The _masked forms leave some lanes of D alone.
//===----------------------------------------------------------------------===//

defvar UnscaledProductRules = IntegerKindRules # [
  Excludes<"collector_b_usage", ".kind::i8">,
  Excludes<"scale_input_d", ".kind::i8">,
  Excludes<"scale_input_d", "kind in .kind::f8f6f4 .kind::ti16">,
  Needs<"scale_input_d", "8.6 sm_100a | 8.8 sm_100f">,
  Range<"scale_input_d", "0", "15">];

let Slots = (slots UnscaledKinds:$kind),
    Rules = TMemProductRules # UnscaledProductRules in {
  let Summary = "Starts a product, with A in shared memory." in
  def TCGEN05_MMA : TMemProduct<"mma",
      ".cta_group.kind{.collector_a_usage}{.collector_b_usage} [d_tmem], "
      "a_desc, b_desc, idesc, enable_input_d{, scale_input_d}">;

  let Summary = "Starts a product, with A in tensor memory." in
  def TCGEN05_MMA_tmem : TMemProduct<"mma",
      ".cta_group.kind{.collector_a_usage}{.collector_b_usage}{.ashift} "
      "[d_tmem], [a_tmem], b_desc, idesc, enable_input_d{, scale_input_d}">;

  let Summary = "Starts a product into some lanes, with A in shared memory." in
  def TCGEN05_MMA_masked : TMemProduct<"mma",
      ".cta_group.kind{.collector_a_usage}{.collector_b_usage} [d_tmem], "
      "a_desc, b_desc, idesc, disable_output_lane, enable_input_d"
      "{, scale_input_d}">;

  let Summary = "Starts a product into some lanes, with A in tensor memory." in
  def TCGEN05_MMA_masked_tmem : TMemProduct<"mma",
      ".cta_group.kind{.collector_a_usage}{.collector_b_usage}{.ashift} "
      "[d_tmem], [a_tmem], b_desc, idesc, disable_output_lane, enable_input_d"
      "{, scale_input_d}">;

  let Summary = "Starts a sparse product, with A in shared memory." in
  def TCGEN05_MMA_sp : TMemProduct<"mma",
      ".sp.cta_group.kind{.collector_a_usage}{.collector_b_usage} [d_tmem], "
      "a_desc, b_desc, [sp_meta_tmem], idesc, enable_input_d{, scale_input_d}">;

  let Summary = "Starts a sparse product, with A in tensor memory." in
  def TCGEN05_MMA_sp_tmem : TMemProduct<"mma",
      ".sp.cta_group.kind{.collector_a_usage}{.collector_b_usage}{.ashift} "
      "[d_tmem], [a_tmem], b_desc, [sp_meta_tmem], idesc, enable_input_d"
      "{, scale_input_d}">;

  let Summary = "Starts a sparse product into some lanes, with A in shared "
                "memory." in
  def TCGEN05_MMA_sp_masked : TMemProduct<"mma",
      ".sp.cta_group.kind{.collector_a_usage}{.collector_b_usage} [d_tmem], "
      "a_desc, b_desc, [sp_meta_tmem], idesc, disable_output_lane, "
      "enable_input_d{, scale_input_d}">;

  let Summary = "Starts a sparse product into some lanes, with A in tensor "
                "memory." in
  def TCGEN05_MMA_sp_masked_tmem : TMemProduct<"mma",
      ".sp.cta_group.kind{.collector_a_usage}{.collector_b_usage}{.ashift} "
      "[d_tmem], [a_tmem], b_desc, [sp_meta_tmem], idesc, "
      "disable_output_lane, enable_input_d{, scale_input_d}">;
}

let Slots = (slots ".kind::f8f6f4":$kind) in {
  let Summary = "Starts a product that looks B up in a table, with A in "
                "shared memory." in
  def TCGEN05_MMA_lut : TMemProduct<"mma",
      ".decompress::lut::b.cta_group.kind{.collector_a_usage}"
      "{.collector_b_usage} [d_tmem], a_desc, b_desc, "
      "[b_decompress_metadata], idesc, enable_input_d">;

  let Summary = "Starts a product that looks B up in a table, with A in "
                "tensor memory." in
  def TCGEN05_MMA_lut_tmem : TMemProduct<"mma",
      ".decompress::lut::b.cta_group.kind{.collector_a_usage}"
      "{.collector_b_usage} [d_tmem], [a_tmem], b_desc, "
      "[b_decompress_metadata], idesc, enable_input_d">;

  let Summary = "Starts a product into some lanes that looks B up in a "
                "table, with A in shared memory." in
  def TCGEN05_MMA_lut_masked : TMemProduct<"mma",
      ".decompress::lut::b.cta_group.kind{.collector_a_usage}"
      "{.collector_b_usage} [d_tmem], a_desc, b_desc, "
      "[b_decompress_metadata], idesc, disable_output_lane, enable_input_d">;

  let Summary = "Starts a product into some lanes that looks B up in a "
                "table, with A in tensor memory." in
  def TCGEN05_MMA_lut_masked_tmem : TMemProduct<"mma",
      ".decompress::lut::b.cta_group.kind{.collector_a_usage}"
      "{.collector_b_usage} [d_tmem], [a_tmem], b_desc, "
      "[b_decompress_metadata], idesc, disable_output_lane, enable_input_d">;
}

//===----------------------------------------------------------------------===//
// With block scaling
//===----------------------------------------------------------------------===//

defvar ScaledProductRules = [
  Requires<".kind::mxf4nvf4", "scale_vectorsize">,
  Requires<".scale_vec::1X", ".kind::mxf8f6f4">,
  Excludes<".scale_vec::2X", ".kind::mxf8f6f4">,
  Requires<".scale_vec::4X", ".kind::mxf4nvf4">,
  Requires<".block16", ".kind::mxf4nvf4">,
  Needs<".kind::mxf4nvf4", "8.7">,
  Needs<"scale_vectorsize in .block16 .block32", "8.8">,
  Needs<"scale_vectorsize in .scale_vec::1X .scale_vec::2X .scale_vec::4X",
        TCGen05ArchTargets>,
  Needs<".sp & kind in .kind::mxf4 .kind::mxf4nvf4", TCGen05ArchTargets>];

let Slots = (slots ".kind::mxf8f6f4 .kind::mxf4 .kind::mxf4nvf4":$kind,
                   ".scale_vec::1X .scale_vec::2X .scale_vec::4X "
                   ".block16 .block32":$scale_vectorsize),
    Rules = TMemProductRules # ScaledProductRules in {
  let Summary = "Starts a block-scaled product, with A in shared memory." in
  def TCGEN05_MMA_block_scale : TMemProduct<"mma",
      ".cta_group.kind.block_scale{.scale_vectorsize}{.collector_a_usage}"
      "{.collector_b_usage} [d_tmem], a_desc, b_desc, idesc, [scale_a_tmem], "
      "[scale_b_tmem], enable_input_d">;

  let Summary = "Starts a block-scaled product, with A in tensor memory." in
  def TCGEN05_MMA_block_scale_tmem : TMemProduct<"mma",
      ".cta_group.kind.block_scale{.scale_vectorsize}{.collector_a_usage}"
      "{.collector_b_usage} [d_tmem], [a_tmem], b_desc, idesc, "
      "[scale_a_tmem], [scale_b_tmem], enable_input_d">;

  let Summary = "Starts a sparse block-scaled product, with A in shared "
                "memory." in
  def TCGEN05_MMA_sp_block_scale : TMemProduct<"mma",
      ".sp.cta_group.kind.block_scale{.scale_vectorsize}{.collector_a_usage}"
      "{.collector_b_usage} [d_tmem], a_desc, b_desc, [sp_meta_tmem], idesc, "
      "[scale_a_tmem], [scale_b_tmem], enable_input_d">;

  let Summary = "Starts a sparse block-scaled product, with A in tensor "
                "memory." in
  def TCGEN05_MMA_sp_block_scale_tmem : TMemProduct<"mma",
      ".sp.cta_group.kind.block_scale{.scale_vectorsize}{.collector_a_usage}"
      "{.collector_b_usage} [d_tmem], [a_tmem], b_desc, [sp_meta_tmem], "
      "idesc, [scale_a_tmem], [scale_b_tmem], enable_input_d">;
}

let Slots = (slots ".kind::mxf8f6f4":$kind, ".block32":$scale_vectorsize) in {
  let Summary = "Starts a block-scaled product that looks B up in a table, "
                "with A in shared memory." in
  def TCGEN05_MMA_lut_block_scale : TMemProduct<"mma",
      ".decompress::lut::b.cta_group.kind.block_scale{.scale_vectorsize}"
      "{.collector_a_usage}{.collector_b_usage} [d_tmem], a_desc, b_desc, "
      "[b_decompress_metadata], idesc, [scale_a_tmem], [scale_b_tmem], "
      "enable_input_d">;

  let Summary = "Starts a block-scaled product that looks B up in a table, "
                "with A in tensor memory." in
  def TCGEN05_MMA_lut_block_scale_tmem : TMemProduct<"mma",
      ".decompress::lut::b.cta_group.kind.block_scale{.scale_vectorsize}"
      "{.collector_a_usage}{.collector_b_usage} [d_tmem], [a_tmem], b_desc, "
      "[b_decompress_metadata], idesc, [scale_a_tmem], [scale_b_tmem], "
      "enable_input_d">;
}

//===----------------------------------------------------------------------===//
// Weight-stationary
//===----------------------------------------------------------------------===//

let Slots = (slots ".cta_group::1":$cta_group, UnscaledKinds:$kind,
                   Collectors<["b0", "b1", "b2", "b3"]>.Value:$collector_usage),
    Rules = TMemProductRules # IntegerKindRules in {
  let Summary = "Starts a weight-stationary product, with A in shared "
                "memory." in
  def TCGEN05_MMA_WS : TMemProduct<"mma.ws",
      ".cta_group.kind{.collector_usage} [d_tmem], a_desc, b_desc, idesc, "
      "enable_input_d{, zero_column_mask_desc}">;

  let Summary = "Starts a weight-stationary product, with A in tensor "
                "memory." in
  def TCGEN05_MMA_WS_tmem : TMemProduct<"mma.ws",
      ".cta_group.kind{.collector_usage} [d_tmem], [a_tmem], b_desc, idesc, "
      "enable_input_d{, zero_column_mask_desc}">;

  let Summary = "Starts a sparse weight-stationary product, with A in "
                "shared memory." in
  def TCGEN05_MMA_WS_sp : TMemProduct<"mma.ws",
      ".sp.cta_group.kind{.collector_usage} [d_tmem], a_desc, b_desc, "
      "[sp_meta_tmem], idesc, enable_input_d{, zero_column_mask_desc}">;

  let Summary = "Starts a sparse weight-stationary product, with A in "
                "tensor memory." in
  def TCGEN05_MMA_WS_sp_tmem : TMemProduct<"mma.ws",
      ".sp.cta_group.kind{.collector_usage} [d_tmem], [a_tmem], b_desc, "
      "[sp_meta_tmem], idesc, enable_input_d{, zero_column_mask_desc}">;
}
