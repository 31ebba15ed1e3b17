// The checks that both text jobs get. text_jobs.c includes this once for each.

void CHECK_CASE(const char *input, size_t input_length, const char *answer, uint32_t line) {
    JOB *job = garbage(sizeof *job);
    OK(CALL(init, job));
    // First pushed and read a byte at a time; then, after a reset, in bulk.
    for (size_t capacity = 1; capacity <= 100; capacity += 99) {
        char *buffer = garbage(capacity);
        tinyrank_result fed = TINYRANK_OK;
        if (capacity > 1) fed = CALL(feed, job, input, input_length);
        else for (size_t i = 0; i < input_length; i++) fed = CALL(push, job, input[i]);

        const char *unread = answer ? answer : "";
        size_t length;
        do {
            tinyrank_result result = CALL(finish, job, buffer, capacity, &length);
            CHECK((result == TINYRANK_OK) == (answer != NULL));
            CHECK(fed == TINYRANK_OK || fed == result);
            CHECK(length <= capacity && !strncmp(unread, buffer, length));
            unread += length;
        } while (length == capacity);
        CHECK(*unread == '\0');

        uint32_t reported;
        OK(CALL(error_line, job, &reported));
        CHECK(reported == line);
        OK(CALL(reset, job));
        OK(CALL(error_line, job, &reported));
        CHECK(reported == 0);
        free(buffer);
    }
    free(job);
}

// `start` is an input up to its count, which is 1.
static void CHECK_MISUSE(const char *start, const char *answer) {
    JOB *job = garbage(sizeof *job);
    static char buffer[BIT_16];
    size_t length;
    uint32_t number;

    OK(CALL(init, job));
    GIVES(CALL(missing, job, &number), NOT_STARTED);
    GIVES(CALL(finish, job, buffer, sizeof buffer, &length), ENDS_EARLY);
    GIVES(CALL(push, job, '1'), ENDS_EARLY);
    OK(CALL(reset, job));
    OK(CALL(feed, job, start, strlen(start)));

    // None of these may disturb the input under way.
    OK(CALL(feed, job, "x", 0));
    GIVES(CALL(init, NULL), NULL_POINTER);
    GIVES(CALL(reset, NULL), NULL_POINTER);
    GIVES(CALL(push, NULL, '1'), NULL_POINTER);
    GIVES(CALL(feed, NULL, "1", 1), NULL_POINTER);
    GIVES(CALL(feed, job, NULL, 1), NULL_POINTER);
    GIVES(CALL(feed, job, NULL, 0), NULL_POINTER);
    GIVES(CALL(missing, NULL, &number), NULL_POINTER);
    GIVES(CALL(missing, job, NULL), NULL_POINTER);
    GIVES(CALL(error_line, NULL, &number), NULL_POINTER);
    GIVES(CALL(error_line, job, NULL), NULL_POINTER);
    GIVES(CALL(finish, job, buffer, 1, NULL), NULL_POINTER);
    GIVES(CALL(finish, job, NULL, 1, &length), NULL_POINTER);
    length = 1;
    GIVES(CALL(finish, NULL, buffer, 1, &length), NULL_POINTER);
    CHECK(length == 0);
    OK(CALL(missing, job, &number));
    CHECK(number == 1);

    OK(CALL(push, job, '1'));
    OK(CALL(finish, job, buffer, 0, &length));
    CHECK(length == 0);
    GIVES(CALL(push, job, '1'), ALREADY_FINISHED);
    OK(CALL(finish, job, buffer, sizeof buffer, &length));
    CHECK(length == strlen(answer) && !strcmp(buffer, answer));
    OK(CALL(reset, job));
    GIVES(CALL(feed, job, memset(buffer, 'x', BIT_16), BIT_16), UNEXPECTED_CHARACTER);
    free(job);
}

#undef JOB
#undef CALL
#undef CHECK_CASE
#undef CHECK_MISUSE
