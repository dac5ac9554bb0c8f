/*
 * What is learned: an n-tuple network. A *pattern* is a few cells of a grid, and has a table with
 * an entry for each way in which they can be filled. The value of a position comes from the sum of
 * the entries that its patterns pick.
 *
 * With two seats an entry has four weights, its *lanes*. The first always counts. The others count
 * according to who is to move, how full the grids are, and whether the number of filled cells is
 * odd, which in many games decides who will get the last move.
 */
#ifndef AI_NETWORK_H
#define AI_NETWORK_H

#include "gridgames.h"

enum { LANES = 4, LONGEST_PATTERN = 8, ROLES = 256, MOST_PATTERNS = 1 << 16 };

/* The role of a cell that is not drawn, since its grid is smaller just now or is left out. */
enum { MISSING = ROLES - 1 };

/* The grids are told apart by the order in which they are drawn. */
struct network_grid {
    int columns, rows;
    int first; /* cells are numbered through all the grids */
    uint8_t empty_role;
    uint8_t digits[ROLES]; /* a pattern's cells are read as the digits of a number */
    bool is_filled[ROLES];
};

struct pattern {
    int length;
    uint32_t radix;
    uint32_t start, size; /* of its table, in entries. A number that is too large wraps round */
    uint16_t cells[LONGEST_PATTERN];
};

struct network {
    int lanes; /* 1 or LANES */
    int grid_count, cell_count, pattern_count;
    struct network_grid grids[GG_MAX_GRIDS];
    struct pattern *patterns;
    int least_filled, most_filled; /* cells, in random games */
    int usual_parity;              /* in those games, from -100 to 100 */
    bool skips_marks;  /* a marked cell is what the dice have just brought, and is read as empty */
    bool prefers_tree; /* it plays better in the tree search than in alpha-beta */
    /* A solitaire whose random games all end with the same score is about the fewest moves. That
       score is taken for granted, or its noise would drown the cost of a move. */
    bool has_one_score;
    int only_score;
    int exponent; /* a weight of 1 stands for 2 to this power */
    size_t weight_count;
    int16_t *weights; /* with room for LANES more, since that many are always read */
};

/* 1 or -1. It never changes in a game in which each move fills one cell. */
static inline int network_parity(int mover, int filled)
{
    return (mover + filled) % 2 == 0 ? 1 : -1;
}

/* Works values out. It remembers the last position, and looks only at what has changed since. */
struct reader;

/* NULL if out of memory. It borrows the network and the table. */
struct reader *reader_open(const struct network *network, const struct gg_table *table);
void reader_close(struct reader *reader);

const struct network *reader_network(const struct reader *reader);

/* Call this when the weights have changed. */
void reader_forget(struct reader *reader);

/* With two seats, seat 0's lead: 0 is even, and 1 is about 85%. With one, the points still to come.
   It takes what that has cost off `*work`. */
float reader_value(struct reader *reader, const void *view, int mover, int64_t *work);

/* Of the latest position: where each pattern's entry starts among the weights, and how much each
   lane counts. */
void reader_explain(const struct reader *reader, uint32_t *entries, float shares[LANES]);

#endif
