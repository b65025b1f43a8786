//===- Matrix.td - What matrix instructions share ----------*- tablegen -*-===//
//
// A matrix is spread over the threads of a warp or warpgroup. Each thread's
// share, its fragment, is a vector of registers.
//
//===----------------------------------------------------------------------===//

defvar Layouts = ".row .col";
defvar Int8Types = ".s8 .u8";
defvar Int4Types = ".s4 .u4";
defvar MatrixCounts = ".x1 .x2 .x4 .x8 .x16 .x32 .x64 .x128";
defvar PackedFormats = ".b6x16_p32 .b4x16_p64";
defvar F8Types = ".e4m3 .e5m2";
defvar F8F6F4Types = F8Types # " .e3m2 .e2m3 .e2m1";

/// The `a` and `f` targets from sm_100 on.
defvar MatrixFormatTargets =
    "8.6 sm_100a sm_101a sm_120a | 8.8 sm_100f sm_101f sm_120f";

def : OrderClass<"operation", ".xor .and .popc">;

/// How many elements of a type share a register.
def : Function<"per_register", "x == .f64 ? 1 : 32 / bits(x)">;
/// The registers that hold an accumulator of a type.
def : Lookup<"accumulator", ".f16=.f16x2 .f32=.f32 .s32=.s32 .f64=.b64">;

/// The length of each thread's fragment of a matrix of \p elements.
class FragmentLength<string elements, string type, string threads = "32"> {
  string Value = elements # " / " # threads # " / per_register(" # type # ")";
}

// The number of elements in A, in B, and in C or D.
defvar SizeA = "m(shape) * k(shape)";
defvar SizeB = "k(shape) * n(shape)";
defvar SizeC = "m(shape) * n(shape)";

/// Integer and float registers cannot stand for each other in a fragment.
class DstFragment<string type, string length, string options = "sink">
    : DstVec<type, length,
             "strict, integer if (" # type # ") == .s32, " # options>;
class SrcFragment<string type, string length, string options = "">
    : SrcVec<type, length,
             "strict, integer if (" # type # ") == .s32, " # options>;

def MatrixWordArgs : OperandArgs<(ops BoolArg:$written, BoolArg:$braces)>;

def MatrixWordClass : TypedOperandClass<MatrixWordArgs,
    [RegisterKind, ImmediateKind, SymbolKind, VectorKind]> {
  let PredicateMethod = "isMatrixWord";
  let DiagnosticString = "a 32-bit register";
}

/// Metadata, scale factors or a fragment of one register.
class MatrixWord<bit written = false, bit braces = true>
    : Operand<MatrixWordClass,
              [!if(written, "1", "0"), !if(braces, "1", "0")]> {
  let IsWritten = written;
}

def : Query<"has_predicate", "queryHasPredicate", "bool",
            "%0 has a predicate register">;
