add_library(prodrome_atlas_view INTERFACE)
add_library(prodrome::atlas_view ALIAS prodrome_atlas_view)
