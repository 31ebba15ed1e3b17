/* Like many hand-written scripts, this has no rule for unwind tables, and expects the initial data
   at the end of .text. QEMU zeroes the RAM. */
ENTRY(rig_start)
rig_input = ORIGIN(FLASH) + LENGTH(FLASH);

SECTIONS
{
    .rig_code : { KEEP(*(.rig_code)) *(.rig_uncounted) } > FLASH
    .rig_data : { KEEP(*(.rig_data)) } > RAM
    .text : { *(.text .text.* .rodata .rodata.* .srodata .srodata.*) . = ALIGN(4); text_end = .; } > FLASH
    .data : { data_start = .; *(.data .data.* .sdata .sdata.*) data_end = .; } > RAM AT > INITIAL_DATA
    .bss : { *(.bss .bss.* .sbss .sbss.* COMMON) end = .; } > RAM
}
