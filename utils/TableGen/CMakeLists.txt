file(GLOB sources CONFIGURE_DEPENDS *.cpp)
ptx_add_program(ptx-tblgen
  SOURCES ${sources} ${PROJECT_SOURCE_DIR}/lib/Matcher/Binding.cpp
          ${PROJECT_SOURCE_DIR}/lib/Matcher/Explain.cpp
  COMPONENTS TableGen Support)
add_executable(PTX::ptx-tblgen ALIAS ptx-tblgen)
