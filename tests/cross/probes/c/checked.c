// Baseline: sort written by hand, with the core's checks, line numbers and heap. It takes and gives
// a byte a call, and keeps its first error. Unlike the core, it has one capacity and no reset.

#include "port.h"
#include "tinyrank.h" // only for the error codes

enum { CAPACITY = 777, END_OF_ANSWER = -1 };

// The small fields come first, where a Cortex-M0 reaches them with one instruction.
static struct {
    uint8_t rank_of[10];
    uint8_t digit_of[10]; // in ASCII
    uint8_t error;
    uint8_t previous;
    uint8_t ranked;
    uint8_t unsent;
    uint8_t line[11]; // last byte first
    uint32_t number;
    uint32_t lines_ended;
    unsigned digits_seen; // a bit for each
    unsigned count;
    unsigned length;
    uint32_t heap[CAPACITY + 1]; // the least key is at index 1
} job;

static void heap_push(uint32_t key) {
    unsigned at = ++job.length;
    while (at > 1 && job.heap[at / 2] > key) {
        job.heap[at] = job.heap[at / 2];
        at /= 2;
    }
    job.heap[at] = key;
}

static void heap_drop_least(void) {
    unsigned length = job.length--;
    uint32_t last = job.heap[length];
    unsigned at = 1;
    for (unsigned child; (child = 2 * at) < length; at = child) {
        child += job.heap[child + 1] < job.heap[child];
        if (job.heap[child] >= last) break;
        job.heap[at] = job.heap[child];
    }
    job.heap[at] = last;
}

static uint8_t rank_next(uint32_t number) {
    if (number > 9) return TINYRANK_ORDER_ENTRY_TOO_LARGE;
    uint8_t digit = number;
    if (job.ranked == 0 && digit != 0) return TINYRANK_ORDER_NOT_FROM_ZERO;
    if (job.digits_seen >> digit & 1) return TINYRANK_REPEATED_DIGIT;
    job.digits_seen |= 1 << digit;
    job.digit_of[job.ranked] = '0' + digit;
    job.rank_of[digit] = job.ranked++;
    return TINYRANK_OK;
}

static uint8_t end_number(void) {
    if (job.previous < '0' || job.previous > '9') return TINYRANK_OK;
    uint32_t number = job.number;
    job.number = 0;
    if (job.count != 0) {
        if (job.length == job.count) return TINYRANK_TOO_MANY_NUMBERS;
        heap_push(number);
    } else if (job.ranked == 10) {
        if (number == 0) return TINYRANK_ZERO_COUNT;
        if (number > CAPACITY) return TINYRANK_OVER_CAPACITY;
        job.count = number;
    } else {
        return rank_next(number);
    }
    return TINYRANK_OK;
}

static uint8_t push(uint8_t byte) {
    if (job.error) return job.error;
    uint8_t digit = byte - '0';
    if (digit < 10) {
        if (job.number > 99999999) return job.error = TINYRANK_NUMBER_TOO_LARGE;
        job.number = job.number * 10 + (job.count != 0 ? job.rank_of[digit] : digit);
    } else {
        if (byte != '\n' && byte != '\r' && byte != ' ' && byte != '\t' && byte != ',' && byte != ';')
            return job.error = TINYRANK_UNEXPECTED_CHARACTER;
        job.error = end_number();
        if (job.error) return job.error;
        if (byte == '\r' || (byte == '\n' && job.previous != '\r')) job.lines_ended++;
    }
    job.previous = byte;
    return TINYRANK_OK;
}

static uint8_t finish(void) {
    if (!job.error && !(job.error = end_number())) {
        if (job.count != 0 && job.length == job.count) job.error = TINYRANK_ALREADY_FINISHED;
        else job.error = TINYRANK_ENDS_EARLY;
    }
    return job.error == TINYRANK_ALREADY_FINISHED ? TINYRANK_OK : job.error;
}

// The same shifts as the core's `split_last_digit`.
static uint32_t tenth_of(uint32_t number) {
    uint32_t three_quarters = (number | 1) - (number >> 2);
    uint32_t first_byte = three_quarters + (three_quarters >> 4);
    uint32_t two_bytes = first_byte + (first_byte >> 8);
    uint32_t four_bytes = two_bytes + (two_bytes >> 16);
    return (first_byte + (four_bytes >> 8)) >> 3;
}

// Returns the leading digit, and keeps the rest of the line.
static uint8_t start_line(uint32_t key) {
    uint8_t length = 0;
    job.line[length++] = '\n';
    while (key > 9) {
        uint32_t rest = tenth_of(key);
        uint8_t rank = key - rest * 10;
        job.line[length++] = job.digit_of[rank];
        key = rest;
    }
    job.unsent = length;
    return job.digit_of[key];
}

static int next_byte(void) {
    if (job.unsent == 0) return job.length == 0 ? END_OF_ANSWER : start_line(job.heap[1]);
    uint8_t at = --job.unsent;
    if (at == 0) heap_drop_least();
    return job.line[at];
}

uint32_t run(void) {
    uint8_t error = TINYRANK_OK;
    for (uint8_t byte; !error && (byte = port_read()) != CTRL_D;) error = push(byte);
    if (!error) error = finish();
    if (error) return error == TINYRANK_ENDS_EARLY ? error : (job.lines_ended + 1) << 8 | error;
    for (int byte; (byte = next_byte()) != END_OF_ANSWER;) port_write(byte);
    return 0;
}
