// The C ABI, as a C program sees it. The arguments are the cases' .in files.

#include "check.h"
#include <valgrind/memcheck.h>

void *garbage(size_t size) {
    void *memory = memset(malloc(size), 0xA5, size);
    VALGRIND_MAKE_MEM_UNDEFINED(memory, size);
    return memory;
}

// Reads NAME.EXTENSION, given NAME.in. Returns NULL if there is no such file.
static char *read_beside(const char *path, const char *extension, size_t *length) {
    enum { MOST = 1 << 16 };
    char name[512];
    snprintf(name, sizeof name, "%.*s%s", (int)strlen(path) - 2, path, extension);
    FILE *file = fopen(name, "rb");
    if (!file) return NULL;
    char *text = calloc(MOST, 1);
    *length = fread(text, 1, MOST - 1, file);
    CHECK(feof(file));
    fclose(file);
    return text;
}

static void check_case(const char *path) {
    size_t length;
    char *answer = read_beside(path, "out", &length);
    char *line = read_beside(path, "line", &length);
    char *input = read_beside(path, "in", &length);
    CHECK(input);
    fprintf(stderr, "%s\n", path);
    (strstr(path, "/sort/") ? check_sort_case : check_prize_case)(input, length, answer,
                                                                  line ? atoi(line) : 0);
    free(answer);
    free(line);
    free(input);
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
    for (int i = 1; i < argc; i++) check_case(argv[i]);
    check_text_job_misuse();
    check_integers();
    check_messages();
    printf("%d cases passed\n", argc - 1);
    return 0;
}
