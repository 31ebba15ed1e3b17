// Either text job through the C ABI, a byte at a time. It calls every function of that job.

#include "port.h"
#include "tinyrank.h"

#ifdef SORT
#define CALL(name, ...) tinyrank_sort_job_##name(__VA_ARGS__)
static tinyrank_sort_job job;
#else
#define CALL(name, ...) tinyrank_prize_job_##name(__VA_ARGS__)
static tinyrank_prize_job job;
#endif

CALLER uint32_t run(void) {
    uint8_t byte = 0;
    uint32_t missing, line;
    size_t length;
    tinyrank_result result;

    CALL(init, &job);
#ifndef SORT
    CALL(set_table, &job, tinyrank_contest_prizes, 5);
#endif
    CALL(reset, &job);
    CALL(feed, &job, &byte, 0);
    while ((byte = port_read()) != CTRL_D) CALL(push, &job, byte);
    while ((result = CALL(finish, &job, &byte, 1, &length)) == TINYRANK_OK && length) port_write(byte);
    CALL(missing, &job, &missing);
    CALL(error_line, &job, &line);
    return line << 8 | (uint8_t)result;
}
