# What `cmake --install` and `cpack` deliver. docs/installing.md lists it.

include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/PTX)
set(td_dir ${CMAKE_INSTALL_DATADIR}/ptx/td)
set(source_dir ${CMAKE_INSTALL_DATADIR}/ptx/src)
set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/ptx-as)

install(TARGETS ptx-as ptx-verify ptx-tblgen EXPORT PTX
  RUNTIME COMPONENT programs)
# A project that builds only the programs above can still install them.
install(TARGETS ptx-lint ptx-format ptx-lsp EXPORT PTX
  RUNTIME COMPONENT programs OPTIONAL)

install(TARGETS PTX PTXCore PTXWithLLVM PTXInlineAsm PTXC PTXDriver
  PTXToolSupport EXPORT PTX
  ARCHIVE COMPONENT development
  LIBRARY COMPONENT libraries NAMELINK_COMPONENT development)
if(TARGET PTXInlineAsmCheck)
  set_target_properties(PTXInlineAsmCheck PROPERTIES EXPORT_NAME InlineAsmCheck)
  install(TARGETS PTXInlineAsmCheck EXPORT PTX
    LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR} COMPONENT libraries)
endif()

install(DIRECTORY lib/include/ ${PROJECT_BINARY_DIR}/include/
  TYPE INCLUDE COMPONENT development
  FILES_MATCHING PATTERN *.h PATTERN *.inc)
install(DIRECTORY td/ DESTINATION ${td_dir} COMPONENT development)
install(FILES ${PTX_ASSEMBLER_SOURCES} DESTINATION ${source_dir}
  COMPONENT development)
list(TRANSFORM PTX_ASSEMBLER_SOURCES REPLACE ".*/" ""
  OUTPUT_VARIABLE assembler_sources)
install(DIRECTORY docs examples DESTINATION ${doc_dir} COMPONENT documentation)
# Any component can be installed alone.
foreach(component IN ITEMS programs libraries development documentation editors)
  install(FILES LICENSE DESTINATION ${doc_dir} COMPONENT ${component})
endforeach()

install(EXPORT PTX FILE PTXTargets.cmake NAMESPACE PTX::
  DESTINATION ${package_dir} COMPONENT development)
set(staged ${PROJECT_BINARY_DIR}/CMakeFiles/package)
configure_package_config_file(${CMAKE_CURRENT_LIST_DIR}/PTXConfig.cmake.in
  ${staged}/PTXConfig.cmake INSTALL_DESTINATION ${package_dir}
  PATH_VARS source_dir td_dir)
write_basic_package_version_file(${staged}/PTXConfigVersion.cmake
  COMPATIBILITY SameMinorVersion)
install(FILES ${staged}/PTXConfig.cmake ${staged}/PTXConfigVersion.cmake
  ${CMAKE_CURRENT_LIST_DIR}/PTXTableGen.cmake
  ${CMAKE_CURRENT_LIST_DIR}/PTXAssembler.cmake
  DESTINATION ${package_dir} COMPONENT development)

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_NAME ptx-as)
  set(CPACK_PACKAGE_CONTACT "The ptx-as project" CACHE STRING
    "The maintainer that the .deb names")
  set(CPACK_PACKAGE_DESCRIPTION
    "Checks, reprints and packages PTX without CUDA. Has the programs ptx-as,
ptx-lint, ptx-format, ptx-lsp, ptx-verify and ptx-tblgen, and
libraries for C++ and C.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  # This would miss libLLVM if a run path led it to the link in LLVM's prefix.
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  # Only code that is built against the library needs these.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "llvm-${LLVM_VERSION_MAJOR}-dev, liblz4-dev, libzstd-dev, zlib1g-dev")
  include(CPack)
endif()
