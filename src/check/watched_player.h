/* Stands in for a player, and notes each call for the watchdog before it passes it on. */
#ifndef CHECK_WATCHED_PLAYER_H
#define CHECK_WATCHED_PLAYER_H

#include "check/watchdog.h"
#include "referee/player.h"

struct watched_player {
    struct player player; /* for the referee */
    const struct player *real;
    struct watchdog *watchdog;
};

/* It borrows the other two, and must not move. */
void watched_player_init(struct watched_player *watched, const struct player *real,
                         struct watchdog *watchdog);

/* Notes that the player is not to blame for what comes next. */
static inline void blame_the_game(struct watchdog *watchdog)
{
    watchdog_call(watchdog, "gg_game");
}

#endif
