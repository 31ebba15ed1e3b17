# Run with -P: stops the build unless this copy of tinyrank is the one that CMake last read. With
# another copy's header, an init call could write past the caller's struct.

include("${CMAKE_CURRENT_LIST_DIR}/read_copy.cmake")

# Renewing the header here would be too late for the objects that are already compiled.
if(NOT EXISTS "${config_dir}/${copy_id}")
    message(FATAL_ERROR "tinyrank's source has changed since CMake last ran, so its header may not "
        "match its archive. Run this, and then build again:\n  cmake \"${build_dir}\"")
endif()
