# The command line prints the same sentences and tables as the window.
prodrome_library(studio_text SOURCES studio_text.cpp studio_tables.cpp PUBLIC prodrome::report)
set_target_properties(prodrome_studio_text PROPERTIES UNITY_BUILD ON)

prodrome_library(studio_view
    SOURCES model_choice.cpp studio.cpp studio_form.cpp studio_page.cpp studio_results.cpp studio_run.cpp
    PUBLIC prodrome::workspace_view
    PRIVATE prodrome::studio_text prodrome::training)
set_target_properties(prodrome_studio_view PROPERTIES AUTOMOC ON UNITY_BUILD ON)
