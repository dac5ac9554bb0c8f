/* Text for people. It is UTF-8 inside the program, and leaves in the locale's encoding. */
#ifndef BASE_OUTPUT_H
#define BASE_OUTPUT_H

#include "gridgames.h"

/* A failed write shows in output_flush(). */
void output_write(FILE *stream, const char *text);
GG_PRINTF(2, 3) void output_printf(FILE *stream, const char *format, ...);

/* Writes tab-separated lines as columns: see layout_columns(). Control characters do no harm. */
void output_columns(FILE *stream, const char *text, const char *sides);

/* False if any write has failed. The first failure is reported. */
bool output_flush(FILE *stream);

/* The columns of the terminal behind the stream, or 0 if it is not one. */
int output_width(FILE *stream);

#endif
