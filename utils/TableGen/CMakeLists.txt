# The library needs the generated tables, so the parts of it that the backend
# shares are compiled again.
set(matcher ${PROJECT_SOURCE_DIR}/lib/Matcher)
file(GLOB sources CONFIGURE_DEPENDS *.cpp ${matcher}/Entry/*.cpp)
list(REMOVE_ITEM sources ${matcher}/Entry/Lookup.cpp)
ptx_add_program(ptx-tblgen
  SOURCES ${sources} ${matcher}/Binding.cpp ${matcher}/Explain.cpp
  COMPONENTS TableGen Support)
add_executable(PTX::ptx-tblgen ALIAS ptx-tblgen)
