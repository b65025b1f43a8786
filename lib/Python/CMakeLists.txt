# The package ptx_as, in python/ of the build folder. docs/python.md describes
# it, and pyproject.toml makes a wheel of it.

if(SKBUILD)
  set(required REQUIRED)
endif()
# The one that `python3` starts, rather than the newest.
set(Python_FIND_UNVERSIONED_NAMES FIRST)
find_package(Python 3.10 ${required} COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
  find_package(pybind11 2.10 ${required} CONFIG)
endif()
if(NOT pybind11_FOUND)
  message(WARNING "ptx_as is not built: it needs pybind11, and Python 3.10 or "
    "later with its headers. -DPython_EXECUTABLE=PROGRAM names another Python.")
  return()
endif()

set(package ${PROJECT_BINARY_DIR}/python/ptx_as)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
Python_add_library(PTXPython MODULE WITH_SOABI ${sources})
ptx_configure_target(PTXPython)
target_compile_definitions(PTXPython PRIVATE PTX_VERSION="${PROJECT_VERSION}")
# Extensions with the same value share pybind11's base class, and its handlers
# of exceptions.
target_compile_definitions(PTXPython PRIVATE PYBIND11_COMPILER_TYPE="_ptx_as")
# Little time is spent in the bindings, but much in optimising them.
target_compile_options(PTXPython PRIVATE -fexceptions $<$<CONFIG:Release>:-O1>)
set_target_properties(PTXPython PROPERTIES OUTPUT_NAME _native
  LIBRARY_OUTPUT_DIRECTORY ${package} CXX_VISIBILITY_PRESET hidden)
set_property(TARGET PTXPython PROPERTY PTX_INTERPRETER ${Python_EXECUTABLE})

# With its symbols hidden, our LLVM shares nothing with another in the process.
llvm_map_components_to_libnames(components Object MCParser MC Support)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/Exports.map)
target_link_libraries(PTXPython PRIVATE PTX ${components} pybind11::headers)
target_link_options(PTXPython PRIVATE LINKER:--version-script=${exports}
  LINKER:--gc-sections LINKER:--as-needed)
set_property(TARGET PTXPython PROPERTY LINK_DEPENDS ${exports})

file(GLOB files CONFIGURE_DEPENDS ptx_as/*.py ptx_as/*.pyi ptx_as/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(file IN LISTS files)
  cmake_path(GET file FILENAME name)
  file(CREATE_LINK ${file} ${package}/${name} SYMBOLIC)
endforeach()

if(SKBUILD)
  install(TARGETS PTXPython LIBRARY DESTINATION ptx_as COMPONENT python)
endif()
