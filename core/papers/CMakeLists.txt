prodrome_library(paper_cohorts
    SOURCES
        balanced_cohort.cpp
        centralities.cpp
        coupled_experiment.cpp
        evaluation.cpp
        experiment.cpp
        findings.cpp
        linked_cohort.cpp
        settings.cpp
        stroke_cohort.cpp
    PUBLIC prodrome::cohorts
    PRIVATE Igraph)

prodrome_library(papers
    SOURCES cldd_experiment.cpp network_experiment.cpp papers.cpp stroke_experiment.cpp
    PUBLIC prodrome::paper_cohorts
    PRIVATE prodrome::networks prodrome::training)
target_precompile_headers(prodrome_papers REUSE_FROM prodrome_networks)

# The headers cost more to compile than these sources do.
set_target_properties(prodrome_paper_cohorts prodrome_papers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
