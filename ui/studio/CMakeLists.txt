add_library(prodrome_studio_view INTERFACE)
add_library(prodrome::studio_view ALIAS prodrome_studio_view)
