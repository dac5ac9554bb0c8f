/*
 * The folders of --share are part of the version of the entrants that use them. A sandbox shows
 * such a folder at its own path and nowhere else, so an entrant uses it if its files or its command
 * mention that path.
 */
#ifndef ARENA_SHARES_H
#define ARENA_SHARES_H

#include "base/map.h"
#include "setup/plan.h"

struct share {
    const char *given, *root; /* the second is without links */
    struct strings files;     /* that count; none if no entrant uses it */
    bool is_large;            /* so `hash` is only of the files' sizes and times */
    bool is_workplace;        /* it holds the records or the entrants */
    struct map words;         /* if so, those in the programs that may read it */
    uint64_t hash;
    bool is_used_by[MAX_PLAYERS_A_RUN];
};

/* Reads the plan's share with this index. Its paths belong to the pool. */
void share_read(struct share *share, struct pool *pool, const struct plan *plan, int index);
void share_free(struct share *share);

/* Sets its `root`, `files` and `is_large` to what they are now. */
void share_list(struct share *share, struct pool *pool, const struct confinement *confinement);

#endif
