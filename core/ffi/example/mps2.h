#ifndef MPS2_H
#define MPS2_H

#include <stddef.h>

void uart_write(const char *bytes, size_t length);

#endif
