# The programs behind `./dev bench`; scripts/benchmarks runs them.
add_executable(bench_window EXCLUDE_FROM_ALL bench_window.cpp ../ui/support.cpp)
target_link_libraries(bench_window PRIVATE prodrome::atlas_view prodrome::record_view prodrome::workspace_view Qt6::Test)
set_target_properties(bench_window PROPERTIES UNITY_BUILD ON)

add_executable(bench_workspace EXCLUDE_FROM_ALL bench_workspace.cpp)
target_link_libraries(bench_workspace PRIVATE prodrome::store)

foreach(program IN ITEMS bench_window bench_workspace)
    target_compile_definitions(${program} PRIVATE PRODROME_RESOURCES="${PROJECT_SOURCE_DIR}/resources")
    target_compile_options(${program} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)
endforeach()

# Always built, because clang-tidy needs what moc makes of it.
add_library(first_result MODULE first_result.cpp)
target_link_libraries(first_result PRIVATE prodrome_options Qt6::Gui)
set_target_properties(first_result PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/generic)

add_custom_target(benchmarks DEPENDS prodrome prodrome-cli bench_window bench_workspace first_result)
