# The Windows installer and zip file. UNTESTED: this has never been run, nor has Prodrome been built on Windows.

cmake_path(GET TORCH_torch_cpu_LIBRARY PARENT_PATH torch_folder)
set(library_folders ${torch_folder} ${CMAKE_PREFIX_PATH})
list(TRANSFORM library_folders APPEND /bin OUTPUT_VARIABLE program_folders)
install(TARGETS prodrome prodrome-cli
    RUNTIME_DEPENDENCIES
        DIRECTORIES ${library_folders} ${program_folders} ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}
        PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-"
        POST_EXCLUDE_REGEXES "[Ss]ystem32"
    RUNTIME DESTINATION bin)
include(InstallRequiredSystemLibraries)

# Qt looks for plugins in folders beside the program.
foreach(plugin IN ITEMS platforms/qwindows platforms/qoffscreen iconengines/qsvgicon imageformats/qsvg)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin}.dll DESTINATION bin/${kind})
endforeach()
find_package(Qt6 REQUIRED COMPONENTS Svg)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Svg RUNTIME DESTINATION bin)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Prodrome)
set(CPACK_PACKAGE_EXECUTABLES prodrome Prodrome)
set(CPACK_NSIS_DISPLAY_NAME Prodrome)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
