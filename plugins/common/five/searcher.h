/* All that a search works with. */
#ifndef FIVE_SEARCHER_H
#define FIVE_SEARCHER_H

#include "cache.h"
#include "network.h"
#include "score.h"

/* Work is counted in place of time, which it roughly follows. */
enum {
    WORK_A_LOOKUP = 1,
    WORK_A_STONE = 2,
    WORK_AN_ESTIMATE = 2,
    WORK_A_LISTING = 3,
    CELLS_A_WORK = 12
};

/* Which of one seat's moves have been good lately, for ordering moves. Start it zeroed. */
struct history {
    int16_t bonuses[PADDED_CELLS];
    /* The latest good move with so many stones on the board, and in reply to each cell: */
    uint16_t at_depth[FIVE_MAX_CELLS], replies[PADDED_CELLS];
};

struct searcher {
    struct network network;
    struct board board;
    struct cache cache;
    struct history histories[2];
    uint64_t salt;       /* shifts estimates a little, so that games differ */
    int64_t work, limit; /* done so far, and at which the search is broken off */
    int root_stones;
    struct finding best; /* the latest move at the root that beat alpha */
};

/* False if out of memory. `work` is what a decision will take. The searcher must not be moved. */
bool searcher_init(struct searcher *searcher, const struct weights *weights, int size, bool exact,
                   int64_t work);
void searcher_free(struct searcher *searcher);

/* Forgets all, so that what follows depends on nothing but the seed. */
void searcher_begin(struct searcher *searcher, uint64_t seed);
void searcher_clear_board(struct searcher *searcher);

/* Starts on the position that is on the board. */
void searcher_start(struct searcher *searcher, int64_t limit);

static inline bool searcher_is_spent(const struct searcher *searcher)
{
    return searcher->work >= searcher->limit;
}

#endif
