//===- Diagnostics.td - The kinds of diagnostic ------------*- tablegen -*-===//
//
// One record for each kind. The enum diag::Kind, the -W options and the list in
// docs/diagnostics.md come from them. A kind's name is public: add kinds, but
// do not rename or remove one. Each needs a case in test/Diagnostics/Kinds.
//
// After a change, renew the list:
//   sed -i '/^<!-- Generated/q' docs/diagnostics.md
//   ptx-tblgen -gen-diagnostic-docs -I td td/Diagnostics.td \
//     >> docs/diagnostics.md
//
//===----------------------------------------------------------------------===//

/// When a diagnostic does not have its kind's usual severity. The code that
/// reports it then passes the severity. In the docs, the text follows "error;"
/// or "warning;".
class Exception<string text> {
  string Text = text;
}

def Never : Exception<"">;
def Permissive : Exception<"a warning with `-permissive`">;
def PermissiveAtTimes : Exception<"some are warnings with `-permissive`">;
def GPU : Exception<"an error if a GPU is named">;
def NoGPUAtTimes : Exception<"some are warnings unless a GPU is named">;
def Strict : Exception<"an error in `ptx-verify`">;
def AtModuleScope : Exception<"an error at module scope">;
def InLoc : Exception<"a warning in `.loc`">;
def ByExtension : Exception<"a warning if the extension says so">;

/// The name "undeclared-name" gives the enumerator diag::UndeclaredName.
class Kind<string name, string summary, Exception unless> {
  string Name = name;
  /// One sentence, in which `...` marks code.
  string Summary = summary;
  Exception Unless = unless;
  /// The heading under which the kind is listed.
  string Group = ?;
  /// What ptxas prints in place of such a warning: Nothing, Info or Warning.
  string InPtxas = "Nothing";
}

class Error<string name, string summary, Exception unless = Never>
    : Kind<name, summary, unless>;
class Warning<string name, string summary, Exception unless = Never>
    : Kind<name, summary, unless>;

/// ptxas warns of it too.
class PtxasWarning<string name, string summary>
    : Warning<name, summary> { let InPtxas = "Warning"; }
/// ptxas prints an info line, which its -w and -Werror leave alone.
class PtxasInfo<string name, string summary>
    : Warning<name, summary> { let InPtxas = "Info"; }

let Group = "Opcodes" in {
def : Error<"unknown-instruction", "No instruction has this name.">;
def : Error<"incomplete-instruction-name",
    "A part of the instruction's name is missing or out of place.">;
def : Error<"unknown-modifier", "No instruction has this modifier.">;
def : Error<"modifier-not-allowed",
    "The modifier exists, but this instruction does not take it.">;
def : Error<"repeated-modifier", "A modifier is written twice.">;
def : Error<"conflicting-modifiers",
    "The modifiers cannot be used together, or not in this order.">;
def : Error<"missing-modifier",
    "The instruction needs another modifier, such as a type.">;
def : Error<"modifier-rule", "The modifiers break a rule of the instruction.">;
}

let Group = "Operands" in {
def : Error<"operand-count", "There are too few operands, or too many.">;
def : Error<"operand-shape",
    "An operand is not grouped as the instruction needs.">;
def : Error<"operand-mismatch",
    "An operand is not the sort of thing that the instruction takes there.">;
def : Error<"operand-type", "An operand has a type that does not fit.">;
def : Error<"operand-rule",
    "An operand breaks a rule of the instruction, such as a range of values.">;
def : Error<"vector-length",
    "A vector operand has the wrong number of elements.">;
def : Error<"address-base",
    "An address is based on something that cannot be one.">;
def : Error<"state-space",
    "An operand names a variable in a state space that the instruction does "
    "not reach.">;
def : Error<"negative-offset", "An offset follows `-`, where PTX needs `+-`.">;
def : Error<"guard-type", "A guard is not a predicate register.">;
def : Error<"unknown-operand",
    "A decuda listing has an operand of no known sort.">;
}

let Group = "Versions and targets" in {
def : Error<"version-or-target",
    "A feature needs a later `.version` or another `.target`.",
    PermissiveAtTimes>;
def : Error<"removed-feature",
    "A feature is gone from this `.version` or `.target`.">;
def : Error<"target-mismatch",
    "The module's `.target` does not suit the GPU or architecture that was "
    "asked for.">;
}

let Group = "Doubtful instructions" in {
def : Warning<"doubtful-instruction",
    "The instruction is valid, but deprecated or unlikely to do what was "
    "meant.">;
def : Warning<"ignored-modifier",
    "A modifier means nothing to this instruction.">;
def : Warning<"ignored-sink",
    "`|_` discards a result that the instruction does not have.">;
def : Warning<"predicate-element", "A predicate is an element of a vector.">;
}

let Group = "Calls" in {
def : Error<"argument-count",
    "A call has more or fewer arguments or results than the function.">;
def : Error<"argument-mismatch",
    "An argument or result of a call does not fit the function's parameter.">;
}

let Group = "Names" in {
def : Error<"undeclared-name", "No declaration of this name is visible.">;
def : Error<"undeclared-function",
    "A function is called but never declared.", Permissive>;
def : Error<"undeclared-label", "No label of this name is visible.">;
def : Error<"use-before-declaration",
    "A name is declared only after its use.", PermissiveAtTimes>;
def : Error<"redeclaration", "A name is declared or defined twice.">;
def : Error<"reserved-name", "A reserved word is used as a name.">;
def : Error<"dot-in-name", "A name contains a `.`.", PermissiveAtTimes>;
def : Error<"percent-starts-name",
    "A `%` that was meant as a remainder starts a name.">;
def : Error<"invalid-range",
    "A range of variables, such as `%r<4>`, has dimensions or an initialiser.">;
def : Error<"invalid-target",
    "A `.calltargets` list names what is no function, or a `.branchtargets` "
    "list what is no label.">;
}

let Group = "Bytes and tokens" in {
def : Error<"empty-file", "The file has nothing to assemble.">;
def : Error<"not-ptx", "The file is in another format, such as ELF.">;
def : Warning<"byte-order-mark",
    "The file starts with a byte order mark.", Strict>;
def : Warning<"trailing-nul", "The file ends with NUL bytes.", Strict>;
def : Error<"invalid-character", "A byte cannot stand here.">;
def : Error<"invalid-number", "A number is malformed.">;
def : Error<"number-out-of-range",
    "A number does not fit its type or its place.">;
def : Error<"unterminated-comment", "A `/*` has no `*/`.">;
def : Error<"unterminated-string", "A string does not end on its line.">;
def : Error<"preprocessor-directive",
    "A line is meant for the C preprocessor, or a number has a `#`.">;
}

let Group = "Syntax" in {
def : Error<"expected-token", "The grammar needs something else here.">;
def : Error<"expected-statement", "No statement starts with this token.">;
def : Error<"missing-semicolon", "A statement lacks its `;`.">;
def : Error<"empty-statement", "A `;` ends no statement.">;
def : Error<"unclosed-brace", "A `{` has no `}`.">;
def : Error<"unmatched-brace", "A `}` has no `{`.">;
def : Error<"unknown-directive", "No directive has this name.">;
def : Error<"misplaced-directive",
    "The directive is not allowed in this place.", PermissiveAtTimes>;
def : Error<"guarded-label", "A label follows a guard.">;
def : Error<"label-at-module-scope",
    "A label is outside any body or section.", Permissive>;
}

let Group = "Expressions" in {
def : Error<"division-by-zero", "A constant expression divides by zero.">;
def : Error<"expression-not-allowed",
    "An expression stands where only one number can.">;
def : Error<"integer-expected", "A float stands where an integer is needed.">;
def : Error<"invalid-cast", "A cast is to a type other than `.s64` or `.u64`.">;
def : Error<"mixed-expression", "An operator joins an integer and a float.">;
def : Error<"name-in-expression", "A name is used as a constant.">;
def : Error<"single-in-expression",
    "A `0f` constant is the operand of an operator.">;
def : Error<"unknown-operator",
    "An initialiser applies an operator other than `generic`.">;
}

let Group = "The header and pragmas" in {
def : Error<"missing-header",
    "The module does not start with `.version` and `.target`.">;
def : Error<"invalid-version",
    "The `.version` is malformed or was never released.">;
def : Error<"unknown-target",
    "A word of `.target` is no architecture or option.">;
def : Error<"conflicting-texture-mode", "`.target` names two texturing modes.">;
def : Error<"invalid-address-size",
    "The `.address_size` is neither 32 nor 64.">;
def : Error<"invalid-pragma",
    "A pragma lacks the value that it needs.", NoGPUAtTimes>;
def : Error<"misplaced-pragma", "The pragma is not allowed in this place.">;
}

let Group = "Variables" in {
def : Error<"missing-state-space", "A declaration has no state space.">;
def : Error<"invalid-state-space",
    "The variable cannot be in this state space.">;
def : Error<"invalid-scope", "The variable cannot be declared in this scope.">;
def : Error<"unknown-type", "No type has this name.">;
def : Error<"invalid-type", "The variable cannot have this type.">;
def : Error<"invalid-vector",
    "The variable cannot be a vector of this length or type, or in this state "
    "space.">;
def : Error<"invalid-array", "The variable cannot have these dimensions.">;
def : Error<"unsized-array", "Nothing gives an array its length.">;
def : Error<"invalid-alignment",
    "An alignment is no power of two, or is too large.">;
def : Error<"invalid-attribute",
    "The variable or function cannot have this attribute.">;
def : Error<"invalid-bank",
    "A constant bank does not exist, or cannot hold this variable.">;
}

let Group = "Initialisers" in {
def : Error<"initializer-not-allowed",
    "The variable cannot have an initialiser.">;
def : Error<"initializer-shape",
    "An initialiser's braces or number of values do not fit the variable.">;
def : Error<"initializer-type",
    "An initial value does not fit the variable's type.">;
def : Error<"invalid-initial-address",
    "An initialiser takes an address that it cannot.">;
def : Error<"invalid-mask", "A mask does not select exactly one byte.">;
def : Error<"unknown-field",
    "A texture, sampler or surface has no such field.">;
def : Error<"unknown-field-value",
    "A field of a texture, sampler or surface has no such value.">;
}

let Group = "Functions and linkage" in {
def : Error<"invalid-parameter",
    "A parameter or result cannot be declared in this way.">;
def : Error<"too-many-parameter-bytes",
    "A kernel's parameters take too much room.">;
def : Error<"kernel-result", "A kernel has a result.">;
def : Error<"noreturn-with-result",
    "A `.noreturn` function has a result.", Permissive>;
def : Error<"invalid-directive-value",
    "A function's directive has too many numbers, or a zero.">;
def : Error<"conflicting-directives",
    "A function repeats a directive, or has two that exclude each other.">;
def : Error<"missing-directive",
    "A directive or special register needs another directive on the kernel.">;
def : Error<"unknown-language",
    "A source or intermediate language is not known.">;
def : Error<"invalid-linkage", "The declaration cannot have this linkage.">;
def : Error<"conflicting-linkage",
    "The linkage disagrees with an earlier declaration, or with having a "
    "body.">;
def : Error<"conflicting-declaration",
    "Two declarations that must agree do not.">;
def : Error<"invalid-alias",
    "An `.alias` names functions that it cannot join.", NoGPUAtTimes>;
}

let Group = "Debug information" in {
def : Error<"duplicate-file", "Two `.file` directives have the same index.">;
let InPtxas = "Warning" in
def : Error<"undeclared-file", "No `.file` has this index.", InLoc>;
def : Error<"file-directory",
    "A `.file` gives a directory apart from the name.", Permissive>;
def : Error<"missing-debug-section",
    "The target option `debug` is set, but the module has no `.section`.">;
def : Error<"section-data-list",
    "A label shares its line of section data with other values.">;
def : Error<"section-data-width",
    "An address in section data has fewer than 32 bits.">;
def : Error<"byte-fill",
    "Section data is written as a count of bytes to fill.", Permissive>;
def : Error<"unknown-inlined-position",
    "`inlined_at` names a position that no earlier `.loc` has.">;
def : Error<"unterminated-source", "A `.source_begin` has no `.source_end`.">;
}

let Group = "What cannot be compiled" in {
def : Warning<"uncompilable-instruction",
    "The instruction passes ptxas's checks, but ptxas cannot compile it.", GPU>;
def : Warning<"mixed-in-function",
    "One function uses two modifiers of which it must choose one.", GPU>;
def : Warning<"short-addresses", "A global or generic address has 32 bits.", GPU>;
def : Warning<"too-much-constant-data",
    "The module has more `.const` data than fits.", GPU>;
def : Warning<"narrow-parameter",
    "A function's parameter or result has a type that the ABI cannot pass.",
    GPU>;
def : Warning<"conflicting-abi",
    "Two declarations of a function differ in an ABI directive.", GPU>;
def : Warning<"undefined-function",
    "A function is neither defined nor `.extern`.", GPU>;
def : Warning<"undefined-function-name",
    "No section has the label that a `.loc` gives as a function's name.", GPU>;
def : Error<"not-relocatable",
    "Relocatable code was asked for, and cannot have this.", NoGPUAtTimes>;
def : Error<"too-much-shared-data",
    "A kernel has more static `.shared` data than fits.">;
def : Error<"too-many-handles",
    "A kernel names too many textures, samplers or surfaces.">;
def : Error<"too-few-registers",
    "An instruction needs more registers than its kernel's budget.">;
def : Error<"register-count-above-peak",
    "`setmaxnreg.dec` names more registers than the kernel ever has.">;
def : Error<"unresolved-extern",
    "What another module defines is used in a way that cannot be resolved.">;
def : Error<"needs-abi",
    "The module turns the calling convention off, and then needs it.">;
def : Error<"unknown-kernel", "The kernel that `-e` names is not defined.">;
def : Error<"optimized-debug-build", "A debug build is asked to be optimised.">;
def : Error<"not-a-tools-patch",
    "`-astoolspatch` is given, and a patch for a tool cannot have this.">;
}

let Group = "What ptxas warns of" in {
def : PtxasWarning<"deprecated-instruction",
    "The instruction is unreliable on later GPUs, or later versions drop it.">;
def : PtxasWarning<"misplaced-modifier",
    "A vector length does not stand right before the type.">;
def : PtxasInfo<"wide-access",
    "A load or store is wider than the variable that it names.">;
def : PtxasWarning<"truncated-address",
    "A global or generic address has 16 bits.">;
def : PtxasWarning<"slow-multicast",
    "A bulk copy multicasts under a target that is not built for it.">;
def : PtxasInfo<"slow-sparse-product",
    "A sparse `mma` does not promise ordered metadata.">;
def : PtxasWarning<"abi-disabled",
    "Several results, or `.reg` or `.local` at module scope, turn the calling "
    "convention off.">;
def : PtxasWarning<"return-address-not-preserved",
    "`.abi_preserve` leaves out the registers of the return address.">;
def : PtxasWarning<"ignored-extern",
    "An `.extern` variable of a whole program is taken for a definition.">;
def : PtxasWarning<"ignored-launch-bounds",
    "Launch bounds are incomplete, or ask for more than an SM holds.">;
def : PtxasWarning<"adjusted-register-limit",
    "A limit on registers is below or above what a thread can have.">;
def : PtxasInfo<"ignored-register-count",
    "`setmaxnreg` has no effect in this kernel.">;
let InPtxas = "Warning" in
def : Warning<"unknown-pragma", "No pragma has this text.", AtModuleScope>;
def : PtxasWarning<"unknown-stack-size",
    "A kernel reaches recursion or `alloca`, in a build that must size its "
    "stack.">;
def : PtxasWarning<"incomplete-debug-information",
    "A debug build lacks `.debug_info` or `.debug_abbrev`.">;
def : PtxasInfo<"ignored-debug-information",
    "`.debug_info` is dropped for want of `.debug_abbrev`.">;
def : PtxasWarning<"ignored-option",
    "An option of ptxas has no effect beside the others.">;
def : PtxasWarning<"double-precision-use",
    "The module uses `.f64`, and `--warn-on-double-precision-use` is given.">;
def : PtxasWarning<"local-memory-use",
    "A kernel has `.local` data, and `--warn-on-local-memory-usage` is given.">;
}

// Their cases are the examples of docs/inline-asm.md.
let Group = "Inline PTX" in {
def : Warning<"asm-output-read",
    "An asm statement reads a `=` output before it writes it.">;
def : Warning<"asm-output-unwritten",
    "An asm statement never writes a `=` output.">;
def : Warning<"asm-output-conditional",
    "A guard or branch can leave a `=` output of an asm statement unwritten.">;
def : Warning<"asm-input-written", "An asm statement writes an input.">;
def : Warning<"asm-early-clobber",
    "An asm statement writes an output before it reads an input that can have "
    "the same register.">;
def : Warning<"asm-carry",
    "The carry passes between asm statements that can be deleted or moved.">;
def : Warning<"asm-missing-volatile",
    "An asm statement with an effect can be deleted, merged or moved.">;
def : Warning<"asm-stale-load",
    "An asm statement that can be merged or moved loads what the kernel "
    "writes.">;
def : Warning<"asm-missing-memory",
    "An asm statement accesses or orders memory, and does not clobber it. Off "
    "unless asked for.">;
def : Warning<"asm-unscoped-label",
    "Each inlined copy of an asm statement would define the same label.">;
def : Warning<"asm-register-clash",
    "An asm statement declares a name that LLVM may declare too.">;
}

include "LintChecks.td"

let Group = "Limits" in {
def : Error<"file-too-large", "The input has too many bytes.">;
def : Error<"name-too-long", "A name has too many bytes.">;
def : Error<"blocks-too-deep", "Blocks are nested too deep.">;
def : Error<"expression-too-deep", "An expression is nested too deep.">;
def : Error<"too-many-dimensions", "An array has too many dimensions.">;
def : Error<"too-many-labels", "The module's ranges of labels name too many.">;
def : Error<"too-many-modifiers", "An opcode has too many modifiers.">;
}

let Group = "The programs and the library" in {
def : Error<"command-line", "The arguments of a program are wrong.">;
def : Error<"unreadable-input", "An input cannot be read.">;
def : Error<"invalid-container",
    "A binary is truncated or inconsistent, or claims a size over a limit.">;
def : Error<"no-ptx", "A binary holds no PTX module.">;
def : Error<"unwritable-output", "An output cannot be written.">;
def : Warning<"unformatted", "ptx-format would change this white space.">;
def : Error<"unsupported-host", "No object file can be written for this host.">;
def : Error<"no-machine-code",
    "Machine code was asked for, and no real ptxas could be run to make it.">;
def : Error<"invalid-argument", "An argument of a C function is wrong.">;
def : Error<"out-of-memory", "A C function could not allocate memory.">;
def : Error<"invalid-edit", "An edit of a module cannot be made.">;
def : Error<"extension",
    "An `MCAsmParserExtension` found a problem.", ByExtension>;
}
