# Programs that were written against a release, built as their authors would.

set(folder ${CMAKE_CURRENT_BINARY_DIR}/0.1.0)
ptx_tablegen(${folder}/GenMatcher.inc 0.1.0/Inputs/Stack.td -gen-matcher)
ptx_tablegen(${folder}/GenOperandMethods.inc 0.1.0/Inputs/Stack.td
  -gen-operand-methods)
ptx_tablegen(${folder}/GenRecords.inc 0.1.0/Inputs/Stack.td -gen-records)
ptx_tablegen(${folder}/GenEnums.inc 0.1.0/Inputs/Stack.td -gen-enums)
add_test_program(ptx-test-0.1.0-syntax 0.1.0/syntax.cpp PTX::PTX)
target_sources(ptx-test-0.1.0-syntax PRIVATE ${folder}/GenMatcher.inc
  ${folder}/GenOperandMethods.inc ${folder}/GenRecords.inc ${folder}/GenEnums.inc)
target_include_directories(ptx-test-0.1.0-syntax PRIVATE ${folder})

add_test_program(ptx-test-0.1.0-library 0.1.0/library.cpp PTX::PTX)
