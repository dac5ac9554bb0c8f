/*
 * The maximum-likelihood ratings of the Bradley-Terry model, with a draw as half a win, found by
 * Newton's method. The margins come from the scatter of the actual results (the "sandwich"
 * estimate), which for two players agrees with sample_elo() in the long run. The scatter is that of
 * whole games: the pairs of a game of three are not independent, since its winner takes two.
 *
 * Ratings are finite only within a group in which everybody has taken a point, directly or through
 * others, from everybody else. The largest such group is rated, and the rest are not. Those that
 * have never played a game to its end take points from each other by forfeit, so they count last,
 * and make no group by themselves unless they are all.
 */
#include "stats/ratings.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 200 };

struct fit {
    const struct tally *tally;
    int count;
    int *members;     /* their indexes in the tally */
    double *strength; /* in natural log-odds */
    double *surplus;  /* points won beyond those that the strengths predict */
    double *inverse;  /* of the information matrix */
    double *scatter;  /* the sum over games of the products of two members' surpluses */
};

static bool *find_who_reaches_whom(const struct tally *tally)
{
    int n = tally->count;
    bool *reaches = allocate((size_t)n * (size_t)n, sizeof *reaches);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            reaches[i * n + j] = i == j || score_points(tally_score(tally, i, j)) > 0;
    for (int via = 0; via < n; via++)
        for (int i = 0; i < n; i++)
            for (int j = 0; reaches[i * n + via] && j < n; j++)
                reaches[i * n + j] |= reaches[via * n + j];
    return reaches;
}

static void find_largest_group(struct fit *fit)
{
    int n = fit->tally->count;
    bool *reaches = find_who_reaches_whom(fit->tally);
    int *group = allocate((size_t)n, sizeof *group);
    for (int i = 0, heaviest = n - 1; i < n; i++) {
        int size = 0;
        int weight = 0;
        for (int j = 0; j < n; j++)
            if (reaches[i * n + j] && reaches[j * n + i]) {
                group[size++] = j;
                weight += fit->tally->players[j].full_games > 0 ? n : 1;
            }
        if (size > 1 && weight > heaviest) {
            heaviest = weight;
            fit->count = size;
            memcpy(fit->members, group, (size_t)size * sizeof *group);
        }
    }
    free(group);
    free(reaches);
}

/* Gauss-Jordan in place. The matrix is positive definite, so it needs no pivoting. */
static void invert(double *matrix, int n)
{
    for (int k = 0; k < n; k++) {
        double pivot = matrix[k * n + k];
        matrix[k * n + k] = 1;
        for (int j = 0; j < n; j++)
            matrix[k * n + j] /= pivot;
        for (int i = 0; i < n; i++) {
            if (i == k)
                continue;
            double factor = matrix[i * n + k];
            matrix[i * n + k] = 0;
            for (int j = 0; j < n; j++)
                matrix[i * n + j] -= factor * matrix[k * n + j];
        }
    }
}

static struct score score_of(const struct fit *fit, int i, int j)
{
    return tally_score(fit->tally, fit->members[i], fit->members[j]);
}

static double expected(const struct fit *fit, int i, int j)
{
    return 1 / (1 + exp(fit->strength[j] - fit->strength[i]));
}

/* Adding 1 to every entry pins down the mean, which the results alone leave free. */
static void measure(struct fit *fit)
{
    int n = fit->count;
    for (int i = 0; i < n; i++) {
        double own = 0;
        fit->surplus[i] = 0;
        for (int j = 0; j < n; j++) {
            struct score score = score_of(fit, i, j);
            double share = expected(fit, i, j);
            double information = score_games(score) * share * (1 - share);
            fit->surplus[i] += score_points(score) - score_games(score) * share;
            fit->inverse[i * n + j] = 1 - information;
            own += information;
        }
        fit->inverse[i * n + i] = 1 + own;
    }
    invert(fit->inverse, n);
}

static double step_of(const struct fit *fit, int i)
{
    double step = 0;
    for (int j = 0; j < fit->count; j++)
        step += fit->inverse[i * fit->count + j] * fit->surplus[j];
    return step;
}

/* Takes one step, shortened if it could overshoot. Returns whether it was worth taking. */
static bool improve(struct fit *fit)
{
    measure(fit);
    double longest = 0;
    for (int i = 0; i < fit->count; i++)
        longest = fmax(longest, fabs(step_of(fit, i)));
    for (int i = 0; i < fit->count; i++)
        fit->strength[i] += step_of(fit, i) / fmax(1, longest);
    return longest > 1e-9;
}

/* `member_of` has each player's index among the members, or -1. */
static void add_scatter(struct fit *fit, const struct outcome *outcome, const int *member_of)
{
    int members[GG_MAX_SEATS];
    int places[GG_MAX_SEATS];
    int count = 0;
    for (int seat = 0; seat < GG_MAX_SEATS && outcome->places[seat]; seat++) {
        members[count] = member_of[outcome->players[seat]];
        places[count] = outcome->places[seat];
        count += members[count] >= 0;
    }
    double surplus[GG_MAX_SEATS] = {0};
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++)
            surplus[a] += (places[a] < places[b]) + 0.5 * (places[a] == places[b]) -
                          expected(fit, members[a], members[b]);
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++)
            fit->scatter[members[a] * fit->count + members[b]] +=
                (double)outcome->games * surplus[a] * surplus[b];
}

static int compare_outcomes(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(struct map_key));
}

/* The outcomes are sorted, so that not even the rounding depends on the order of the games. */
static void measure_scatter(struct fit *fit, struct pool *pool)
{
    const struct map *map = &fit->tally->outcomes;
    int *member_of = pool_allocate(pool, (size_t)fit->tally->count, sizeof *member_of);
    for (int player = 0; player < fit->tally->count; player++)
        member_of[player] = -1;
    for (int i = 0; i < fit->count; i++)
        member_of[fit->members[i]] = i;
    struct outcome *outcomes = pool_allocate(pool, map->count, sizeof *outcomes);
    memcpy(outcomes, map->entries, map->count * sizeof *outcomes);
    qsort(outcomes, map->count, sizeof *outcomes, compare_outcomes);
    for (size_t i = 0; i < map->count; i++)
        add_scatter(fit, &outcomes[i], member_of);
}

static double strength_variance(const struct fit *fit, int player)
{
    const double *influence = &fit->inverse[player * fit->count];
    double variance = 0;
    for (int i = 0; i < fit->count; i++)
        for (int j = 0; j < fit->count; j++)
            variance += influence[i] * fit->scatter[i * fit->count + j] * influence[j];
    return fmax(0, variance);
}

struct estimate *ratings_fit(const struct tally *tally)
{
    const double elo_a_unit = 400 / log(10);
    size_t n = (size_t)tally->count;
    struct pool pool = {0};
    struct fit fit = {tally,
                      0,
                      pool_allocate(&pool, n, sizeof(int)),
                      pool_allocate(&pool, n, sizeof(double)),
                      pool_allocate(&pool, n, sizeof(double)),
                      pool_allocate(&pool, n * n, sizeof(double)),
                      pool_allocate(&pool, n * n, sizeof(double))};
    find_largest_group(&fit);
    for (int steps = 0; steps < MOST_STEPS && improve(&fit); steps++)
        continue;
    if (fit.count > 1)
        measure_scatter(&fit, &pool);
    struct estimate *ratings = allocate(n, sizeof *ratings);
    for (size_t i = 0; i < n; i++)
        ratings[i] = (struct estimate){NAN, NAN};
    for (int i = 0; fit.count > 1 && i < fit.count; i++)
        ratings[fit.members[i]] =
            (struct estimate){elo_a_unit * fit.strength[i],
                              elo_a_unit * NORMAL_95 * sqrt(strength_variance(&fit, i))};
    pool_free(&pool);
    return ratings;
}
