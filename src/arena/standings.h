/* The results of a run, as tables for people or as JSON. */
#ifndef ARENA_STANDINGS_H
#define ARENA_STANDINGS_H

#include "arena/statistics.h"

struct standings {
    const struct tally *tally;
    const uint64_t *seed;    /* NULL unless all the games share one */
    const struct sprt *sprt; /* or NULL */
    bool unrated;            /* Elo and LOS would mislead, and are left out */
};

void standings_print(const struct standings *standings, FILE *out);
void standings_print_json(const struct standings *standings, FILE *out);

#endif
