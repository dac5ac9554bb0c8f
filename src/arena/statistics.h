/* What a score between two players says. A value that is infinite or undefined is not finite. */
#ifndef ARENA_STATISTICS_H
#define ARENA_STATISTICS_H

#include "arena/tally.h"

#define NORMAL_95 1.959964

struct estimate {
    double value, error;
};

double score_games(struct score score);
double score_points(struct score score); /* a draw is a half */

/* The Elo difference, and its margin at 95%. */
struct estimate score_elo(struct score score);

/* The likelihood of superiority. */
double score_los(struct score score);

/* A player's moves in a game, and the standard error of that mean. */
struct estimate totals_moves(const struct totals *totals);

/* The sequential probability ratio test of "the difference is elo0" against "it is elo1". */
struct sprt {
    double elo0, elo1;
};

enum verdict { VERDICT_OPEN, VERDICT_H0, VERDICT_H1 };

#define SPRT_BOUND 2.944 /* ln(0.95 / 0.05) */

double sprt_llr(const struct sprt *sprt, struct score score);
enum verdict sprt_verdict(const struct sprt *sprt, struct score score);

#endif
