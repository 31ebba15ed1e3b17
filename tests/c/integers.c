#include "check.h"

static const uint8_t REVERSED[] = {0, 9, 8, 7, 6, 5, 4, 3, 2, 1};
static const uint8_t REPEATING[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 8};

static int32_t compare(uint32_t a, uint32_t b) {
    int32_t sign;
    OK(tinyrank_compare(REVERSED, a, b, &sign));
    return sign;
}

static void check_compare(void) {
    int32_t sign;
    CHECK(compare(9, 1) == -1 && compare(7, 7) == 0 && compare(UINT32_MAX, 1) == 1);
    GIVES(tinyrank_compare(REPEATING, 1, 2, &sign), REPEATED_DIGIT);
    GIVES(tinyrank_compare(NULL, 1, 2, &sign), NULL_POINTER);
    GIVES(tinyrank_compare(REVERSED, 1, 2, NULL), NULL_POINTER);
}

static void check_sorter(void) {
    tinyrank_sorter *sorter = garbage(sizeof *sorter);
    uint32_t least, previous = 0;

    OK(tinyrank_sorter_init(sorter));
    GIVES(tinyrank_sorter_push(sorter, 1), NOT_STARTED);
    GIVES(tinyrank_sorter_pop_least(sorter, &least), EMPTY);
    OK(tinyrank_sorter_reset(sorter, REVERSED));
    GIVES(tinyrank_sorter_push(sorter, 1000000000), NUMBER_TOO_LARGE);
    for (uint32_t n = 1; n <= TINYRANK_MAX_NUMBERS; n++) OK(tinyrank_sorter_push(sorter, n));

    // None of these may lose a number.
    GIVES(tinyrank_sorter_push(sorter, 1), OVER_CAPACITY);
    GIVES(tinyrank_sorter_reset(sorter, REPEATING), REPEATED_DIGIT);
    GIVES(tinyrank_sorter_reset(sorter, NULL), NULL_POINTER);
    GIVES(tinyrank_sorter_pop_least(sorter, NULL), NULL_POINTER);
    GIVES(tinyrank_sorter_init(NULL), NULL_POINTER);
    GIVES(tinyrank_sorter_reset(NULL, REVERSED), NULL_POINTER);
    GIVES(tinyrank_sorter_push(NULL, 1), NULL_POINTER);
    GIVES(tinyrank_sorter_pop_least(NULL, &least), NULL_POINTER);

    for (int popped = 0; popped < TINYRANK_MAX_NUMBERS; popped++, previous = least) {
        OK(tinyrank_sorter_pop_least(sorter, &least));
        CHECK(compare(previous, least) < 0);
    }
    CHECK(least == 111);
    GIVES(tinyrank_sorter_pop_least(sorter, &least), EMPTY);
    free(sorter);
}

static void check_standings(void) {
    tinyrank_standings *standings = garbage(sizeof *standings);
    const uint32_t *table = tinyrank_contest_prizes;
    uint32_t *prizes = garbage(2 * sizeof *prizes);

    OK(tinyrank_standings_init(standings));
    GIVES(tinyrank_standings_push(standings, 1), NOT_STARTED);
    GIVES(tinyrank_standings_prizes(standings, table, 5, prizes, 2), NOT_STARTED);
    OK(tinyrank_standings_reset(standings, 2));
    OK(tinyrank_standings_push(standings, 2));

    // None of these may change the contest under way.
    GIVES(tinyrank_standings_reset(standings, 0), ZERO_COUNT);
    GIVES(tinyrank_standings_reset(standings, TINYRANK_MAX_RANKS + 1), OVER_CAPACITY);
    GIVES(tinyrank_standings_push(standings, 2), REPEATED_SEAT);
    GIVES(tinyrank_standings_push(standings, 3), SEAT_OUT_OF_RANGE);
    GIVES(tinyrank_standings_prizes(standings, table, 5, prizes, 2), ENDS_EARLY);
    GIVES(tinyrank_standings_init(NULL), NULL_POINTER);
    GIVES(tinyrank_standings_reset(NULL, 1), NULL_POINTER);
    GIVES(tinyrank_standings_push(NULL, 1), NULL_POINTER);

    OK(tinyrank_standings_push(standings, 1));
    GIVES(tinyrank_standings_push(standings, 1), TOO_MANY_NUMBERS);
    GIVES(tinyrank_standings_prizes(NULL, table, 5, prizes, 2), NULL_POINTER);
    GIVES(tinyrank_standings_prizes(standings, NULL, 0, prizes, 2), NULL_POINTER);
    GIVES(tinyrank_standings_prizes(standings, table, 5, NULL, 2), NULL_POINTER);
    GIVES(tinyrank_standings_prizes(standings, table, 5, prizes, 0), BUFFER_TOO_SMALL);
    GIVES(tinyrank_standings_prizes(standings, table, 5, prizes, 1), BUFFER_TOO_SMALL);
    OK(tinyrank_standings_prizes(standings, table, 5, prizes, 2));
    CHECK(prizes[0] == 50000 && prizes[1] == 100000);
    OK(tinyrank_standings_prizes(standings, table, 0, prizes, 2));
    CHECK(prizes[0] == 0 && prizes[1] == 0);
    free(prizes);
    free(standings);
}

void check_integers(void) {
    check_compare();
    check_sorter();
    check_standings();
}
