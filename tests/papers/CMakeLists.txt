prodrome_test(papers
    SOURCES main.cpp test_cohorts.cpp test_command.cpp test_evaluation.cpp test_whole_network.cpp
    LIBRARIES prodrome::paper_cohorts prodrome::networks)
target_compile_definitions(test_papers PRIVATE PRODROME_CLI="$<TARGET_FILE:prodrome-cli>")
set_target_properties(test_papers PROPERTIES UNITY_BUILD ON)
# LibTorch has a Device of its own, which the other files' using-directives would make ambiguous.
set_source_files_properties(test_whole_network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(test_papers prodrome-cli)
