/* Text for people. It is UTF-8 inside the program, and leaves in the locale's encoding. */
#ifndef DISPLAY_OUTPUT_H
#define DISPLAY_OUTPUT_H

#include "base/json.h"
#include "base/problems.h"

/* A failed write shows in output_flush(). */
void output_write(FILE *stream, const char *text);
GG_PRINTF(2, 3) void output_printf(FILE *stream, const char *format, ...);

/* Writes tab-separated lines as columns: see typeset_columns(). Control characters do no harm. */
void output_columns(FILE *stream, const char *text, const char *sides);

/* False if any write to the stream has failed. */
bool output_flush(FILE *stream);

/* The last flush of standard output. It adds the error of any that failed, now or before. */
bool output_finish(struct problems *problems);

/* The columns of the terminal behind the stream, or 0 if it is not one. */
int output_width(FILE *stream);

/* Prints the value as a line on standard output, at once, and releases it. False if that fails. */
bool output_json_line(json_t *value);

/* Whether every character can be written. */
bool output_has_unicode(void);

#endif
