// The rig's port. It calls `run`, which returns 0 for success.

#include <stdint.h>

// Keeps a function out of the flash figure, which is then what the library adds to an image.
#define CALLER __attribute__((section(".rig_caller")))

// The next byte of input, or 0 at its end.
uint8_t port_read(void);
void port_write(uint8_t byte);
