/* Calls `run`, then prints its status. The port is three spare registers that simulate.c watches. */
    .global main, port_read, port_write
    .equ PORT_IN, 0x1E      /* GPIOR0 */
    .equ PORT_OUT, 0x2A     /* GPIOR1 */
    .equ PORT_STOP, 0x2B    /* GPIOR2 */

    .text
main:
    call run
    out PORT_OUT, r22
    out PORT_OUT, r23
    out PORT_OUT, r24
    out PORT_OUT, r25
    out PORT_STOP, r1

port_read:
    in r24, PORT_IN
    ret

port_write:
    out PORT_OUT, r24
    ret
