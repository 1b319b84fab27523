# The target Sodium. libsodium brings no CMake package.

find_library(SODIUM_LIBRARY NAMES sodium libsodium REQUIRED)
find_path(SODIUM_INCLUDE_DIR sodium.h REQUIRED)
add_library(Sodium UNKNOWN IMPORTED GLOBAL)
set_target_properties(Sodium PROPERTIES
    IMPORTED_LOCATION ${SODIUM_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${SODIUM_INCLUDE_DIR})
