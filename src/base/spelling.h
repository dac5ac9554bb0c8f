/*
 * Makes "did you mean" advice for a misspelt name. Offer it every name that would have been right.
 */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include "base/buffer.h"

/* Start one as `{.written = what the user wrote}`. */
struct spelling {
    const char *written;
    const char *nearest;
    size_t distance;
    struct buffer names;
};

/* `name` must stay valid until spelling_advice(). */
void spelling_offer(struct spelling *spelling, const char *name);

/* Ends the spelling, and returns for the caller to free: the nearest name as a question if one is
   near, and otherwise all of them. */
char *spelling_advice(struct spelling *spelling);

#endif
