# Programs that test the library on made-up input. They are not installed.

set(shared SOURCES Binaries.cpp Mutator.cpp Properties.cpp
  LIBRARIES PTX COMPONENTS Object MCParser MC Support)
if(PTX_FUZZ)
  ptx_add_program(ptx-fuzzer SOURCES ptx-fuzzer.cpp ${shared})
  target_link_options(ptx-fuzzer PRIVATE -fsanitize=fuzzer)
  ptx_add_program(ptx-binary-fuzzer SOURCES ptx-binary-fuzzer.cpp ${shared})
  target_link_options(ptx-binary-fuzzer PRIVATE -fsanitize=fuzzer)
else()
  ptx_add_program(ptx-mutate SOURCES ptx-mutate.cpp ${shared})
endif()
