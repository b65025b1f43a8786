# The programs that test the library. Each source is also its own lit test.

function(add_test_program name source library)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${library})
  ptx_configure_target(${name})
  if(PTX_SANITIZE)
    target_sources(${name} PRIVATE
      ${PROJECT_SOURCE_DIR}/tools/common/SanitizerDefaults.cpp)
  endif()
endfunction()

add_test_program(ptx-test-module module.cpp PTX::PTX)
add_test_program(ptx-test-edit edit.cpp PTX::PTX)
add_test_program(ptx-test-edit-passes edit-passes.cpp PTX::PTX)
add_test_program(ptx-test-mc mc.cpp PTX::PTX)
add_test_program(ptx-test-behavior behavior.cpp PTX::PTX)
add_test_program(ptx-test-container container.cpp PTX::PTX)
add_test_program(ptx-test-lint lint.cpp PTX::PTX)
add_test_program(ptx-test-analysis analysis.cpp PTX::PTX)
add_test_program(ptx-test-inline-asm inline-asm.cpp "PTX::InlineAsm;LLVM")
add_test_program(ptx-test-c c-api.c PTX::C)
set_target_properties(ptx-test-c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
find_package(Threads REQUIRED)
add_test_program(ptx-test-c-threads c-api-threads.cpp "PTX::C;Threads::Threads")
add_test_program(ptx-test-c-stack c-api-stack.cpp "PTX::C;Threads::Threads")
# It replaces malloc, as the sanitizers do.
if(NOT PTX_SANITIZE AND NOT PTX_SANITIZE_THREADS)
  add_test_program(ptx-test-c-memory ../Diagnostics/Kinds/out-of-memory.cpp
    "PTX::C;LLVM")
endif()

add_test_program(ptx-test-kinds ../Diagnostics/Kinds/library.cpp "PTX::PTX;PTX::C")
add_test_program(ptx-test-format ../Format/library.cpp PTX::PTX)
add_test_program(ptx-test-reference ../Reference/library.cpp PTX::PTX)
