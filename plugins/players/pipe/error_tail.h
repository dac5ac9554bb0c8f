/*
 * The last lines of a bot's standard error. Long lines and call stacks are shortened, so that they
 * do not push out the line that names the error.
 */
#ifndef PIPE_ERROR_TAIL_H
#define PIPE_ERROR_TAIL_H

#include "gridgames.h"

enum { ERROR_LINES_KEPT = 8, ERROR_LINE_SIZE = 400, ERROR_PIECE_SIZE = 1024 };

/* Start one zeroed. */
struct error_tail {
    char lines[ERROR_LINES_KEPT][ERROR_LINE_SIZE]; /* a ring */
    size_t count;
    char open_line[ERROR_LINE_SIZE + ERROR_PIECE_SIZE];
    size_t gap_at; /* where " ... " replaces the middle of `open_line`, or 0 */
    int frames;    /* lines of a call stack in a row, up to the last line */
};

/* Adds less than ERROR_PIECE_SIZE bytes to the last line. A long one loses its middle. */
void error_tail_add(struct error_tail *tail, const char *piece);
void error_tail_end_line(struct error_tail *tail);

/* Sets the text to the lines that have ended, none of which is empty. */
void error_tail_tell(const struct error_tail *tail, struct gg_text *text);

#endif
