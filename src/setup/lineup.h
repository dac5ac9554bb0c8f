/* The players of a plan, found, named and opened. */
#ifndef SETUP_LINEUP_H
#define SETUP_LINEUP_H

#include "referee/player.h"
#include "setup/plan.h"

struct lineup {
    struct pool pool; /* the players' names and options */
    struct services services;
    int count;
    struct player *players;
    unsigned traits; /* those of all players but guests, or-ed */
};

/* The services that depend on the command. A player may ask for them as soon as it is opened. */
struct lent_services {
    bool has_log;
    player_opener *opener; /* or NULL */
};

/* It borrows from the installation and the plan, and must not move. Free it even on failure. */
bool lineup_open(struct lineup *lineup, const struct installation *installation,
                 const struct plan *plan, uint64_t seed, struct lent_services lent,
                 struct problems *problems);
void lineup_free(struct lineup *lineup);

/* Gives an opened player a name of its own choosing. */
void lineup_label(struct lineup *lineup, int index, const char *name);

/* Whether any player is a bot. */
bool lineup_runs_commands(const struct lineup *lineup);

#endif
