add_library(prodrome_papers INTERFACE)
add_library(prodrome::papers ALIAS prodrome_papers)
