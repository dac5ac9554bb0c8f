/* Finds the boundaries of characters in a bot's text, which may be invalid UTF-8. */
#ifndef PIPE_UTF8_H
#define PIPE_UTF8_H

#include <stdbool.h>
#include <stddef.h>

enum { LONGEST_CHARACTER = 4 }; /* bytes */

static inline bool utf8_continues(char byte)
{
    return (byte & 0xc0) == 0x80;
}

/* The start of the character that the byte at `index` belongs to. */
static inline size_t utf8_start(const char *text, size_t index)
{
    for (size_t back = 0; back < LONGEST_CHARACTER && back <= index; back++)
        if (!utf8_continues(text[index - back]))
            return index - back;
    return index;
}

/* The bytes of the character that the text starts with, or 0 if that is broken off. */
static inline size_t utf8_length(const char *text)
{
    size_t length = 0;
    for (unsigned lead = (unsigned char)*text; lead & 0x80; lead <<= 1)
        length++;
    for (size_t i = 1; i < length; i++)
        if (!utf8_continues(text[i]))
            return 0;
    if (length == 1 || length > LONGEST_CHARACTER)
        return 0;
    return length == 0 ? 1 : length;
}

#endif
