#include "reports/stats/standings.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "reports/stats/ratings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* ---- Groups and ranks ---- */

enum { MERITS = 3 };

/* The first figure that differs decides, and the larger is better. */
struct merit {
    double figures[MERITS];
};

static bool is_ahead(const struct merit *one, const struct merit *other)
{
    const double rounding = 1e-9;
    for (int i = 0; i < MERITS; i++) {
        double lead = one->figures[i] - other->figures[i];
        if (fabs(lead) > rounding)
            return lead > 0;
    }
    return false;
}

static struct merit merit_alone(const struct standings_row *row)
{
    return (struct merit){{row->points.value, score_share(row->overall), -row->moves.value}};
}

/* Where players have had different opponents, their scores cannot be compared. Ratings can, but
   only within a circle. So the tier of the circle decides first, and then the rating. */
static struct merit merit_by_rating(const struct standings_row *row, struct grouping grouping)
{
    double share = score_share(row->overall);
    if (share == 1 || share == 0)
        return (struct merit){{share - 0.5}};
    double rating = isfinite(row->rating.value) ? row->rating.value : 0;
    return (struct merit){{0, grouping.tier, rating / 1000}};
}

/* Whether all but the references have had the same number of games against each opponent. */
static bool have_met_alike(const struct tally *tally)
{
    int first = 0;
    while (first < tally->count && tally->players[first].is_reference)
        first++;
    for (int i = first; i < tally->count; i++)
        for (int other = 0; !tally->players[i].is_reference && other < tally->count; other++)
            if (score_games(tally_score(tally, i, other)) !=
                score_games(tally_score(tally, first, other)))
                return false;
    return true;
}

static bool is_ranked(const struct standings_row *row, int group)
{
    return row->group == group && !row->totals->is_reference;
}

static void rank_group(struct standings *standings, const struct grouping *groupings, int first)
{
    int count = standings->tally->count;
    struct standings_row *rows = standings->rows;
    int group = rows[first].group;
    bool is_even = standings->has_references
                       ? have_met_alike(standings->tally)
                       : group_has_met_evenly(standings->tally, groupings, first);
    struct merit merits[MAX_PLAYERS_A_RUN];
    for (int i = 0; i < count; i++)
        if (standings->is_solitaire)
            merits[i] = merit_alone(&rows[i]);
        else if (is_even)
            merits[i] = (struct merit){{score_share(rows[i].overall)}};
        else
            merits[i] = merit_by_rating(&rows[i], groupings[i]);
    for (int i = 0; i < count; i++)
        for (int j = 0; is_ranked(&rows[i], group) && j < count; j++)
            rows[i].rank +=
                i == j || (is_ranked(&rows[j], group) && is_ahead(&merits[j], &merits[i]));
    for (int i = 0; i < count; i++)
        rows[i].is_ranked_by_rating |= rows[i].group == group && !is_even && standings->rated;
}

/* The largest circle of the group, or -1. Players that have never played a game to its end form a
   circle too, by forfeiting to each other. They count for little, so theirs is the main circle only
   if they are the whole group. */
static int find_main_circle(const struct standings *standings, const struct grouping *groupings,
                            int first)
{
    int count = standings->tally->count;
    int weights[MAX_PLAYERS_A_RUN] = {0};
    int size = 0;
    for (int i = 0; i < count; i++)
        size += groupings[i].group == first;
    for (int i = 0; i < count; i++)
        if (groupings[i].group == first && isfinite(standings->rows[i].rating.value))
            weights[groupings[i].circle] += standings->rows[i].totals->full_games > 0 ? size : 1;
    int heaviest = first;
    for (int circle = first; circle < count; circle++)
        heaviest = weights[circle] > weights[heaviest] ? circle : heaviest;
    return weights[heaviest] >= size ? heaviest : -1;
}

/* Ratings of different circles would look comparable, so only one circle of a group keeps them. */
static void hide_other_ratings(struct standings *standings, const struct grouping *groupings,
                               int first)
{
    int circle = standings->rated ? find_main_circle(standings, groupings, first) : -1;
    for (int i = 0; i < standings->tally->count; i++)
        if (groupings[i].group == first && groupings[i].circle != circle)
            standings->rows[i].rating = (struct estimate){NAN, NAN};
}

/* In solitaire all are in one group, though none have met. */
static void number_groups(struct standings *standings, const struct grouping *groupings)
{
    struct standings_row *rows = standings->rows;
    for (int i = 0; i < standings->tally->count; i++)
        if (totals_games(rows[i].totals) == 0)
            rows[i].group = 0;
        else if (standings->is_solitaire)
            rows[i].group = standings->groups = 1;
        else
            rows[i].group =
                groupings[i].group == i ? ++standings->groups : rows[groupings[i].group].group;
}

/* Gives the rows, which have their scores, a group, a rank and a rating. */
static void ranking_settle(struct standings *standings)
{
    const struct tally *tally = standings->tally;
    struct grouping *groupings = groupings_find(tally);
    struct estimate *ratings = ratings_fit(tally, groupings);
    for (int i = 0; i < tally->count; i++)
        standings->rows[i].rating = ratings[i];
    number_groups(standings, groupings);
    for (int first = 0, group = 1; first < tally->count; first++)
        if (standings->rows[first].group == group) {
            rank_group(standings, groupings, first);
            hide_other_ratings(standings, groupings, first);
            group++;
        }
    free(ratings);
    free(groupings);
}

/* ---- The standings ---- */

static const struct estimate UNRATED = {(double)NAN, (double)NAN};

/* Whether one player moved first more often than fair play explains. Alternating leaves a lead of
   one game, and drawing lots a lead of a few standard deviations. */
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
            uint64_t own = tally_first_moves(tally, i, j);
            uint64_t others = tally_first_moves(tally, j, i);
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

/* If a whole run shares the first move unevenly, the user has asked for that. In a part of a run it
   is an accident, and ratings would mislead. */
static bool may_be_rated(const struct standings *standings, struct problems *problems)
{
    if (!warn_of_uneven_pair(standings->tally, problems) || !standings->is_partial)
        return true;
    add_details(problems,
                _("So this part of a run gets no ratings. \"gridgames report\" on all of its "
                  "shards gives them."));
    return false;
}

static void warn_of_repeats(const struct variety *variety, struct problems *problems)
{
    if (4 * variety->distinct >= variety->games)
        return;
    add_warning(problems, _("the games repeat themselves; different ones among the first %zu: %zu"),
                variety->games, variety->distinct);
    add_details(
        problems,
        _("So the figures hold for just these games. Start from more positions, with --openings."));
}

static void warn_of_unpaired_games(const struct tally *tally, struct problems *problems)
{
    if (!tally->pairs.are_played || tally->count != 2)
        return;
    uint64_t contested = (uint64_t)score_games(tally_contested(tally, 0, 1));
    uint64_t unpaired = contested - 2 * pairs_count(&tally->pairs);
    if (unpaired > 0)
        add_warning(problems, _("games without the other half of their pair, left out of Elo: %ju"),
                    (uintmax_t)unpaired);
}

static struct estimate mean_of(double count, double sum, double sum_of_squares)
{
    double average = sum / count;
    double spread = fmax(0, sum_of_squares / count - average * average);
    return (struct estimate){average, count > 1 ? sqrt(spread / (count - 1)) : (double)NAN};
}

/* In solitaire, giving up must not raise the mean. So such a game counts as 0 points, or as the
   run's worst score if that is lower. */
static struct estimate mean_points(const struct standings *standings, const struct totals *totals)
{
    double given_up = standings->is_solitaire ? (double)totals->by_standing[STANDING_LOSS] : 0;
    double worst = standings->tally->fewest_points;
    return mean_of((double)totals->full_games + given_up, (double)totals->points + given_up * worst,
                   totals->points_squared + given_up * worst * worst);
}

static struct score score_of(const uint64_t *by_standing)
{
    return (struct score){by_standing[STANDING_WIN], by_standing[STANDING_DRAW],
                          by_standing[STANDING_LOSS]};
}

static bool any_have_met(const struct tally *tally)
{
    for (int i = 0; i < tally->count; i++)
        for (int j = 0; j < tally->count; j++)
            if (i != j && tally_first_moves(tally, i, j) > 0)
                return true;
    return false;
}

static struct standings_row *make_rows(const struct standings *standings)
{
    const struct tally *tally = standings->tally;
    struct standings_row *rows = allocate((size_t)tally->count, sizeof *rows);
    for (int i = 0; i < tally->count; i++) {
        const struct totals *totals = &tally->players[i];
        struct score overall = score_of(totals->by_standing);
        struct score as_opener = score_of(totals->as_opener);
        struct score as_follower = {overall.wins - as_opener.wins, overall.draws - as_opener.draws,
                                    overall.losses - as_opener.losses};
        rows[i] = (struct standings_row){.player = i,
                                         .totals = totals,
                                         .overall = overall,
                                         .as_opener = as_opener,
                                         .as_follower = as_follower,
                                         .moves = mean_of((double)totals->full_games,
                                                          (double)totals->moves,
                                                          (double)totals->moves_squared),
                                         .points = mean_points(standings, totals)};
    }
    return rows;
}

static int compare_numbers(double a, double b)
{
    return (a > b) - (a < b);
}

static int compare_rows(const void *one, const void *other)
{
    const struct standings_row *a = one;
    const struct standings_row *b = other;
    if (a->group != b->group) /* those without games come last */
        return a->group && b->group ? a->group - b->group : b->group - a->group;
    if (a->totals->is_reference != b->totals->is_reference)
        return a->totals->is_reference ? 1 : -1;
    if (a->totals->is_reference)
        return strcmp(a->totals->name, b->totals->name);
    int order =
        a->rank != b->rank ? a->rank - b->rank : compare_numbers(a->moves.value, b->moves.value);
    return order ? order : strcmp(a->totals->name, b->totals->name);
}

static void compare_the_two(struct standings *standings)
{
    struct sample sample = sample_of_tally(standings->tally);
    standings->elo = standings->rated ? sample_elo(sample) : UNRATED;
    standings->los = standings->rated ? sample_los(sample) : (double)NAN;
    /* Their ratings are set from this difference, since the fit takes no account of pairs. */
    struct estimate half = {standings->elo.value / 2, standings->elo.error / 2};
    standings->rows[0].rating = half;
    standings->rows[1].rating = (struct estimate){-half.value, half.error};
    if (!standings->sprt)
        return;
    standings->llr = sprt_llr(standings->sprt, sample);
    standings->verdict = sprt_verdict(standings->sprt, sample);
    standings->games_to_go = standings->verdict == VERDICT_OPEN
                                 ? sprt_games_to_go(standings->sprt, sample)
                                 : (double)NAN;
}

static void warn_of_groups(const struct standings *standings, struct problems *problems)
{
    const struct standings_row *other = standings->ranked;
    if (standings->groups < 2)
        return;
    while (other->group == 1)
        other++;
    add_warning(problems, _("%s and %s have never met, not even through other players"),
                standings->ranked->totals->name, other->totals->name);
    add_details(problems,
                _("So the players fall into groups, and each group is ranked by itself."));
}

void standings_compute(struct standings *standings, struct problems *problems)
{
    size_t count = (size_t)standings->tally->count;
    size_t size = sizeof(struct standings_row);
    warn_of_repeats(&standings->tally->variety, problems);
    warn_of_unpaired_games(standings->tally, problems);
    standings->rated = may_be_rated(standings, problems);
    standings->have_met = any_have_met(standings->tally);
    standings->is_solitaire = !standings->have_met && standings->tally->games > 0;
    standings->has_points = standings->is_solitaire || standings->tally->fewest_points < 0 ||
                            standings->tally->most_points > 1;
    for (size_t i = 0; i < count; i++)
        standings->has_references |= standings->tally->players[i].is_reference;
    standings->rows = make_rows(standings);
    ranking_settle(standings);
    if (count == 2)
        compare_the_two(standings);
    standings->ranked = memcpy(allocate(count, size), standings->rows, count * size);
    qsort(standings->ranked, count, size, compare_rows);
    warn_of_groups(standings, problems);
}

void standings_free(struct standings *standings)
{
    free(standings->rows);
    free(standings->ranked);
}

struct standings_group standings_first_group(const struct standings *standings)
{
    struct standings_group group = {standings, standings->ranked, standings->ranked};
    standings_next_group(&group);
    return group;
}

bool standings_next_group(struct standings_group *group)
{
    const struct standings_row *last = group->standings->ranked + group->standings->tally->count;
    group->rows = group->end;
    while (group->end < last && (group->end->group == group->rows->group || group->end->group == 0))
        group->end++;
    return group->end > group->rows;
}

bool standings_is_column(const struct standings *standings, const struct standings_row *row)
{
    return !standings->has_references || row->totals->is_reference;
}
