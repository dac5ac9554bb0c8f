/*
 * The maximum-likelihood ratings of the Bradley-Terry model, with a draw as half a win, found by
 * Newton's method. The margins come from the scatter of the actual results (the "sandwich"
 * estimate), which for two players agrees with sample_elo() in the long run. The scatter is that of
 * whole games: the pairs of a game of three are not independent, since its winner takes two.
 *
 * Like sample_elo(), the margins of a small sample are those of a second fit, with imagined games.
 */
#include "reports/stats/ratings.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* ---- Who can be compared with whom ---- */

/* A matrix of which player can be reached from which. One step leads from a player to another
   against whom its score has a positive `measure`. */
static bool *find_paths(const struct tally *tally, double (*measure)(struct score score))
{
    int n = tally->count;
    bool *leads = allocate((size_t)n * (size_t)n, sizeof *leads);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            leads[i * n + j] = i == j || measure(tally_score(tally, i, j)) > 0;
    for (int via = 0; via < n; via++)
        for (int i = 0; i < n; i++)
            for (int j = 0; leads[i * n + via] && j < n; j++)
                leads[i * n + j] |= leads[via * n + j];
    return leads;
}

struct grouping *groupings_find(const struct tally *tally)
{
    int n = tally->count;
    bool *has_met = find_paths(tally, score_games);
    bool *has_scored = find_paths(tally, score_points);
    struct grouping *groupings = allocate((size_t)n, sizeof *groupings);
    for (int i = 0; i < n; i++)
        for (int j = n - 1; j >= 0; j--) {
            if (has_met[i * n + j])
                groupings[i].group = j;
            if (has_scored[i * n + j] && has_scored[j * n + i])
                groupings[i].circle = j;
            groupings[i].tier += has_scored[i * n + j] - has_scored[j * n + i];
        }
    free(has_met);
    free(has_scored);
    return groupings;
}

bool group_has_met_evenly(const struct tally *tally, const struct grouping *groupings, int group)
{
    double usual = -1;
    for (int i = group; i < tally->count; i++)
        for (int j = i + 1; groupings[i].group == group && j < tally->count; j++) {
            if (groupings[j].group != group)
                continue;
            double games = score_games(tally_score(tally, i, j));
            if (usual >= 0 && games != usual)
                return false;
            usual = games;
        }
    return true;
}

/* ---- Fitting the ratings ---- */

enum { MOST_STEPS = 200 };

struct fit {
    const struct tally *tally;
    int count;
    int *members;     /* their indexes in the tally */
    double *imagined; /* games between two members, half of them won by each */
    double *strength; /* in natural log-odds */
    double *surplus;  /* points won beyond those that the strengths predict */
    double *inverse;  /* of the information matrix */
    double *scatter;  /* the sum over games of the products of two members' surpluses */
};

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
    return tally_contested(fit->tally, fit->members[i], fit->members[j]);
}

static double expected(const struct fit *fit, int i, int j)
{
    return 1 / (1 + exp(fit->strength[j] - fit->strength[i]));
}

/* Works out the surpluses, and the inverse of the information matrix. Results fix only differences
   of strength, so 1 is added to every entry to fix the mean. */
static void measure(struct fit *fit)
{
    int n = fit->count;
    for (int i = 0; i < n; i++) {
        double own = 0;
        fit->surplus[i] = 0;
        for (int j = 0; j < n; j++) {
            struct score score = score_of(fit, i, j);
            double share = expected(fit, i, j);
            double imagined = fit->imagined[i * n + j];
            double games = score_games(score) + imagined;
            double information = games * share * (1 - share);
            fit->surplus[i] += score_points(score) + imagined / 2 - games * share;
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

static void converge(struct fit *fit)
{
    for (int steps = 0; steps < MOST_STEPS && improve(fit); steps++)
        continue;
}

/* `member_of` has each player's index among the members, or -1. */
static void add_scatter(struct fit *fit, const struct finish *finish, const int *member_of)
{
    int members[GG_MAX_SEATS];
    int places[GG_MAX_SEATS];
    int count = 0;
    for (int seat = 0; seat < GG_MAX_SEATS && finish->places[seat]; seat++) {
        members[count] = member_of[finish->players[seat]];
        places[count] = finish->places[seat];
        count += members[count] >= 0;
    }
    double surplus[GG_MAX_SEATS] = {0};
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++)
            if (places[a] != PLACE_GAVE_UP || places[b] != PLACE_GAVE_UP)
                surplus[a] += (places[a] < places[b]) + 0.5 * (places[a] == places[b]) -
                              expected(fit, members[a], members[b]);
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++)
            fit->scatter[members[a] * fit->count + members[b]] +=
                (double)finish->games * surplus[a] * surplus[b];
}

static int compare_finishes(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(struct map_key));
}

/* The outcomes are sorted, so that not even the rounding depends on the order of the games. */
static void measure_scatter(struct fit *fit, struct pool *pool)
{
    const struct map *map = &fit->tally->finishes;
    int *member_of = pool_allocate(pool, (size_t)fit->tally->count, sizeof *member_of);
    for (int player = 0; player < fit->tally->count; player++)
        member_of[player] = -1;
    for (int i = 0; i < fit->count; i++)
        member_of[fit->members[i]] = i;
    struct finish *finishes = pool_allocate(pool, map->count, sizeof *finishes);
    memcpy(finishes, map->entries, map->count * sizeof *finishes);
    qsort(finishes, map->count, sizeof *finishes, compare_finishes);
    for (size_t i = 0; i < map->count; i++)
        add_scatter(fit, &finishes[i], member_of);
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

/* What a member's rating rests on. */
struct evidence {
    int opponents;
    double games, unusual; /* as in struct sample */
};

/* How many opponents a player has in one game, on average. */
static double count_rivals(const struct tally *tally)
{
    double seats = 0;
    double meetings = 0;
    for (int i = 0; i < tally->count; i++) {
        seats += (double)totals_games(&tally->players[i]);
        for (int j = 0; j < tally->count; j++)
            meetings += score_games(tally_score(tally, i, j));
    }
    return fmax(1, meetings / seats);
}

static struct evidence weigh_evidence(const struct fit *fit, int member, double rivals)
{
    struct evidence evidence = {0};
    for (int other = 0; other < fit->count; other++) {
        struct sample sample = sample_of_games(score_of(fit, member, other));
        evidence.opponents += sample.count > 0;
        evidence.games += sample.count / rivals;
        evidence.unusual += sample.unusual / rivals;
    }
    return evidence;
}

/* Shares each member's imagined games among its opponents. Two members that have seldom met get
   some even if both have played much, since their games may be all that joins two parts of the
   circle. */
static void imagine_games(struct fit *fit, const struct evidence *evidence, double rivals)
{
    for (int i = 0; i < fit->count; i++)
        for (int j = 0; j < fit->count; j++) {
            double met = score_games(score_of(fit, i, j));
            if (met == 0)
                continue;
            double opponents = fmin(evidence[i].opponents, evidence[j].opponents);
            double games = fmin(met * opponents, fmin(evidence[i].games, evidence[j].games));
            double doubt = sample_doubt(games, fmin(evidence[i].unusual, evidence[j].unusual));
            fit->imagined[i * fit->count + j] = IMAGINED_RESULTS * doubt * rivals / opponents;
        }
}

/* Adds the scatter of the imagined games. The results within one game of many seats vary more than
   as many separate games of two would. */
static void add_imagined_scatter(struct fit *fit, double rivals)
{
    int n = fit->count;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            double share = expected(fit, i, j);
            double square = (share * share + (1 - share) * (1 - share)) / 2;
            double scatter = fit->imagined[i * n + j] * square * (rivals + 2) / 3;
            fit->scatter[i * n + i] += scatter;
            fit->scatter[i * n + j] -= scatter;
        }
}

static void rate_members(struct fit *fit, struct pool *pool, struct estimate *ratings)
{
    const double elo_a_unit = 400 / log(10);
    double rivals = count_rivals(fit->tally);
    struct evidence *evidence = pool_allocate(pool, (size_t)fit->count, sizeof *evidence);
    converge(fit);
    for (int i = 0; i < fit->count; i++) {
        ratings[fit->members[i]].value = elo_a_unit * fit->strength[i];
        evidence[i] = weigh_evidence(fit, i, rivals);
    }
    imagine_games(fit, evidence, rivals);
    converge(fit);
    measure_scatter(fit, pool);
    add_imagined_scatter(fit, rivals);
    for (int i = 0; i < fit->count; i++) {
        struct estimate *rating = &ratings[fit->members[i]];
        if (round(evidence[i].games) >= FEWEST_FOR_A_MARGIN)
            rating->error = elo_a_unit * NORMAL_95 * sqrt(strength_variance(fit, i)) +
                            fabs(rating->value - elo_a_unit * fit->strength[i]);
    }
}

static void rate_circle(const struct tally *tally, const struct grouping *groupings, int circle,
                        struct estimate *ratings)
{
    struct pool pool = {0};
    struct fit fit = {tally, 0, pool_allocate(&pool, (size_t)tally->count, sizeof(int))};
    for (int player = circle; player < tally->count; player++)
        if (groupings[player].circle == circle)
            fit.members[fit.count++] = player;
    if (fit.count > 1) {
        size_t n = (size_t)fit.count;
        fit.imagined = pool_allocate(&pool, n * n, sizeof(double));
        fit.strength = pool_allocate(&pool, n, sizeof(double));
        fit.surplus = pool_allocate(&pool, n, sizeof(double));
        fit.inverse = pool_allocate(&pool, n * n, sizeof(double));
        fit.scatter = pool_allocate(&pool, n * n, sizeof(double));
        rate_members(&fit, &pool, ratings);
    }
    pool_free(&pool);
}

struct estimate *ratings_fit(const struct tally *tally, const struct grouping *groupings)
{
    struct estimate *ratings = allocate((size_t)tally->count, sizeof *ratings);
    for (int player = 0; player < tally->count; player++)
        ratings[player] = (struct estimate){NAN, NAN};
    for (int circle = 0; circle < tally->count; circle++)
        rate_circle(tally, groupings, circle, ratings);
    return ratings;
}
