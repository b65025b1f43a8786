# The lit suite. The target `check` builds what it needs and runs it.

find_package(Python3 COMPONENTS Interpreter)
find_program(PTX_LIT lit HINTS ${LLVM_TOOLS_BINARY_DIR})
if(NOT PTX_LIT OR NOT Python3_FOUND)
  message(STATUS "No lit or no Python, so there is no target `check`")
  return()
endif()

add_subdirectory(Library)
add_subdirectory(Release)

if(TARGET PTXPython)
  get_target_property(package_python PTXPython PTX_INTERPRETER)
endif()
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

add_custom_target(check
  COMMAND ${Python3_EXECUTABLE} ${PTX_LIT} -sv ${CMAKE_CURRENT_BINARY_DIR}
  USES_TERMINAL VERBATIM)
get_property(targets GLOBAL PROPERTY PTX_TARGETS)
add_dependencies(check ${targets})
