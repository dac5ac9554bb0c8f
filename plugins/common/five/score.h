/* What a position is worth to the seat to move. */
#ifndef FIVE_SCORE_H
#define FIVE_SCORE_H

/*
 * An estimate is the logarithm of the odds of winning, in units of ODDS_UNIT. A proved win is
 * SCORE_WON minus the number of stones on the board when it is won, so a position has the same
 * score wherever in a search it comes up. A win that has beaten every reply that was tried, while
 * some were not tried, is SCORE_DOUBT lower.
 */
enum {
    ODDS_UNIT = 256,
    SCORE_ESTIMATE = 4000, /* the greatest estimate */
    SCORE_WON = 30000,
    SCORE_PROVED = SCORE_WON - 1000, /* the least score of a proved win */
    SCORE_DOUBT = 10000,
    SCORE_NONE = -32000,
};

struct finding {
    int cell, score;
};

#endif
