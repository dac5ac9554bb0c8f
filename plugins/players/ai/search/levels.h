/*
 * What each strength may spend on a move, and how it errs. A weak one errs as people do: it looks
 * only a little way ahead, and misjudges moves that are close.
 *
 * Effort is counted in work, never in time, so that a seed gives the same game on any machine.
 * Listing or weighing one move is a unit. Only arithmetic that IEEE 754 defines exactly is used.
 */
#ifndef AI_LEVELS_H
#define AI_LEVELS_H

#include "gridgames.h"

enum { WORK_A_MOVE = 24 }; /* making one */

/* The level `hard` stands beside the strengths: it thinks for a twelfth as long as the strongest in
   any game, and hardly misjudges. */
enum { PLAIN_HARD = 0, STRONGEST = 10 };

struct level {
    int64_t work;
    /* Where trial games are long, so many are played all the same, within `most_work`. */
    int trials;
    int64_t most_work;
    int blur; /* how far it misjudges a move, as a percentage of how much the moves differ */
    int heed; /* how often in a hundred moves it makes sure that it does not lose at once */
};

/* `strength` is PLAIN_HARD or from 1 to STRONGEST, and `effort` a percentage. */
struct level level_make(int strength, int effort);

/* Like a person, a strength between the ends has good and bad games: in each it leans towards one
   of its neighbours. So whoever has mastered one strength has a fair chance against the next. */
struct form {
    int neighbour;
    int lean; /* as a percentage of the way there */
};

struct form form_draw(int strength, uint64_t *random);

static inline int64_t form_blend(struct form form, int64_t own, int64_t neighbours)
{
    return own + (neighbours - own) * form.lean / 100;
}

struct level level_in_form(int strength, int effort, struct form form);

/* What a search is asked: the best of the turn's moves, which may be only some legal ones. */
struct query {
    const struct gg_turn *turn;
    int seat;
    struct level level;
    uint64_t *random;
};

static inline bool query_heeds(const struct query *query)
{
    return gg_random_below(query->random, 100) < query->level.heed;
}

/* A number to add to a move's value, where `spread` is how much the moves' values differ. */
double query_misjudge(const struct query *query, double spread);

/* The mean distance of the values from their mean. */
double spread_of(const double *values, int count);

#endif
