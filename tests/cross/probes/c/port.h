// The rig's port.

#include <stdint.h>

enum { CTRL_D = 0x04 };

// The rig calls this. It returns 0, or an error's code with its line in the higher bytes.
uint32_t run(void);

// The next byte of input, or CTRL_D at its end.
uint8_t port_read(void);
void port_write(uint8_t byte);
