/* What a position is worth to the seat to move. */
#ifndef FIVE_SCORE_H
#define FIVE_SCORE_H

/*
 * An estimate is the logarithm of the odds of winning, in units of ODDS_UNIT. A proved win is
 * SCORE_WON less the stones that are on the board once it is won, so it means the same wherever in
 * a search the position comes up. A win against all the replies that were tried, where some were
 * not, is DOUBT lower.
 */
enum {
    ODDS_UNIT = 256,
    SCORE_ESTIMATE = 4000, /* the greatest */
    SCORE_WON = 30000,
    SCORE_PROVED = SCORE_WON - 1000, /* the least */
    SCORE_DOUBT = 10000,
    SCORE_NONE = -32000,
};

struct finding {
    int cell, score;
};

#endif
