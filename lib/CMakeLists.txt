# The library. Each folder is a layer, which can include the headers of the
# layers below it and no others. docs/architecture.md says what each is for.

include(${PROJECT_SOURCE_DIR}/utils/cmake/PTXLayers.cmake)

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
generate(ptx/PTX.td ${PROJECT_BINARY_DIR}/include/ptx ${outputs} Enums:enums
  Facts:facts)
generate(decuda/Decuda.td ${CMAKE_CURRENT_BINARY_DIR}/Decuda ${outputs})
generate(Diagnostics.td ${PROJECT_BINARY_DIR}/include/ptx Diagnostics:diagnostics)
# utils/compare-ptxas reads this, so it must be as new as ptx-as.
set(json ${PROJECT_BINARY_DIR}/records.json)
ptx_tablegen(${json} ${PTX_TD_DIR}/ptx/PTX.td -gen-json)
add_custom_target(ptx-generated DEPENDS ${generated} ${json})

set(reference ${PROJECT_BINARY_DIR}/reference.md)
ptx_tablegen(${reference} ${PTX_TD_DIR}/ptx/PTX.td -gen-docs)
add_custom_target(reference DEPENDS ${reference})

ptx_add_layer(Support
  HEADERS CInteger.h Diagnostic.h DiagnosticKinds.h DiagnosticPrinter.h
          LineTable.h SARIFPrinter.h StoredDiagnostic.h Wording.h
  GENERATED GenDiagnostics.inc)
ptx_add_layer(Matcher ABOVE Support
  HEADERS Matcher)
ptx_add_layer(ISA ABOVE Matcher
  HEADERS Behavior.h Directives.h GPULimits.h ISA.h Limits.h SpecialRegisters.h Storage.h
  GENERATED GenEnums.inc GenFacts.inc GenMatcher.inc GenRecords.inc)
ptx_add_layer(IR ABOVE ISA
  HEADERS Decl.h InstPrinter.h Instruction.h MCOperands.h Statement.h Symbol.h
          Views.h)
ptx_add_layer(Lexer ABOVE Support
  HEADERS Lexer.h)
ptx_add_layer(Sema ABOVE IR
  HEADERS OtherInputs.h ParserOptions.h RequirementReport.h Resources.h
          SourceListener.h
  GENERATED GenOperandMethods.inc)
ptx_add_layer(MC ABOVE IR
  HEADERS MCTarget.h Streamer.h)
ptx_add_layer(Parser ABOVE Lexer MC Sema
  HEADERS AsmParser.h Assembler.h Fragment.h)
ptx_add_layer(Module ABOVE Parser
  HEADERS Module.h)
ptx_add_layer(Analysis ABOVE Module
  HEADERS Analysis)
ptx_add_layer(Container ABOVE IR
  HEADERS Binary.h Container.h)
ptx_add_layer(Lint ABOVE Analysis
  HEADERS Lint.h)
ptx_add_layer(Format ABOVE Lexer ISA
  HEADERS Format.h)
ptx_add_layer(Reference ABOVE ISA
  HEADERS Reference.h)
ptx_add_layer(Editor ABOVE Lint Reference
  HEADERS Editor)
ptx_add_layer(Decuda ABOVE Lexer Matcher
  HEADERS Decuda.h)
target_include_directories(PTXLayerDecuda PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

get_property(objects GLOBAL PROPERTY PTX_LAYER_OBJECTS)
add_library(PTX STATIC ${objects})
set_property(GLOBAL APPEND PROPERTY PTX_TARGETS PTX)
# What ptx-as needs of it, so that a build of that alone compiles no more.
list(FILTER objects EXCLUDE REGEX "PTXLayer(Analysis|Lint|Format|Editor)>")
add_library(PTXAssemblerLayers STATIC ${objects})

# Only older fatbins need LZ4, so a machine without it can build the rest. The
# archive comes first, since loading a shared library slows a program's start.
find_library(PTX_LZ4_LIBRARY NAMES liblz4.a lz4)
find_path(PTX_LZ4_INCLUDE_DIR lz4.h)
if(PTX_LZ4_LIBRARY AND PTX_LZ4_INCLUDE_DIR)
  set(PTX_HAVE_LZ4 ON CACHE INTERNAL "Whether the library reads LZ4")
  target_compile_definitions(PTXLayerContainer PRIVATE PTX_HAVE_LZ4)
  target_include_directories(PTXLayerContainer SYSTEM PRIVATE
    ${PTX_LZ4_INCLUDE_DIR})
  target_link_libraries(PTX INTERFACE $<BUILD_INTERFACE:${PTX_LZ4_LIBRARY}>)
  target_link_libraries(PTXAssemblerLayers INTERFACE ${PTX_LZ4_LIBRARY})
else()
  set(PTX_HAVE_LZ4 OFF CACHE INTERNAL "Whether the library reads LZ4")
  message(STATUS "No liblz4: PTX that is compressed with LZ4 will be an error")
endif()

# A library of its own, since it alone needs LLVM's IR.
ptx_add_layer(InlineAsm ABOVE Parser
  HEADERS InlineAsmCheck.h)
# Its sources mean LLVM's Instruction or ours, by which they include.
set_target_properties(PTXLayerInlineAsm PROPERTIES UNITY_BUILD OFF)
add_library(PTXInlineAsm STATIC $<TARGET_OBJECTS:PTXLayerInlineAsm>)
target_link_libraries(PTXInlineAsm INTERFACE PTXCore)
set_property(GLOBAL APPEND PROPERTY PTX_TARGETS PTXInlineAsm)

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
foreach(target IN ITEMS PTXCore PTXAssemblerLayers)
  target_compile_features(${target} INTERFACE cxx_std_17)
  target_compile_options(${target} INTERFACE
    $<$<COMPILE_LANGUAGE:CXX>:${PTX_RTTI_OPTION}>)
  target_include_directories(${target} INTERFACE ${headers}
    $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
  target_include_directories(${target} SYSTEM INTERFACE
    "$<BUILD_INTERFACE:${LLVM_INCLUDE_DIRS}>")
endforeach()
add_library(PTXWithLLVM INTERFACE)
target_link_libraries(PTXWithLLVM INTERFACE PTXCore LLVM)

# The C interface. It has a copy of LLVM that Exports.map hides, so that it
# shares no handler or option with an LLVM in its host.
add_library(PTXC SHARED CAPI/CAPI.cpp CAPI/MemoryGuard.cpp)
ptx_configure_target(PTXC)
llvm_map_components_to_libnames(components MCParser MC Support)
target_link_libraries(PTXC PRIVATE PTX ${components})
# Across files, an optimiser would conclude that there is nothing to catch.
set_source_files_properties(CAPI/MemoryGuard.cpp PROPERTIES
  COMPILE_OPTIONS "-fexceptions;-fno-lto")
target_include_directories(PTXC INTERFACE ${headers})
target_compile_definitions(PTXC PRIVATE PTX_VERSION="${PROJECT_VERSION}")
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/CAPI/Exports.map)
target_link_options(PTXC PRIVATE
  LINKER:--gc-sections LINKER:--as-needed LINKER:--version-script=${exports})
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
publish(PTXInlineAsm InlineAsm)
