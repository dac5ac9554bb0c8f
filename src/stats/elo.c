#include "stats/elo.h"

#include <math.h>

static const double SPRT_FEWEST_GAMES = 10;

double score_games(struct score score)
{
    return (double)(score.wins + score.draws + score.losses);
}

double score_points(struct score score)
{
    return (double)score.wins + (double)score.draws / 2;
}

static double mean(struct score score)
{
    return score_points(score) / score_games(score);
}

double score_share(struct score score)
{
    return score_games(score) > 0 ? mean(score) : -1;
}

static double variance(struct score score)
{
    double squares = ((double)score.wins + (double)score.draws / 4) / score_games(score);
    return fmax(0, squares - mean(score) * mean(score));
}

static double standard_error(struct score score)
{
    return sqrt(variance(score) / score_games(score));
}

static double elo_of(double share)
{
    return 400 * log10(share / (1 - share));
}

struct estimate score_elo(struct score score)
{
    double share = mean(score);
    double reach = NORMAL_95 * standard_error(score);
    return (struct estimate){elo_of(share), (elo_of(share + reach) - elo_of(share - reach)) / 2};
}

double score_los(struct score score)
{
    return erfc((0.5 - mean(score)) / standard_error(score) / sqrt(2)) / 2;
}

static double share_of(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

/* The usual approximation divides by the variance, which a short or one-sided run puts near zero.
   So it is taken as no less than if twenty of the games had been wins and losses in equal parts. */
double sprt_llr(const struct sprt *sprt, struct score score)
{
    double games = score_games(score);
    if (games == 0)
        return 0;
    double low = share_of(sprt->elo0);
    double high = share_of(sprt->elo1);
    double spread = fmax(variance(score), 0.25 * fmin(1, 20 / games));
    return games * (high - low) * (2 * mean(score) - low - high) / (2 * spread);
}

enum verdict sprt_verdict(const struct sprt *sprt, struct score score)
{
    double llr = sprt_llr(sprt, score);
    if (score_games(score) < SPRT_FEWEST_GAMES || fabs(llr) < SPRT_BOUND)
        return VERDICT_OPEN;
    return llr > 0 ? VERDICT_H1 : VERDICT_H0;
}
