/* Who had a seat, as people think of it. */
#ifndef REFEREE_IDENTITY_H
#define REFEREE_IDENTITY_H

#include "gridgames.h"

struct identity {
    const char *name; /* a label, a named player, or a plugin with its level, as in ai:hard */
    bool is_person;
    bool labelled; /* the user chose the name */
    /* What its plugin calls a program, and its level. Each may be NULL, and neither is stored. */
    const char *title, *level;
};

/* The seat of the only person among them, or GG_NOBODY. */
static inline int identities_lone_person(const struct identity *seats, int count)
{
    int person = GG_NOBODY;
    for (int seat = 0; seat < count; seat++) {
        if (seats[seat].is_person && person != GG_NOBODY)
            return GG_NOBODY;
        person = seats[seat].is_person ? seat : person;
    }
    return person;
}

#endif
