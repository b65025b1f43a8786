// Faults in versions, targets and requirements.

include "Toy.td"

def : Versions<"1.0 2.0">;
def g1 : Target<"g1", 1>;

// RUN: %{refuses} -gen-matcher -DSHAPE 2>&1 | FileCheck %s -check-prefix=SHAPE
#ifdef SHAPE
// SHAPE: errors-targets.td:[[@LINE+1]]:{{[0-9]+}}: error: '1.10' is not a version such as 7.8
def : Versions<"1.10">;
#endif

// RUN: %{refuses} -gen-matcher -DMAJOR 2>&1 | FileCheck %s -check-prefix=MAJOR
#ifdef MAJOR
// MAJOR: errors-targets.td:[[@LINE+1]]:{{[0-9]+}}: error: '1x.0' is not a version such as 7.8
def X : Form<"x", ""> { let Needs = "1x.0"; }
#endif

// RUN: %{refuses} -gen-matcher -DVERSION 2>&1 | FileCheck %s -check-prefix=VERSION
#ifdef VERSION
// VERSION: errors-targets.td:[[@LINE+1]]:{{[0-9]+}}: error: there is no version 1.5
def X : Form<"x", ""> { let Needs = "1.5"; }
#endif

// RUN: %{refuses} -gen-matcher -DTARGET 2>&1 | FileCheck %s -check-prefix=TARGET
#ifdef TARGET
// TARGET: errors-targets.td:[[@LINE+1]]:{{[0-9]+}}: error: there is no target 'g2'
def X : Form<"x", ""> { let Rules = [Needs<"true", "g2">]; }
#endif

// RUN: %{refuses} -gen-matcher -DVERSIONS 2>&1 | FileCheck %s -check-prefix=VERSIONS
#ifdef VERSIONS
// VERSIONS: errors-targets.td:[[@LINE+1]]:{{[0-9]+}}: error: requirement '1.0 2.0' has two versions with no '|' between them
def : ModifierNeeds<".a", "1.0 2.0">;
#endif

// RUN: %{refuses} -gen-matcher -DALTERNATIVE 2>&1 | FileCheck %s -check-prefix=ALTERNATIVE
#ifdef ALTERNATIVE
// ALTERNATIVE: errors-targets.td:[[@LINE+1]]:{{[0-9]+}}: error: requirement '2.0 |' has an empty alternative
def X : Form<"x", ""> { let Needs = "2.0 |"; }
#endif

// RUN: %{refuses} -gen-matcher -DMETBY 2>&1 | FileCheck %s -check-prefix=METBY
#ifdef METBY
// METBY: errors-targets.td:[[@LINE+1]]:{{[0-9]+}}: error: MetBy must be 'later', 'family' or 'exact'
def g2 : Target<"g2", 2> { let MetBy = "earlier"; }
#endif

// RUN: %{refuses} -gen-matcher -DFAMILY 2>&1 | FileCheck %s -check-prefix=FAMILY
#ifdef FAMILY
// FAMILY: errors-targets.td:[[@LINE+1]]:{{[0-9]+}}: error: a target that is met by its family needs a Family
def g2 : Target<"g2", 2> { let MetBy = "family"; }
#endif

// RUN: %{refuses} -gen-matcher -DTWIN 2>&1 | FileCheck %s -check-prefix=TWIN
#ifdef TWIN
// TWIN: errors-targets.td:[[@LINE+1]]:{{[0-9]+}}: error: there is no Target record 'Toy'
def g2 : Target<"g2", 2> { let SameAs = "Toy"; }
#endif

// RUN: %{refuses} -gen-matcher -DTWICE 2>&1 | FileCheck %s -check-prefix=TWICE
#ifdef TWICE
// TWICE: errors-targets.td:[[@LINE+1]]:{{[0-9]+}}: error: target 'g1' is defined twice
def g2 : Target<"g1", 2>;
#endif
