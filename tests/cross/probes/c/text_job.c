// Either text job through the C ABI, a byte at a time: the same work as src/job.rs.

#include "port.h"
#include "tinyrank.h"

#ifdef SORT
#define CALL(name, ...) tinyrank_sort_job_##name(__VA_ARGS__)
static tinyrank_sort_job job;
#else
#define CALL(name, ...) tinyrank_prize_job_##name(__VA_ARGS__)
static tinyrank_prize_job job;
#endif

uint32_t run(void) {
    uint8_t byte;
    uint32_t line;
    size_t length;
    tinyrank_result result;

    CALL(init, &job);
    while ((byte = port_read()) != CTRL_D) CALL(push, &job, byte);
    while ((result = CALL(finish, &job, &byte, 1, &length)) == TINYRANK_OK && length) port_write(byte);
    CALL(error_line, &job, &line);
    return line << 8 | (uint8_t)result;
}
