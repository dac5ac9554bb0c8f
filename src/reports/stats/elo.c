#include "reports/stats/elo.h"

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

/* `counts[n]` is how many results had n half points. A result has up to two for each of its
   games. */
static struct sample sample_of(const uint64_t *counts, int games_each)
{
    struct sample sample = {.games_each = games_each};
    double sum = 0;
    double squares = 0;
    double commonest = 0;
    for (int half_points = 0; half_points <= 2 * games_each; half_points++) {
        double share = half_points / (2.0 * games_each);
        sample.count += (double)counts[half_points];
        sum += (double)counts[half_points] * share;
        squares += (double)counts[half_points] * share * share;
        commonest = fmax(commonest, (double)counts[half_points]);
    }
    sample.unusual = sample.count - commonest;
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
                                   : sample_of_games(tally_contested(tally, 0, 1));
}

/* These figures come from working out every outcome of matches of up to 300 games. */
double sample_doubt(double count, double unusual)
{
    const double many = 150;
    const double many_unusual = 30;
    return fmax(0, 1 - fmin(count / many, unusual / many_unusual));
}

static struct sample with_imagined_results(struct sample sample)
{
    double half = IMAGINED_RESULTS * sample_doubt(sample.count, sample.unusual) / 2;
    double count = sample.count + 2 * half;
    double mean = (sample.count * sample.mean + half) / count;
    double squares = sample.count * (sample.variance + sample.mean * sample.mean) + half;
    return (struct sample){count, mean, squares / count - mean * mean};
}

static double standard_error(struct sample sample)
{
    return sqrt(sample.variance / sample.count);
}

struct estimate sample_share(struct sample sample)
{
    struct sample cautious = with_imagined_results(sample);
    return (struct estimate){sample.mean, NORMAL_95 * standard_error(cautious) +
                                              fabs(sample.mean - cautious.mean)};
}

static double elo_of(double share)
{
    return 400 * log10(share / (1 - share));
}

/* The value is the plain estimate. The margin is that of the cautious estimate, which has imagined
   results, plus the distance between the two. */
struct estimate sample_elo(struct sample sample)
{
    double elo = elo_of(sample.mean);
    if (sample.count < FEWEST_FOR_A_MARGIN)
        return (struct estimate){elo, NAN};
    struct sample cautious = with_imagined_results(sample);
    double reach = NORMAL_95 * standard_error(cautious);
    double width = elo_of(cautious.mean + reach) - elo_of(cautious.mean - reach);
    return (struct estimate){elo, width / 2 + fabs(elo - elo_of(cautious.mean))};
}

/* A continuity correction: with few games the score moves in large steps, so up to half a step of
   the lead is put down to chance. */
double sample_los(struct sample sample)
{
    if (sample.count == 0 || (sample.unusual == 0 && sample.mean == 0.5))
        return NAN;
    struct sample cautious = with_imagined_results(sample);
    const double smooth_from = 250;
    double half_step = fmax(0, 1 - sample.count / smooth_from) / cautious.count / 2;
    double lead = copysign(fmax(0, fabs(cautious.mean - 0.5) - half_step), cautious.mean - 0.5);
    return erfc(-lead / standard_error(cautious) / sqrt(2)) / 2;
}

static double share_of(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

/* The usual approximation divides by the variance, which a short or one-sided run puts near zero.
   So it is taken as no less than if twenty of the games had been wins and losses in equal parts. */
static double floored_variance(struct sample sample)
{
    double games = sample.count * sample.games_each;
    return fmax(sample.variance, 0.25 / sample.games_each * fmin(1, 20 / games));
}

double sprt_llr(const struct sprt *sprt, struct sample sample)
{
    if (sample.count == 0)
        return 0;
    double low = share_of(sprt->elo0);
    double high = share_of(sprt->elo1);
    return sample.count * (high - low) * (2 * sample.mean - low - high) /
           (2 * floored_variance(sample));
}

enum verdict sprt_verdict(const struct sprt *sprt, struct sample sample)
{
    double llr = sprt_llr(sprt, sample);
    if (sample.count * sample.games_each < SPRT_FEWEST_GAMES || fabs(llr) < SPRT_BOUND)
        return VERDICT_OPEN;
    return llr > 0 ? VERDICT_H1 : VERDICT_H0;
}

/* Wald's formula: the mean number of steps that a random walk takes from `start` to either bound.
 */
static double steps_to_a_bound(double start, double drift, double variance)
{
    double behind = SPRT_BOUND + (drift < 0 ? -start : start);
    double span = 2 * SPRT_BOUND;
    double pull = 2 * fabs(drift) / variance;
    if (pull < 1e-6)
        return behind * (span - behind) / variance;
    return (span * expm1(-pull * behind) / expm1(-pull * span) - behind) / fabs(drift);
}

/* How many more results the test needs. A short run's score may be far from the truth, so the lead
   that is assumed is the part of it that is sure. But it is at least that of the nearer hypothesis,
   or the whole lead if that is smaller. */
static double results_to_go(const struct sprt *sprt, struct sample sample, double variance)
{
    double low = share_of(sprt->elo0);
    double high = share_of(sprt->elo1);
    double slope = (high - low) / variance;
    double start = fmax(-SPRT_BOUND, fmin(SPRT_BOUND, sprt_llr(sprt, sample)));
    struct sample cautious = with_imagined_results(sample);
    double lead = cautious.mean - (low + high) / 2;
    double sure = fabs(lead) - NORMAL_95 * standard_error(cautious);
    double size = fmax(sure, fmin(fabs(lead), (high - low) / 2));
    return steps_to_a_bound(start, slope * copysign(size, lead), slope * (high - low));
}

/* The floor of the variance falls as games are added, so the answer depends on itself. It is found
   by iteration. */
double sprt_games_to_go(const struct sprt *sprt, struct sample sample)
{
    enum { ROUNDS = 20 };
    if (sample.count == 0)
        return NAN;
    struct sample midway = sample;
    double results = 0;
    for (int i = 0; i < ROUNDS; i++) {
        results = results_to_go(sprt, sample, floored_variance(midway));
        midway.count = sqrt(midway.count * (sample.count + results / 2));
    }
    double played = sample.count * sample.games_each;
    double games = fmax(fmax(1, SPRT_FEWEST_GAMES - played), results * sample.games_each);
    double unit = pow(10, fmax(0, floor(log10(games)) - 1));
    return ceil(games / unit) * unit;
}
