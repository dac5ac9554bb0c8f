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

double score_share(struct score score)
{
    return score_games(score) > 0 ? score_points(score) / score_games(score) : -1;
}

/* `counts` are by half points, of which a result may have up to two for each of its games. */
static struct sample sample_of(const uint64_t *counts, int games_each)
{
    struct sample sample = {.games_each = games_each};
    double sum = 0;
    double squares = 0;
    for (int half_points = 0; half_points <= 2 * games_each; half_points++) {
        double share = half_points / (2.0 * games_each);
        sample.count += (double)counts[half_points];
        sum += (double)counts[half_points] * share;
        squares += (double)counts[half_points] * share * share;
    }
    sample.mean = sum / sample.count;
    sample.variance = fmax(0, squares / sample.count - sample.mean * sample.mean);
    return sample;
}

struct sample sample_of_games(struct score score)
{
    return sample_of((const uint64_t[]){score.losses, score.draws, score.wins}, 1);
}

struct sample sample_of_pairs(const uint64_t by_half_points[PAIR_RESULTS])
{
    return sample_of(by_half_points, 2);
}

struct sample sample_of_tally(const struct tally *tally)
{
    return tally->pairs.are_played ? sample_of_pairs(tally->pairs.by_half_points)
                                   : sample_of_games(tally_score(tally, 0, 1));
}

static double standard_error(struct sample sample)
{
    return sqrt(sample.variance / sample.count);
}

static double elo_of(double share)
{
    return 400 * log10(share / (1 - share));
}

struct estimate sample_elo(struct sample sample)
{
    double share = sample.mean;
    double reach = NORMAL_95 * standard_error(sample);
    return (struct estimate){elo_of(share), (elo_of(share + reach) - elo_of(share - reach)) / 2};
}

double sample_los(struct sample sample)
{
    return erfc((0.5 - sample.mean) / standard_error(sample) / sqrt(2)) / 2;
}

static double share_of(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

/* The usual approximation divides by the variance, which a short or one-sided run puts near zero.
   So it is taken as no less than if twenty of the games had been wins and losses in equal parts. */
double sprt_llr(const struct sprt *sprt, struct sample sample)
{
    double games = sample.count * sample.games_each;
    if (games == 0)
        return 0;
    double low = share_of(sprt->elo0);
    double high = share_of(sprt->elo1);
    double spread = fmax(sample.variance, 0.25 / sample.games_each * fmin(1, 20 / games));
    return sample.count * (high - low) * (2 * sample.mean - low - high) / (2 * spread);
}

enum verdict sprt_verdict(const struct sprt *sprt, struct sample sample)
{
    double llr = sprt_llr(sprt, sample);
    if (sample.count * sample.games_each < SPRT_FEWEST_GAMES || fabs(llr) < SPRT_BOUND)
        return VERDICT_OPEN;
    return llr > 0 ? VERDICT_H1 : VERDICT_H0;
}
