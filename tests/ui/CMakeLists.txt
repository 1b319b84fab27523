prodrome_test(ui
    SOURCES main.cpp support.cpp test_drawing.cpp test_languages.cpp test_report.cpp test_window.cpp
            test_wording.cpp test_worklist.cpp test_workspace.cpp
    LIBRARIES prodrome::record_view prodrome::workspace_view)
set_target_properties(test_ui PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)

# docs/guide.md says how to run these.
foreach(program IN ITEMS take_screenshots bench_window)
    add_executable(${program} EXCLUDE_FROM_ALL ${program}.cpp support.cpp)
    target_link_libraries(${program} PRIVATE prodrome::record_view prodrome::workspace_view Qt6::Test)
    target_compile_definitions(${program} PRIVATE PRODROME_RESOURCES="${PROJECT_SOURCE_DIR}/resources")
endforeach()

add_subdirectory(record)
add_subdirectory(studio)
add_subdirectory(atlas)
