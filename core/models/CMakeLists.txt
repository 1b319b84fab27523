add_subdirectory(networks)

prodrome_library(model_file
    SOURCES model_file.cpp model_lookup.cpp vocabulary.cpp
    PUBLIC prodrome::graph
    PRIVATE nlohmann_json::nlohmann_json Sodium)

prodrome_library(models
    SOURCES device.cpp features.cpp model.cpp ranking_network.cpp risk_network.cpp
    PUBLIC prodrome::model_file
    PRIVATE prodrome::networks)
target_precompile_headers(prodrome_models REUSE_FROM prodrome_networks)
