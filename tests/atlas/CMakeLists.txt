prodrome_test(atlas SOURCES test_atlas.cpp LIBRARIES prodrome::atlas)

prodrome_test(atlas_command SOURCES test_atlas_command.cpp LIBRARIES Qt6::Gui)
target_compile_definitions(test_atlas_command PRIVATE PRODROME_CLI="$<TARGET_FILE:prodrome-cli>")
add_dependencies(test_atlas_command prodrome-cli)
