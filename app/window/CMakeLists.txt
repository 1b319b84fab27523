add_executable(prodrome WIN32 main.cpp)
target_link_libraries(prodrome PRIVATE prodrome::atlas_view prodrome::record_view prodrome::studio_view prodrome::workspace_view)
