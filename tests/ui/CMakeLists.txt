prodrome_test(ui
    SOURCES main.cpp support.cpp test_drawing.cpp test_languages.cpp test_report.cpp test_stress.cpp
            test_window.cpp test_wording.cpp test_worklist.cpp test_workspace.cpp
    LIBRARIES prodrome::record_view prodrome::workspace_view)
set_target_properties(test_ui PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)

# docs/architecture.md says how to run it.
add_executable(take_screenshots EXCLUDE_FROM_ALL take_screenshots.cpp support.cpp)
target_link_libraries(take_screenshots PRIVATE prodrome::atlas_view prodrome::record_view prodrome::studio_view Qt6::Test)
target_compile_definitions(take_screenshots PRIVATE PRODROME_RESOURCES="${PROJECT_SOURCE_DIR}/resources")

if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    add_library(qt_handovers STATIC qt_handovers.cpp)
    target_compile_options(qt_handovers PRIVATE -fno-sanitize=thread)
    target_link_libraries(qt_handovers PRIVATE prodrome_options Qt6::Core)
    target_link_options(qt_handovers INTERFACE
        LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei
        LINKER:--wrap=_ZN11QThreadPool11waitForDoneE14QDeadlineTimer
        LINKER:--wrap=_ZN11QThreadPoolD1Ev
        LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeExPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE)
    target_link_libraries(prodrome_views INTERFACE qt_handovers)
endif()

add_subdirectory(record)
add_subdirectory(studio)
add_subdirectory(atlas)
