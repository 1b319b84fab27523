# The Debian package and the archive.

set(here ${CMAKE_CURRENT_LIST_DIR})
install(TARGETS prodrome prodrome-cli RUNTIME DESTINATION bin)
install(FILES ${here}/prodrome.desktop DESTINATION share/applications)
install(FILES ${here}/prodrome.xml DESTINATION share/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/prodrome.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${here}/local.prodrome.Prodrome.metainfo.xml DESTINATION share/metainfo)
install(FILES ${here}/copyright DESTINATION share/doc/${CPACK_PACKAGE_NAME})
foreach(page IN ITEMS prodrome.1 prodrome-cli.1)
    configure_file(${here}/${page} ${page} @ONLY)
    set(written ${CMAKE_CURRENT_BINARY_DIR}/${page})
    file(ARCHIVE_CREATE OUTPUT ${written}.gz PATHS ${written} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    install(FILES ${written}.gz DESTINATION share/man/man1)
endforeach()

# Libraries that you bring yourself stay where they are: only a conda environment says what their licences are.
cmake_path(SET environment NORMALIZE ${QT6_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" environment ${environment})
if(NOT EXISTS ${environment}/conda-meta)
    set_target_properties(prodrome prodrome-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    set(CPACK_GENERATOR TGZ)
    return()
endif()
configure_file(${here}/bundle.cmake.in bundle.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/bundle.cmake)

# The environment's compiler brings its own C library's headers, and so sets the oldest system that can run the result.
execute_process(COMMAND ${CMAKE_C_COMPILER} -E -dM -include features.h -x c /dev/null
    OUTPUT_VARIABLE macros COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "__GLIBC_MINOR__ ([0-9]+)" _ "${macros}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.${CMAKE_MATCH_1}), libfontconfig1")
# Keymaps and dead keys. Every desktop has them, and the command line needs neither.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xkb-data, libx11-data")
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_ARCHIVE_UID 0)
set(CPACK_ARCHIVE_GID 0)
set(CPACK_THREADS 0)

# The editions have the same files, so installing one replaces the other.
if(TORCH_CUDA_LIBRARY)
    set(other_edition prodrome)
    string(APPEND CPACK_PACKAGE_DESCRIPTION "\n\nThis edition uses an NVIDIA GPU if there is one, and the CPU otherwise.")
    # Any system unpacks gzip, but it is too slow for gigabytes.
    set(CPACK_GENERATOR DEB TZST)
else()
    set(other_edition prodrome-cuda)
    set(CPACK_GENERATOR DEB TGZ)
endif()
set(CPACK_DEBIAN_PACKAGE_CONFLICTS ${other_edition})
set(CPACK_DEBIAN_PACKAGE_REPLACES ${other_edition})
