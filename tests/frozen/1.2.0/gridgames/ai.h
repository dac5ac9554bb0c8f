/* Optional interfaces that help the computer to play a game, and to analyze it. */
#ifndef GRIDGAMES_AI_H
#define GRIDGAMES_AI_H

#include "player.h"

enum { GG_CLEAR_LEAD = 100 };

/* Lets the general search, which `ai` uses for a game without GG_EXPERT, judge a position without
   playing it to the end. In a game with secrets, the states are ones that `sample` has invented. */
#define GG_ESTIMATE "gg.estimate/1"
struct gg_estimator {
    /* Returns how far the seat is ahead in a game that is not over: 0 is even, and GG_CLEAR_LEAD is
       worth about one man in checkers. With one seat, returns the final score to expect. */
    int (*estimate)(const void *rules, const void *state, int seat);
    /* Optional: whether the estimate is about to change a lot, as before a capture. */
    bool (*is_unsettled)(const void *rules, const void *state);
};

enum gg_level { GG_LEVEL_EASY, GG_LEVEL_HARD, GG_LEVEL_EXPERT };

/* Why a move is good, for a person who has asked. The caller passes it in zeroed. */
struct gg_advice {
    struct gg_text reason;
    bool has_chances;
    /* A probability, such as that of a hit, for each cell of the active grid, row by row: from 0 to
       1, or negative for a cell that has none. */
    float chances[GG_MAX_SIDE * GG_MAX_SIDE];
};

/* Offered by a game that knows how to play itself better than a general search would. */
#define GG_EXPERT "gg.expert/1"
struct gg_expert {
    /* Returns NULL if out of memory. `key` is as in struct gg_table; `rules` outlives the
       expert. */
    void *(*open)(const void *rules, enum gg_level level, uint64_t key);
    void (*close)(void *expert);
    void (*begin)(void *expert, const struct gg_seating *seating);
    /* Returns one of the turn's moves (not an index). `advice` is NULL unless a person is asking.
       Do not assume that the view follows from the previous call: moves get taken back, and advice
       gets ignored. */
    gg_move (*choose)(void *expert, const struct gg_turn *turn, struct gg_advice *advice);
};

enum { GG_USUAL_EFFORT = 100 };

/* For an expert whose amount of thinking can be set, by the option `effort` of the player `ai`. */
#define GG_EFFORT "gg.effort/1"
struct gg_effort {
    /* Called in place of the expert's `open`. `effort` is the percentage of its usual work that a
       search may do, from 1 to 10000. Count work, not time, so that a seed gives the same games. */
    void *(*open)(const void *rules, enum gg_level level, uint64_t key, int effort);
};

/* A seat's proved result if all play their best. Without a proof it is GG_WORTH_UNKNOWN. */
enum gg_worth { GG_WORTH_UNKNOWN, GG_WORTH_LOSS, GG_WORTH_DRAW, GG_WORTH_WIN };

/* For an expert that can prove results; it is used in place of the general solver. `expert` was
   opened with GG_LEVEL_EXPERT. Its `choose` should never throw away a result that these functions
   prove, and its advice should say so when the move wins by force. */
#define GG_JUDGE "gg.judge/1"
struct gg_judge {
    /* Both are for the seat to move: the worth of the position, and that of making `move` in it. */
    enum gg_worth (*position)(void *expert, const struct gg_turn *turn);
    enum gg_worth (*move)(void *expert, const struct gg_turn *turn, gg_move move);
};

enum { GG_LONGEST_LINE = 12 };

/* How a game may go on. */
struct gg_forecast {
    /* The mover's mean result, from 0 for a loss to 1 for a win; with one seat, the score. */
    double expected;
    int length; /* 1 or more */
    gg_move line[GG_LONGEST_LINE];
};

/* For an expert that can tell the chances; it is used in place of the general search. */
#define GG_FORECAST "gg.forecast/1"
struct gg_forecaster {
    /* The turn may have only some of the legal moves. Starts the line with the best of those.
       Returning false leaves the forecast to the general search. */
    bool (*forecast)(void *expert, const struct gg_turn *turn, struct gg_forecast *forecast);
};

/* A move, as `gridgames analyze --top` lists it. */
struct gg_grade {
    int move;            /* an index into the turn's moves */
    double expected;     /* as in struct gg_forecast */
    enum gg_worth worth; /* of making the move */
    int length;
    char line[GG_LONGEST_LINE][GG_NAME_SIZE]; /* it starts with the move */
};

/* Offered by the player `ai`. Its game has begun in the seat to move. */
#define GG_GRADER "gg.grader/1"
struct gg_grader {
    /* Grades up to `most` moves, the best first, and returns how many. */
    int (*grade)(void *player, const struct gg_turn *turn, struct gg_grade *grades, int most);
};

/* Offered by the player `ai`, for `gridgames analyze` and for reviews. The host first calls the
   player's `begin` with the seat that is to move. */
#define GG_ANALYST "gg.analyst/1"
struct gg_analyst {
    /* The proved result of the position, for the seat to move. */
    enum gg_worth (*worth)(void *player, const struct gg_turn *turn);
    /* Fills in what the expert would tell a person who asks. */
    void (*advise)(void *player, const struct gg_turn *turn, struct gg_advice *advice);
    /* If the move with this index is a mistake, says why and returns the index of a better one.
       Otherwise it returns less than 0. */
    int (*review)(void *player, const struct gg_turn *turn, int move, struct gg_text *why);
};

/* Offered by the player `ai`, for the word "suggest". Its game has begun in the seat to move. */
#define GG_ADVISER "gg.adviser/1"
struct gg_adviser {
    /* Returns an index into the turn's moves, and fills in why that move is good. Less than 0 means
       that there is no advice, and then the reason says why not. */
    int (*suggest)(void *player, const struct gg_turn *turn, struct gg_advice *advice);
};

#endif
