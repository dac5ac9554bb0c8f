/* Words and numbers. Case is folded for ASCII alone: the locale's rules would lose a Turkish I. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/memory.h"
#include "gridgames.h"

#define BLANKS " \t"
#define DIGITS "0123456789"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

static inline bool text_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Empties it at less cost than zeroing it all. */
static inline void text_clear(struct gg_text *text)
{
    text->length = 0;
    text->data[0] = '\0';
}

bool text_is_ascii(const char *text);
/* Whether it is one word of visible ASCII. */
bool text_is_ascii_word(const char *text);

char *text_fold(char *text);
bool text_same(const char *a, const char *b);

/* Whether another of the texts is exactly the one at `index`. */
bool text_is_repeated(const char *const *texts, int count, int index);

/* What follows `prefix`, in any case, at the start of `text`; NULL if it is not there. */
const char *text_after(const char *text, const char *prefix);

/* Cuts blanks of any script off the end in place, and returns what follows the leading ones. */
char *text_trim(char *text);

/* Reads decimal digits and nothing else. False if that is not what it is, or it is over `max`. */
bool text_to_number(const char *text, uint64_t max, uint64_t *number);

/* 1 for yes, on, true and 1; 0 for their opposites; otherwise -1. */
int text_to_switch(const char *text);

struct strings {
    int count;
    const char **items;
};

/* Splits at any of `separators`, trims the pieces and drops the empty ones. */
struct strings text_split(struct pool *pool, const char *text, const char *separators);

/* The next word of a shell command, without its quotes. `*command` is moved past it. */
const char *text_shell_word(struct pool *pool, const char **command);

/* Adds a borrowed item to a copy of a short list, so other holders of the list see no change. */
void strings_append(struct pool *pool, struct strings *strings, const char *item);
/* The word's index, in any case, or -1. */
int strings_find(struct strings strings, const char *wanted);

/* "a, b, c", owned by the pool. */
const char *strings_join(struct pool *pool, struct strings strings, const char *separator);

/* Reads a plugin's text to its end, so that a wild pointer crashes now. It may be NULL. */
static inline void text_touch(const char *text)
{
    for (const volatile char *at = text; at && *at; at++)
        continue;
}

#endif
