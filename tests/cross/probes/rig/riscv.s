/* The same rig as arm.s, but its .data is loaded in place. */
    .global rig_start, port_read, port_write

    .section .rig_data, "aw"
    .balign 16
stack:      .fill 8192, 1, 0xA5
cursor:     .word rig_input
outgoing:   .word 0

    .section .rig_code, "ax"
rig_start:
    la sp, cursor
    call run
    mv s0, a0
    .rept 4
    mv a0, s0
    call port_write
    srli s0, s0, 8
    .endr
    la s0, stack
1:  lbu a0, 0(s0)
    call port_write
    addi s0, s0, 1
    bne s0, sp, 1b
    li a0, 0x18
    li a1, 0x20026
    j semihost

port_read:
    la t0, cursor
    lw t1, 0(t0)
    lbu a0, 0(t1)
    addi t1, t1, 1
    sw t1, 0(t0)
    ret

port_write:
    la a1, outgoing
    sb a0, 0(a1)
    li a0, 3
semihost:
    /* A semihosting call is these three instructions, uncompressed. */
    .option push
    .option norvc
    slli zero, zero, 0x1F
    ebreak
    srai zero, zero, 7
    .option pop
    ret
