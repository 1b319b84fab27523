find_package(SQLite3 REQUIRED)
if(NOT TARGET SQLite3::SQLite3) # CMake before 4.3
    add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()

prodrome_library(search SOURCES patient_search.cpp PUBLIC prodrome::record Qt6::Core)

prodrome_library(store
    SOURCES audit_log.cpp crypto.cpp database.cpp key_ring.cpp merge.cpp patient_export.cpp patient_index.cpp
            patient_table.cpp screening_summary.cpp store_error.cpp stored_format.cpp workspace.cpp workspace_file.cpp
            workspace_import.cpp workspace_patients.cpp
    PUBLIC prodrome::terminology Qt6::Core
    PRIVATE SQLite3::SQLite3 Sodium)
set_target_properties(prodrome_store PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
