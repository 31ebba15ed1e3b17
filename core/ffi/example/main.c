// Sorts text, pays prizes on integers, and reports a bad input.

#include "mps2.h"
#include "tinyrank.h"
#include <string.h>

static void print(const char *text) { uart_write(text, strlen(text)); }

static void print_number(uint32_t number) {
    if (number > 9) print_number(number / 10);
    char digit = (char)('0' + number % 10);
    uart_write(&digit, 1);
}

static void report(tinyrank_result result, uint32_t line) {
    if (result != TINYRANK_OK) print("error: ");
    if (line != 0) {
        print("line ");
        print_number(line);
        print(": ");
    }
    print(tinyrank_message(result));
    print("\n");
}

static void sort(const char *input) {
    static tinyrank_sort_job job;
    tinyrank_sort_job_init(&job);
    // An input error sticks, so finish will return it.
    tinyrank_sort_job_feed(&job, input, strlen(input));

    char buffer[8];
    size_t length;
    tinyrank_result result;
    do {
        result = tinyrank_sort_job_finish(&job, buffer, sizeof buffer, &length);
        uart_write(buffer, length);
    } while (length == sizeof buffer);

    uint32_t line;
    tinyrank_sort_job_error_line(&job, &line);
    report(result, line);
}

static void pay(const uint32_t *seats, uint32_t count) {
    static const uint32_t table[] = {500, 200};
    tinyrank_standings standings;
    uint32_t prizes[TINYRANK_MAX_RANKS];

    tinyrank_standings_init(&standings);
    tinyrank_result result = tinyrank_standings_reset(&standings, count);
    for (uint32_t rank = 0; result == TINYRANK_OK && rank < count; rank++)
        result = tinyrank_standings_push(&standings, seats[rank]);
    if (result == TINYRANK_OK)
        result = tinyrank_standings_prizes(&standings, table, 2, prizes, TINYRANK_MAX_RANKS);
    for (uint32_t seat = 0; result == TINYRANK_OK && seat < count; seat++) {
        print_number(prizes[seat]);
        print("\n");
    }
    report(result, 0);
}

int main(void) {
    sort("0 8 1 3 5 4 9 7 6 2\n3\n21\n80\n12\n");
    pay((const uint32_t[]){2, 3, 1}, 3);
    sort("0 8 1 3 5 4 9 7 6 2\n2\n5\n-6\n");
    return 0;
}
