prodrome_test(training SOURCES test_training.cpp LIBRARIES prodrome::cohorts)

prodrome_test(studio_commands SOURCES test_studio_commands.cpp LIBRARIES prodrome::import prodrome::model_file prodrome::store)
target_compile_definitions(test_studio_commands PRIVATE PRODROME_CLI="$<TARGET_FILE:prodrome-cli>")
add_dependencies(test_studio_commands prodrome-cli)
