/* Games of the engine against itself, with what each position should teach the network. */
#ifndef TRAIN_SELFPLAY_H
#define TRAIN_SELFPLAY_H

#include "../searcher.h"

enum { MOST_STONES = 120, SIZES = 3 };

extern const int TRAINING_SIZES[SIZES];

/* One training example: the position just before the stone `played` was placed. */
struct lesson {
    uint16_t played;
    uint16_t best; /* the search's move, or 0 if the network is never asked about the position */
    float share;   /* the result that the seat to move can expect, from 0 to 1 */
};

/* Seat 0 moves first. */
struct game {
    int kind; /* an index into TRAINING_SIZES */
    int count;
    struct lesson lessons[MOST_STONES];
};

/* Fills in all but the game's kind. The game depends only on the weights, the size, the work and
   the seed. */
void selfplay_game(struct searcher *searcher, int64_t work, uint64_t seed, struct game *game);

#endif
