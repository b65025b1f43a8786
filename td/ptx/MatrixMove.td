//===- MatrixMove.td - Moving small matrices ---------------*- tablegen -*-===//
//
// ldmatrix, stmatrix and movmatrix, which feed mma and take its results.
//
//===----------------------------------------------------------------------===//

/// A 16x16 matrix takes two registers, and the others one.
defvar RegistersOfMatrices = "len(num) * (m(shape) + n(shape) == 32 ? 2 : 1)";
defvar MatrixMoveSlots = (slots ".x1 .x2 .x4":$num, SharedCTASpaces:$ss);

/// Each of the first lanes gives the address of one row: 16 bytes, or 16
/// elements of .s4.
class MatrixRowAccess<string mode>
    : Accesses<mode, "p", ".s4 ? 8 : 16", window = "Shared", data = "r"> {
  let Lanes = "len(num) > 4 ? 0 : len(num) * (.m16n16 ? 16 : 8)";
}

class MatrixLoad<string syntax> : Form<"ldmatrix", syntax> {
  let CommonSlots = MatrixMoveSlots;
  let Operands = (ops DstFragment<".b32", RegistersOfMatrices>:$r,
                      Addr<"ss">:$p);
  let Facts = [MatrixRowAccess<"Read">, Converges<"Warp">];
}

class MatrixStore<string syntax> : Form<"stmatrix", syntax> {
  let CommonSlots = MatrixMoveSlots;
  let Operands = (ops Addr<"ss">:$p,
                      SrcFragment<".b32", RegistersOfMatrices>:$r);
  let Facts = [MatrixRowAccess<"Write">, Converges<"Warp">];
}

let Family = "Warp-level matrix" in {

let Summary = "Loads 8x8 matrices of 16-bit elements from shared memory.",
    Needs = "6.5 sm_75" in
def LDMATRIX_b16
    : MatrixLoad<".sync.aligned.shape.num{.trans}{.ss}.type r, [p]"> {
  let Slots = (slots ".m8n8":$shape, ".b16":$type);
}

let Summary = "Loads and transposes 16x16 matrices of bytes from shared "
              "memory.", Needs = MatrixFormatTargets in
def LDMATRIX_b8 : MatrixLoad<".sync.aligned.shape.num.trans{.ss}.type r, [p]"> {
  let Slots = (slots ".m16n16":$shape, ".b8":$type);
  let Rules = [Excludes<".x4", ".m16n16">];
}

let Summary = "Loads matrices of 6- or 4-bit elements from shared memory, and "
              "pads each element to a byte.", Needs = MatrixFormatTargets in
def LDMATRIX_padded : MatrixLoad<
    ".sync.aligned.shape.num{.trans}{.ss}.dst_fmt.src_fmt r, [p]"> {
  let Slots = (slots ".m8n16 .m16n16":$shape, ".b8x16":$dst_fmt,
                     PackedFormats:$src_fmt);
  let Rules = [Requires<".m16n16", ".trans">, Excludes<".trans", ".m8n16">,
               Excludes<".x4", ".m16n16">];
}

let Summary = "Loads matrices of 4-bit integers from shared memory, and "
              "sign-extends each to a byte.",
    Needs = "9.4 sm_90a sm_100f sm_110f sm_120f" in
def LDMATRIX_s4
    : MatrixLoad<".sync.aligned.shape.num{.ss}.dtype.ctype r, [p]"> {
  let Slots = (slots ".m8n16":$shape, ".s8":$dtype, ".s4":$ctype);
}

let Summary = "Stores 8x8 matrices of 16-bit elements to shared memory.",
    Needs = "7.8 sm_90" in
def STMATRIX_b16
    : MatrixStore<".sync.aligned.shape.num{.trans}{.ss}.type [p], r"> {
  let Slots = (slots ".m8n8":$shape, ".b16":$type);
}

let Summary = "Transposes 16x8 matrices of bytes and stores them to shared "
              "memory.", Needs = MatrixFormatTargets in
def STMATRIX_b8
    : MatrixStore<".sync.aligned.shape.num.trans{.ss}.type [p], r"> {
  let Slots = (slots ".m16n8":$shape, ".b8":$type);
}

let Summary = "Transposes an 8x8 matrix of 16-bit elements across a warp.",
    Needs = "7.8 sm_75" in
def MOVMATRIX : Form<"movmatrix", ".sync.aligned.shape.trans.type d, a"> {
  let Slots = (slots ".m8n8":$shape, ".b16":$type);
  let Operands = (ops MatrixWord<written = true, braces = false>:$d,
                      MatrixWord<braces = false>:$a);
  let Facts = [Converges<"Warp">];
}

} // Family
