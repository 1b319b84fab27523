prodrome_test(atlas_view
    SOURCES test_atlas_view.cpp ../support.cpp
    LIBRARIES prodrome::atlas_view prodrome::record_view)
set_target_properties(test_atlas_view PROPERTIES UNITY_BUILD ON)

# docs/atlas.md says how to run it.
add_executable(picture_atlas EXCLUDE_FROM_ALL picture_atlas.cpp ../support.cpp)
target_link_libraries(picture_atlas PRIVATE prodrome::atlas_view prodrome::record_view Qt6::Test)
target_compile_definitions(picture_atlas PRIVATE PRODROME_RESOURCES="${PROJECT_SOURCE_DIR}/resources")
set_target_properties(picture_atlas PROPERTIES UNITY_BUILD ON)
target_compile_options(picture_atlas PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
