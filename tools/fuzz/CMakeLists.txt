# Programs that test the library on made-up input. They are not installed.

set(shared SOURCES Binaries.cpp Mutator.cpp Properties.cpp
  LIBRARIES PTX COMPONENTS Object MCParser MC Support)
if(PTX_FUZZ)
  foreach(fuzzer ptx-fuzzer ptx-binary-fuzzer)
    ptx_add_program(${fuzzer} SOURCES ptx-fuzzer.cpp ${shared})
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  endforeach()
  target_compile_definitions(ptx-binary-fuzzer PRIVATE PTX_FUZZ_BINARIES)
else()
  ptx_add_program(ptx-mutate SOURCES ptx-mutate.cpp ${shared})
endif()
