// Faults in the records that ask for enums and tables.

include "Toy.td"

class Row {
  string Text = "Toy";
  list<int> Numbers = [];
}

// RUN: %{refuses} -gen-records -DRECORDS 2>&1 | FileCheck %s -check-prefix=RECORDS
#ifdef RECORDS
// RECORDS: errors-tables.td:[[@LINE+1]]:{{[0-9]+}}: error: there is no class 'Rows'
def : RecordTable<"Rows", "ROW", []>;
#endif

// RUN: %{refuses} -gen-enums -DENUM 2>&1 | FileCheck %s -check-prefix=ENUM
#ifdef ENUM
// ENUM: errors-tables.td:[[@LINE+1]]:{{[0-9]+}}: error: there is no class 'Rows'
def : ModifierEnum<"Rows">;
#endif

// RUN: %{refuses} -gen-enums -DMEMBER 2>&1 | FileCheck %s -check-prefix=MEMBER
#ifdef MEMBER
def : ModifierEnum<"Row">;
// MEMBER: errors-tables.td:[[@LINE+1]]:{{[0-9]+}}: error: a member of a ModifierEnum must be among the first 255 Modifier records
def R : Row;
#endif

// RUN: %{refuses} -gen-records -DMASK 2>&1 | FileCheck %s -check-prefix=MASK
#ifdef MASK
def : RecordTable<"Row", "ROW", ["mods:Text"]>;
// MASK: errors-tables.td:[[@LINE+1]]:{{[0-9]+}}: error: 'Toy' is not among the first 63 Modifier records
def R : Row;
#endif

// RUN: %{refuses} -gen-records -DFIELD 2>&1 | FileCheck %s -check-prefix=FIELD
#ifdef FIELD
def : RecordTable<"Row", "ROW", ["Numbers"]>;
// FIELD: errors-tables.td:[[@LINE+1]]:{{[0-9]+}}: error: field 'Numbers' must be a string, bit, integer or record
def R : Row;
#endif

// RUN: %{refuses} -gen-docs -DCOLUMN 2>&1 | FileCheck %s -check-prefix=COLUMN
#ifdef COLUMN
// COLUMN: errors-tables.td:[[@LINE+1]]:{{[0-9]+}}: error: column 'Text' is not Heading=Field
def : DocTable<"Rows", "Row", ["Text"]>;
#endif

// RUN: %{refuses} -gen-docs -DMODIFIER 2>&1 | FileCheck %s -check-prefix=MODIFIER
#ifdef MODIFIER
def : DocTable<"Rows", "Row", ["Text=modifier:Text"]>;
// MODIFIER: errors-tables.td:[[@LINE+1]]:{{[0-9]+}}: error: there is no Modifier record 'Toy'
def R : Row;
#endif
