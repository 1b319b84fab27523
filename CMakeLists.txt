cmake_minimum_required(VERSION 3.29)
project(Prodrome VERSION 0.2.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)

include(ProdromeTargets)
include(LibTorch)
include(Sodium)
find_package(Qt6 6.8 REQUIRED COMPONENTS Core Concurrent Gui Widgets Charts PrintSupport Sql Test)
find_package(Eigen3 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)

# The programs look for their data in ../share/prodrome, in the build tree as when installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources ${PROJECT_BINARY_DIR}/share/prodrome SYMBOLIC)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app/cli)
add_subdirectory(app/window)
add_subdirectory(installer)

enable_testing()
add_subdirectory(tests)
add_subdirectory(tests/device)
