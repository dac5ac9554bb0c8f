/*
 * Elo differences, their margins and the sequential test, for two players. A result that is
 * infinite or undefined fails isfinite().
 */
#ifndef REPORTS_STATS_ELO_H
#define REPORTS_STATS_ELO_H

#include "reports/stats/tally.h"

#define NORMAL_95 1.959964

struct estimate {
    double value, error;
};

double score_games(struct score score);
double score_points(struct score score); /* a draw is a half */

/* The points over the games; -1 if there are none, which ranks last. */
double score_share(struct score score);

/* Independent results, each a share of the points: of single games, or of pairs. */
struct sample {
    double count, mean, variance;
    int games_each;
    double unusual; /* how many differ from the commonest result */
};

/* The usual formulas take the variance of the sample for the true one. So they are too sure of a
   few results, or of many that are nearly all alike. Such a sample is judged as if it had up to
   IMAGINED_RESULTS more results, half of them won and half lost. */
enum { IMAGINED_RESULTS = 5, FEWEST_FOR_A_MARGIN = 10 };

/* The share of IMAGINED_RESULTS that a sample gets: from 1 for an empty one to 0 for a large
   one. */
double sample_doubt(double count, double unusual);

struct sample sample_of_games(struct score score);
struct sample sample_of_pairs(const uint64_t by_half_points[PAIR_RESULTS]);

/* The results of the first player against the second. If the games are paired, each pair is one
   result. */
struct sample sample_of_tally(const struct tally *tally);

/* The share of the points, and its margin at 95%. */
struct estimate sample_share(struct sample sample);

/* The Elo difference, and its margin at 95%. */
struct estimate sample_elo(struct sample sample);

/* The likelihood of superiority. It is undefined if every result was even. */
double sample_los(struct sample sample);

/* The sequential probability ratio test of "the difference is elo0" against "it is elo1". */
struct sprt {
    double elo0, elo1;
};

enum verdict { VERDICT_OPEN, VERDICT_H0, VERDICT_H1 };

#define SPRT_BOUND 2.944 /* ln(0.95 / 0.05) */

double sprt_llr(const struct sprt *sprt, struct sample sample);
enum verdict sprt_verdict(const struct sprt *sprt, struct sample sample);

/* About how many more games an undecided test needs, to two digits. */
double sprt_games_to_go(const struct sprt *sprt, struct sample sample);

#endif
