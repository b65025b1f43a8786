//===- LintChecks.td - The checks of ptx-lint --------------*- tablegen -*-===//
//
// Part of Diagnostics.td: a check is the kind of the warnings that it gives.
// Its name starts with its family. Each needs a faulty and a corrected example
// in docs/lint-checks.md, which the tests run.
//
//===----------------------------------------------------------------------===//

class LintCheck<string name, string summary, bit isDefault>
    : Warning<name, summary> {
  /// Whether it runs without being asked for.
  bit IsDefault = isDefault;
}

/// Reports only what it can show to be wrong.
class DefaultCheck<string name, string summary>
    : LintCheck<name, summary, true>;
/// Reports what may also be right.
class OptInCheck<string name, string summary>
    : LintCheck<name, summary, false>;

let Group = "Lint: asynchronous work" in {
def : DefaultCheck<"async-unawaited-memory",
    "Memory is used while asynchronous work on it is pending.">;
def : DefaultCheck<"async-unawaited-register",
    "A register is used while asynchronous work on it is pending.">;
def : DefaultCheck<"async-abandoned",
    "Nothing waits for asynchronous work.">;
}

let Group = "Lint: fences" in {
def : DefaultCheck<"fence-registers",
    "No `wgmma.fence` stands between an access to a register and its "
    "asynchronous use.">;
def : DefaultCheck<"fence-proxy",
    "An ordinary store is read through the async proxy with no proxy fence.">;
def : DefaultCheck<"fence-mbarrier-init",
    "Other threads use an mbarrier with no barrier after its initialisation.">;
def : OptInCheck<"fence-proxy-copy",
    "What `cp.async` wrote is read through the async proxy with no proxy "
    "fence.">;
def : OptInCheck<"fence-read-only-cache",
    "`ld.global.nc` reads data that the kernel writes.">;
def : OptInCheck<"fence-grid-dependency",
    "A global load comes before `griddepcontrol.wait`.">;
def : OptInCheck<"fence-tensor-core",
    "No `tcgen05.fence` orders tensor core work with a synchronisation of "
    "threads.">;
}

let Group = "Lint: tensor memory" in {
def : DefaultCheck<"tmem-leak",
    "The kernel can end with tensor memory still allocated.">;
def : DefaultCheck<"tmem-after-relinquish",
    "Tensor memory is allocated after the right to do so was given up.">;
def : DefaultCheck<"tmem-unallocated",
    "Tensor memory is used or freed while none is allocated.">;
}

let Group = "Lint: divergence" in {
def : DefaultCheck<"divergence-aligned",
    "Only some lanes of a warp reach an instruction that all must execute "
    "together.">;
def : DefaultCheck<"divergence-mask",
    "A member mask does not match the lanes that execute the instruction.">;
def : OptInCheck<"divergence-early-exit",
    "A thread exits before a barrier that others reach.">;
def : OptInCheck<"divergence-possible",
    "An aligned instruction depends on a condition that may differ between "
    "lanes.">;
}

let Group = "Lint: addresses" in {
def : DefaultCheck<"alignment-address",
    "An address is not aligned as the instruction needs.">;
def : DefaultCheck<"bounds-variable",
    "An access lies outside its variable.">;
def : DefaultCheck<"space-mismatch",
    "An address of one state space is used as an address of another.">;
def : DefaultCheck<"space-read-only",
    "Constant memory or a kernel's parameter is written.">;
}

let Group = "Lint: undefined values" in {
def : DefaultCheck<"undefined-register",
    "A register is read before anything writes it.">;
def : DefaultCheck<"undefined-carry",
    "The carry is read before anything sets it.">;
}

let Group = "Lint: limits" in {
def : OptInCheck<"analysis-incomplete",
    "A function is too large for a check to finish its search.">;
}
