# Fetches the project from the git URL ${URL}. FetchContent then takes it in with
# add_subdirectory.

cmake_minimum_required(VERSION 3.20)
project(Fetcher LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(ptx GIT_REPOSITORY ${URL} GIT_TAG main)
FetchContent_MakeAvailable(ptx)
add_subdirectory(${ptx_SOURCE_DIR}/examples examples)
add_subdirectory(${ptx_SOURCE_DIR}/examples/vendor vendor)

ptx_tablegen(Enums.inc ${PTX_TD_DIR}/ptx/PTX.td -gen-enums)
add_custom_target(wanted DEPENDS Enums.inc)
add_dependencies(wanted ptx-as ptx-verify histogram acme-as)

# Only to be quick: most of an unoptimised build goes on reading LLVM's headers.
# These declare none of the names that both llvm and ptx have.
target_precompile_headers(PTX PRIVATE <llvm/ADT/DenseSet.h> <llvm/ADT/StringExtras.h>
  <llvm/ADT/StringMap.h> <llvm/MC/MCInst.h> <llvm/Support/JSON.h>
  <llvm/Support/SourceMgr.h>)
target_precompile_headers(ptx-tblgen PRIVATE <llvm/TableGen/Record.h>)
