# The target LibTorch. find_package(Torch) is avoided: it adds stray rpaths and picks up the host's nvcc.

find_path(TORCH_INCLUDE_DIR ATen/ATen.h REQUIRED)
add_library(LibTorch INTERFACE IMPORTED GLOBAL)
target_include_directories(LibTorch INTERFACE ${TORCH_INCLUDE_DIR} ${TORCH_INCLUDE_DIR}/torch/csrc/api/include)
foreach(part IN ITEMS torch_cpu c10)
    find_library(TORCH_${part}_LIBRARY ${part} REQUIRED)
    target_link_libraries(LibTorch INTERFACE ${TORCH_${part}_LIBRARY})
endforeach()

# No symbol of the CUDA half is called: it registers its kernels as it loads, so the linker must keep it.
find_library(TORCH_CUDA_LIBRARY torch_cuda)
option(PRODROME_REQUIRE_CUDA "Refuse a LibTorch without CUDA" OFF)
if(TORCH_CUDA_LIBRARY)
    target_link_libraries(LibTorch INTERFACE
        "$<IF:$<PLATFORM_ID:Linux>,-Wl$<COMMA>--push-state$<COMMA>--no-as-needed$<COMMA>${TORCH_CUDA_LIBRARY}$<COMMA>--pop-state,${TORCH_CUDA_LIBRARY}>")
elseif(PRODROME_REQUIRE_CUDA)
    message(FATAL_ERROR "${TORCH_torch_cpu_LIBRARY} is of a LibTorch without CUDA.")
endif()
