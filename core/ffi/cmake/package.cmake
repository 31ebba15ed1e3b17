# Installs the archive, its header, and the files that find_package reads.

# A project that adds tinyrank installs it only on request. The export set is there in any case,
# or that project could not export a library of its own that links this one.
set(component COMPONENT tinyrank)
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    list(APPEND component EXCLUDE_FROM_ALL)
endif()

# GNUInstallDirs would change the defaults from one system to the next.
if(NOT CMAKE_INSTALL_LIBDIR)
    set(CMAKE_INSTALL_LIBDIR lib)
endif()
if(NOT CMAKE_INSTALL_INCLUDEDIR)
    set(CMAKE_INSTALL_INCLUDEDIR include)
endif()
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/tinyrank")

# A later minor version may break the ABI. An archive for a chip may be configured with the
# host's C compiler, whose pointer size says nothing about it.
include(CMakePackageConfigHelpers)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/tinyrankConfigVersion.cmake"
    VERSION ${version} COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)

# The configured header is ahead of the archive until a build succeeds, so install the one it was built with.
set(built_header "${PROJECT_BINARY_DIR}/tinyrank-built/$<CONFIG>/tinyrank.h")
add_custom_command(TARGET tinyrank POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${configured_header}" "${built_header}"
    VERBATIM)

install(TARGETS tinyrank EXPORT tinyrank ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}" ${component}
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES "${built_header}" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" ${component})
install(FILES "${PROJECT_BINARY_DIR}/tinyrankConfigVersion.cmake"
    DESTINATION "${package_folder}" ${component})
install(EXPORT tinyrank NAMESPACE tinyrank:: FILE tinyrankConfig.cmake
    DESTINATION "${package_folder}" ${component})
export(EXPORT tinyrank NAMESPACE tinyrank:: FILE tinyrankConfig.cmake)
