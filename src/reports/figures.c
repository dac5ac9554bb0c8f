#include "reports/figures.h"

#include <math.h>

void figures_add_estimate(struct buffer *text, struct estimate estimate, int decimals,
                          const char *sign)
{
    bool rounds_to_zero = fabs(estimate.value) <= 0.5 / pow(10, decimals); /* and not to -0 */
    if (isfinite(estimate.value))
        buffer_printf(text, "%.*f", decimals, rounds_to_zero ? 0 : estimate.value);
    else
        buffer_add(text, "-");
    if (isfinite(estimate.value) && isfinite(estimate.error))
        buffer_printf(text, " %s %.*f", sign, decimals, estimate.error);
}

void figures_add_share(struct buffer *text, struct score score, int decimals)
{
    if (score_games(score) > 0)
        buffer_printf(text, "%.*f%%", decimals, 100 * score_share(score));
    else
        buffer_add(text, "-");
}
