set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET riscv32-unknown-elf)
set(CMAKE_ASM_COMPILER_TARGET riscv32-unknown-elf)
# Clang 14's lld cannot relax RISC-V code.
set(CMAKE_C_FLAGS_INIT "-march=rv32imac -mno-relax")
set(CMAKE_ASM_FLAGS_INIT "-march=rv32imac -mno-relax")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld -nostdlib -Triscv.ld")
set(TINYRANK_RUST_TARGET riscv32imac-unknown-none-elf)
set(RIG riscv.s)
