/* What a game offers the computer: an estimate, a sieve, an expert, a judge and forecasts. */
#include "base/i18n.h"
#include "check/checks.h"

/* An expert may think for long, and earlier releases set it no limit. */
enum { EXTRA_PATIENCE_MS = 60000, SMALL_EFFORT = 5 };

static bool check_estimate(struct game_check *check, const struct gg_estimator *estimator)
{
    const struct game *game = check->game;
    watchdog_call(check->watchdog, "is_unsettled");
    if (estimator->is_unsettled)
        estimator->is_unsettled(game->rules, check->state);
    watchdog_call(check->watchdog, "estimate");
    for (int seat = 0; seat < game->seats; seat++) {
        int estimate = estimator->estimate(game->rules, check->state, seat);
        if (!check_repeated(check,
                            estimate == estimator->estimate(game->rules, check->state, seat)))
            return false;
    }
    return true;
}

static bool check_legal(struct game_check *check, gg_move move)
{
    for (int i = 0; i < check->turn.count; i++)
        if (check->moves[i] == move)
            return true;
    return watchdog_fail(check->watchdog, _("move %d is not legal"), move);
}

static bool check_sieve(struct game_check *check, const struct gg_sieve *sieve)
{
    enum { LONGEST_GOAL = 4 };
    const struct game *game = check->game;
    struct gg_goal goal = {gg_random_below(&check->random, game->seats),
                           1 + gg_random_below(&check->random, LONGEST_GOAL)};
    watchdog_call(check->watchdog, "sift");
    int count = sieve->sift(game->rules, check->state, goal, check->spare_moves);
    if (count < (check->mover != goal.seat) || count > check->turn.count)
        return watchdog_fail(check->watchdog, _("it lists too few moves, or too many"));
    for (int i = 0; i < count; i++)
        if (!check_legal(check, check->spare_moves[i]))
            return false;
    return true;
}

static bool check_choice(struct game_check *check, const struct gg_expert *calls, void *expert,
                         struct gg_advice *advice)
{
    watchdog_call(check->watchdog, "gg_expert.choose");
    return check_legal(check, calls->choose(expert, &check->turn, advice));
}

static bool check_judge(struct game_check *check, void *expert)
{
    const struct gg_judge *judge = check->game->plugin->exported->get(GG_JUDGE);
    if (!judge)
        return true;
    watchdog_call(check->watchdog, "gg_judge.position");
    enum gg_worth best = judge->position(expert, &check->turn);
    watchdog_call(check->watchdog, "gg_judge.move");
    enum gg_worth one = judge->move(
        expert, &check->turn, check->moves[gg_random_below(&check->random, check->turn.count)]);
    return best == GG_WORTH_UNKNOWN || one <= best ||
           watchdog_fail(check->watchdog, _("a move cannot be worth more than its position"));
}

static bool check_forecast(struct game_check *check, void *expert)
{
    const struct gg_forecaster *forecaster = check->game->plugin->exported->get(GG_FORECAST);
    const gg_move *move = &check->moves[gg_random_below(&check->random, check->turn.count)];
    struct gg_forecast forecast = {0};
    watchdog_call(check->watchdog, "forecast");
    if (!forecaster ||
        !forecaster->forecast(expert, &(struct gg_turn){check->turn.view, move, 1}, &forecast))
        return true;
    return (forecast.length >= 1 && forecast.length <= GG_LONGEST_LINE &&
            forecast.line[0] == *move) ||
           watchdog_fail(check->watchdog, _("its line must start with one of the turn's moves"));
}

/* The first position tries the usual effort, and the rest a small one. */
static void *open_expert(struct game_check *check, const struct gg_expert *calls,
                         enum gg_level level)
{
    const struct game *game = check->game;
    const struct gg_effort *effort =
        check->played > 0 ? game->plugin->exported->get(GG_EFFORT) : NULL;
    uint64_t key = gg_random(&check->random);
    watchdog_call(check->watchdog, effort ? "gg_effort.open" : "gg_expert.open");
    return effort ? effort->open(game->rules, level, key, SMALL_EFFORT)
                  : calls->open(game->rules, level, key);
}

static bool check_expert(struct game_check *check, const struct gg_expert *calls,
                         enum gg_level level)
{
    void *expert = open_expert(check, calls, level);
    if (!expert)
        return watchdog_fail(check->watchdog, _("it returns NULL"));
    watchdog_call(check->watchdog, "gg_expert.begin");
    calls->begin(expert, &(struct gg_seating){check->mover, 1, gg_random(&check->random)});
    bool sound =
        check_choice(check, calls, expert, NULL) &&
        (level != GG_LEVEL_EXPERT || (check_choice(check, calls, expert, &(struct gg_advice){0}) &&
                                      check_judge(check, expert) && check_forecast(check, expert)));
    watchdog_call(check->watchdog, "gg_expert.close");
    calls->close(expert);
    return sound;
}

/* The expert is asked after 0, 1, 2, 4, 8 and so on moves of the first game. */
bool check_thinking(struct game_check *check)
{
    const struct gg_plugin *plugin = check->game->plugin->exported;
    const struct gg_estimator *estimator = plugin->get(GG_ESTIMATE);
    const struct gg_expert *calls = plugin->get(GG_EXPERT);
    const struct gg_sieve *sieve = plugin->get(GG_SIEVE);
    bool sound =
        (!estimator || check_estimate(check, estimator)) && (!sieve || check_sieve(check, sieve));
    if (!calls || !is_first_game(check) || (check->played & (check->played - 1)) != 0)
        return sound;
    check->watchdog->patience_ms += EXTRA_PATIENCE_MS;
    for (int level = GG_LEVEL_EASY; sound && level <= GG_LEVEL_EXPERT; level++)
        sound = check_expert(check, calls, (enum gg_level)level);
    watchdog_call(check->watchdog, "play"); /* restarts the wait, before it is shortened */
    check->watchdog->patience_ms -= EXTRA_PATIENCE_MS;
    return sound;
}
