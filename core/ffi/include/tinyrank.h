// tinyrank has two jobs. Sort orders numbers as if the digits ranked differently, such as
// 0 < 8 < 1 < 3. Prizes takes a contest's seat numbers in finishing order, and says what each wins.
// Made by cbindgen from core/ffi/src. Change it there.
//
//     static tinyrank_prize_job job;
//     const char *input = "3 2 3 1"; // the count, and then the finishing order
//     tinyrank_prize_job_init(&job);
//     tinyrank_prize_job_feed(&job, input, strlen(input)); // finish reports any error
//
//     char text[16];
//     size_t length;
//     tinyrank_result result;
//     do {
//         result = tinyrank_prize_job_finish(&job, text, sizeof text, &length);
//         fwrite(text, 1, length, stdout); // in all, "30000\n100000\n50000\n"
//     } while (length == sizeof text);
//     if (result != TINYRANK_OK) puts(tinyrank_message(result));
//
// Text. An input is ASCII decimal numbers up to 999,999,999. Any run of space, tab, CR, LF, comma
// and semicolon separates them. An answer is one number a line, each ended by LF.
//
// UARTs. A number that lost a digit still parses, so push '?' to fail the input after any receive
// error, and end an input at a mark from the sender, such as Ctrl-D, rather than at an idle line.
//
// State. You own it, and there is nothing to free. Call its init function before any other.
//
// Pointers. NULL always gives TINYRANK_NULL_POINTER, even with a length of 0. Any other pointer
// must be aligned for its type and valid for the length given, and must not overlap another of
// the same call. Only tinyrank_prize_job_set_table keeps a pointer after it returns.
//
// Interrupts. Every function may be called from one: none blocks, allocates, aborts or has global
// state. Two calls on the same state must not overlap, so mask the interrupt while other code
// uses it. The work for one byte or number is O(log N). The init functions, reset for prizes and
// tinyrank_standings_prizes are O(N), and tinyrank_sort is O(N log N).

#ifndef TINYRANK_H
#define TINYRANK_H

#include <stddef.h>
#include <stdint.h>

// The most numbers that a sort job or a sorter holds, and the most seats that a prize job or
// standings hold. To change one, give the library's build and every C file the same value.
#ifndef TINYRANK_MAX_NUMBERS
#define TINYRANK_MAX_NUMBERS 777
#endif
#ifndef TINYRANK_MAX_RANKS
#define TINYRANK_MAX_RANKS 100
#endif
#if TINYRANK_MAX_NUMBERS < 1 || TINYRANK_MAX_NUMBERS > 999999999
#error "TINYRANK_MAX_NUMBERS must be a whole number from 1 to 999999999"
#endif
#if TINYRANK_MAX_RANKS < 1 || TINYRANK_MAX_RANKS > 65535
#error "TINYRANK_MAX_RANKS must be a whole number from 1 to 65535"
#endif

// Other capacities become part of each init function's name. So if the linker finds tinyrank's
// other functions but not an init function, the library's capacities differ from this file's.
#if TINYRANK_MAX_NUMBERS != 777 || TINYRANK_MAX_RANKS != 100
#define TINYRANK_PASTE_(name, numbers, ranks) name##_init_for_##numbers##_numbers_##ranks##_ranks
#define TINYRANK_EXPAND_(name, numbers, ranks) TINYRANK_PASTE_(name, numbers, ranks)
#define TINYRANK_INIT_(name) TINYRANK_EXPAND_(name, TINYRANK_MAX_NUMBERS, TINYRANK_MAX_RANKS)
#define tinyrank_sort_job_init TINYRANK_INIT_(tinyrank_sort_job)
#define tinyrank_prize_job_init TINYRANK_INIT_(tinyrank_prize_job)
#define tinyrank_sorter_init TINYRANK_INIT_(tinyrank_sorter)
#define tinyrank_standings_init TINYRANK_INIT_(tinyrank_standings)
#endif

#define TINYRANK_SORT_JOB_WORDS ((80 / 8) + ((TINYRANK_MAX_NUMBERS + 1) / 2))

#define TINYRANK_SORTER_WORDS ((32 / 8) + ((TINYRANK_MAX_NUMBERS + 1) / 2))

#define TINYRANK_PRIZE_JOB_WORDS (((62 + (2 * TINYRANK_MAX_RANKS)) + 7) / 8)

#define TINYRANK_STANDINGS_WORDS (((4 + (2 * TINYRANK_MAX_RANKS)) + 7) / 8)

// 0 is success. Positive codes are those of the Rust library; negative ones exist only in C.
typedef int32_t tinyrank_result;

// Sort, on text. The input is the ten digits from least to greatest, starting with 0; a count
// of up to TINYRANK_MAX_NUMBERS; and that many numbers. The answer is those numbers, ascending.
typedef struct tinyrank_sort_job {
    uint64_t opaque[TINYRANK_SORT_JOB_WORDS];
} tinyrank_sort_job;

// Prizes, on text. The input is a count N of up to TINYRANK_MAX_RANKS, then the seat numbers
// 1 to N in finishing order. The answer is what seat 1 wins, what seat 2 wins and so on.
typedef struct tinyrank_prize_job {
    uint64_t opaque[TINYRANK_PRIZE_JOB_WORDS];
} tinyrank_prize_job;

// Sort, on integers: init, reset with an order, then push and pop in any mix.
typedef struct tinyrank_sorter {
    uint64_t opaque[TINYRANK_SORTER_WORDS];
} tinyrank_sorter;

// Prizes, on integers: init, reset with a count, push every seat, then ask for the prizes.
typedef struct tinyrank_standings {
    uint64_t opaque[TINYRANK_STANDINGS_WORDS];
} tinyrank_standings;

// The call succeeded.
#define TINYRANK_OK 0

// A byte is neither a digit nor a separator.
#define TINYRANK_UNEXPECTED_CHARACTER 1

// A number is above 999,999,999.
#define TINYRANK_NUMBER_TOO_LARGE 2

// An entry of the digit order is above 9.
#define TINYRANK_ORDER_ENTRY_TOO_LARGE 3

// The digit order does not start with 0.
#define TINYRANK_ORDER_NOT_FROM_ZERO 4

// The digit order has a digit twice.
#define TINYRANK_REPEATED_DIGIT 5

// The count is 0.
#define TINYRANK_ZERO_COUNT 6

// The count is above TINYRANK_MAX_NUMBERS or TINYRANK_MAX_RANKS, or a sorter is full.
#define TINYRANK_OVER_CAPACITY 7

// A seat is 0 or above the count.
#define TINYRANK_SEAT_OUT_OF_RANGE 8

// A seat is ranked twice.
#define TINYRANK_REPEATED_SEAT 9

// There are more numbers than the count.
#define TINYRANK_TOO_MANY_NUMBERS 10

// The answer was asked for before the whole input was given.
#define TINYRANK_ENDS_EARLY 11

// Input came after a finish call. The answer is intact.
#define TINYRANK_ALREADY_FINISHED 12

// The call needs a digit order or a count, and none is set yet.
#define TINYRANK_NOT_STARTED 13

// A pointer is NULL. The state is unchanged.
#define TINYRANK_NULL_POINTER -1

// The array has no room for every prize. Nothing was written.
#define TINYRANK_BUFFER_TOO_SMALL -2

// The sorter has no number left.
#define TINYRANK_EMPTY -3

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The contest's prizes in yen, from first place to fifth: 100000, 50000, 30000, 20000 and 10000.
extern const uint32_t tinyrank_contest_prizes[5];

// Describes any result, known or not, in one line of ASCII. The text is static and never NULL.
const char *tinyrank_message(tinyrank_result result);

// Makes `job` ready for an input, whatever it held.
tinyrank_result tinyrank_sort_job_init(struct tinyrank_sort_job *job);

// Takes the next byte of input.
//
// The first input error is kept: push, feed and finish return it until reset. After a
// successful finish, returns TINYRANK_ALREADY_FINISHED.
tinyrank_result tinyrank_sort_job_push(struct tinyrank_sort_job *job, uint8_t byte);

// Pushes `length` bytes, up to the first error. The input may be split anywhere.
// A length of 0 does nothing and returns TINYRANK_OK.
tinyrank_result tinyrank_sort_job_feed(struct tinyrank_sort_job *job,
                                       const void *bytes,
                                       size_t length);

// Sets `*missing` to how many numbers are still owed, or returns TINYRANK_NOT_STARTED until
// the count is known. Do not end the input when it reaches 0: that would hide extra numbers.
tinyrank_result tinyrank_sort_job_missing(const struct tinyrank_sort_job *job, uint32_t *missing);

// Ends the input. If all of it was right, writes the answer's next bytes, up to `capacity` and
// with no NUL, and sets `*length` to how many. On an error, `*length` is 0.
//
// Call it again for more, until `*length` is less than `capacity`. A capacity of 0 only ends
// the input, and returns whether it was right.
tinyrank_result tinyrank_sort_job_finish(struct tinyrank_sort_job *job,
                                         void *buffer,
                                         size_t capacity,
                                         size_t *length);

// Sets `*line` to the line, from 1, of the last error from push, feed or finish. It is 0 if
// there was none, and for TINYRANK_ENDS_EARLY and TINYRANK_ALREADY_FINISHED.
tinyrank_result tinyrank_sort_job_error_line(const struct tinyrank_sort_job *job, uint32_t *line);

// Forgets the input, the error and the answer.
tinyrank_result tinyrank_sort_job_reset(struct tinyrank_sort_job *job);

// Makes `job` ready for an input, whatever it held. It pays tinyrank_contest_prizes.
tinyrank_result tinyrank_prize_job_init(struct tinyrank_prize_job *job);

// As tinyrank_sort_job_push.
tinyrank_result tinyrank_prize_job_push(struct tinyrank_prize_job *job, uint8_t byte);

// As tinyrank_sort_job_feed.
tinyrank_result tinyrank_prize_job_feed(struct tinyrank_prize_job *job,
                                        const void *bytes,
                                        size_t length);

// As tinyrank_sort_job_missing.
tinyrank_result tinyrank_prize_job_missing(const struct tinyrank_prize_job *job, uint32_t *missing);

// As tinyrank_sort_job_finish.
tinyrank_result tinyrank_prize_job_finish(struct tinyrank_prize_job *job,
                                          void *buffer,
                                          size_t capacity,
                                          size_t *length);

// As tinyrank_sort_job_error_line.
tinyrank_result tinyrank_prize_job_error_line(const struct tinyrank_prize_job *job, uint32_t *line);

// Forgets the input, the error and the answer, and keeps the table.
tinyrank_result tinyrank_prize_job_reset(struct tinyrank_prize_job *job);

// Pays from the `length` prizes at `table`, which starts with first place. Later ranks win 0.
//
// The job KEEPS this pointer. The table must stay valid and unchanged until the job's next
// init or set_table, or its last call. During an answer, it applies from the next line.
tinyrank_result tinyrank_prize_job_set_table(struct tinyrank_prize_job *job,
                                             const uint32_t *table,
                                             size_t length);

// Sets `*sign` to -1, 0 or 1 as `a` is less than, equal to or greater than `b`, for any two
// values. `order` points to the ten digits from least to greatest, starting with 0.
tinyrank_result tinyrank_compare(const uint8_t *order, uint32_t a, uint32_t b, int32_t *sign);

// Sorts the `count` numbers in place, under `order`, which is as for tinyrank_compare. Any count
// will do. Unlike a job, this runs in one stretch, of O(N log N) steps at worst.
//
// If a number is above 999,999,999, returns TINYRANK_NUMBER_TOO_LARGE and changes nothing.
tinyrank_result tinyrank_sort(const uint8_t *order, uint32_t *numbers, size_t count);

// Sets `*key` to the ordinary integer that sorts as `number` does under `order`, which is as for
// tinyrank_compare. Refuses a number above 999,999,999 with TINYRANK_NUMBER_TOO_LARGE.
tinyrank_result tinyrank_key(const uint8_t *order, uint32_t number, uint32_t *key);

// Makes `sorter` empty and without an order, whatever it held.
tinyrank_result tinyrank_sorter_init(struct tinyrank_sorter *sorter);

// Drops every number and copies `order`, which is as for tinyrank_compare. A refused order
// changes nothing.
tinyrank_result tinyrank_sorter_reset(struct tinyrank_sorter *sorter, const uint8_t *order);

// Adds a number. Refuses, changing nothing, with TINYRANK_NOT_STARTED before the first reset,
// TINYRANK_NUMBER_TOO_LARGE or TINYRANK_OVER_CAPACITY.
tinyrank_result tinyrank_sorter_push(struct tinyrank_sorter *sorter, uint32_t number);

// Moves the least number into `*number`, or returns TINYRANK_EMPTY.
tinyrank_result tinyrank_sorter_pop_least(struct tinyrank_sorter *sorter, uint32_t *number);

// Copies the least number into `*number` and leaves it in the sorter, or returns TINYRANK_EMPTY.
tinyrank_result tinyrank_sorter_peek_least(const struct tinyrank_sorter *sorter, uint32_t *number);

// Sets `*length` to how many numbers the sorter holds.
tinyrank_result tinyrank_sorter_len(const struct tinyrank_sorter *sorter, size_t *length);

// Makes `standings` empty and without a count, whatever it held.
tinyrank_result tinyrank_standings_init(struct tinyrank_standings *standings);

// Starts a contest with seats 1 to `count`. Refuses, changing nothing, with
// TINYRANK_ZERO_COUNT or TINYRANK_OVER_CAPACITY.
tinyrank_result tinyrank_standings_reset(struct tinyrank_standings *standings, uint32_t count);

// Gives `seat` the next rank: push the seats in finishing order. Refuses, changing nothing, with
// TINYRANK_NOT_STARTED before the first reset, TINYRANK_TOO_MANY_NUMBERS,
// TINYRANK_SEAT_OUT_OF_RANGE or TINYRANK_REPEATED_SEAT.
tinyrank_result tinyrank_standings_push(struct tinyrank_standings *standings, uint32_t seat);

// Sets `*rank` to the rank of `seat`, where the winner's is 1. It is known as soon as that seat
// is pushed. It is 0 for a seat that has no rank yet, or does not exist.
tinyrank_result tinyrank_standings_rank(const struct tinyrank_standings *standings,
                                        uint32_t seat,
                                        uint32_t *rank);

// Writes what seat 1 wins, what seat 2 wins and so on to `prizes`. `table` has `table_length`
// amounts: for first place, second place and so on. Later ranks win 0.
//
// Refuses with TINYRANK_NOT_STARTED before the first reset, TINYRANK_ENDS_EARLY until every
// seat is placed, or TINYRANK_BUFFER_TOO_SMALL if `capacity`, in prizes, is below the count.
tinyrank_result tinyrank_standings_prizes(const struct tinyrank_standings *standings,
                                          const uint32_t *table,
                                          size_t table_length,
                                          uint32_t *prizes,
                                          size_t capacity);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

// Stops the build if a compiler option or pragma has changed the layout that the library expects.
#ifdef __AVR__
#define TINYRANK_ALIGNMENT 1
#else
#define TINYRANK_ALIGNMENT sizeof(size_t)
#endif
#define TINYRANK_CHECK_LAYOUT(type, words)                                                  \
    struct type##_layout { char before; type state; };                                      \
    typedef char type##_layout_is_wrong[sizeof(type) == sizeof(uint64_t) * words &&         \
        offsetof(struct type##_layout, state) >= TINYRANK_ALIGNMENT ? 1 : -1]
TINYRANK_CHECK_LAYOUT(tinyrank_sort_job, TINYRANK_SORT_JOB_WORDS);
TINYRANK_CHECK_LAYOUT(tinyrank_prize_job, TINYRANK_PRIZE_JOB_WORDS);
TINYRANK_CHECK_LAYOUT(tinyrank_sorter, TINYRANK_SORTER_WORDS);
TINYRANK_CHECK_LAYOUT(tinyrank_standings, TINYRANK_STANDINGS_WORDS);
#undef TINYRANK_ALIGNMENT
#undef TINYRANK_CHECK_LAYOUT
#undef TINYRANK_SORT_JOB_WORDS
#undef TINYRANK_PRIZE_JOB_WORDS
#undef TINYRANK_SORTER_WORDS
#undef TINYRANK_STANDINGS_WORDS

#endif // TINYRANK_H
