# Declares the networks with the LibTorch inside a Python installation. -DPython3_EXECUTABLE=... chooses which.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()
enable_testing()

find_package(Python3 REQUIRED COMPONENTS Interpreter)
execute_process(
    COMMAND ${Python3_EXECUTABLE} -c
        "import sys, torch; print(torch.__path__[0], sys.prefix, int(torch.compiled_with_cxx11_abi()), sep=';', end='')"
    OUTPUT_VARIABLE answer COMMAND_ERROR_IS_FATAL ANY)
list(POP_FRONT answer torch_folder python_prefix new_abi)
# A wheel keeps LibTorch in its own folder, and conda in the environment's.
list(PREPEND CMAKE_PREFIX_PATH ${torch_folder} ${python_prefix})
include(../../cmake/LibTorch.cmake)
target_compile_definitions(LibTorch INTERFACE _GLIBCXX_USE_CXX11_ABI=${new_abi})
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # conda's LibTorch needs a newer C++ library than an old compiler's, and brings it along.
    target_link_options(LibTorch INTERFACE LINKER:--allow-shlib-undefined LINKER:--disable-new-dtags)
    set(CMAKE_BUILD_RPATH ${python_prefix}/lib)
endif()

include(../../cmake/ProdromeTargets.cmake)
add_subdirectory(../../core/models/networks networks)
