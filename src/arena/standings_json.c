#include "arena/ratings.h"
#include "arena/standings.h"
#include "base/json.h"

#include <math.h>
#include <stdlib.h>

static json_t *json_finite(double value)
{
    return isfinite(value) ? json_real(round(value * 1e6) / 1e6 + 0.0) : json_null();
}

static const struct estimate UNRATED = {(double)NAN, (double)NAN};

static void set_elo(json_t *object, struct estimate elo)
{
    json_object_set_new(object, "elo", json_finite(elo.value));
    json_object_set_new(object, "margin", json_finite(elo.error));
}

static json_t *encode_players(const struct tally *tally, bool unrated)
{
    struct estimate *ratings = ratings_fit(tally);
    json_t *players = json_array();
    for (int i = 0; i < tally->count; i++) {
        const struct totals *totals = &tally->players[i];
        struct estimate moves = totals_moves(totals);
        /* clang-format off */
        json_t *player = json_pack("{so sI sI sI sI so so}",
            "name", json_text(totals->name),
            "wins", (json_int_t)totals->by_standing[STANDING_WIN],
            "draws", (json_int_t)totals->by_standing[STANDING_DRAW],
            "losses", (json_int_t)totals->by_standing[STANDING_LOSS],
            "forfeits", (json_int_t)totals->forfeits,
            "moves_mean", json_finite(moves.value),
            "moves_stderr", json_finite(moves.error));
        /* clang-format on */
        if (tally->count > 2)
            set_elo(player, unrated ? UNRATED : ratings[i]);
        json_array_append_new(players, player);
    }
    free(ratings);
    return players;
}

static json_t *encode_sprt(const struct sprt *sprt, struct score score)
{
    static const char *const verdicts[] = {[VERDICT_H0] = "H0", [VERDICT_H1] = "H1"};
    return json_pack("{so ss?}", "llr", json_finite(sprt_llr(sprt, score)), "verdict",
                     verdicts[sprt_verdict(sprt, score)]);
}

void standings_print_json(const struct standings *standings, FILE *out)
{
    const struct tally *tally = standings->tally;
    json_t *object = json_pack("{sI so}", "games", (json_int_t)tally->games, "seed",
                               standings->seed ? json_decimal(*standings->seed) : json_null());
    if (tally->count == 2) {
        struct score score = tally_score(tally, 0, 1);
        set_elo(object, standings->unrated ? UNRATED : score_elo(score));
        json_object_set_new(object, "los",
                            standings->unrated ? json_null() : json_finite(score_los(score)));
        if (standings->sprt)
            json_object_set_new(object, "sprt", encode_sprt(standings->sprt, score));
    }
    json_object_set_new(object, "players", encode_players(tally, standings->unrated));
    struct buffer line = {0};
    json_add_line(&line, object);
    fputs(line.data, out);
    buffer_free(&line);
}
