/* Whether the players took fair turns to move first, which ratings take for granted. */
#ifndef ARENA_OPENERS_H
#define ARENA_OPENERS_H

#include "arena/tally.h"

/* Warns if they did not. In a whole run that was asked for, but in `part` of one it is an accident,
   and then this is false. */
bool openers_allow_ratings(const struct tally *tally, bool part, struct problems *problems);

#endif
