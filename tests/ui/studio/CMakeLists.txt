prodrome_test(studio_view SOURCES test_studio.cpp ../support.cpp LIBRARIES prodrome::record_view prodrome::studio_view)
