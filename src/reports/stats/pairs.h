/* Adds up the pairs of games that two players have played on one deal, with their roles swapped. */
#ifndef REPORTS_STATS_PAIRS_H
#define REPORTS_STATS_PAIRS_H

#include "base/map.h"

#include <stdbool.h>

enum { PAIR_RESULTS = 5 };

/* Start one zeroed. */
struct pairs {
    bool are_played;
    uint64_t by_half_points[PAIR_RESULTS]; /* of the first player, from 0 to 4 */
    struct map halves;                     /* games whose other half is still to come */
};

/* What the two games of a pair have in common. It is never 0. */
uint64_t pairs_key(uint64_t run, uint64_t set);

/* One game, by the seat and the half points of the first player. */
void pairs_add(struct pairs *pairs, uint64_t key, int seat, int half_points);

uint64_t pairs_count(const struct pairs *pairs);
void pairs_free(struct pairs *pairs);

#endif
