#include "tinyrank.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition)                                                       \
    do {                                                                       \
        if (!(condition)) {                                                    \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition);    \
            exit(1);                                                           \
        }                                                                      \
    } while (0)

#define OK(call) CHECK((call) == TINYRANK_OK)
#define GIVES(call, code) CHECK((call) == TINYRANK_##code)

// An argument that is cut to 16 bits loses this.
enum { BIT_16 = 1 << 16 };

// Memory that is full of junk, and that Valgrind guards and treats as never written.
void *garbage(size_t size);

// Each takes an input, then its answer or else NULL and the line of its error.
void check_sort_case(const char *input, size_t length, const char *answer, uint32_t line);
void check_prize_case(const char *input, size_t length, const char *answer, uint32_t line);

void check_text_job_misuse(void);
void check_integers(void);
