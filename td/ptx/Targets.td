//===- Targets.td - PTX versions and targets ---------------*- tablegen -*-===//
//
// What .version and .target may say.
//
//===----------------------------------------------------------------------===//

def : Versions<"1.0 1.1 1.2 1.3 1.4 1.5 2.0 2.1 2.2 2.3 3.0 3.1 3.2 4.0 4.1 4.2">;
// ptxas knows a 5.1, which already has most of what the manual dates to 6.0.
def : Versions<"4.3 5.0 5.1 6.0 6.1 6.2 6.3 6.4 6.5 7.0 7.1 7.2 7.3 7.4 7.5 7.6">;
def : Versions<"7.7 7.8 8.0 8.1 8.2 8.3 8.4 8.5 8.6 8.7 8.8 9.0 9.1 9.2 9.3 9.4">;

/// \p since is the first version whose .target may name it.
class GPU<int sm, string suffix, string since>
    : Target<"sm_" # sm # suffix, sm> {
  string Since = since;
}

/// Code for a plain target runs on all later ones.
class Plain<int sm, string since> : GPU<sm, "", since>;

/// Code for an `a` target runs on that architecture alone.
class ArchSpecific<int sm, string since, string family = "">
    : GPU<sm, "a", since> {
  let MetBy = "exact";
  let Family = family;
}

/// Code for an `f` target runs on the later members of its family.
class FamilySpecific<int sm, string since, string family>
    : GPU<sm, "f", since> {
  let MetBy = "family";
  let Family = family;
}

def sm_10 : Plain<10, "1.0">;
def sm_11 : Plain<11, "1.0">;
def sm_12 : Plain<12, "1.2">;
def sm_13 : Plain<13, "1.2">;
def sm_20 : Plain<20, "2.0">;
def sm_21 : Plain<21, "2.0">;
def sm_30 : Plain<30, "3.0">;
def sm_32 : Plain<32, "4.0">;
def sm_35 : Plain<35, "3.1">;
def sm_37 : Plain<37, "4.1">;
def sm_50 : Plain<50, "4.0">;
def sm_52 : Plain<52, "4.1">;
def sm_53 : Plain<53, "4.2">;
def sm_60 : Plain<60, "5.0">;
def sm_61 : Plain<61, "5.0">;
def sm_62 : Plain<62, "5.0">;
def sm_70 : Plain<70, "5.1">;
def sm_72 : Plain<72, "6.1">;
def sm_75 : Plain<75, "6.3">;
def sm_80 : Plain<80, "7.0">;
def sm_86 : Plain<86, "7.1">;
def sm_87 : Plain<87, "7.4">;
def sm_88 : Plain<88, "9.0">;
def sm_89 : Plain<89, "7.8">;
def sm_90 : Plain<90, "7.8">;
def sm_90a : ArchSpecific<90, "8.0">;

multiclass Generation<int sm, string since, string familySince, string family> {
  def "" : Plain<sm, since>;
  def f : FamilySpecific<sm, familySince, family>;
  def a : ArchSpecific<sm, since, family>;
}

defm sm_100 : Generation<100, "8.6", "8.8", "10x">;
defm sm_101 : Generation<101, "8.6", "8.8", "11x">;
defm sm_103 : Generation<103, "8.8", "8.8", "10x">;
defm sm_107 : Generation<107, "9.4", "9.4", "10x">;
defm sm_110 : Generation<110, "9.0", "9.0", "11x">;
defm sm_120 : Generation<120, "8.7", "8.8", "12x">;
defm sm_121 : Generation<121, "8.8", "8.8", "12x">;

def : RecordTable<"GPU", "PTX_GPU", ["needs:Since"]>;
def : DocTable<"Targets", "GPU",
               ["Target=Name", "Family=Family", "Needs=needs:Since"]>;

/// 10 * major + minor.
def Version : Setting<"version">;
/// The number of the .target.
def SM : Setting<"sm">;
def AddressSize : Setting<"address_size">;
def TexModeIndependent : Setting<"texmode_independent">;
def MapF64ToF32 : Setting<"map_f64_to_f32">;
/// Not the module's own: ParserOptions::Permissive.
def Permissive : Setting<"permissive">;
