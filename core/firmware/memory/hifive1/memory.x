/* From the e310x crate: the interrupts, and RAM, which is 16 KB at 0x80000000. */
INCLUDE device.x

/* The first 4 MB of the board's 16 MB flash belong to its boot loader. */
MEMORY
{
    FLASH : ORIGIN = 0x20400000, LENGTH = 12M
}

REGION_ALIAS("REGION_TEXT", FLASH);
REGION_ALIAS("REGION_RODATA", FLASH);
REGION_ALIAS("REGION_DATA", RAM);
REGION_ALIAS("REGION_BSS", RAM);
REGION_ALIAS("REGION_HEAP", RAM);
REGION_ALIAS("REGION_STACK", RAM);
