/* Puzzles. Any game of two seats without secrets has them, and needs nothing from here. */
#ifndef GRIDGAMES_PUZZLES_H
#define GRIDGAMES_PUZZLES_H

#include "learning.h"

/* The seat is to win, and may make at most so many more moves. */
struct gg_goal {
    int seat, moves;
};

/* For a game with hundreds of moves in a position, in which longer puzzles could otherwise not be
   proved in time. */
#define GG_SIEVE "gg.sieve/1"
struct gg_sieve {
    /* Lists some of the legal moves, the most promising first, and returns how many. If the goal's
       seat is to move and can force its goal, one of them must do so. If the other seat is to move
       and can prevent the goal, one of them must do so. */
    int (*sift)(const void *rules, const void *state, struct gg_goal goal, gg_move *moves);
};

enum {
    GG_LONGEST_PUZZLE = 12,   /* moves of the seat that is to win */
    GG_LONGEST_SOLUTION = 64, /* moves of both seats */
    GG_MOST_SOLUTIONS = 64,
    GG_LONGEST_POSITION = 1000
};

struct gg_puzzle_terms {
    uint64_t seed;
    int moves;
    bool is_flexible; /* another length will do, if none of this one is found soon */
};

/* Each move is an index into the legal moves of its turn. The host passes it in zeroed. */
struct gg_puzzle {
    int moves; /* that the seat to move needs to force a win */
    int position_length, solution_count, line_length;
    int position[GG_LONGEST_POSITION]; /* from the start of the game */
    int solutions[GG_MOST_SOLUTIONS];  /* every first move that wins in time */
    int line[GG_LONGEST_SOLUTION];     /* one of those, and the best play to the end */
};

/* The best move for or against a goal. */
struct gg_attempt {
    int move;  /* an index into the turn's moves: the quickest win, or the longest defence */
    int moves; /* that the goal's seat needs from here; less than 0 if it cannot reach the goal */
};

/* Offered by the player `ai`, for `gridgames puzzle`. Its game has begun in the seat to move. */
#define GG_COMPOSER "gg.composer/1"
struct gg_composer {
    /* Finds a puzzle that depends on nothing but the terms and the game, whose first turn this is.
       Returns false if it finds none, or once `goes_on` is false. */
    bool (*compose)(void *player, const struct gg_turn *start, struct gg_puzzle_terms terms,
                    gg_pulse *goes_on, struct gg_puzzle *puzzle);
    /* Answers exactly, for a position that has come from such a puzzle. If it cannot, the attempt's
       `move` is GG_FAILED. */
    struct gg_attempt (*examine)(void *player, const struct gg_turn *turn, struct gg_goal goal);
};

#endif
