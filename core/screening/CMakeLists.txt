prodrome_library(screening
    SOURCES
        cha2ds2_vasc.cpp
        eligibility.cpp
        explanation.cpp
        output_csv.cpp
        output_json.cpp
        output_text.cpp
        screener.cpp
        subject.cpp
        suggestions.cpp
    PUBLIC prodrome::graph
    PRIVATE prodrome::models nlohmann_json::nlohmann_json)
set_target_properties(prodrome_screening PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
