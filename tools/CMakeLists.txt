# The programs. What they share is in common/.

set(library $<BUILD_INTERFACE:PTXAssemblerLayers> $<INSTALL_INTERFACE:PTX::Core>)

add_library(PTXToolSupport STATIC
  common/Batch.cpp common/CommandLine.cpp common/Files.cpp common/InitTool.cpp
  common/InputFile.cpp common/Reporting.cpp)
ptx_configure_target(PTXToolSupport)
add_dependencies(PTXToolSupport ptx-generated)
target_include_directories(PTXToolSupport PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/common>)
set_target_properties(PTXToolSupport PROPERTIES EXPORT_NAME ToolSupport)
target_link_libraries(PTXToolSupport PRIVATE ${library} LLVMObject)
target_compile_definitions(PTXToolSupport PUBLIC
  PTX_VERSION="${PROJECT_VERSION}")
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT PTX_SANITIZE)
  # Loading libstdc++ and relocating the tables would take longer than checking
  # a small module does.
  target_link_options(PTXToolSupport INTERFACE
    -static-libstdc++ -static-libgcc -no-pie)
  # LLVM refers to these two. Taking them first leaves the shared ones unneeded.
  find_library(PTX_ZLIB_ARCHIVE libz.a)
  find_library(PTX_ZSTD_ARCHIVE libzstd.a)
  if(PTX_ZLIB_ARCHIVE AND PTX_ZSTD_ARCHIVE)
    target_link_options(PTXToolSupport INTERFACE
      LINKER:--whole-archive,${PTX_ZLIB_ARCHIVE},${PTX_ZSTD_ARCHIVE},--no-whole-archive)
  endif()
endif()

# All of ptx-as but main(), so that a vendor can link it with other tables. It is
# apart from lib/, since it registers options.
file(GLOB sources CONFIGURE_DEPENDS ptx-as/*.cpp)
list(FILTER sources EXCLUDE REGEX "/Main\\.cpp$")
add_library(PTXDriver STATIC ${sources})
ptx_configure_target(PTXDriver)
llvm_map_components_to_libnames(components Object MCParser MC Support)
target_link_libraries(PTXDriver PRIVATE PTXToolSupport PUBLIC ${library}
  PRIVATE ${components})
target_link_options(PTXDriver INTERFACE LINKER:--gc-sections LINKER:--as-needed)
set_target_properties(PTXDriver PROPERTIES EXPORT_NAME Driver)
add_library(PTX::Driver ALIAS PTXDriver)

ptx_add_program(ptx-as SOURCES ptx-as/Main.cpp LIBRARIES PTXDriver)
add_executable(PTX::ptx-as ALIAS ptx-as)

ptx_add_program(ptx-lint SOURCES ptx-lint/ptx-lint.cpp
  LIBRARIES PTXToolSupport PTX COMPONENTS MCParser MC Support)
add_executable(PTX::ptx-lint ALIAS ptx-lint)

ptx_add_program(ptx-format SOURCES ptx-format/ptx-format.cpp
  LIBRARIES PTXToolSupport PTX COMPONENTS MCParser MC Support)
add_executable(PTX::ptx-format ALIAS ptx-format)

file(GLOB sources CONFIGURE_DEPENDS ptx-lsp/*.cpp)
ptx_add_program(ptx-lsp SOURCES ${sources}
  LIBRARIES PTXToolSupport PTX COMPONENTS SupportLSP MCParser MC Support)
add_executable(PTX::ptx-lsp ALIAS ptx-lsp)

file(GLOB sources CONFIGURE_DEPENDS ptx-verify/*.cpp)
ptx_add_program(ptx-verify SOURCES ${sources}
  LIBRARIES PTXToolSupport PTX COMPONENTS MCParser MC Support)
add_executable(PTX::ptx-verify ALIAS ptx-verify)

# The pass plugin. It shares its host's LLVM, and cannot bring a sanitizer's
# run-time into that host.
if(NOT PTX_SANITIZE)
  add_library(PTXInlineAsmCheck MODULE inline-asm-check/Plugin.cpp)
  ptx_configure_target(PTXInlineAsmCheck)
  target_link_libraries(PTXInlineAsmCheck PRIVATE PTXInlineAsm LLVM)
  target_compile_definitions(PTXInlineAsmCheck PRIVATE
    PTX_VERSION="${PROJECT_VERSION}")
  target_link_options(PTXInlineAsmCheck PRIVATE
    LINKER:--gc-sections LINKER:--exclude-libs,ALL)
  set_target_properties(PTXInlineAsmCheck PROPERTIES PREFIX "")
endif()
