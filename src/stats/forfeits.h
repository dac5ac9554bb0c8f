/* Why a player has forfeited, in bounded memory. The order of the games does not matter. */
#ifndef STATS_FORFEITS_H
#define STATS_FORFEITS_H

#include "gridgames.h"

enum { FORFEIT_KINDS = GG_TIMEOUT - GG_PROTOCOL + 1, DETAILS_KEPT = 3 };

struct forfeit_detail {
    char *text, *errors; /* harmless; the second is its standard error in one such game, or "" */
    uint64_t games;
};

struct forfeit_kind {
    int answer;
    uint64_t games;
    int detail_count;
    struct forfeit_detail details[DETAILS_KEPT]; /* the first in alphabetical order */
};

/* Start one zeroed. */
struct forfeits {
    struct forfeit_kind kinds[FORFEIT_KINDS];
};

/* Only the first line of `detail` counts. `errors` may be NULL. */
void forfeits_add(struct forfeits *forfeits, int answer, const char *detail, const char *errors);
void forfeits_free(struct forfeits *forfeits);

/* As in "timeout: no reply in 5000 ms", for the caller to free; NULL if there are no forfeits. */
char *forfeits_main_reason(const struct forfeits *forfeits);

#endif
