//===- Storage.td - What can be declared where -------------*- tablegen -*-===//
//
// What each state space can hold and where it can stand, and the other tables
// that declarations are checked against. C++ reads them through ptx/Storage.h.
//
//===----------------------------------------------------------------------===//

/// \p space is a member of the enum StateSpace, and \p allows is a set of:
///   ModuleScope, BodyScope  where its variables can be declared
///   Arrays, Vectors, Predicates, OpaqueTypes
///                           what they can be, besides scalar numbers
///   Initializers            they can have an initialiser, and one can name them
///   CommonLinkage           they can be '.common'
///   Attributes              they can be '.managed' or '.unified'
///   KernelParameters, FunctionParameters, SeveralResults
///                           what they can be in a signature
///   Pointees                '.ptr' can name the space
///   GenericAddresses        an access that names no space can name them
///   Handles                 they stand for textures
///   PerCall                 each call has its own, unless one at module scope
///                           turns the calling convention off
///   PerLaunch               a kernel's launch sets up their memory, so a patch
///                           for a tool cannot declare them
class Storage<string space, string allows> {
  string Space = space;
  string Allows = allows;
  /// If not empty, the only types that it can hold.
  string Types = "";
  /// The Feature that a variable needs at module scope, and in a body.
  string AtModuleNeeds = "None";
  string InBodyNeeds = "None";
  /// The Feature that a parameter of a '.func' needs.
  string ParameterNeeds = "None";
  /// The largest alignment, except of a kernel's parameter; 0 for any.
  int MaxAlignment = 0;
}
def : RecordTable<"Storage", "PTX_STORAGE",
                  ["enum:Space", "enum:AtModuleNeeds", "enum:InBodyNeeds",
                   "enum:ParameterNeeds", "enum:Allows", "mods:Types",
                   "MaxAlignment"]>;

defvar Ordinary = "ModuleScope | BodyScope | Arrays | Vectors | Pointees";

// Diagnostics list the spaces in this order.
def : Storage<"Global", Ordinary # " | GenericAddresses | Initializers"
                        # " | OpaqueTypes | CommonLinkage | Attributes">;
def : Storage<"Const", Ordinary # " | Initializers | PerLaunch">;
def : Storage<"Shared", Ordinary # " | GenericAddresses | PerLaunch">;
let AtModuleNeeds = "ModuleScopeLocal" in
def : Storage<"Local", Ordinary # " | GenericAddresses | PerCall">;

let InBodyNeeds = "ArgumentVariable", ParameterNeeds = "FunctionParameter",
    MaxAlignment = 128 in
def : Storage<"Param",
              "BodyScope | Arrays | KernelParameters | FunctionParameters">;

let AtModuleNeeds = "ModuleScopeLocal" in
def : Storage<"Reg", "ModuleScope | BodyScope | Vectors | Predicates"
                     # " | FunctionParameters | SeveralResults | PerCall">;

let Types = ".u32 .u64" in
def : Storage<"Tex", "ModuleScope | Handles">;

/// A constant in namespace ptx::storage, for contains().
class StorageTypes<string types> {
  string Types = types;
}
def : RecordTable<"StorageTypes", "PTX_STORAGE_TYPES", ["mods:Types"]>;

/// What an initialiser can give an address, and one byte of an address.
def AddressHolders : StorageTypes<".u32 .u64">;
def AddressByteHolders : StorageTypes<".u8 .u32 .u64">;
/// The scalars that the calling convention has no way to pass.
def TooNarrowToPass : StorageTypes<".pred .u8 .s8 .u16 .s16">;

/// A constant in namespace ptx::storage.
class StorageLimit<int value> {
  int Value = value;
}
def : RecordTable<"StorageLimit", "PTX_STORAGE_LIMIT", ["Value"]>;

def MaxVectorBits : StorageLimit<128>;
def LastConstantBank : StorageLimit<10>;
/// Of the '.const' variables that a module defines.
def MaxConstantBytes : StorageLimit<65536>;
