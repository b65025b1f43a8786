# ptx_tablegen(<output> <input.td> <action> [<option>...])
#
# Runs ptx-tblgen with an action such as -gen-matcher. The output keeps its time
# stamp if its text is unchanged, so that an edit to the records recompiles only
# what it affects. PTX_TD_DIR is the folder that holds Syntax.td.
function(ptx_tablegen output input)
  get_filename_component(input ${input} ABSOLUTE)
  get_filename_component(output ${output} ABSOLUTE
    BASE_DIR ${CMAKE_CURRENT_BINARY_DIR})
  get_filename_component(folder ${output} DIRECTORY)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${output}
    COMMAND PTX::ptx-tblgen ${ARGN} -I ${PTX_TD_DIR} ${input}
            --write-if-changed -o ${output} -d ${output}.d
    DEPENDS PTX::ptx-tblgen ${input}
    DEPFILE ${output}.d
    COMMENT "Generating ${output}"
    VERBATIM)
endfunction()
