/* A state and a list of moves for each depth of a search, in a game without secrets. */
#ifndef AI_PLIES_H
#define AI_PLIES_H

#include "levels.h"

enum { MOST_PLIES = 64 };

struct plies {
    const struct gg_table *table;
    size_t words; /* from one state to the next */
    uint64_t *states;
    gg_move *moves;
    int64_t work; /* left; listing and making moves use it up */
};

/* The bytes from one state or view to the next, so that each is aligned as by malloc(). */
static inline size_t stride_of(size_t size)
{
    size_t unit = sizeof(max_align_t);
    return (size + unit - 1) / unit * unit;
}

/* False if out of memory. Free them either way. */
bool plies_init(struct plies *plies, const struct gg_table *table);
void plies_free(struct plies *plies);

/* The state at a ply. That of ply 0 is where the search starts, and plies_start() sets it. */
void *plies_state(const struct plies *plies, int ply);
void plies_start(const struct plies *plies, const struct gg_turn *turn);
uint64_t plies_hash(const struct plies *plies, int ply, uint64_t seed);

/* The list is the caller's to reorder. */
gg_move *plies_list_moves(struct plies *plies, int ply, int *count);
/* Makes the next ply's state, and returns its mover. */
int plies_play(struct plies *plies, int ply, gg_move move);
/* The seat's result in the state at this ply, in which the game has ended. */
enum gg_worth plies_final_worth(const struct plies *plies, int ply, int seat);

#endif
