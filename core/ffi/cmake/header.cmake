# Writes `configured_header`: a copy of `header` that knows its archive's capacities and target.

set(configured "${header}")
foreach(name TINYRANK_MAX_NUMBERS TINYRANK_MAX_RANKS)
    string(REGEX REPLACE "#define ${name} [0-9]+" "#define ${name} ${${name}}" configured "${configured}")
endforeach()

# No linker refuses a larger core's code, which faults when it runs. So the header tests the core
# for the instructions that the archive uses. It lets a host's compiler through.
set(lacks "")
if(TINYRANK_RUST_TARGET MATCHES "^thumb")
    set(is_same_family "defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'")
    set(smallest "thumbv6m-none-eabi, which suits every Cortex-M")
    # ARMv8-M adds none that the archive uses to ARMv7-M's.
    if(TINYRANK_RUST_TARGET MATCHES "^thumbv7em-")
        set(lacks "!defined(__ARM_FEATURE_DSP)")
    elseif(TINYRANK_RUST_TARGET MATCHES "^thumbv(7m|8m.main)-")
        set(lacks "__ARM_ARCH_ISA_THUMB < 2")
    elseif(TINYRANK_RUST_TARGET MATCHES "^thumbv8m.base-")
        set(lacks "__ARM_ARCH < 7")
    endif()
elseif(TINYRANK_RUST_TARGET MATCHES "^riscv32")
    set(is_same_family "defined(__riscv)")
    set(smallest "riscv32i-unknown-none-elf with -mabi=ilp32, or to riscv32e-unknown-none-elf with -mabi=ilp32e")
    # The archive has no division, atomics or floats. So Zmmul will do for M, and Zca for C.
    if(TINYRANK_RUST_TARGET MATCHES "^riscv32(im|em|g)")
        list(APPEND lacks "!(defined(__riscv_mul) || defined(__riscv_zmmul))")
    endif()
    if(TINYRANK_RUST_TARGET MATCHES "^riscv32[a-z]*c-" OR TINYRANK_RUSTFLAGS MATCHES "[+]c($|[ ,;])")
        list(APPEND lacks "!(defined(__riscv_compressed) || defined(__riscv_zca))")
    endif()
endif()
if(lacks)
    list(JOIN lacks " || " lacks_any)
    set(advice "Set TINYRANK_RUST_TARGET to ${smallest}.")
    if(TINYRANK_RUSTFLAGS)
        string(APPEND advice " Remove from TINYRANK_RUSTFLAGS any feature that this core lacks.")
    endif()
    string(PREPEND configured
        "#if ${is_same_family} && (${lacks_any})\n"
        "#error \"tinyrank was built for ${TINYRANK_RUST_TARGET}, with instructions that this core lacks. "
        "${advice}\"\n"
        "#endif\n\n")
endif()

string(JOIN " " built_for ${TINYRANK_RUST_TARGET} ${TINYRANK_AVR_MCU} ${TINYRANK_RUSTFLAGS})
string(PREPEND configured "// This header belongs to the archive that was built for ${built_for}.\n\n")

set(configured_header "${PROJECT_BINARY_DIR}/configured/tinyrank.h")
# This writes at once, for a parent that reads the header while it configures, and only on a change.
file(CONFIGURE OUTPUT "${configured_header}" CONTENT "@configured@" @ONLY)
