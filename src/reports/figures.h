/*
 * Scores and estimates as people read them. What is not known is a dash. Each figure has at least
 * so many `decimals`, and more where rounding would make it say something else.
 */
#ifndef REPORTS_FIGURES_H
#define REPORTS_FIGURES_H

#include "base/buffer.h"
#include "reports/stats/elo.h"

/* Adds a value and its margin, both with enough decimals to show the margin's first digit. `sign`
   is the text for "plus or minus". */
void figures_add_estimate(struct buffer *text, struct estimate estimate, int decimals,
                          const char *sign);

/* Adds a share from 0 to 1 in percent, without the % sign. It is never rounded to 0 or to 100. */
void figures_add_percent(struct buffer *text, double share, int decimals);

/* The same for a score, with the sign. */
void figures_add_share(struct buffer *text, struct score score, int decimals);

/* A rank of 0 is a dash. */
void figures_add_rank(struct buffer *text, int rank);

#endif
