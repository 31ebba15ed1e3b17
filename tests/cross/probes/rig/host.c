// The rig on the host: the port is standard input and output.

#include "../c/port.h"
#include <stdio.h>

uint8_t port_read(void) { return (uint8_t)getchar(); }
void port_write(uint8_t byte) { putchar(byte); }

int main(void) {
    uint32_t status = run();
    for (int shift = 0; shift < 32; shift += 8) port_write((uint8_t)(status >> shift));
    return 0;
}
