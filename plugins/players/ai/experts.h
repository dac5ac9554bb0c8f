/* A game's own expert, at any strength. An expert has only three levels, so those are mixed. */
#ifndef AI_EXPERTS_H
#define AI_EXPERTS_H

#include "gridgames.h"

/* Start one zeroed. */
struct experts {
    const struct gg_expert *calls;
    void *usual;
    void *weaker; /* or NULL */
    int strength;
    bool has_secrets;
    int lapses; /* of a hundred moves, how many `weaker` makes */
};

/* False if out of memory. Free them either way. */
bool experts_init(struct experts *experts, const struct gg_table *table, int strength, int effort);
void experts_free(struct experts *experts);

void experts_begin(struct experts *experts, const struct gg_seating *seating, uint64_t *random);
gg_move experts_choose(const struct experts *experts, const struct gg_turn *turn,
                       struct gg_advice *advice, uint64_t *random);

#endif
