/* For a player that learns games, as `ai` does. A game needs nothing from here. */
#ifndef GRIDGAMES_LEARNING_H
#define GRIDGAMES_LEARNING_H

#include "player.h"

/* Tells the host that a game is moving, and returns whether it should go on. */
typedef bool gg_pulse(void);

/* How training stands. All but the strength count from its `open`. */
struct gg_progress {
    double strength;     /* Elo points gained; with one seat, the latest mean score */
    double moves_a_game; /* lately */
    double work;         /* as so many moves of the player at its best level and usual effort */
    /* With one seat: all games seem to end with one score, and `strength` is minus their moves. */
    bool counts_moves;
};

/* What is asked of a learned file. */
struct gg_file_terms {
    bool has_passed; /* as in struct gg_learning */
    /* In bytes. To fit, the file leaves out what matters least; it is larger only if it must be. */
    size_t most_size;
};

/*
 * Offered by the player `ai`, for `gridgames train`. The host forks after `open`, and calls
 * `practise` in several processes at once. So what is learned must lie in shared memory. The parent
 * may call `encode` meanwhile, and calls the other functions only while nobody is practising.
 */
#define GG_TRAINER "gg.trainer/1"
struct gg_trainer {
    /* Goes on from what the player has learned, if anything. Returns NULL, with `why`, if the game
       cannot be learned. The player outlives the training. */
    void *(*open)(void *player, uint64_t seed, struct gg_text *why);
    void (*close)(void *training);
    /* Plays the game with this number, from 1, and learns from it. It calls `goes_on` at every
       move, and breaks off once that is false. Returning false, with `why`, ends the training. */
    bool (*practise)(void *training, uint64_t number, gg_pulse *goes_on, struct gg_text *why);
    /* Called after each round of games. */
    struct gg_progress (*take_stock)(void *training);
    /* Returns the bytes of a learned file, for the caller to free(); or NULL if out of memory. */
    void *(*encode)(void *training, struct gg_file_terms terms, size_t *size);
};

#endif
