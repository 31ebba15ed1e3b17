/* Copies .data, calls `run`, then prints its status and the painted stack. It uses no stack itself. */
    .syntax unified
    .thumb
    .global rig_start, port_read, port_write

    .section .rig_data, "aw"
    .balign 8
stack:      .fill 8192, 1, 0xA5
cursor:     .word rig_input
outgoing:   .word 0

    .section .rig_code, "ax"
    .word cursor, rig_start /* the vector table; the stack ends where `cursor` starts */

    .thumb_func
rig_start:
    ldr r0, =0xE000ED88 /* CPACR: turn on the FPU. QEMU ignores this where there is none */
    ldr r1, =0xF << 20
    str r1, [r0]
    isb
    ldr r0, =text_end
    ldr r1, =data_start
    ldr r2, =data_end
    b 2f
1:  ldm r0!, {r3}
    stm r1!, {r3}
2:  cmp r1, r2
    blo 1b
    bl run
    movs r4, r0
    .rept 4
    uxtb r0, r4
    bl port_write
    lsrs r4, r4, #8
    .endr
    ldr r4, =stack
1:  ldrb r0, [r4]
    bl port_write
    adds r4, #1
    mov r0, sp
    cmp r4, r0
    bne 1b
    movs r0, #0x18      /* semihosting: SYS_EXIT */
    ldr r1, =0x20026    /* ADP_Stopped_ApplicationExit */
    bkpt 0xAB

    .thumb_func
port_read:
    ldr r1, =cursor
    ldr r2, [r1]
    ldrb r0, [r2]
    adds r2, #1
    str r2, [r1]
    bx lr

    .thumb_func
port_write:
    ldr r1, =outgoing
    strb r0, [r1]
    movs r0, #3         /* semihosting: SYS_WRITEC */
    bkpt 0xAB
    bx lr
    .ltorg
