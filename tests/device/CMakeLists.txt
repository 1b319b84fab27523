# Part of the main build, and also a project of its own that needs only a compiler and a Python with PyTorch.

if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
    cmake_minimum_required(VERSION 3.20)
    project(ProdromeDeviceCheck LANGUAGES CXX)
    include(Standalone.cmake)
    set(libraries prodrome::networks)
    set(borrowed ../../core/models/device.cpp ../../core/training/optimiser.cpp)
else()
    set(libraries prodrome::networks prodrome::training)
    set(borrowed)
endif()

add_executable(device_check device_check.cpp trials.cpp ${borrowed})
target_link_libraries(device_check PRIVATE ${libraries})
# ATen's headers are most of the work.
set_target_properties(device_check PROPERTIES UNITY_BUILD ON)
add_test(NAME device COMMAND device_check)
# With no GPU the check can still fail, but cannot pass.
set_tests_properties(device PROPERTIES SKIP_RETURN_CODE 77)
