# Programs that use the library. Build them against an installed copy:
#
#   cmake -S examples -B examples-build -DCMAKE_PREFIX_PATH=PREFIX
#   cmake --build examples-build

cmake_minimum_required(VERSION 3.20)
project(PTXExamples LANGUAGES CXX)

if(NOT TARGET PTX::PTX)
  find_package(PTX 0.1 REQUIRED)
endif()

foreach(example IN ITEMS histogram count-stores)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE PTX::PTX)
endforeach()

add_executable(check-ir check-ir.cpp)
target_link_libraries(check-ir PRIVATE PTX::InlineAsm LLVM)
