# ptx_add_layer(<folder> [ABOVE <layer>...] [HEADERS <name>...]
#               [GENERATED <name>...])
#
# Compiles a folder of lib/ as the object library PTXLayer<folder>.
#
# All public headers share the folder ptx/, so an include path cannot tell the
# layers apart. Each layer has a folder of links instead: to its own HEADERS and
# GENERATED files under ptx/, and to its private headers under <folder>/. It is
# compiled with that folder and with those of the layers that it is ABOVE.
function(ptx_add_layer name)
  cmake_parse_arguments(ARG "" "" "ABOVE;HEADERS;GENERATED" ${ARGN})
  set(lib ${PROJECT_SOURCE_DIR}/lib)
  set(links ${PROJECT_BINARY_DIR}/layers/${name})
  file(REMOVE_RECURSE ${links})
  file(MAKE_DIRECTORY ${links}/ptx)
  file(CREATE_LINK ${lib}/${name} ${links}/${name} SYMBOLIC)
  foreach(header IN LISTS ARG_HEADERS)
    file(CREATE_LINK ${lib}/include/ptx/${header} ${links}/ptx/${header} SYMBOLIC)
  endforeach()
  # Behind a link, the build tool would not know that a file is being generated,
  # and would compile against the one before. An include shows it the real path.
  foreach(header IN LISTS ARG_GENERATED)
    file(CONFIGURE OUTPUT ${links}-generated/ptx/${header}
      CONTENT "#include \"../../../include/ptx/${header}\"\n")
  endforeach()

  set(target PTXLayer${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${lib}/${name}/*.cpp)
  add_library(${target} OBJECT ${sources})
  ptx_set_flags(${target})
  target_include_directories(${target} PUBLIC ${links} ${links}-generated)
  list(TRANSFORM ARG_ABOVE PREPEND PTXLayer)
  target_link_libraries(${target} PUBLIC ${ARG_ABOVE})
  add_dependencies(${target} ptx-generated)
  if(PTX_FUZZ)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
  set_property(GLOBAL APPEND PROPERTY PTX_LAYER_OBJECTS
    $<TARGET_OBJECTS:${target}>)
endfunction()
