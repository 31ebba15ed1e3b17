# Makes tinyrank.o from `whole_archive`, which also defines memcpy, memset and division. Those would
# silently replace the firmware's own, so take the little that tinyrank needs and hide its names.

# What the linker must keep: each name that the header declares, and each init function's name at
# other capacities. It ignores those that the archive lacks.
string(REGEX MATCHALL "tinyrank_[a-z_]+" kept "${header}")
list(REMOVE_DUPLICATES kept)
list(TRANSFORM kept PREPEND --undefined=)
list(TRANSFORM kept APPEND _for_${TINYRANK_MAX_NUMBERS}_numbers_${TINYRANK_MAX_RANKS}_ranks
    REGEX "_init$" OUTPUT_VARIABLE resized)
list(FILTER resized INCLUDE REGEX _init_for_)
set(link_options -r ${kept} ${resized})

# On an AVR, lld would drop the request for __do_copy_data too, and no constant would reach RAM.
if(NOT is_avr)
    list(APPEND link_options --gc-sections)
endif()

# lld 14 leaves an empty group on Linux, which GNU's tools cannot read.
set(removed -R ".llvm*" -R .group)
# GNU ld 2.32 and 2.35 refuse the extensions that LLVM names here. The ELF header still gives the ABI.
list(APPEND removed -R .riscv.attributes)
if(TINYRANK_RUST_TARGET MATCHES "-none")
    # Nothing unwinds, and a linker script with no rule for these tables may misplace its data.
    list(APPEND removed -R "*.ARM.exidx*" -R "*.eh_frame*")
    # Bare-metal GCC writes no such note, and its linker warns if only some objects have one.
    list(APPEND removed -R .note.GNU-stack)
endif()

# Rust's tools do not always find its copy of LLVM by themselves, on Linux or on macOS.
set(with_llvm "${CMAKE_COMMAND}" -E env
    "LD_LIBRARY_PATH=${sysroot}/lib" "DYLD_FALLBACK_LIBRARY_PATH=${sysroot}/lib")

# Under LC_ALL=C, CMake cannot open an archive by a path that is not ASCII.
file(RELATIVE_PATH archive "${PROJECT_BINARY_DIR}" "${whole_archive}")

# LLVM before 22 resolves an AVR's branches itself, yet marks its objects as safe to relax, so -mrelax
# would break them (LLVM issue 133579). Without the mark, the linker relaxes only the other code.
set(forbid_relaxing "")
if(is_avr AND versions MATCHES "LLVM version: ([0-9.]+)" AND CMAKE_MATCH_1 VERSION_LESS 22)
    set(forbid_relaxing
        COMMAND "${TINYRANK_RUSTC}" --edition 2024 "${CMAKE_CURRENT_LIST_DIR}/forbid_relaxing.rs"
            -o tinyrank-forbid-relaxing
        COMMAND "${PROJECT_BINARY_DIR}/tinyrank-forbid-relaxing" tinyrank-linked.o)
endif()

add_custom_command(OUTPUT tinyrank.o
    # lld 14 learns its target from an object, never from an archive, and has no -m for AVR.
    COMMAND "${CMAKE_COMMAND}" "-Darchive=${archive}" -P "${CMAKE_CURRENT_LIST_DIR}/extract.cmake"
    COMMAND ${with_llvm} "${TINYRANK_LLD}" -flavor gnu ${link_options}
        tinyrank-extracted.o "${archive}" -o tinyrank-linked.o
    ${forbid_relaxing}
    # Only this last step writes the output, so a killed build leaves none that looks finished.
    COMMAND ${with_llvm} "${TINYRANK_OBJCOPY}" --wildcard -G "tinyrank_*" ${removed}
        tinyrank-linked.o tinyrank.o
    # A new header renews the archive too, since the one to install is copied then.
    DEPENDS tinyrank_cargo "${whole_archive}" "${configured_header}"
    VERBATIM)
