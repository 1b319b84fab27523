prodrome_library(atlas
    SOURCES associations.cpp csv_tables.cpp disease_map.cpp landmarks.cpp local_cohort.cpp patient_map.cpp tsne.cpp
            vectors.cpp
    PUBLIC prodrome::screening
    PRIVATE prodrome::models Eigen3::Eigen)
set_target_properties(prodrome_atlas PROPERTIES UNITY_BUILD ON)
