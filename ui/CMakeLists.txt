prodrome_library(report
    SOURCES
        content/findings.cpp content/language.cpp content/phrases.cpp content/tables.cpp content/wording.cpp
        drawing/graph_picture.cpp drawing/risk_pictures.cpp drawing/theme.cpp
        report/detail_pages.cpp report/pages.cpp report/report.cpp report/summary_page.cpp
    PUBLIC prodrome::layout prodrome::terminology Qt6::Gui)
qt_add_resources(prodrome_report guidance PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/guidance/first_checks.tsv)
include(Translations)

# The views need only the Assessment value, so they link no LibTorch.
prodrome_library(views
    SOURCES
        charts/charts.cpp session/patient_list.cpp session/session.cpp widgets/parts.cpp widgets/style.cpp
        views/coverage_view.cpp views/graph_canvas.cpp views/graph_view.cpp views/links_view.cpp
        views/model_facts_view.cpp views/overview.cpp views/result_page.cpp views/suggestions_panel.cpp
    PUBLIC prodrome::report prodrome::search Qt6::Widgets
    PRIVATE Qt6::Charts)

prodrome_library(window
    SOURCES
        session/local_models.cpp
        window/banner.cpp window/command_keys.cpp window/dialogs.cpp window/load_engine.cpp window/main_window.cpp
        window/main_window_menus.cpp window/opener.cpp window/patient_panel.cpp window/report_actions.cpp
        window/welcome_page.cpp
    PUBLIC prodrome::views prodrome::import prodrome::screening
    PRIVATE Qt6::Concurrent Qt6::PrintSupport)
qt_add_resources(prodrome_window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/prodrome.svg)
set_target_properties(prodrome_views prodrome_window PROPERTIES AUTOMOC ON)

# Qt's headers cost more to compile than these sources do.
set_target_properties(prodrome_report prodrome_views prodrome_window PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)

add_subdirectory(workspace)
add_subdirectory(record)
add_subdirectory(studio)
add_subdirectory(atlas)
