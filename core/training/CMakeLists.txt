prodrome_library(cohorts SOURCES cases.cpp metrics.cpp model_texts.cpp PUBLIC prodrome::model_file PRIVATE Eigen3::Eigen)

prodrome_library(training
    SOURCES
        cldd_fit.cpp
        coexisting_training.cpp
        completion.cpp
        contest.cpp
        figures.cpp
        next_year_adaptation.cpp
        next_year_training.cpp
        optimiser.cpp
        outcome_fit.cpp
        patient_profiles.cpp
        risk_adaptation.cpp
        risk_fit.cpp
        risk_training.cpp
        studio.cpp
        summaries.cpp
    PUBLIC prodrome::cohorts prodrome::models
    PRIVATE prodrome::networks)
target_precompile_headers(prodrome_training REUSE_FROM prodrome_networks)
