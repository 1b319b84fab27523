# The command line prints the same sentences and tables as the window.
prodrome_library(studio_text SOURCES studio_text.cpp studio_tables.cpp PUBLIC prodrome::report)
set_target_properties(prodrome_studio_text PROPERTIES UNITY_BUILD ON)

add_library(prodrome_studio_view INTERFACE)
add_library(prodrome::studio_view ALIAS prodrome_studio_view)
