# The man pages, under man/ in the build folder, and the files for bash and
# pre-commit. docs/installing.md describes them.

set(programs ptx-as ptx-format ptx-lint ptx-lsp ptx-verify)
set(summary_ptx-as "check, reprint and package NVIDIA PTX")
set(summary_ptx-format "lay out NVIDIA PTX")
set(summary_ptx-lint "find bugs in NVIDIA PTX that assembles")
set(summary_ptx-lsp "language server for NVIDIA PTX")
set(summary_ptx-verify "check NVIDIA PTX, given the command line of ptxas")

set(pages)
foreach(program IN LISTS programs)
  set(others ${programs})
  list(REMOVE_ITEM others ${program})
  list(JOIN others "," others)
  set(input ${PROJECT_SOURCE_DIR}/docs/${program}.md)
  set(page ${PROJECT_BINARY_DIR}/man/man1/${program}.1)
  set(script ${CMAKE_CURRENT_LIST_DIR}/ManPage.cmake)
  add_custom_command(OUTPUT ${page}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${input} -DOUTPUT=${page}
            "-DSUMMARY=${summary_${program}}" -DVERSION=${PROJECT_VERSION}
            -DOTHERS=${others} -P ${script}
    DEPENDS ${input} ${script}
    VERBATIM)
  list(APPEND pages ${page})

  # bash-completion loads the file that is named like the command.
  install(FILES utils/bash/ptx.bash RENAME ${program}
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
    COMPONENT programs)
endforeach()
add_custom_target(ptx-man ALL DEPENDS ${pages})
set_property(GLOBAL APPEND PROPERTY PTX_TARGETS ptx-man)

install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1
  COMPONENT documentation)
install(FILES .pre-commit-hooks.yaml RENAME pre-commit-hooks.yaml
  DESTINATION ${CMAKE_INSTALL_DATADIR}/ptx COMPONENT programs)
