/* Checks a player, in every seat in turn, against random moves. */
#ifndef CHECK_PLAYER_H
#define CHECK_PLAYER_H

#include "check/watchdog.h"
#include "referee/player.h"

bool check_player(const struct player *player, const struct game *game, struct watchdog *watchdog,
                  uint64_t seed, uint64_t games);

#endif
