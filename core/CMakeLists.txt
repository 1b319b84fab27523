foreach(layer IN ITEMS record terminology import graph models training papers atlas screening store)
    add_subdirectory(${layer})
endforeach()
