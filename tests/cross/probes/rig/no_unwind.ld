SECTIONS { /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame*) } }
