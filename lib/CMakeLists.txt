# The library. Each folder is one stage, and includes only those before it.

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

set(reference ${PROJECT_BINARY_DIR}/reference.md)
ptx_tablegen(${reference} ${PTX_TD_DIR}/ptx/PTX.td -gen-docs)
add_custom_target(reference DEPENDS ${reference})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  Support/*.cpp Lexer/*.cpp Matcher/*.cpp ISA/*.cpp MC/*.cpp Parser/*.cpp
  Output/*.cpp Module/*.cpp Decuda/*.cpp)
add_library(PTX STATIC ${sources})
ptx_configure_target(PTX)
set_source_files_properties(Decuda/InstructionParser.cpp Decuda/ListingParser.cpp
  PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(PTX ptx-generated)

# No source of the library includes the views, which change with every form.
set(views ${PROJECT_BINARY_DIR}/include/ptx/GenViews.inc)
ptx_tablegen(${views} ${PTX_TD_DIR}/ptx/PTX.td -gen-views)
add_custom_target(ptx-views ALL DEPENDS ${views})

# What users link. PTX::Core leaves them the choice of how to link LLVM, and
# PTX::PTX adds libLLVM.so.
set(headers $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
add_library(PTXCore INTERFACE)
add_dependencies(PTXCore ptx-views)
target_link_libraries(PTXCore INTERFACE PTX)
target_compile_features(PTXCore INTERFACE cxx_std_17)
target_compile_options(PTXCore INTERFACE
  $<$<COMPILE_LANGUAGE:CXX>:${PTX_RTTI_OPTION}>)
target_include_directories(PTXCore INTERFACE ${headers}
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
target_include_directories(PTXCore SYSTEM INTERFACE
  "$<BUILD_INTERFACE:${LLVM_INCLUDE_DIRS}>")
add_library(PTXWithLLVM INTERFACE)
target_link_libraries(PTXWithLLVM INTERFACE PTXCore LLVM)

# The C interface. A static LLVM in it would clash with its host's.
add_library(PTXC SHARED CAPI/CAPI.cpp)
ptx_configure_target(PTXC)
target_link_libraries(PTXC PRIVATE PTX LLVM)
target_include_directories(PTXC INTERFACE ${headers})
target_compile_definitions(PTXC PRIVATE PTX_VERSION="${PROJECT_VERSION}")
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/CAPI/Exports.map)
target_link_options(PTXC PRIVATE
  LINKER:--gc-sections LINKER:--version-script=${exports})
set_target_properties(PTXC PROPERTIES LINK_DEPENDS ${exports}
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

set_target_properties(PTX PROPERTIES EXPORT_NAME Archive)
function(publish target name)
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  add_library(PTX::${name} ALIAS ${target})
endfunction()
publish(PTXCore Core)
publish(PTXWithLLVM PTX)
publish(PTXC C)
