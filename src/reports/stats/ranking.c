#include "reports/stats/ranking.h"

#include "reports/stats/ratings.h"

#include <math.h>
#include <stdlib.h>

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

/* A score means little where the opponents differ. Ratings are comparable only within a circle, so
   the tier of the circle comes before them. */
static struct merit merit_by_rating(const struct standings_row *row, struct links links)
{
    double share = score_share(row->overall);
    if (share == 1 || share == 0)
        return (struct merit){{share - 0.5}};
    double rating = isfinite(row->rating.value) ? row->rating.value : 0;
    return (struct merit){{0, links.tier, rating / 1000}};
}

static void rank_group(struct standings *standings, const struct links *links, int first)
{
    int count = standings->tally->count;
    struct standings_row *rows = standings->rows;
    int group = rows[first].group;
    bool is_even = meetings_are_even(standings->tally, links, first);
    struct merit merits[MAX_PLAYERS_A_RUN];
    for (int i = 0; i < count; i++)
        if (standings->is_solitaire)
            merits[i] = merit_alone(&rows[i]);
        else if (is_even)
            merits[i] = (struct merit){{score_share(rows[i].overall)}};
        else
            merits[i] = merit_by_rating(&rows[i], links[i]);
    for (int i = 0; i < count; i++)
        for (int j = 0; rows[i].group == group && j < count; j++)
            rows[i].rank += i == j || (rows[j].group == group && is_ahead(&merits[j], &merits[i]));
    for (int i = 0; i < count; i++)
        rows[i].is_ranked_by_rating |= rows[i].group == group && !is_even && standings->rated;
}

/* The largest, or -1. Those that have never played a game to its end take points from each other by
   forfeit. So they count for little, and make the main circle only if they are the whole group. */
static int find_main_circle(const struct standings *standings, const struct links *links, int first)
{
    int count = standings->tally->count;
    int weights[MAX_PLAYERS_A_RUN] = {0};
    int size = 0;
    for (int i = 0; i < count; i++)
        size += links[i].group == first;
    for (int i = 0; i < count; i++)
        if (links[i].group == first && isfinite(standings->rows[i].rating.value))
            weights[links[i].circle] += standings->rows[i].totals->full_games > 0 ? size : 1;
    int heaviest = first;
    for (int circle = first; circle < count; circle++)
        heaviest = weights[circle] > weights[heaviest] ? circle : heaviest;
    return weights[heaviest] >= size ? heaviest : -1;
}

/* Ratings of different circles would look comparable, so only one circle of a group keeps them. */
static void hide_other_ratings(struct standings *standings, const struct links *links, int first)
{
    int circle = standings->rated ? find_main_circle(standings, links, first) : -1;
    for (int i = 0; i < standings->tally->count; i++)
        if (links[i].group == first && links[i].circle != circle)
            standings->rows[i].rating = (struct estimate){NAN, NAN};
}

/* In solitaire all are in one group, though none have met. */
static void number_groups(struct standings *standings, const struct links *links)
{
    struct standings_row *rows = standings->rows;
    for (int i = 0; i < standings->tally->count; i++)
        if (totals_games(rows[i].totals) == 0)
            rows[i].group = 0;
        else if (standings->is_solitaire)
            rows[i].group = standings->groups = 1;
        else
            rows[i].group = links[i].group == i ? ++standings->groups : rows[links[i].group].group;
}

void ranking_settle(struct standings *standings)
{
    const struct tally *tally = standings->tally;
    struct links *links = meetings_link(tally);
    struct estimate *ratings = ratings_fit(tally, links);
    for (int i = 0; i < tally->count; i++)
        standings->rows[i].rating = ratings[i];
    number_groups(standings, links);
    for (int first = 0, group = 1; first < tally->count; first++)
        if (standings->rows[first].group == group) {
            rank_group(standings, links, first);
            hide_other_ratings(standings, links, first);
            group++;
        }
    free(ratings);
    free(links);
}
