/* gridgames puzzle GAME [KEY=VALUE]... */
#include "base/i18n.h"
#include "commands/play.h"
#include "commands/terminal.h"
#include "display/output.h"
#include "display/print_problems.h"
#include "session/puzzles.h"
#include "setup/analyst.h"

#include <unistd.h>

enum { DAILY_MOVES = 3 };

static bool print_next(struct puzzles *puzzles, const struct player *player,
                       const struct puzzle_order *order, struct problems *problems)
{
    int moves = order->moves ? order->moves : FIRST_PUZZLE_MOVES;
    enum puzzle_fit fit = PUZZLE_REPEATED;
    while (fit == PUZZLE_REPEATED) {
        struct gg_puzzle puzzle;
        struct gg_puzzle_terms terms = puzzles_ask(puzzles, moves, order->is_flexible);
        session_brief(puzzles->session, player, session_mover(puzzles->session));
        fit = puzzles_compose(player, session_turn(puzzles->session), terms, &puzzle)
                  ? puzzles_set_up(puzzles, &puzzle)
                  : PUZZLE_UNSOUND;
    }
    if (fit == PUZZLE_UNSOUND)
        return !signals_interrupted() && puzzles_explain_none(moves, order->is_flexible, problems);
    json_t *json = puzzles_to_json(puzzles);
    json_set_field(&json, "date", order->is_daily ? json_string(order->day.text) : NULL);
    return output_json_line(json);
}

static enum status print_puzzles(const struct table_setup *setup, const struct puzzle_order *order)
{
    const struct game *game = &order->plan->game;
    struct puzzles puzzles = {session_open(game), order->deal};
    struct analyst analyst;
    bool is_well = analyst_open(&analyst, setup->installation, game,
                                (struct analyst_terms){.learned = "no"}, setup->problems);
    print_problems(setup->problems);
    signals_catch();
    for (uint64_t i = 0; is_well && (i == 0 || i < order->count); i++)
        is_well = print_next(&puzzles, &analyst.player, order, setup->problems);
    analyst_close(&analyst);
    session_close(puzzles.session);
    puzzles_free(&puzzles);
    return is_well ? STATUS_DONE : STATUS_FAILED;
}

static enum status pose_puzzles(struct table_setup *setup, const struct puzzle_order *order)
{
    struct lines keys = lines_from_fd(STDIN_FILENO, MAX_TYPED_LINE);
    setup->display = terminal_display(setup->installation, stdout, &keys, true, setup->problems);
    enum status status = table_solve(setup, order);
    setup->display->close(setup->display);
    lines_free(&keys);
    return status;
}

static bool check_game(const struct plan *plan, struct problems *problems)
{
    const char *obstacle = puzzles_obstacle(&plan->game);
    if (!obstacle)
        return true;
    add_error(problems, _("%s has no puzzles, since %s"), plan->name, obstacle);
    if (challenge_has_daily_deal(plan->game.plugin))
        add_details(problems, _("It has a daily one: add --daily."));
    return false;
}

static bool deal(struct puzzle_order *order, const struct arguments *arguments,
                 struct problems *problems)
{
    const struct plan *plan = order->plan;
    order->deal = (struct deal){.number = 1, .first = plan->first > 0 ? plan->first : 0};
    order->is_flexible = order->moves == 0;
    if (!order->is_daily)
        return arguments_seed(arguments, &order->deal.seed, problems);
    order->deal.seed = challenge_daily_seed(&plan->game, order->day);
    order->moves = DAILY_MOVES;
    order->count = 1;
    return true;
}

enum status solve_puzzles(const struct installation *installation,
                          const struct arguments *arguments, const struct request *given,
                          struct puzzle_order order, struct problems *problems)
{
    struct definition game;
    if (order.is_daily && lookup_find(installation, SECTION_GAME, given->game, &game) &&
        challenge_has_daily_deal(game.plugin))
        return play_daily_deal(installation, arguments, given, order.person, order.day, problems);
    struct request request = {PLAN_TRAINING, given->game, given->settings};
    struct table_setup setup = {installation, .problems = problems};
    struct plan plan;
    enum status status = STATUS_USAGE;
    order.plan = &plan;
    if (plan_make(&plan, installation, &request, problems) && check_game(&plan, problems) &&
        deal(&order, arguments, problems))
        status = arguments_value(arguments, FLAG_JSON) ? print_puzzles(&setup, &order)
                                                       : pose_puzzles(&setup, &order);
    plan_free(&plan);
    return status;
}

static bool read_day(struct puzzle_order *order, const struct arguments *arguments,
                     struct problems *problems)
{
    const char *text = arguments_value(arguments, FLAG_DAILY);
    order->is_daily = text != NULL;
    order->day = day_today();
    if (text && *text && !day_read(&order->day, text))
        return add_error(problems, _("--daily cannot be \"%s\"; it takes a date, as in --daily=%s"),
                         text, day_today().text);
    if (text && order->moves > 0)
        return add_error(problems, _("%s cannot go with %s"), "--daily", "--moves");
    return !text || order->count <= 1 ||
           add_error(problems, _("%s cannot go with %s"), "--daily", "-n");
}

static bool read_person(struct puzzle_order *order, struct pool *pool,
                        const struct arguments *arguments, struct problems *problems)
{
    const char *name = arguments_value(arguments, FLAG_NAME);
    struct progress progress = progress_read(NULL);
    order->person = name ? progress_read_name(&progress, pool, name, problems)
                         : pool_duplicate(pool, progress_latest_person(&progress));
    progress_free(&progress);
    return order->person != NULL;
}

enum status command_puzzle(const struct installation *installation,
                           const struct arguments *arguments, struct problems *problems)
{
    struct pool pool = {0};
    struct request request;
    struct puzzle_order order = {0};
    uint64_t moves = 0;
    bool is_read =
        arguments_request(arguments, PLAN_TRAINING, &request, problems) &&
        arguments_number(arguments, FLAG_MOVES, 1, GG_LONGEST_PUZZLE, &moves, problems) &&
        arguments_number(arguments, FLAG_GAMES, 1, MAX_GAME_NUMBER, &order.count, problems);
    order.moves = (int)moves;
    is_read = is_read && read_day(&order, arguments, problems) &&
              read_person(&order, &pool, arguments, problems);
    enum status status =
        is_read ? solve_puzzles(installation, arguments, &request, order, problems) : STATUS_USAGE;
    pool_free(&pool);
    return status;
}
