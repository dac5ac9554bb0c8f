/* A game's name and options, then positions: for `analyze`, and as a file of openings. */
#include "harness.h"

#include <unistd.h>

/* The whole input is the file, so its first line is made a comment. */
static enum status read_openings(const struct installation *installation,
                                 const struct arguments *arguments, struct problems *problems)
{
    struct request request;
    struct plan plan = {0};
    char first;
    bool read = arguments_request(arguments, PLAN_PLAY, &request, problems) &&
                plan_make(&plan, installation, &request, problems);
    if (read && pread(STDIN_FILENO, &first, 1, 0) == 1 && pwrite(STDIN_FILENO, "#", 1, 0) == 1) {
        read = plan_read_openings(&plan, arguments_value(arguments, FLAG_OPENINGS), 1, problems);
        read &= pwrite(STDIN_FILENO, &first, 1, 0) == 1;
    }
    plan_free(&plan);
    return read ? STATUS_DONE : STATUS_USAGE;
}

/* A search would take nearly all the time, and reads no input. */
void fuzz(const struct installation *installation)
{
    harness_run_on_game(command_analyze, installation, "-p random");
    harness_run_on_game(command_analyze, installation, "--json --no-search");
    harness_run_on_game(read_openings, installation, "--openings /dev/stdin");
    harness_run_on_game(read_openings, installation, "--openings offsets:/dev/stdin");
}
