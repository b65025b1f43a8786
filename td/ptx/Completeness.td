//===- Completeness.td - No address without an access ------*- tablegen -*-===//
//
// PTX.td includes this file after the families, so the backend refuses any of
// their forms that does not say what it does at an address. For a form that
// another file adds to PTX.td, it assumes the worst that its Effects allow.
//
//===----------------------------------------------------------------------===//

class AssumedAccess<string mode, string operand = "">
    : AccessesThrough<mode, "None", operand, "None", "Generic">;

class AssumedSideEffect<Effect effect> : Causes<"Unknown"> {
  let Implies = [effect];
}

/// Write `def : AccessesRequired;` after your own forms to have them checked.
class AccessesRequired
    : FactsRequired<[AddressClass, TensorAddressClass, TensorMapClass,
                     HandleClass, HandleAddressClass]> {
  let AssumedOfOperand = [AssumedAccess<"ReadWrite">, AssumedAccess<"Read">,
                          AssumedAccess<"Write">];
  let AssumedOfForm = [
    Transfers<"Branch">, Transfers<"Call">, Transfers<"Return">,
    Converges<"Active", "false">, AssumedSideEffect<Synchronizes>,
    AssumedSideEffect<Stores>];
}
def : AccessesRequired;
