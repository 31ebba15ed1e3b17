set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET thumbv6m-none-eabi)
set(CMAKE_ASM_COMPILER_TARGET thumbv6m-none-eabi)
# Clang writes unwind tables for C too.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld -nostdlib -Tarm.ld -Tno_unwind.ld")
set(TINYRANK_RUST_TARGET thumbv6m-none-eabi)
set(TINYRANK_RUSTC rustc)
set(RIG arm.s)
