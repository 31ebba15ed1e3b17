ENTRY(reset)

MEMORY
{
    CODE : ORIGIN = 0x00000000, LENGTH = 4M
    RAM : ORIGIN = 0x20000000, LENGTH = 4M
}

SECTIONS
{
    /* The vector table is the first two words: the top of the stack, and where to start. */
    .text : { LONG(ORIGIN(RAM) + LENGTH(RAM)) LONG(reset | 1) *(.text* .rodata*) } > CODE
    .ARM.exidx : { *(.ARM.exidx*) } > CODE
    .data : { data_start = .; *(.data*) data_end = .; } > RAM AT > CODE
    .bss : { bss_start = .; *(.bss* COMMON) bss_end = .; } > RAM
    data_load = LOADADDR(.data);
}
