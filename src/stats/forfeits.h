/* Why a player has forfeited, in bounded memory. The order of the games does not matter. */
#ifndef STATS_FORFEITS_H
#define STATS_FORFEITS_H

#include "gridgames.h"

enum { FORFEIT_KINDS = GG_TIMEOUT - GG_PROTOCOL + 1 };

/*
 * The games that have a text in common. Its parts divide them by another text: a kind of forfeit
 * by its details, a detail by the bot's last words, such as a traceback, and those by all that was
 * kept of its standard error. Only the first few parts in alphabetical order are kept, so they may
 * have fewer games together than the group.
 */
struct forfeit_group {
    char *text; /* harmless; NULL for a kind */
    uint64_t games;
    size_t part_count;
    struct forfeit_group *parts;
};

/* Start one zeroed. */
struct forfeits {
    struct forfeit_group kinds[FORFEIT_KINDS];
};

/* The word for one of the kinds, such as "timeout". */
const char *forfeits_kind_word(int kind);

/* Only the first line of `detail` counts. `errors` may be NULL. */
void forfeits_add(struct forfeits *forfeits, int answer, const char *detail, const char *errors);
void forfeits_free(struct forfeits *forfeits);

/* As in "timeout: no reply in 5000 ms", for the caller to free; NULL if there are no forfeits. */
char *forfeits_main_reason(const struct forfeits *forfeits);

#endif
