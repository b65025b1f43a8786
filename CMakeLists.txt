cmake_minimum_required(VERSION 3.20)
project(PTX VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "An open assembler front end for NVIDIA's PTX")

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Most of the time for a source goes on LLVM's headers, which a target then reads once.
if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

include(GNUInstallDirs)
include(${PROJECT_SOURCE_DIR}/utils/cmake/AddPTX.cmake)

add_subdirectory(utils/TableGen)
add_subdirectory(lib)
add_subdirectory(tools)
# Python cannot load a module that brings a sanitizer's run-time.
if(PTX_PYTHON AND NOT PTX_SANITIZE AND NOT PTX_SANITIZE_THREADS)
  add_subdirectory(lib/Python)
endif()
include(${PROJECT_SOURCE_DIR}/utils/cmake/Editors.cmake)
include(${PROJECT_SOURCE_DIR}/utils/cmake/Shell.cmake)
include(${PROJECT_SOURCE_DIR}/utils/cmake/InstallPTX.cmake)
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_UNITY_BUILD OFF)
  add_subdirectory(tools/fuzz)
  add_subdirectory(test)
endif()
