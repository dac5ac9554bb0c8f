/* Finds a good move in any game: by its own expert if it has one, or else by the general search. */
#ifndef COMMON_THINKER_H
#define COMMON_THINKER_H

#include "gridgames.h"

struct thinker;

/* NULL if out of memory. `always_search` passes over the game's expert. */
struct thinker *thinker_open(const struct gg_table *table, enum gg_level level, bool always_search);
void thinker_close(struct thinker *thinker);

/* True if the game offers no way to think, so that moves are picked at random. */
bool thinker_is_blind(const struct thinker *thinker);

void thinker_begin(struct thinker *thinker, const struct gg_seating *seating);

/* An index into the turn's moves, or GG_FAILED with `why`. `advice` may be NULL. */
int thinker_choose(struct thinker *thinker, const struct gg_turn *turn, struct gg_advice *advice,
                   struct gg_text *why);

#endif
