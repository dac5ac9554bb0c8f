#include "stats/standings.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "stats/ratings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct estimate UNRATED = {(double)NAN, (double)NAN};

/* Taking turns leaves a lead of one, and drawing lots one of a few standard deviations. */
static bool opened_too_often(uint64_t own, uint64_t others)
{
    const double deviations = 4;
    double lead = (double)own - (double)others;
    return lead > 1 && (others == 0 || lead > deviations * sqrt((double)(own + others)));
}

/* Names the first such pair, and returns whether there is one. */
static bool warn_of_uneven_pair(const struct tally *tally, struct problems *problems)
{
    for (int i = 0; i < tally->count; i++)
        for (int j = 0; j < tally->count; j++) {
            uint64_t own = tally_openings(tally, i, j);
            uint64_t others = tally_openings(tally, j, i);
            if (opened_too_often(own, others)) {
                add_warning(problems,
                            _("the first move was not shared fairly: %s opened %ju of their "
                              "games, and %s %ju"),
                            tally->players[i].name, (uintmax_t)own, tally->players[j].name,
                            (uintmax_t)others);
                return true;
            }
        }
    return false;
}

/* In a whole run an uneven first move was asked for, but in part of one it is an accident. */
static bool may_be_rated(const struct standings *standings, struct problems *problems)
{
    if (!warn_of_uneven_pair(standings->tally, problems) || !standings->is_partial)
        return true;
    add_details(problems,
                _("So this part of a run gets no ratings. \"gridgames report\" on all of its "
                  "shards gives them."));
    return false;
}

static struct estimate mean_moves(const struct totals *totals)
{
    double games = (double)totals->full_games;
    double average = (double)totals->moves / games;
    double spread = fmax(0, (double)totals->moves_squared / games - average * average);
    return (struct estimate){average, games > 1 ? sqrt(spread / (games - 1)) : (double)NAN};
}

static struct standings_row *make_rows(const struct tally *tally, bool rated)
{
    struct estimate *ratings = ratings_fit(tally);
    struct standings_row *rows = allocate((size_t)tally->count, sizeof *rows);
    for (int i = 0; i < tally->count; i++) {
        const struct totals *totals = &tally->players[i];
        const uint64_t *games = totals->by_standing;
        struct score overall = {games[STANDING_WIN], games[STANDING_DRAW], games[STANDING_LOSS]};
        rows[i] = (struct standings_row){i, totals, overall, mean_moves(totals),
                                         rated ? ratings[i] : UNRATED};
    }
    free(ratings);
    return rows;
}

static int compare_numbers(double a, double b)
{
    return (a > b) - (a < b);
}

/* By score; then, as matters in solitaire, by fewer moves. */
static int compare_rows(const void *one, const void *other)
{
    const struct standings_row *a = one;
    const struct standings_row *b = other;
    int order = compare_numbers(score_share(b->overall), score_share(a->overall));
    if (order == 0)
        order = compare_numbers(a->moves.value, b->moves.value);
    return order ? order : a->player - b->player;
}

static void compare_the_two(struct standings *standings)
{
    struct score score = tally_score(standings->tally, 0, 1);
    standings->elo = standings->rated ? score_elo(score) : UNRATED;
    standings->los = standings->rated ? score_los(score) : (double)NAN;
    if (standings->sprt) {
        standings->llr = sprt_llr(standings->sprt, score);
        standings->verdict = sprt_verdict(standings->sprt, score);
    }
}

void standings_compute(struct standings *standings, struct problems *problems)
{
    size_t count = (size_t)standings->tally->count;
    size_t size = sizeof(struct standings_row);
    standings->rated = may_be_rated(standings, problems);
    standings->rows = make_rows(standings->tally, standings->rated);
    standings->ranked = memcpy(allocate(count, size), standings->rows, count * size);
    qsort(standings->ranked, count, size, compare_rows);
    if (count == 2)
        compare_the_two(standings);
}

void standings_free(struct standings *standings)
{
    free(standings->rows);
    free(standings->ranked);
}
