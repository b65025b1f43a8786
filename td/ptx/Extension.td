//===- Extension.td - Where a vendor's records start -------*- tablegen -*-===//
//
// The last file of PTX.td. docs/extending.md says what can follow it.
//
//===----------------------------------------------------------------------===//

def : ExtensionPoint {
  // Only lib/ISA may read these, since a vendor compiles no other layer.
  let OpenTables = ["GPU", "GPULimits:SM", "RenamedGPU", "SystemCall:Name",
                    "SpecialRegister:Name"];
  let Subclasses = ["Target:GPU"];
}
