prodrome_test(ui
    SOURCES main.cpp support.cpp test_drawing.cpp test_languages.cpp test_report.cpp test_window.cpp
            test_wording.cpp test_worklist.cpp test_workspace.cpp
    LIBRARIES prodrome::record_view prodrome::workspace_view)
set_target_properties(test_ui PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)

# docs/guide.md says how to run it.
add_executable(take_screenshots EXCLUDE_FROM_ALL take_screenshots.cpp support.cpp)
target_link_libraries(take_screenshots PRIVATE prodrome::record_view prodrome::workspace_view Qt6::Test)
target_compile_definitions(take_screenshots PRIVATE PRODROME_RESOURCES="${PROJECT_SOURCE_DIR}/resources")


add_subdirectory(record)
add_subdirectory(studio)
add_subdirectory(atlas)
