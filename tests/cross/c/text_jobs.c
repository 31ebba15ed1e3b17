#include "check.h"

#define JOB tinyrank_sort_job
#define CALL(name, ...) tinyrank_sort_job_##name(__VA_ARGS__)
#define CHECK_CASE check_sort_case
#define CHECK_MISUSE check_sort_misuse
#include "text_job.inc"

#define JOB tinyrank_prize_job
#define CALL(name, ...) tinyrank_prize_job_##name(__VA_ARGS__)
#define CHECK_CASE check_prize_case
#define CHECK_MISUSE check_prize_misuse
#include "text_job.inc"

static void check_table(size_t paid, const char *answer) {
    static const uint32_t table[BIT_16] = {UINT32_MAX, 7};
    tinyrank_prize_job job;
    char buffer[32] = "";
    size_t length;

    OK(tinyrank_prize_job_init(&job));
    OK(tinyrank_prize_job_set_table(&job, table, paid));
    GIVES(tinyrank_prize_job_set_table(&job, NULL, 0), NULL_POINTER);
    GIVES(tinyrank_prize_job_set_table(NULL, table, 2), NULL_POINTER);
    OK(tinyrank_prize_job_reset(&job));
    OK(tinyrank_prize_job_feed(&job, "3 3 1 2", 7));
    OK(tinyrank_prize_job_finish(&job, buffer, sizeof buffer, &length));
    CHECK(!strcmp(buffer, answer));
}

void check_text_job_misuse(void) {
    check_sort_misuse("0 1 2 3 4 5 6 7 8 9\n1\n", "1\n");
    check_prize_misuse("1\n", "100000\n");
    check_table(2, "7\n0\n4294967295\n");
    check_table(BIT_16, "7\n0\n4294967295\n");
    check_table(0, "0\n0\n0\n");
}
