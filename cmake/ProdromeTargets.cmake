# How every library and test of the project is declared.

# Not PROJECT_SOURCE_DIR, because tests/device can be a project of its own.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH source_root)
add_library(prodrome_options INTERFACE)
target_include_directories(prodrome_options INTERFACE ${source_root}/core ${source_root})
# Qt's `slots` macro breaks LibTorch's headers.
target_compile_definitions(prodrome_options INTERFACE QT_NO_KEYWORDS PRODROME_VERSION="${PROJECT_VERSION}")
target_compile_options(prodrome_options INTERFACE
    "$<IF:$<CXX_COMPILER_ID:MSVC>,/W4,-Wall;-Wextra;-Wpedantic;-Wno-missing-field-initializers>")

# prodrome_library(NAME SOURCES ... [PUBLIC ...] [PRIVATE ...]) declares prodrome::NAME.
function(prodrome_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(prodrome_${name} STATIC ${arg_SOURCES})
    add_library(prodrome::${name} ALIAS prodrome_${name})
    target_link_libraries(prodrome_${name} PUBLIC prodrome_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# prodrome_test(NAME SOURCES ... LIBRARIES ...) declares the Qt Test program test_NAME.
function(prodrome_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(test_${name} ${arg_SOURCES})
    set_target_properties(test_${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(test_${name} PRIVATE prodrome_options Qt6::Test ${arg_LIBRARIES})
    target_compile_definitions(test_${name} PRIVATE
        PRODROME_RESOURCES="${PROJECT_SOURCE_DIR}/resources"
        PRODROME_SHARED="${PROJECT_SOURCE_DIR}/../shared")
    # Optimising test code costs more time than it saves.
    target_compile_options(test_${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endfunction()
