/* The player that gives values, reviews and is trained: `ai`, with none of its configuration. */
#ifndef SETUP_ANALYST_H
#define SETUP_ANALYST_H

#include "referee/player.h"
#include "setup/installation.h"

struct analyst {
    struct pool pool;
    struct services services;
    struct player player;
};

/* Each may be left zero. */
struct analyst_terms {
    player_opener *opener;
    const char *learned; /* its option; a path need not be UTF-8 */
    int effort;
    const char *level; /* in place of expert */
};

/* It borrows the game and the terms' text, and must not move. Close it even if this fails. */
bool analyst_open(struct analyst *analyst, const struct installation *installation,
                  const struct game *game, struct analyst_terms terms, struct problems *problems);

/* One that is zeroed may be closed too. It is left so. */
void analyst_close(struct analyst *analyst);

#endif
