// Every C function on integers, with a prize table in .data and a float held across the calls.
// It prints "ok".

#include "port.h"
#include "tinyrank.h"

uint32_t table[] = {500, 200};

static volatile union { float value; uint32_t bits; } given = {1.5f}, returned;

static uint32_t call_each(void) {
    static const uint8_t order[] = {0, 9, 8, 7, 6, 5, 4, 3, 2, 1};
    static tinyrank_sorter sorter;
    static tinyrank_standings standings;
    uint32_t least, prize, key, rank, pair[2] = {1, 9};
    size_t length;
    int32_t sign;

    tinyrank_result failed =
        tinyrank_compare(order, 1, 9, &sign) || tinyrank_sorter_init(&sorter) ||
        tinyrank_sorter_reset(&sorter, order) || tinyrank_sorter_push(&sorter, 9) ||
        tinyrank_sorter_peek_least(&sorter, &key) || tinyrank_sorter_len(&sorter, &length) ||
        tinyrank_sorter_pop_least(&sorter, &least) ||
        tinyrank_sort(order, pair, 2) || tinyrank_key(order, 9, &key) ||
        tinyrank_standings_init(&standings) || tinyrank_standings_reset(&standings, 1) ||
        tinyrank_standings_push(&standings, 1) || tinyrank_standings_rank(&standings, 1, &rank) ||
        tinyrank_standings_prizes(&standings, table, 2, &prize, 1);
    for (const char *text = tinyrank_message(failed); *text; text++) port_write(*text);
    return failed || sign != 1 || least != 9 || prize != 500 || pair[0] != 9 || key != 1;
}

static float call_with(float value) { return call_each() ? 0 : value; }

uint32_t run(void) {
    // Through a pointer, so that the compiler must pass the float as the ABI says.
    float (*volatile call)(float) = call_with;
    returned.value = call(given.value);
    return returned.bits != given.bits;
}
