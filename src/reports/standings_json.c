/* The standings as JSON. */
#include "base/json.h"
#include "reports/standings_print.h"

#include <math.h>
#include <stdlib.h>

static json_t *json_finite(double value)
{
    return isfinite(value) ? json_real(round(value * 1e6) / 1e6 + 0.0) : json_null();
}

/* A rank or a count that starts at 1. Anything else is null. */
static json_t *json_count(double number)
{
    return isfinite(number) && number > 0 ? json_integer((json_int_t)fmin(number, 1e18))
                                          : json_null();
}

static void set_elo(json_t *object, struct estimate elo)
{
    json_object_set_new(object, "elo", json_finite(elo.value));
    json_object_set_new(object, "margin", json_finite(elo.error));
}

static json_t *encode_opponents(const struct tally *tally, int player)
{
    json_t *opponents = json_object();
    for (int other = 0; other < tally->count; other++) {
        struct score score = tally_score(tally, player, other);
        if (score_games(score) > 0)
            json_object_set_new(opponents, tally->players[other].name,
                                json_pack("[III]", (json_int_t)score.wins, (json_int_t)score.draws,
                                          (json_int_t)score.losses));
    }
    return opponents;
}

static json_t *encode_player(const struct standings *standings, const struct standings_row *row)
{
    const struct tally *tally = standings->tally;
    double share = score_share(row->overall);
    /* clang-format off */
    json_t *player = json_pack("{so sI sI sI sI so so}",
        "name", json_text(row->totals->name),
        "wins", (json_int_t)row->overall.wins,
        "draws", (json_int_t)row->overall.draws,
        "losses", (json_int_t)row->overall.losses,
        "forfeits", (json_int_t)row->totals->forfeits,
        "moves_mean", json_finite(row->moves.value),
        "moves_stderr", json_finite(row->moves.error));
    /* clang-format on */
    if (tally->count > 2)
        set_elo(player, row->rating);
    json_object_set_new(player, "rank", json_count(row->rank));
    if (standings->groups > 1)
        json_object_set_new(player, "group", json_count(row->group));
    json_object_set_new(player, "score", share >= 0 ? json_finite(share) : json_null());
    json_object_set_new(player, "score_mean", json_finite(row->points.value));
    json_object_set_new(player, "score_stderr", json_finite(row->points.error));
    json_object_set_new(player, "against", encode_opponents(tally, row->player));
    if (row->totals->id)
        json_object_set_new(player, "id", json_text(row->totals->id));
    if (row->totals->is_reference)
        json_object_set_new(player, "reference", json_true());
    char *reason = forfeits_main_reason(&row->totals->reasons);
    if (reason)
        json_object_set_new(player, "reason", json_text(reason));
    free(reason);
    return player;
}

static json_t *encode_pairs(const struct pairs *pairs)
{
    json_t *counts = json_array();
    for (int i = 0; i < PAIR_RESULTS; i++)
        json_array_append_new(counts, json_integer((json_int_t)pairs->by_half_points[i]));
    return counts;
}

static void set_comparison(json_t *object, const struct standings *standings)
{
    static const char *const verdicts[] = {[VERDICT_H0] = "H0", [VERDICT_H1] = "H1"};
    set_elo(object, standings->elo);
    json_object_set_new(object, "los", json_finite(standings->los));
    if (standings->tally->pairs.are_played)
        json_object_set_new(object, "pairs", encode_pairs(&standings->tally->pairs));
    if (standings->sprt)
        json_object_set_new(object, "sprt",
                            json_pack("{so ss? so}", "llr", json_finite(standings->llr), "verdict",
                                      verdicts[standings->verdict], "more_games",
                                      json_count(standings->games_to_go)));
}

void standings_print_json(const struct standings *standings, FILE *out)
{
    const struct tally *tally = standings->tally;
    json_t *object = json_pack("{sI so}", "games", (json_int_t)tally->games, "seed",
                               standings->seed ? json_decimal(*standings->seed) : json_null());
    json_object_set_new(object, "distinct", json_integer((json_int_t)tally->variety.distinct));
    if (tally->count == 2)
        set_comparison(object, standings);
    json_t *players = json_array();
    for (int i = 0; i < tally->count; i++)
        json_array_append_new(players, encode_player(standings, &standings->rows[i]));
    json_object_set_new(object, "players", players);
    struct buffer line = {0};
    json_add_line(&line, object);
    fputs(line.data, out);
    buffer_free(&line);
}
