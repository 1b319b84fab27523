foreach(folder IN ITEMS record terminology import graph models training papers atlas screening store cli ui bench)
    add_subdirectory(${folder})
endforeach()
