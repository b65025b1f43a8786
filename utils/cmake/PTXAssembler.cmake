# ptx_add_assembler(<name> <input.td> [<option of ptx-tblgen>...])
#
# Adds the program <name>: ptx-as with the instructions, targets and special
# registers of a file that includes ptx/PTX.td. docs/extending.md describes it.
#
# The library's layer ISA holds every table that such a file can change. It is
# compiled again here, and the linker then has no use for the library's copy.
# PTX_ASSEMBLER_SOURCES is that layer and main().
function(ptx_add_assembler name input)
  get_filename_component(input ${input} ABSOLUTE)
  get_filename_component(input_dir ${input} DIRECTORY)
  set(options -I ${input_dir} ${ARGN})
  set(dir ${CMAKE_CURRENT_BINARY_DIR}/${name}.generated)

  ptx_tablegen(${dir}/baseline.txt ${PTX_TD_DIR}/ptx/PTX.td -gen-baseline)
  ptx_tablegen(${dir}/checked.txt ${input} ${options}
    -check-extension -baseline=${dir}/baseline.txt)
  add_custom_command(OUTPUT ${dir}/checked.txt APPEND DEPENDS ${dir}/baseline.txt)

  set(generated)
  foreach(part IN ITEMS Enums Facts Matcher Records)
    string(TOLOWER ${part} action)
    set(output ${dir}/ptx/Gen${part}.inc)
    ptx_tablegen(${output} ${input} ${options} -gen-${action})
    # So that a fault in the records is reported once.
    add_custom_command(OUTPUT ${output} APPEND DEPENDS ${dir}/checked.txt)
    list(APPEND generated ${output})
  endforeach()

  add_executable(${name} ${PTX_ASSEMBLER_SOURCES} ${generated})
  # Most of the time for each source would go on the same headers.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON)
  target_include_directories(${name} BEFORE PRIVATE ${dir})
  target_link_libraries(${name} PRIVATE PTX::Driver)
endfunction()
