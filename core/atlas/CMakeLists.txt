add_library(prodrome_atlas INTERFACE)
add_library(prodrome::atlas ALIAS prodrome_atlas)
