// Start-up code and UART0 for the Arm MPS2 with the AN386 image (Cortex-M4F, 25 MHz).

#include "mps2.h"
#include <stdint.h>
#include <string.h>

#define AIRCR (*(volatile uint32_t *)0xE000ED0C)
#define CPACR (*(volatile uint32_t *)0xE000ED88)
#define UART0 ((volatile struct uart *)0x40004000)

struct uart {
    uint32_t data, state, control, interrupts, baud_divider;
};

enum { STATE_TX_FULL = 1, CONTROL_TX_ENABLE = 1 };
enum { CPACR_FPU_ON = 0xF << 20, AIRCR_REQUEST_RESET = 0x05FA0004 };

extern char data_load[], data_start[], data_end[], bss_start[], bss_end[];
int main(void);

void uart_write(const char *bytes, size_t length) {
    while (length--) {
        UART0->data = (uint8_t)*bytes++;
        while (UART0->state & STATE_TX_FULL) {}
    }
}

void reset(void) {
    CPACR |= CPACR_FPU_ON;
    __asm__ volatile("dsb\n isb");
    memcpy(data_start, data_load, (uintptr_t)data_end - (uintptr_t)data_start);
    memset(bss_start, 0, (uintptr_t)bss_end - (uintptr_t)bss_start);
    UART0->baud_divider = 25000000 / 115200;
    UART0->control = CONTROL_TX_ENABLE;

    main();

    // Under `-no-reboot`, QEMU exits here.
    AIRCR = AIRCR_REQUEST_RESET;
    for (;;) {}
}
