# Needs only LibTorch, so that it builds on a bare GPU server.
prodrome_library(networks
    SOURCES cldd.cpp cldd_layer.cpp cldd_published.cpp gcnn.cpp patient_network.cpp sparse_matrix.cpp weights.cpp
    PUBLIC LibTorch)
target_precompile_headers(prodrome_networks PRIVATE <ATen/ATen.h>)
