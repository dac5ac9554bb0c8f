/* Works out from a game's section and the command line what is to be played, and by whom. */
#ifndef SETUP_PLAN_H
#define SETUP_PLAN_H

#include "referee/game.h"
#include "referee/openings.h"
#include "session/record.h"
#include "setup/challenge.h"
#include "setup/player_spec.h"
#include "setup/section_lookup.h"

enum plan_kind { PLAN_PLAY, PLAN_MATCH, PLAN_TOURNAMENT, PLAN_ANALYSIS, PLAN_TRAINING };

struct request {
    enum plan_kind kind;
    const char *game;
    struct strings settings; /* KEY=VALUE */
    struct strings players;  /* as for -p */
    struct strings against;  /* the same, for references: the only players that others meet */
    const char *timeout;     /* for every player that has such an option; or NULL */
    const char *from;        /* the position that every game starts from; or NULL */
    bool paired;
    struct gg_clock clock;           /* or zeroes */
    bool has_guests;                 /* a game to play, with people at other terminals */
    bool has_web;                    /* or in browsers */
    const struct entrants *entrants; /* further players; or NULL */
    struct confinement confinement;
};

enum { FIRST_RANDOM = -1, FIRST_ROTATE = -2 };

struct plan {
    struct pool pool; /* the game's options, and the players */
    const char *name; /* of the game or the preset */
    struct game game;
    int first;        /* a seat, FIRST_RANDOM or FIRST_ROTATE */
    bool swaps_seats; /* the first seat opens every game, so players must take turns in it */
    int best_of;
    bool choose;
    int player_count;            /* the seats, except in a tournament or an analysis */
    struct player_spec *players; /* with entrants, in the order of their names */
    int leader;                  /* of a gauntlet: the entrants' leader, or the one named first */
    int references;              /* how many of the players are */
    /* As in the request: */
    const char *timeout, *from;
    bool paired;
    struct gg_clock clock;
    bool has_guests, has_web;
    const struct entrants *entrants;
    struct confinement confinement;
    struct openings openings;   /* once plan_read_openings() has run */
    struct challenge challenge; /* for the command to set */
};

/* The host's keys in a game's section. */
extern const struct gg_option plan_options[];

/* The entry of plan_options at `index`, with the range and the default that it has for this
   game. */
struct gg_option plan_option_for(struct pool *pool, const struct definition *definition, int index);

/* The plan borrows from the installation. Free it even if this fails. */
bool plan_make(struct plan *plan, const struct installation *installation,
               const struct request *request, struct problems *problems);
void plan_free(struct plan *plan);

/* Whether the player with this index is to be confined, and so needs a launcher. */
static inline bool plan_confines(const struct plan *plan, int index)
{
    return plan->players[index].entrant || plan->confinement.memory > 0;
}

/* Checks the plan's position, or else reads the openings from `source`, unless that is NULL. */
bool plan_read_openings(struct plan *plan, const char *source, uint64_t seed,
                        struct problems *problems);

/* Checks those keys of the game's section that are not its own options, and lists its `players`. */
bool plan_check_host_keys(struct pool *pool, const struct definition *game, struct strings *players,
                          struct problems *problems);

/* The seat that opens the game with this number. `round` counts the games of its players. */
int plan_opener(const struct plan *plan, uint64_t seed, uint64_t number, uint64_t round);

#endif
