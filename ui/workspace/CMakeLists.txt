prodrome_library(workspace_view
    SOURCES
        audit_dialog.cpp changes.cpp identity_dialog.cpp idle_watch.cpp job.cpp lock_page.cpp practice.cpp
        practice_saving.cpp secret_form.cpp stored_marks.cpp worklist_jobs.cpp worklist_model.cpp worklist_page.cpp
        workspace_commands.cpp workspace_menu.cpp
    PUBLIC prodrome::window prodrome::store)
set_target_properties(prodrome_workspace_view PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
