find_package(Qt6 REQUIRED COMPONENTS Svg)

# No Widgets here, so that the command line draws the same pictures.
prodrome_library(atlas_pictures
    SOURCES
        pictures/atlas_wording.cpp pictures/figure.cpp pictures/heatmap.cpp pictures/legend.cpp pictures/maps.cpp
        pictures/scatter.cpp
    PUBLIC prodrome::atlas prodrome::report
    PRIVATE Qt6::Svg)

prodrome_library(atlas_view
    SOURCES
        associations_tab.cpp atlas_context.cpp atlas_page.cpp disease_chooser.cpp diseases_tab.cpp heatmap_canvas.cpp
        map_canvas.cpp map_panel.cpp patients_tab.cpp waiting.cpp
    PUBLIC prodrome::atlas_pictures prodrome::workspace_view)
set_target_properties(prodrome_atlas_pictures prodrome_atlas_view PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
