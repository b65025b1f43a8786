# The programs. What they share is in common/.

add_library(PTXToolSupport STATIC common/Files.cpp)
ptx_configure_target(PTXToolSupport)
target_include_directories(PTXToolSupport PUBLIC common)
target_compile_definitions(PTXToolSupport INTERFACE
  PTX_VERSION="${PROJECT_VERSION}")

file(GLOB sources CONFIGURE_DEPENDS ptx-as/*.cpp)
ptx_add_program(ptx-as SOURCES ${sources}
  LIBRARIES PTXToolSupport PTX COMPONENTS MCParser MC Support)

ptx_add_program(ptx-verify
  SOURCES ptx-verify/Arguments.cpp ptx-verify/ptx-verify.cpp
  LIBRARIES PTXToolSupport PTX COMPONENTS MCParser MC Support)
