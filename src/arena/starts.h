/*
 * Starts bots on behalf of all workers. A start can take seconds of a core, as for Java, and has a
 * time limit. So no more are under way than there are cores, and one that fails is tried again
 * while no other bot starts and no game begins. Only then is the bot given up, for the rest of the
 * run.
 */
#ifndef ARENA_STARTS_H
#define ARENA_STARTS_H

#include "core/player.h"
#include "records/record.h"

struct start_log {
    _Atomic bool has_started, is_given_up;
    struct gg_text why, errors; /* once it is given up; the second is its standard error */
};

/* It lies in memory that the workers share, and begins as zeroes. */
struct starts {
    int cores;
    _Atomic int under_way;
    _Atomic bool is_reserved; /* by a worker that starts a bot alone */
    struct start_log players[MAX_PLAYERS_A_RUN];
};

void starts_init(struct starts *starts);

/* Makes sure that the player, which has this index, is running. False if it is given up, or if the
   run was interrupted. `fault` is why it is known not to start, or NULL. */
bool starts_prepare(struct starts *starts, const struct player *player, int index,
                    const char *fault);

/* Adds the detail of the forfeits of one that is given up. */
void starts_explain(const struct start_log *log, struct gg_text *detail);

#endif
