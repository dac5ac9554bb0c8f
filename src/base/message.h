/*
 * Errors and warnings, as "gridgames: FILE:LINE: what is wrong, and what would be right".
 *
 * The function that finds a fault reports it and returns false or NULL. Its callers pass that on
 * in silence, and the command turns it into an exit status.
 */
#ifndef BASE_MESSAGE_H
#define BASE_MESSAGE_H

#include "gridgames.h"

enum status { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };

/* Where something was written. The command line has no file, and a whole file has line 0. */
struct origin {
    const char *file;
    uint64_t line;
};

/* Each makes one harmless line, whatever its arguments hold, and returns false. */
GG_PRINTF(1, 2) bool complain(const char *format, ...);
GG_PRINTF(2, 3) bool complain_at(struct origin origin, const char *format, ...);

/* Reports that something failed with the file, for the reason in errno. */
bool complain_of_file(const char *path);

/* Reports a plugin's text, whose lines after the first are details. */
bool complain_for(const char *name, const char *text);

/* Has `make_way` called before each message, so that a full screen can step aside. NULL ends it. */
void complain_after(void (*make_way)(void));

/* Adds indented lines to the message before. */
void complain_further(const char *lines);

#endif
