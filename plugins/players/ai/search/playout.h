/*
 * One trial game, from the position that is searched to its end. Outside the tree its moves are
 * mostly random, but it learns as the search goes on: it answers a move with the reply that won
 * against it last time.
 */
#ifndef AI_PLAYOUT_H
#define AI_PLAYOUT_H

#include "hashing.h"
#include "levels.h"

enum { PLAYOUT_LIMIT = 10000 }; /* moves before a game that will not end counts as a draw */

/* What is known of one seat's move, wherever it was made. */
struct habit {
    float games, share; /* the mean result of the trial games that had it, less an even share */
    gg_move reply;
    bool has_reply;
    uint32_t seen_in; /* for the tree: the latest trial game in which the move was yet to come */
};

struct playout {
    const struct gg_table *table;
    const struct gg_secrets *secrets; /* or NULL */
    void *state;
    void *view; /* the state itself without secrets */
    gg_move *moves;
    int mover;
    int length;
    struct played {
        gg_move move;
        uint16_t seat, slot;
    } played[PLAYOUT_LIMIT];
    struct habit *habits; /* MOVE_SLOTS for each seat */
    uint64_t random;
    int64_t work; /* done */
};

/* False if out of memory. It starts zeroed; free it either way. */
bool playout_init(struct playout *playout, const struct gg_table *table);
void playout_free(struct playout *playout);

/* Forgets all, for a new search. */
void playout_forget(struct playout *playout, uint64_t seed);

/* Starts from a state that fits the view. False if the game cannot invent one. */
bool playout_start(struct playout *playout, const void *view, int mover);

/* Brings `view` up to date, for the mover. */
void playout_observe(struct playout *playout);

/* Lists the legal moves of that view in `moves`. */
int playout_list_moves(struct playout *playout);
void playout_play(struct playout *playout, gg_move move);

/* Plays on to the end, or to PLAYOUT_LIMIT. */
void playout_finish(struct playout *playout);

/* Learns from the game. There is a reward for each seat, from 0 to 1. */
void playout_learn(struct playout *playout, const float *rewards);

static inline struct habit *playout_habit(const struct playout *playout, int seat, int slot)
{
    return &playout->habits[seat * MOVE_SLOTS + slot];
}

#endif
