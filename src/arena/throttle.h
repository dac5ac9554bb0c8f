/*
 * Keeps the load of the other jobs from costing a bot its games.
 *
 * A start can take seconds of a core, as for Java, and has a time limit. So no more are under way
 * than there are cores, and one that fails is tried again while no other bot starts and no game
 * begins. Only then is the bot given up, for the rest of the run.
 *
 * More jobs than cores suit bots that mostly wait. But once a bot runs out of time among so many,
 * its game is played again, and from then on no more games run at once than there are cores.
 */
#ifndef ARENA_THROTTLE_H
#define ARENA_THROTTLE_H

#include "referee/player.h"
#include "session/record.h"

struct start_log {
    bool has_failed_before; /* in an earlier run, on every try; so it now gets just one */
    _Atomic bool has_started, is_given_up;
    struct gg_text why, errors; /* once it is given up; the second is its standard error */
};

/* It lies in memory that the workers share, and begins as zeroes. */
struct throttle {
    int cores, jobs;
    _Atomic int under_way, in_play; /* starts, and games */
    _Atomic bool limits_games;
    _Atomic bool is_reserved; /* by a worker that starts a bot alone */
    struct start_log players[MAX_PLAYERS_A_RUN];
};

void throttle_init(struct throttle *throttle, int jobs);

/* Waits until a game may begin, and sets whether it may then be short of cores. False if the run
   was interrupted; otherwise end the game. */
bool throttle_begin_game(struct throttle *throttle, bool *is_crowded);
void throttle_end_game(struct throttle *throttle);

/* Makes sure that the player, which has this index, is running. False if it is given up, or if the
   run was interrupted. `fault` is why it is known not to start, or NULL. */
bool throttle_prepare(struct throttle *throttle, const struct player *player, int index,
                      const char *fault);

/* Adds the detail of the forfeits of one that is given up. */
void throttle_explain(const struct start_log *log, struct gg_text *detail);

#endif
