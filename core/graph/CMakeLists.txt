prodrome_library(graph
    SOURCES encoding.cpp history.cpp receptive_fields.cpp visit_graph.cpp
    PUBLIC prodrome::terminology)

prodrome_library(layout SOURCES layout.cpp PUBLIC prodrome::record PRIVATE Igraph)
