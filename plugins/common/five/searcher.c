#include "searcher.h"

#include <string.h>

enum { WORK_A_POSITION = 8 }; /* the least work for each position that is cached */

bool searcher_init(struct searcher *searcher, const struct weights *weights, int size, bool exact,
                   int64_t work)
{
    board_init(&searcher->board, size, exact);
    network_init(&searcher->network, weights, &searcher->board);
    return cache_init(&searcher->cache, work / WORK_A_POSITION);
}

void searcher_free(struct searcher *searcher)
{
    cache_free(&searcher->cache);
}

void searcher_begin(struct searcher *searcher, uint64_t seed)
{
    searcher->salt = gg_random(&seed) | 1;
    cache_clear(&searcher->cache);
    memset(searcher->histories, 0, sizeof searcher->histories);
}

void searcher_clear_board(struct searcher *searcher)
{
    board_clear(&searcher->board);
    network_take_back(&searcher->network);
}

void searcher_start(struct searcher *searcher, int64_t limit)
{
    searcher->cache.age++;
    searcher->root_stones = searcher->board.stones;
    searcher->work = 0;
    searcher->limit = limit;
}
