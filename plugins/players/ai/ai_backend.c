#include "ai_backend.h"

#include "common/i18n.h"
#include "experts.h"
#include "search/circle.h"
#include "search/search.h"
#include "search/solver.h"

#include <stdlib.h>

struct ai_backend {
    const struct gg_table *table;
    struct ai_settings settings;
    struct level level;     /* in this game */
    struct experts experts; /* zeroed unless they choose the moves */
    struct search *search;  /* or NULL; beside experts it is opened only for a forecast */
    /* At the greatest strength, one of these proves results, if the game allows: */
    const struct gg_judge *judge;
    struct solver *solver;
    struct circle circle;
    int seat;
    uint64_t random;
    struct gg_forecast latest; /* of the search for the latest choice; its length is 0 if none */
};

static bool open_prover(struct ai_backend *backend, int effort)
{
    const struct gg_table *table = backend->table;
    backend->judge = backend->experts.usual ? table->plugin->get(GG_JUDGE) : NULL;
    if (backend->judge || !solver_is_possible(table))
        return true;
    backend->solver = solver_open(table, effort);
    return backend->solver != NULL;
}

static bool open_thinkers(struct ai_backend *backend, struct ai_settings settings)
{
    const struct gg_table *table = backend->table;
    if (settings.uses_expert) {
        if (!experts_init(&backend->experts, table, settings.strength, settings.effort))
            return false;
    } else if (search_is_possible(table)) {
        backend->search = search_open(table, settings.network);
        if (!backend->search)
            return false;
    }
    return settings.strength < STRONGEST || open_prover(backend, settings.effort);
}

struct ai_backend *ai_backend_open(const struct gg_table *table, struct ai_settings settings)
{
    struct ai_backend *backend = calloc(1, sizeof *backend);
    if (!backend)
        return NULL;
    backend->table = table;
    backend->settings = settings;
    backend->level = level_make(settings.strength, settings.effort);
    if (open_thinkers(backend, settings))
        return backend;
    ai_backend_close(backend);
    return NULL;
}

void ai_backend_close(struct ai_backend *backend)
{
    if (!backend)
        return;
    experts_free(&backend->experts);
    search_close(backend->search);
    solver_close(backend->solver);
    free(backend);
}

const struct gg_table *ai_backend_table(const struct ai_backend *backend)
{
    return backend->table;
}

int ai_backend_seat(const struct ai_backend *backend)
{
    return backend->seat;
}

bool ai_backend_is_blind(const struct ai_backend *backend)
{
    return !backend->experts.usual && !backend->search;
}

void ai_backend_begin(struct ai_backend *backend, const struct gg_seating *seating)
{
    backend->seat = seating->seat;
    backend->random = seating->seed;
    backend->circle = (struct circle){0};
    struct ai_settings settings = backend->settings;
    if (backend->experts.usual)
        experts_begin(&backend->experts, seating, &backend->random);
    else
        backend->level = level_in_form(settings.strength, settings.effort,
                                       form_draw(settings.strength, &backend->random));
}

int turn_find(const struct gg_turn *turn, gg_move move)
{
    int index = turn->count - 1;
    while (index >= 0 && turn->moves[index] != move)
        index--;
    return index;
}

static int ask_expert(struct ai_backend *backend, const struct gg_turn *turn,
                      struct gg_advice *advice, struct gg_text *why)
{
    int move = turn_find(turn, experts_choose(&backend->experts, turn, advice, &backend->random));
    if (move >= 0)
        return move;
    gg_say(why, _("the expert of the game %s chose a move that is not legal"),
           backend->table->game_name);
    return GG_FAILED;
}

/* The search can miss a narrow win, or walk into one, where the solver would not. */
static int ask_general_search(struct ai_backend *backend, const struct gg_turn *turn,
                              struct gg_advice *advice)
{
    struct solution solution = {GG_WORTH_UNKNOWN};
    if (backend->solver)
        solution = solver_solve(backend->solver, turn, backend->seat);
    if (solution.worth == GG_WORTH_WIN)
        return solution.move;
    search_forecast(backend->search,
                    &(struct query){turn, backend->seat, backend->level, &backend->random},
                    &backend->latest, advice ? &advice->reason : NULL);
    int move = turn_find(turn, backend->latest.line[0]);
    if (solution.worth != GG_WORTH_DRAW || move == solution.move ||
        ai_backend_judge_move(backend, turn, move) == GG_WORTH_DRAW)
        return move;
    if (advice)
        advice->reason = (struct gg_text){0};
    return solution.move;
}

int ai_backend_choose(struct ai_backend *backend, const struct gg_turn *turn,
                      struct gg_advice *advice, struct gg_text *why)
{
    backend->latest.length = 0;
    if (backend->experts.usual)
        return ask_expert(backend, turn, advice, why);
    return !backend->search || turn->count == 1 ? gg_random_below(&backend->random, turn->count)
                                                : ask_general_search(backend, turn, advice);
}

int ai_backend_play(struct ai_backend *backend, const struct gg_turn *turn, struct gg_text *why)
{
    /* Trial games differ each time, so a search that plays them finds its own way out. */
    bool has_learned = backend->settings.network != NULL;
    bool estimates = has_learned || backend->table->plugin->get(GG_ESTIMATE);
    if (estimates && !backend->experts.usual &&
        circle_needs_detour(&backend->circle, backend->table, turn, has_learned))
        return gg_random_below(&backend->random, turn->count);
    return ai_backend_choose(backend, turn, NULL, why);
}

bool ai_backend_forecast(struct ai_backend *backend, const struct gg_turn *some, bool may_guess,
                         struct gg_forecast *forecast)
{
    const struct gg_forecaster *forecaster = backend->table->plugin->get(GG_FORECAST);
    void *expert = backend->experts.usual;
    *forecast = (struct gg_forecast){0};
    if (expert && forecaster && forecaster->forecast(expert, some, forecast) &&
        forecast->length > 0 && turn_find(some, forecast->line[0]) >= 0)
        return true;
    if (expert && !may_guess && backend->table->plugin->get(GG_SECRETS))
        return false;
    if (!backend->search && search_is_possible(backend->table))
        backend->search = search_open(backend->table, NULL);
    struct level level = backend->level;
    level.blur = 0;
    if (backend->latest.length > 0 && turn_find(some, backend->latest.line[0]) >= 0)
        *forecast = backend->latest;
    else if (backend->search)
        search_forecast(backend->search,
                        &(struct query){some, backend->seat, level, &backend->random}, forecast,
                        NULL);
    return backend->search != NULL;
}

bool ai_backend_keeps_proofs(const struct ai_backend *backend)
{
    return backend->judge || !backend->experts.usual;
}

bool ai_backend_explains_wins(const struct ai_backend *backend)
{
    return backend->judge != NULL;
}

enum gg_worth ai_backend_judge(struct ai_backend *backend, const struct gg_turn *turn)
{
    if (backend->judge)
        return backend->judge->position(backend->experts.usual, turn);
    return backend->solver ? solver_solve(backend->solver, turn, backend->seat).worth
                           : GG_WORTH_UNKNOWN;
}

enum gg_worth ai_backend_judge_move(struct ai_backend *backend, const struct gg_turn *turn,
                                    int move)
{
    if (backend->judge)
        return backend->judge->move(backend->experts.usual, turn, turn->moves[move]);
    return backend->solver ? solver_judge_move(backend->solver, turn, backend->seat, move)
                           : GG_WORTH_UNKNOWN;
}
