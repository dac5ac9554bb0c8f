#include "reports/figures.h"

#include <float.h>
#include <math.h>

/* At least `decimals`, and more until the amount is over `units` in the last place, unless it is
   0. */
static int decimals_for(double amount, double units, int decimals)
{
    while (amount > 0 && amount * pow(10, decimals) <= units && decimals < DBL_DIG)
        decimals++;
    return decimals;
}

void figures_add_estimate(struct buffer *text, struct estimate estimate, int decimals,
                          const char *sign)
{
    decimals = decimals_for(estimate.error, 0.95, decimals); /* from there, it rounds to a 1 */
    bool rounds_to_zero = fabs(estimate.value) <= 0.5 / pow(10, decimals); /* and not to -0 */
    if (isfinite(estimate.value))
        buffer_printf(text, "%.*f", decimals, rounds_to_zero ? 0 : estimate.value);
    else
        buffer_add(text, "-");
    if (isfinite(estimate.value) && isfinite(estimate.error))
        buffer_printf(text, " %s %.*f", sign, decimals, estimate.error);
}

void figures_add_percent(struct buffer *text, double share, int decimals)
{
    /* A hair over half a unit, since exactly half of one may be rounded either way. */
    decimals = decimals_for(100 * fmin(share, 1 - share), 0.501, decimals);
    buffer_printf(text, "%.*f", decimals, 100 * share);
}

void figures_add_share(struct buffer *text, struct score score, int decimals)
{
    if (score_games(score) > 0) {
        figures_add_percent(text, score_share(score), decimals);
        buffer_add(text, "%");
    } else {
        buffer_add(text, "-");
    }
}

void figures_add_rank(struct buffer *text, int rank)
{
    if (rank > 0)
        buffer_printf(text, "%d", rank);
    else
        buffer_add(text, "-");
}
