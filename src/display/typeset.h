/* Lays text out for a terminal: columns and line breaks, by display width. */
#ifndef DISPLAY_TYPESET_H
#define DISPLAY_TYPESET_H

#include "base/buffer.h"
#include "base/text.h"

/* Adds `text` with the tab-separated fields of neighbouring lines lined up. `sides` has an 'r' for
   each column that is set flush right; others, and any beyond its end, are flush left. */
void typeset_columns(struct buffer *out, const char *text, const char *sides);

/* Adds `text` broken into lines of at most `width` columns, where its words allow. */
void typeset_wrap(struct buffer *out, const char *text, int width);

/* Both, as lines that belong to the pool. */
struct strings typeset_lines(struct pool *pool, const char *text, const char *sides, int width);
/* Takes blanks off the end, and ends the line. */
void typeset_end_line(struct buffer *out);

#endif
