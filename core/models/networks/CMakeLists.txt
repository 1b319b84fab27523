# Needs only LibTorch, so that it builds on a bare GPU server.
# at::parallel_for is a template, and runs on one thread unless its caller is compiled with OpenMP.
find_package(OpenMP REQUIRED COMPONENTS CXX)
prodrome_library(networks
    SOURCES cldd.cpp cldd_layer.cpp cldd_published.cpp gcnn.cpp patient_network.cpp sparse_matrix.cpp weights.cpp
    PUBLIC LibTorch OpenMP::OpenMP_CXX)
target_precompile_headers(prodrome_networks PRIVATE <ATen/ATen.h>)
