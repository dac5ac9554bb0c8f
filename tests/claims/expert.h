/* The expert of a built tic-tac-toe plugin, reached through gridgames.h alone. */
#ifndef TESTS_CLAIMS_EXPERT_H
#define TESTS_CLAIMS_EXPERT_H

#include "board.h"
#include "gridgames.h"

struct expert {
    const struct gg_game *game;
    const struct gg_expert *calls;
    void *rules, *self, *state;
    size_t state_size;
    gg_move move_at[MOST_CELLS];
};

struct answer {
    int cell;
    int wins_in; /* moves, this one included, if it claims to force a win; otherwise 0 */
};

/* The board is empty. False if that fails; close the expert even then. */
bool expert_open(struct expert *expert, const char *path, const struct board *board, uint64_t seed);
void expert_close(struct expert *expert);

struct answer expert_ask(struct expert *expert, const struct board *board);

#endif
