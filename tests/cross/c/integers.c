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
    CHECK(compare(BIT_16, 1) == 1 && compare(1, BIT_16) == -1);
    GIVES(tinyrank_compare(REPEATING, 1, 2, &sign), REPEATED_DIGIT);
    GIVES(tinyrank_compare(NULL, 1, 2, &sign), NULL_POINTER);
    GIVES(tinyrank_compare(REVERSED, 1, 2, NULL), NULL_POINTER);
}

static void check_sort_and_key(void) {
    enum { COUNT = 100000 }; // more than a sorter holds, or 16 bits can count
    uint32_t *numbers = garbage(COUNT * sizeof *numbers), key = 5;
    for (uint32_t i = 0; i < COUNT; i++) numbers[i] = i;

    // None of these may move a number.
    numbers[COUNT - 1] = 1000000000;
    GIVES(tinyrank_sort(REVERSED, numbers, COUNT), NUMBER_TOO_LARGE);
    numbers[COUNT - 1] = COUNT - 1;
    GIVES(tinyrank_sort(REPEATING, numbers, COUNT), REPEATED_DIGIT);
    GIVES(tinyrank_sort(NULL, numbers, COUNT), NULL_POINTER);
    GIVES(tinyrank_sort(REVERSED, NULL, 0), NULL_POINTER);
    OK(tinyrank_sort(REVERSED, numbers, 0));
    for (uint32_t i = 0; i < COUNT; i++) CHECK(numbers[i] == i);

    GIVES(tinyrank_key(REVERSED, 1000000000, &key), NUMBER_TOO_LARGE);
    GIVES(tinyrank_key(REPEATING, 1, &key), REPEATED_DIGIT);
    GIVES(tinyrank_key(NULL, 1, &key), NULL_POINTER);
    GIVES(tinyrank_key(REVERSED, 1, NULL), NULL_POINTER);
    CHECK(key == 5);

    // The keys of 0 to 99999 are those same numbers, rearranged.
    OK(tinyrank_sort(REVERSED, numbers, COUNT));
    CHECK(numbers[1] == 9 && numbers[COUNT - 1] == 11111);
    for (uint32_t i = 0; i < COUNT; i++) {
        OK(tinyrank_key(REVERSED, numbers[i], &key));
        CHECK(key == i);
    }
    free(numbers);
}

static void check_sorter(void) {
    tinyrank_sorter *sorter = garbage(sizeof *sorter);
    uint32_t least, peeked, previous = 0;
    size_t length;

    OK(tinyrank_sorter_init(sorter));
    GIVES(tinyrank_sorter_push(sorter, 1), NOT_STARTED);
    GIVES(tinyrank_sorter_pop_least(sorter, &least), EMPTY);
    GIVES(tinyrank_sorter_peek_least(sorter, &least), EMPTY);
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
    GIVES(tinyrank_sorter_peek_least(NULL, &least), NULL_POINTER);
    GIVES(tinyrank_sorter_peek_least(sorter, NULL), NULL_POINTER);
    GIVES(tinyrank_sorter_len(NULL, &length), NULL_POINTER);
    GIVES(tinyrank_sorter_len(sorter, NULL), NULL_POINTER);

    for (int popped = 0; popped < TINYRANK_MAX_NUMBERS; popped++, previous = least) {
        OK(tinyrank_sorter_peek_least(sorter, &peeked));
        OK(tinyrank_sorter_len(sorter, &length));
        CHECK(length == (size_t)(TINYRANK_MAX_NUMBERS - popped));
        OK(tinyrank_sorter_pop_least(sorter, &least));
        CHECK(least == peeked && compare(previous, least) < 0);
    }
    CHECK(least == 111);
    GIVES(tinyrank_sorter_pop_least(sorter, &least), EMPTY);
    free(sorter);
}

static uint32_t rank_of(const tinyrank_standings *standings, uint32_t seat) {
    uint32_t rank;
    OK(tinyrank_standings_rank(standings, seat, &rank));
    return rank;
}

static void check_standings(void) {
    tinyrank_standings *standings = garbage(sizeof *standings);
    const uint32_t *table = tinyrank_contest_prizes;
    uint32_t *prizes = garbage(2 * sizeof *prizes), rank;
    prizes[0] = prizes[1] = 7;

    OK(tinyrank_standings_init(standings));
    GIVES(tinyrank_standings_push(standings, 1), NOT_STARTED);
    GIVES(tinyrank_standings_prizes(standings, table, 5, prizes, 2), NOT_STARTED);
    OK(tinyrank_standings_reset(standings, 2));
    OK(tinyrank_standings_push(standings, 2));
    CHECK(rank_of(standings, 2) == 1 && rank_of(standings, 1) == 0);
    CHECK(rank_of(standings, 0) == 0 && rank_of(standings, 3) == 0);
    CHECK(rank_of(standings, BIT_16 + 2) == 0);
    GIVES(tinyrank_standings_rank(NULL, 1, &rank), NULL_POINTER);
    GIVES(tinyrank_standings_rank(standings, 1, NULL), NULL_POINTER);

    // None of these may change the contest under way.
    GIVES(tinyrank_standings_reset(standings, 0), ZERO_COUNT);
    GIVES(tinyrank_standings_reset(standings, TINYRANK_MAX_RANKS + 1), OVER_CAPACITY);
    GIVES(tinyrank_standings_reset(standings, BIT_16 + 1), OVER_CAPACITY);
    GIVES(tinyrank_standings_push(standings, BIT_16 + 1), SEAT_OUT_OF_RANGE);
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
    // No refusal so far may have written a prize.
    CHECK(prizes[0] == 7 && prizes[1] == 7 && rank_of(standings, 1) == 2);
    OK(tinyrank_standings_prizes(standings, table, 5, prizes, 2));
    CHECK(prizes[0] == 50000 && prizes[1] == 100000);
    OK(tinyrank_standings_prizes(standings, table, 0, prizes, 2));
    CHECK(prizes[0] == 0 && prizes[1] == 0);
    static uint32_t long_table[BIT_16] = {9, 8}, room[BIT_16];
    OK(tinyrank_standings_prizes(standings, long_table, BIT_16, room, BIT_16));
    CHECK(room[0] == 8 && room[1] == 9);
    free(prizes);
    free(standings);
}

void check_integers(void) {
    check_compare();
    check_sort_and_key();
    check_sorter();
    check_standings();
}
