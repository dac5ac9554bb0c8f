#include "setup/challenge.h"

#include "base/i18n.h"
#include "base/signals.h"
#include "config/options.h"
#include "session/session.h"
#include "setup/analyst.h"

static const char *const kinds[] = {"", "ladder", "daily", "repeat", "practice"};

json_t *challenge_to_json(const struct challenge *challenge)
{
    if (challenge->kind == CHALLENGE_NONE)
        return NULL;
    return must(json_pack("{ss si ss si si}", "kind", kinds[challenge->kind], "strength",
                          challenge->strength, "day", challenge->day.text, "score",
                          challenge->par.score, "moves", challenge->par.moves));
}

struct challenge challenge_from_json(json_t *json)
{
    struct challenge challenge = {0};
    const char *kind;
    const char *day;
    if (json_unpack(json, "{ss si ss si si}", "kind", &kind, "strength", &challenge.strength, "day",
                    &day, "score", &challenge.par.score, "moves", &challenge.par.moves) != 0)
        return (struct challenge){0};
    for (size_t i = 0; i < COUNT(kinds); i++)
        if (strcmp(kind, kinds[i]) == 0)
            challenge.kind = (enum challenge_kind)i;
    return challenge_is_daily(&challenge) && !day_read(&challenge.day, day) ? (struct challenge){0}
                                                                            : challenge;
}

const char *challenge_title(struct pool *pool, const struct challenge *challenge)
{
    if (challenge->kind == CHALLENGE_LADDER)
        return pool_printf(pool, _("Ladder: strength %d of %d"), challenge->strength, LADDER_TOP);
    if (challenge_is_daily(challenge))
        return pool_printf(pool, _("Daily puzzle of %s"), challenge->day.text);
    return challenge->kind == CHALLENGE_PRACTICE ? _("Practice") : NULL;
}

static bool play_alone(struct session *session, const struct player *player,
                       struct problems *problems)
{
    enum { MOST_MOVES = 100000 };
    struct gg_text why = {0};
    while (session_mover(session) != GG_NOBODY && !signals_interrupted()) {
        if (session_length(session) == MOST_MOVES)
            return add_error(problems, _("the computer cannot finish this game"));
        int move = player->calls->choose(player->self, session_turn(session), &why);
        if (session_take_answer(session, move, &why) < 0)
            return add_plugin_error(problems, player->name, why.data);
    }
    return !signals_interrupted();
}

/* The general search would keep a person waiting for minutes in a long game, so it gets little
   work. What a user has trained must not change a daily's par. */
bool challenge_find_par(struct challenge *challenge, const struct installation *installation,
                        const struct game *game, struct problems *problems)
{
    enum { SMALL_EFFORT = 2 };
    struct analyst analyst;
    char level[16];
    snprintf(level, sizeof level, "%d", challenge->strength);
    struct analyst_terms terms = {.learned = challenge_is_daily(challenge) ? "no" : NULL,
                                  .effort =
                                      game->plugin->exported->get(GG_EXPERT) ? 0 : SMALL_EFFORT,
                                  .level = level};
    struct session *session = session_open(game);
    bool is_found = analyst_open(&analyst, installation, game, terms, problems);
    if (is_found) {
        session_begin(session, &(struct deal){challenge->seed, 1, .players = {&analyst.player}});
        is_found = play_alone(session, &analyst.player, problems);
        challenge->par =
            (struct par){session_result(session)->scores[0], session_count_open_moves(session, 0)};
    }
    session_close(session);
    analyst_close(&analyst);
    return is_found;
}

bool par_is_met(struct par par, struct par result)
{
    return result.score > par.score || (result.score == par.score && result.moves <= par.moves);
}

int challenge_strength_of(const char *level)
{
    static const char *const names[LADDER_TOP + 1] = {
        [1] = "easy", [6] = "medium", [7] = "hard", [LADDER_TOP] = "expert"};
    uint64_t number = 0;
    for (int strength = 1; strength <= LADDER_TOP; strength++)
        if (names[strength] && strcmp(level, names[strength]) == 0)
            return strength;
    return text_to_number(level, LADDER_TOP, &number) ? (int)number : 0;
}

const char *challenge_rules(struct pool *pool, const struct game *game)
{
    const struct gg_option *options = game->plugin->exported->options;
    struct buffer text = {0};
    buffer_printf(&text, "%s seats=%d", game->plugin->name, game->seats);
    for (int i = 0; i < options_count(options); i++) {
        const char *value = game->options[i].text;
        if (options[i].type != GG_OPTION_SYMBOLS && strcmp(value, option_default(&options[i])) != 0)
            buffer_printf(&text, " %s=%s", options[i].name, value);
    }
    return pool_keep(pool, buffer_release(&text));
}

uint64_t challenge_daily_seed(const struct game *game, struct day day)
{
    struct pool pool = {0};
    uint64_t seed = siphash_text(siphash_text(0, day.text), challenge_rules(&pool, game));
    pool_free(&pool);
    return seed;
}

/* Only a game's own expert plays it quickly, and alike for everybody. */
bool challenge_has_daily_deal(const struct plugin *plugin)
{
    return plugin->game->min_seats == 1 && plugin->exported->get(GG_SECRETS) &&
           plugin->exported->get(GG_EXPERT);
}
