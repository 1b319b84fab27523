# The target Igraph. find_package(igraph) is avoided: conda-forge's package names libraries that exist only on its
# build machine.

find_library(IGRAPH_LIBRARY igraph REQUIRED)
find_path(IGRAPH_INCLUDE_DIR igraph.h PATH_SUFFIXES igraph REQUIRED)
add_library(Igraph UNKNOWN IMPORTED GLOBAL)
set_target_properties(Igraph PROPERTIES
    IMPORTED_LOCATION ${IGRAPH_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${IGRAPH_INCLUDE_DIR})
