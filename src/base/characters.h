/* Characters as a reader counts them (graphemes), and the columns that they take in a terminal. */
#ifndef BASE_CHARACTERS_H
#define BASE_CHARACTERS_H

#include <stdbool.h>

int characters_width(const char *text);

/* Where the text must end, or start, to fit into so many columns. */
const char *characters_end_within(const char *text, int columns);
const char *characters_start_within(const char *text, int columns);

/* Where its last character starts; the text itself if it is empty. */
const char *characters_last(const char *text);

/* Whether the text is exactly one character, and a visible one. */
bool characters_is_symbol(const char *text);

#endif
