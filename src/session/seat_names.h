/* What people call the seats of a game. */
#ifndef SESSION_SEAT_NAMES_H
#define SESSION_SEAT_NAMES_H

#include "base/memory.h"
#include "referee/game.h"
#include "referee/identity.h"

/* Start one zeroed. All of its text is harmless. */
struct seat_names {
    struct pool pool;
    /* In sentences. The plain names are those that scripts know: "X", "Player 1", "ai:hard". The
       familiar ones are for the other displays: "Computer (O)". */
    const char *plain[GG_MAX_SEATS], *familiar[GG_MAX_SEATS];
    /* Standing alone, without the symbol; and a program's level, or "". */
    const char *labels[GG_MAX_SEATS], *levels[GG_MAX_SEATS];
    bool labelled[GG_MAX_SEATS];
};

/* Names every seat afresh, from an identity for each. */
void seat_names_set(struct seat_names *names, const struct game *game,
                    const struct identity *seats);
/* The same, but the plain names stay. */
void seat_names_set_familiar(struct seat_names *names, const struct game *game,
                             const struct identity *seats);
/* "You" for the seat `you`, unless it was given a name. */
const char *seat_names_label(const struct seat_names *names, int seat, int you);

#endif
