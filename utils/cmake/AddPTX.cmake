# How the project's own code is compiled.

option(PTX_WERROR "Treat compiler warnings as errors" OFF)
option(PTX_SANITIZE "Build with ASan and UBSan (needs clang)" OFF)
option(PTX_SANITIZE_THREADS "Build with TSan (not with PTX_SANITIZE)" OFF)
option(PTX_PYTHON "Build the Python package (needs pybind11)" OFF)
option(PTX_FUZZ "Build the libFuzzer target (needs PTX_SANITIZE)" OFF)

# The code uses no RTTI. It has it where LLVM does, since a user's program that
# has it too could otherwise derive from none of the library's classes.
if(NOT LLVM_ENABLE_RTTI)
  set(PTX_RTTI_OPTION -fno-rtti)
endif()

# In the cache, so that a project that adds this one as a folder sees it.
set(PTX_TD_DIR ${PROJECT_SOURCE_DIR}/td CACHE INTERNAL "The folder of Syntax.td")

# Gives a target the project's compiler flags, and LLVM's headers.
function(ptx_set_flags target)
  target_include_directories(${target} SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wno-unused-parameter $<$<BOOL:${PTX_WERROR}>:-Werror>
    -fno-exceptions $<$<COMPILE_LANGUAGE:CXX>:${PTX_RTTI_OPTION}> -fno-semantic-interposition
    -ffunction-sections -fdata-sections)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  set_property(GLOBAL APPEND PROPERTY PTX_TARGETS ${target})
  if(PTX_SANITIZE)
    set(flags -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${flags})
    target_link_options(${target} PRIVATE ${flags})
  endif()
  if(PTX_SANITIZE_THREADS)
    target_compile_options(${target} PRIVATE -fsanitize=thread)
    target_link_options(${target} PRIVATE -fsanitize=thread)
  endif()
endfunction()

# The same, with all public headers of the library.
function(ptx_configure_target target)
  target_include_directories(${target} PRIVATE
    ${PROJECT_SOURCE_DIR}/lib/include ${PROJECT_BINARY_DIR}/include)
  ptx_set_flags(${target})
endfunction()

# Adds a program that links LLVM's static components, which start in a tenth of
# the time that libLLVM.so takes.
function(ptx_add_program target)
  cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES;COMPONENTS" ${ARGN})
  add_executable(${target} ${ARG_SOURCES})
  ptx_configure_target(${target})
  llvm_map_components_to_libnames(components ${ARG_COMPONENTS})
  target_link_libraries(${target} PRIVATE ${ARG_LIBRARIES} ${components})
  target_link_options(${target} PRIVATE LINKER:--gc-sections LINKER:--as-needed)
  if(PTX_SANITIZE)
    target_sources(${target} PRIVATE
      ${PROJECT_SOURCE_DIR}/tools/common/SanitizerDefaults.cpp)
  endif()
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/PTXTableGen.cmake)

file(GLOB isa_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/ISA/*.cpp)
set(PTX_ASSEMBLER_SOURCES ${isa_sources} ${PROJECT_SOURCE_DIR}/tools/ptx-as/Main.cpp
  CACHE INTERNAL "What ptx_add_assembler compiles")
include(${CMAKE_CURRENT_LIST_DIR}/PTXAssembler.cmake)
