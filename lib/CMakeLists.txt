# The library. Each folder is one stage, and includes only those before it.

set(PTX_TD_DIR ${PROJECT_SOURCE_DIR}/td)
set(generated)

# Generates <folder>/Gen<Name>.inc from a description, for each Name:action.
function(generate description folder)
  foreach(action IN LISTS ARGN)
    string(REPLACE ":" ";" action ${action})
    list(POP_FRONT action name)
    ptx_tablegen(${folder}/Gen${name}.inc ${PTX_TD_DIR}/${description}
      -gen-${action})
    list(APPEND generated ${folder}/Gen${name}.inc)
  endforeach()
  set(generated ${generated} PARENT_SCOPE)
endfunction()

set(outputs Matcher:matcher Records:records OperandMethods:operand-methods)
generate(ptx/PTX.td ${PROJECT_BINARY_DIR}/include/ptx ${outputs} Enums:enums)
generate(decuda/Decuda.td ${CMAKE_CURRENT_BINARY_DIR}/Decuda ${outputs})
# utils/compare-ptxas reads this, so it must be as new as ptx-as.
set(json ${PROJECT_BINARY_DIR}/records.json)
ptx_tablegen(${json} ${PTX_TD_DIR}/ptx/PTX.td -gen-json)
add_custom_target(ptx-generated DEPENDS ${generated} ${json})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  Support/*.cpp Lexer/*.cpp Matcher/*.cpp ISA/*.cpp MC/*.cpp Parser/*.cpp
  Output/*.cpp Decuda/*.cpp)
add_library(PTX STATIC ${sources})
ptx_configure_target(PTX)
set_source_files_properties(Decuda/InstructionParser.cpp Decuda/ListingParser.cpp
  PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(PTX ptx-generated)
