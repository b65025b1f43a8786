# The library. Each folder is one stage, and includes only those before it.

set(PTX_TD_DIR ${PROJECT_SOURCE_DIR}/td)
set(generated)
foreach(pair IN ITEMS Enums:enums Matcher:matcher Records:records
                      OperandMethods:operand-methods)
  string(REPLACE ":" ";" pair ${pair})
  list(GET pair 0 name)
  list(GET pair 1 action)
  set(output ${PROJECT_BINARY_DIR}/include/ptx/Gen${name}.inc)
  ptx_tablegen(${output} ${PTX_TD_DIR}/ptx/PTX.td -gen-${action})
  list(APPEND generated ${output})
endforeach()
add_custom_target(ptx-generated DEPENDS ${generated})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  Support/*.cpp Lexer/*.cpp Matcher/*.cpp ISA/*.cpp MC/*.cpp Parser/*.cpp
  Output/*.cpp)
add_library(PTX STATIC ${sources})
ptx_configure_target(PTX)
add_dependencies(PTX ptx-generated)
