/* QEMU loads every section in place and zeroes the rest, so an image needs no start-up code. */
ENTRY(rig_start)
rig_input = ORIGIN(FLASH) + LENGTH(FLASH);

SECTIONS
{
    .rig_code : { KEEP(*(.rig_code)) *(.rig_uncounted) } > FLASH
    .rig_caller : { *(.rig_caller) } > FLASH
    .text : { *(.text .text.* .rodata .rodata.* .srodata .srodata.*) } > FLASH
    .rig_data : { KEEP(*(.rig_data)) } > RAM
    .data : { *(.data .data.* .sdata .sdata.*) } > RAM
    .bss : { *(.bss .bss.* .sbss .sbss.* COMMON) end = .; } > RAM
    /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame*) }
}
