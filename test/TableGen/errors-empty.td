// RUN: %{refuses} -gen-matcher 2>&1 | FileCheck %s
// CHECK: error: a description needs an InstructionSet record

include "Syntax.td"
