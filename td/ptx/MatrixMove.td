//===- MatrixMove.td - Moving small matrices ---------------*- tablegen -*-===//
//
// ldmatrix, stmatrix and movmatrix, which feed mma and take its results.
//
//===----------------------------------------------------------------------===//

/// A load or store of .num matrices. ptxas takes tcgen05's larger counts too.
class MatrixAccess<string name, string syntax, string shapes, dag types,
                   list<Rule> rules>
    : Form<name, ".sync.aligned.shape.num" # syntax> {
  let Slots = !con((slots shapes:$shape, MatrixCounts:$num,
                          SharedCTASpaces:$ss, Layouts:$layout), types);
  let Rules = rules # [
    IgnoredLayout,
    Uncompilable<"len(num) > 4", "at most 4 matrices can be moved at once">,
    Requires<"len(num) > 4", "length(r) in 1 2 4",
             "%op must have 1, 2 or 4 elements">
  ];
}

/// A 16x16 matrix takes two registers, and the others one. The length is not
/// fixed (0) for a count that no machine has.
defvar MatrixRegisters = "len(num) > 4 ? 0 : "
                         "len(num) * (m(shape) + n(shape) == 32 ? 2 : 1)";

class LoadMatrix<string modifiers, string shapes, dag types,
                 list<Rule> rules = []>
    : MatrixAccess<"ldmatrix", modifiers # "{.layout} r, [p]", shapes, types,
                   rules> {
  let Operands = (ops DstFragment<".b32", MatrixRegisters>:$r,
                      Addr<"ss", "opaque">:$p);
  let Effects = [Loads, Synchronizes];
}

class StoreMatrix<string modifiers, string shape, string type>
    : MatrixAccess<"stmatrix", modifiers # "{.ss}.type{.layout} [p], r", shape,
                   (slots type:$type), []> {
  let Operands = (ops Addr<"ss", "opaque">:$p,
                      SrcFragment<".b32", MatrixRegisters>:$r);
  let Effects = [Stores, Synchronizes];
}

let Family = "Warp-level matrix" in {

let Summary = "Loads 8x8 matrices of 16-bit elements from shared memory.",
    Needs = "6.5 sm_75" in
def LDMATRIX_b16
    : LoadMatrix<"{.trans}{.ss}.type", ".m8n8", (slots ".b16":$type)>;

let Summary = "Loads and transposes 16x16 matrices of bytes from shared "
              "memory.", Needs = MatrixFormatTargets in
def LDMATRIX_b8 : LoadMatrix<".trans{.ss}.type", ".m16n16", (slots ".b8":$type),
                             [Excludes<".x4", ".m16n16">]>;

let Summary = "Loads matrices of 6- or 4-bit elements from shared memory, and "
              "pads each element to a byte.", Needs = MatrixFormatTargets in
def LDMATRIX_padded
    : LoadMatrix<"{.trans}{.ss}.dst_fmt.src_fmt", ".m8n16 .m16n16",
                 (slots ".b8x16":$dst_fmt, PackedFormats:$src_fmt),
                 [Requires<".m16n16", ".trans">, Excludes<".trans", ".m8n16">,
                  Excludes<".x4", ".m16n16">]>;

let Summary = "Loads matrices of 4-bit integers from shared memory, and "
              "sign-extends each to a byte.",
    Needs = "9.4 sm_90a sm_100f sm_110f sm_120f" in
def LDMATRIX_s4 : LoadMatrix<"{.ss}.dtype.ctype", ".m8n16",
                             (slots ".s8":$dtype, ".s4":$ctype)>;

let Summary = "Stores 8x8 matrices of 16-bit elements to shared memory.",
    Needs = "7.8 sm_90" in
def STMATRIX_b16 : StoreMatrix<"{.trans}", ".m8n8", ".b16">;

let Summary = "Transposes 16x8 matrices of bytes and stores them to shared "
              "memory.", Needs = MatrixFormatTargets in
def STMATRIX_b8 : StoreMatrix<".trans", ".m16n8", ".b8">;

let Summary = "Transposes an 8x8 matrix of 16-bit elements across a warp.",
    Needs = "7.8 sm_75", Effects = [Synchronizes] in
def MOVMATRIX
    : Form<"movmatrix", ".sync.aligned.shape.trans.type{.layout} d, a"> {
  let Slots = (slots ".m8n8":$shape, ".b16":$type, Layouts:$layout);
  let Operands = (ops MatrixWord<written = true, braces = false>:$d,
                      MatrixWord<braces = false>:$a);
  let Rules = [IgnoredLayout, NoPredicates<["d", "a"]>];
}

} // Family
