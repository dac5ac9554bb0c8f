/* Scores and estimates as people read them. What is not known is a dash. */
#ifndef REPORTS_FIGURES_H
#define REPORTS_FIGURES_H

#include "base/buffer.h"
#include "stats/elo.h"

/* `sign` stands for "plus or minus". */
void figures_add_estimate(struct buffer *text, struct estimate estimate, int decimals,
                          const char *sign);

/* As a percentage. */
void figures_add_share(struct buffer *text, struct score score, int decimals);

#endif
