find_package(SQLite3 REQUIRED)

prodrome_test(store
    SOURCES main.cpp test_importing.cpp test_patients.cpp test_privacy.cpp test_durability.cpp
    LIBRARIES prodrome::store ${SQLite3_LIBRARIES})
target_include_directories(test_store SYSTEM PRIVATE ${SQLite3_INCLUDE_DIRS})
target_compile_definitions(test_store PRIVATE STORE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(test_store PROPERTIES UNITY_BUILD ON)

# Too slow for ctest: scripts/long/kill-workspace runs it.
add_executable(kill_workspace EXCLUDE_FROM_ALL kill_workspace.cpp)
target_link_libraries(kill_workspace PRIVATE prodrome::store)
target_compile_definitions(kill_workspace PRIVATE PRODROME_RESOURCES="${PROJECT_SOURCE_DIR}/resources")
