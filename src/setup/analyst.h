/* The player that gives values and reviews moves: `ai` at its best, whatever is configured. */
#ifndef SETUP_ANALYST_H
#define SETUP_ANALYST_H

#include "referee/player.h"
#include "setup/installation.h"

struct analyst {
    struct pool pool;
    struct services services;
    struct player player;
};

/* It borrows the game, and must not move. `opener` may be NULL. Close it even if this fails. */
bool analyst_open(struct analyst *analyst, const struct installation *installation,
                  const struct game *game, player_opener *opener, struct problems *problems);

/* One that is zeroed may be closed too. It is left so. */
void analyst_close(struct analyst *analyst);

#endif
