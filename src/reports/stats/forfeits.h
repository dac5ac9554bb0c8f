/*
 * Why a player has forfeited. Every different reason is counted, by its hash, but only the
 * commonest keep their texts. The order of the games does not matter.
 */
#ifndef REPORTS_STATS_FORFEITS_H
#define REPORTS_STATS_FORFEITS_H

#include "base/map.h"
#include "gridgames.h"

enum { FORFEIT_KINDS = GG_TIMEOUT - GG_PROTOCOL + 1, REASONS_KEPT = 24 };

/* Each forfeit is counted at three depths: by its detail alone; by the detail and the bot's last
   words, such as a traceback; and by the detail and all that was kept of its standard error. */
enum reason_depth { BY_DETAIL, BY_LAST_WORDS, BY_ERRORS, REASON_DEPTHS };

struct reason {
    char *detail, *errors; /* harmless; `errors` is as much as the depth takes in */
    uint64_t games;
    uint64_t hash, parent; /* its own, and that of the reason one depth up */
};

/* The commonest come first, and equally common ones are in alphabetical order. */
struct reasons {
    struct reason *items;
    size_t count;
};

struct forfeit_kind {
    uint64_t games;
    struct reasons commonest[REASON_DEPTHS];
};

/* Start one zeroed. */
struct forfeits {
    struct forfeit_kind kinds[FORFEIT_KINDS];
    struct map counts;
};

/* Only the first line of `detail` counts. `errors` may be NULL. */
void forfeits_add(struct forfeits *forfeits, int answer, const char *detail, const char *errors);
void forfeits_free(struct forfeits *forfeits);

/* As in "timeout: no reply in 5000 ms", for the caller to free; NULL if there are no forfeits. */
char *forfeits_main_reason(const struct forfeits *forfeits);

#endif
