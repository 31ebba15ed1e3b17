// Baseline: sort with strtoul, qsort and snprintf. It checks nothing.

#include "port.h"
#include <stdio.h>
#include <stdlib.h>

static const char SAME[10] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

static uint32_t read_number(const char map[10]) {
    char word[16], *end = word;
    for (int byte; (byte = port_read()) >= '0' || end == word;)
        if (byte >= '0') *end++ = '0' + map[byte - '0'];
    *end = '\0';
    return strtoul(word, NULL, 10);
}

static void write_number(unsigned long number, const char map[10]) {
    char digits[11];
    int length = snprintf(digits, sizeof digits, "%lu", number);
    for (int i = 0; i < length; i++) port_write('0' + map[digits[i] - '0']);
    port_write('\n');
}

static int ascending(const void *a, const void *b) {
    int32_t left = *(const int32_t *)a, right = *(const int32_t *)b;
    return (left > right) - (left < right);
}

uint32_t run(void) {
    static int32_t keys[777];
    char digit_of[10], rank_of[10];
    for (int rank = 0; rank < 10; rank++) rank_of[(int)(digit_of[rank] = read_number(SAME))] = rank;
    int count = read_number(SAME);
    for (int i = 0; i < count; i++) keys[i] = read_number(rank_of);
    qsort(keys, count, sizeof keys[0], ascending);
    for (int i = 0; i < count; i++) write_number(keys[i], digit_of);
    return 0;
}
