# What is installed, and the packages that CPack makes of it. Every package holds the same tree, which can be moved.

set(summary "Screening support for clinicians, from coded history")
set(documents share/doc/prodrome)
set(PRODROME_PACKAGER "Unnamed packager <packager@example.invalid>" CACHE STRING "Who answers for the packages")
if(TORCH_CUDA_LIBRARY)
    set(CPACK_PACKAGE_NAME prodrome-cuda)
else()
    set(CPACK_PACKAGE_NAME prodrome)
endif()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/ DESTINATION share/prodrome PATTERN ".*" EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
    DESTINATION ${documents})

set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${summary})
set(CPACK_PACKAGE_DESCRIPTION
"Prodrome reads a patient's coded history and shows the one-year stroke risk,
the diseases most worth checking for, and what drives each. It prints a
report, and needs no network. It gives no diagnosis, order or treatment.")
set(CPACK_PACKAGE_VENDOR Prodrome)
set(CPACK_PACKAGE_CONTACT ${PRODROME_PACKAGER})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PACKAGE_CHECKSUM SHA256)
set(CPACK_VERBATIM_VARIABLES ON)

if(LINUX)
    include(linux/Packages.cmake)
elseif(WIN32)
    include(windows/Packages.cmake)
else()
    install(TARGETS prodrome prodrome-cli)
endif()
include(CPack)
