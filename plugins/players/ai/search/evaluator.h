/* Judges a position without playing on: by what was learned, or else by the game's estimate. */
#ifndef AI_EVALUATOR_H
#define AI_EVALUATOR_H

#include "../learning/network.h"

#include <math.h>

/* A network's value of 1 is a lead of this much. */
#define LEAD_A_VALUE (GG_CLEAR_LEAD * 1.7320508)

/* With one seat, each move costs so many points. So of two equal scores the quicker is better. */
#define COST_OF_A_MOVE (1.0 / 4096)

struct evaluator {
    const struct gg_table *table;
    const struct gg_estimator *estimator; /* or NULL */
    struct reader *reader;                /* or NULL */
};

/* `network` may be NULL. False if out of memory. Free it either way. */
bool evaluator_init(struct evaluator *evaluator, const struct gg_table *table,
                    const struct network *network);
void evaluator_free(struct evaluator *evaluator);

/* With one seat and a network: the points that its value comes on top of. */
int evaluator_points(const struct evaluator *evaluator, const void *state);

/* As struct gg_estimator's `estimate`. `view` is the mover's view of the state. */
double evaluator_lead(const struct evaluator *evaluator, const void *state, const void *view,
                      int mover, int seat, int64_t *work);

/* The mean result with this lead. A clear lead counts as three wins in four. */
static inline double evaluator_chance(double lead)
{
    return 0.5 + 0.5 * lead / sqrt(lead * lead + LEAD_A_VALUE * LEAD_A_VALUE);
}

/* The seat's result in a finished game: its share of one point, or with one seat its score. */
double evaluator_result(const struct gg_table *table, const void *state, int seat);

/* As the game's `sample`, but it tries a few times. */
bool invent_state(const struct gg_table *table, const struct gg_secrets *secrets, const void *view,
                  uint64_t *random, void *state);

#endif
