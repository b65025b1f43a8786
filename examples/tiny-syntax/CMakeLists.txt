cmake_minimum_required(VERSION 3.20)
project(Tiny LANGUAGES C CXX)

find_package(PTX REQUIRED)

set(description ${PROJECT_SOURCE_DIR}/Tiny.td)
set(matcher ${PROJECT_BINARY_DIR}/GenMatcher.inc)
set(methods ${PROJECT_BINARY_DIR}/GenOperandMethods.inc)
ptx_tablegen(${matcher} ${description} -gen-matcher)
ptx_tablegen(${methods} ${description} -gen-operand-methods)

add_executable(tiny Tiny.cpp ${matcher} ${methods})
target_include_directories(tiny PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(tiny PRIVATE PTX::PTX)
