# The files for editors, under editors/ in the build folder. docs/editors.md
# describes them.

set(editors ${PROJECT_BINARY_DIR}/editors)
set(grammar ${editors}/vscode/ptx.tmLanguage.json)
ptx_tablegen(${grammar} ${PTX_TD_DIR}/ptx/PTX.td -gen-textmate)
ptx_tablegen(${editors}/vim/syntax/ptx.vim ${PTX_TD_DIR}/ptx/PTX.td -gen-vim)
add_custom_target(ptx-editors ALL
  DEPENDS ${grammar} ${editors}/vim/syntax/ptx.vim)
set_property(GLOBAL APPEND PROPERTY PTX_TARGETS ptx-editors)

foreach(file IN ITEMS vim/ftdetect/ptx.vim vim/ftplugin/ptx.vim vscode/README.md
    vscode/extension.js vscode/language-configuration.json vscode/package.json)
  configure_file(utils/${file} ${editors}/${file} COPYONLY)
endforeach()
configure_file(LICENSE ${editors}/vscode/LICENSE COPYONLY)

# Vim and Neovim each look in their own folder under a prefix.
foreach(folder IN ITEMS vim/vimfiles nvim/site)
  install(DIRECTORY ${editors}/vim/ DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder}
    COMPONENT editors FILES_MATCHING PATTERN *.vim)
endforeach()
install(FILES ${grammar} DESTINATION ${CMAKE_INSTALL_DATADIR}/ptx
  COMPONENT editors)

# These two need npm, and the first the network, so they are built on request.
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  add_custom_target(vscode-packages
    COMMAND npm install --no-package-lock --ignore-scripts --no-audit --no-fund
    WORKING_DIRECTORY ${editors}/vscode USES_TERMINAL VERBATIM)
  add_custom_target(vsix
    COMMAND npm run package -- --out ${PROJECT_BINARY_DIR}/ptx.vsix
    WORKING_DIRECTORY ${editors}/vscode USES_TERMINAL VERBATIM)
  add_dependencies(vsix vscode-packages ptx-editors)
endif()
