# Writes configured/tinyrank.h: a copy of `header` that knows its archive's capacities and target.

set(configured "${header}")
foreach(name TINYRANK_MAX_NUMBERS TINYRANK_MAX_RANKS)
    string(REGEX REPLACE "#define ${name} [0-9]+" "#define ${name} ${${name}}" configured "${configured}")
endforeach()

# No linker refuses a larger core's code, which faults when it runs. So the header tests the core
# for the instructions that the archive uses. ARMv8-M adds none of those to ARMv7-M's.
if(TINYRANK_RUST_TARGET MATCHES "^thumbv7em-")
    set(is_too_small "!defined(__ARM_FEATURE_DSP)")
elseif(TINYRANK_RUST_TARGET MATCHES "^thumbv(7m|8m.main)-")
    set(is_too_small "__ARM_ARCH_ISA_THUMB < 2")
elseif(TINYRANK_RUST_TARGET MATCHES "^thumbv8m.base-")
    set(is_too_small "__ARM_ARCH < 7")
else()
    set(is_too_small "")
endif()
if(is_too_small)
    string(PREPEND configured
        "#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M' && ${is_too_small}\n"
        "#error \"tinyrank was built for ${TINYRANK_RUST_TARGET}, whose instructions this core lacks. "
        "Set TINYRANK_RUST_TARGET to thumbv6m-none-eabi, which suits every Cortex-M.\"\n"
        "#endif\n\n")
endif()

string(JOIN " " built_for ${TINYRANK_RUST_TARGET} ${TINYRANK_AVR_MCU} ${TINYRANK_RUSTFLAGS})
string(PREPEND configured "// This header belongs to the archive that was built for ${built_for}.\n\n")
file(GENERATE OUTPUT configured/tinyrank.h CONTENT "${configured}")
