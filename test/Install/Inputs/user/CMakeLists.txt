# Uses the rest of the package: ptx_tablegen, the programs and the C library.

cmake_minimum_required(VERSION 3.20)
project(User LANGUAGES C)

find_package(PTX REQUIRED)

ptx_tablegen(Views.inc ${PTX_TD_DIR}/ptx/PTX.td -gen-views)
add_custom_target(generated ALL DEPENDS Views.inc
  COMMAND PTX::ptx-as ${EXAMPLES}/saxpy.ptx -o saxpy.ptx)

add_executable(c-api ../../../Library/c-api.c)
target_link_libraries(c-api PRIVATE PTX::C)
