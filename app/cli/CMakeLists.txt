find_package(CLI11 REQUIRED)

add_executable(prodrome-cli
    atlas_command.cpp
    evaluate_command.cpp
    inspect_command.cpp
    main.cpp
    models_command.cpp
    paper_protocol.cpp
    passphrase.cpp
    record_arguments.cpp
    report_command.cpp
    screen_command.cpp
    screening_arguments.cpp
    self_test_command.cpp
    studio_arguments.cpp
    studio_output.cpp
    train_command.cpp
    training_run.cpp)
target_link_libraries(prodrome-cli PRIVATE
    prodrome::atlas_pictures prodrome::import prodrome::papers prodrome::report prodrome::screening prodrome::store
    prodrome::studio_text prodrome::training CLI11::CLI11 nlohmann_json::nlohmann_json Qt6::Core)
# CLI11 is all headers, and would otherwise be compiled for each file. Parsing arguments needs no speed.
set_target_properties(prodrome-cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# The macros of windows.h would reach the other files.
set_source_files_properties(passphrase.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(prodrome-cli PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)
