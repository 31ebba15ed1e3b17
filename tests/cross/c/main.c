// The C ABI, as a C program sees it. Each case is four arguments: its job, its input file, its
// answer (empty if it must be refused) and the line of its error (0 for none).

#include "check.h"
#include <valgrind/memcheck.h>

void *garbage(size_t size) {
    void *memory = memset(malloc(size), 0xA5, size);
    VALGRIND_MAKE_MEM_UNDEFINED(memory, size);
    return memory;
}

static void check_case(const char *job, const char *path, const char *answer, const char *line) {
    static char input[1 << 16];
    fprintf(stderr, "%s\n", path);
    FILE *file = fopen(path, "rb");
    CHECK(file);
    size_t length = fread(input, 1, sizeof input, file);
    CHECK(feof(file));
    fclose(file);
    (strcmp(job, "sort") ? check_prize_case : check_sort_case)(input, length,
                                                               *answer ? answer : NULL, atoi(line));
}

static void check_messages(void) {
    const char *unknown = "unknown result code";
    const tinyrank_result strangers[] = {INT32_MIN, -4, 14, 257, INT32_MAX};
    for (int i = 0; i < 5; i++) CHECK(!strcmp(tinyrank_message(strangers[i]), unknown));
    for (tinyrank_result code = TINYRANK_EMPTY; code <= TINYRANK_NOT_STARTED; code++)
        CHECK(strcmp(tinyrank_message(code), unknown));
    CHECK(!strcmp(tinyrank_message(TINYRANK_ZERO_COUNT), "the count is 0"));
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i += 4) check_case(argv[i], argv[i + 1], argv[i + 2], argv[i + 3]);
    check_text_job_misuse();
    check_integers();
    check_messages();
    printf("%d cases passed\n", argc / 4);
    return 0;
}
