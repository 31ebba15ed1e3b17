cmake_minimum_required(VERSION 3.20)

# A real project would keep these in its toolchain file.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

project(example C)

add_executable(example main.c mps2.c)
target_compile_options(example PRIVATE -std=c99 -Os -Wall -Wextra -Werror)
target_link_options(example PRIVATE
    -nostartfiles --specs=nano.specs -Wl,--gc-sections,--fatal-warnings
    "-T${PROJECT_SOURCE_DIR}/mps2.ld")

# This one target suits every Cortex-M, with either float ABI.
set(TINYRANK_RUST_TARGET thumbv6m-none-eabi)
add_subdirectory(.. tinyrank)
target_link_libraries(example PRIVATE tinyrank::tinyrank)
