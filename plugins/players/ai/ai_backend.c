#include "ai_backend.h"

#include "alpha_beta.h"
#include "common/effort.h"
#include "common/i18n.h"
#include "search.h"
#include "solver.h"

#include <stdlib.h>

static const struct {
    enum gg_level expert;
    int64_t search_work;
} levels[] = {
    [AI_EASY] = {GG_LEVEL_EASY, 30000},
    [AI_MEDIUM] = {GG_LEVEL_HARD, 300000},
    [AI_HARD] = {GG_LEVEL_HARD, 3000000},
    [AI_EXPERT] = {GG_LEVEL_EXPERT, 36000000},
};

/* An expert has no medium level, so that is its hard one, but for so many moves in a hundred of its
   easy one. In the open, one weak move can lose a game. Where there are secrets, luck makes up for
   many. */
enum { LAPSES_IN_THE_OPEN = 8, LAPSES_WITH_SECRETS = 40 };

/* Even a short look ahead misses nothing within it, so the easy level makes some moves by chance.
 */
enum { LAPSES_OF_A_BEGINNER = 20 };

struct ai_backend {
    const struct gg_table *table;
    int effort;
    const struct gg_expert *expert_calls;
    void *expert;
    void *easy_expert; /* only at the medium level */
    int lapses;
    /* Without an expert, one of these, if the game allows: */
    struct alpha_beta *alpha_beta;
    struct search *search;
    /* At the expert level, one of these proves results, if the game allows: */
    const struct gg_judge *judge;
    struct solver *solver;
    int seat;
    uint64_t random;
};

static void *open_expert(const struct ai_backend *backend, enum gg_level level)
{
    const struct gg_table *table = backend->table;
    const struct gg_effort *scalable = table->plugin->get(GG_EFFORT);
    return scalable ? scalable->open(table->rules, level, table->key, backend->effort)
                    : backend->expert_calls->open(table->rules, level, table->key);
}

static bool open_experts(struct ai_backend *backend, enum ai_level level)
{
    const struct gg_table *table = backend->table;
    backend->expert = open_expert(backend, levels[level].expert);
    if (!backend->expert || level != AI_MEDIUM)
        return backend->expert != NULL;
    backend->lapses = table->plugin->get(GG_SECRETS) ? LAPSES_WITH_SECRETS : LAPSES_IN_THE_OPEN;
    backend->easy_expert = open_expert(backend, GG_LEVEL_EASY);
    return backend->easy_expert != NULL;
}

static bool open_prover(struct ai_backend *backend)
{
    const struct gg_table *table = backend->table;
    backend->judge = backend->expert ? table->plugin->get(GG_JUDGE) : NULL;
    if (backend->judge || !solver_is_possible(table))
        return true;
    backend->solver = solver_open(table, backend->effort);
    return backend->solver != NULL;
}

struct ai_backend *ai_backend_open(const struct gg_table *table, enum ai_level level, int effort,
                                   bool always_search)
{
    struct ai_backend *backend = calloc(1, sizeof *backend);
    if (!backend)
        return NULL;
    backend->table = table;
    backend->effort = effort;
    backend->expert_calls = always_search ? NULL : table->plugin->get(GG_EXPERT);
    int64_t work = work_at_effort(levels[level].search_work, effort);
    bool opened = true;
    if (backend->expert_calls) {
        opened = open_experts(backend, level);
    } else if (alpha_beta_is_possible(table)) {
        backend->alpha_beta = alpha_beta_open(table, work);
        backend->lapses = level == AI_EASY ? LAPSES_OF_A_BEGINNER : 0;
        opened = backend->alpha_beta != NULL;
    } else if (search_is_possible(table)) {
        backend->search = search_open(table, work);
        opened = backend->search != NULL;
    }
    if (opened && (level != AI_EXPERT || open_prover(backend)))
        return backend;
    ai_backend_close(backend);
    return NULL;
}

void ai_backend_close(struct ai_backend *backend)
{
    if (!backend)
        return;
    if (backend->expert)
        backend->expert_calls->close(backend->expert);
    if (backend->easy_expert)
        backend->expert_calls->close(backend->easy_expert);
    alpha_beta_close(backend->alpha_beta);
    search_close(backend->search);
    solver_close(backend->solver);
    free(backend);
}

const struct gg_table *ai_backend_table(const struct ai_backend *backend)
{
    return backend->table;
}

bool ai_backend_is_blind(const struct ai_backend *backend)
{
    return !backend->expert && !backend->alpha_beta && !backend->search;
}

void ai_backend_begin(struct ai_backend *backend, const struct gg_seating *seating)
{
    backend->seat = seating->seat;
    backend->random = seating->seed;
    if (backend->expert)
        backend->expert_calls->begin(backend->expert, seating);
    if (backend->easy_expert) {
        /* With the same seed, both might follow the same plan. */
        struct gg_seating apart = *seating;
        apart.seed = gg_random(&backend->random);
        backend->expert_calls->begin(backend->easy_expert, &apart);
    }
}

static int ask_expert(struct ai_backend *backend, const struct gg_turn *turn,
                      struct gg_advice *advice, struct gg_text *why)
{
    bool lapses = gg_random_below(&backend->random, 100) < backend->lapses;
    gg_move move = backend->expert_calls->choose(lapses ? backend->easy_expert : backend->expert,
                                                 turn, advice);
    for (int i = 0; i < turn->count; i++)
        if (turn->moves[i] == move)
            return i;
    gg_say(why, _("the expert of the game %s chose a move that is not legal"),
           backend->table->game_name);
    return GG_FAILED;
}

/* These two say why, unless `reason` is NULL. Whoever asks for one gets no lapse. */
static int look_ahead(struct ai_backend *backend, const struct gg_turn *turn,
                      struct gg_text *reason)
{
    if (!reason && gg_random_below(&backend->random, 100) < backend->lapses)
        return gg_random_below(&backend->random, turn->count);
    struct alpha_beta_result found =
        alpha_beta_choose(backend->alpha_beta, turn, backend->seat, &backend->random);
    if (reason && found.depth > 1)
        /* TRANSLATORS: the number is 2 or more. */
        gg_say(reason, _("It looks best, %d moves ahead."), found.depth);
    return found.move;
}

static int play_trials(struct ai_backend *backend, const struct gg_turn *turn,
                       struct gg_text *reason)
{
    struct search_result found =
        search_choose(backend->search, turn, backend->seat, &backend->random);
    if (reason && found.simulations > 0 && found.share < 0)
        gg_say(reason, _("It did best in trial games."));
    else if (reason && found.simulations > 0)
        gg_say(reason, _("It did best in trial games, and scored %d%% in them."),
               (int)(found.share * 100 + 0.5F));
    return found.move;
}

/* Either can miss a narrow win, or walk into one. */
static int ask_general_search(struct ai_backend *backend, const struct gg_turn *turn,
                              struct gg_advice *advice)
{
    struct solution solution = {GG_WORTH_UNKNOWN};
    if (backend->solver && turn->count > 1)
        solution = solver_solve(backend->solver, turn, backend->seat);
    if (solution.worth == GG_WORTH_WIN)
        return solution.move;
    int move = (backend->alpha_beta ? look_ahead : play_trials)(backend, turn,
                                                                advice ? &advice->reason : NULL);
    if (solution.worth != GG_WORTH_DRAW ||
        ai_backend_judge_move(backend, turn, move) == GG_WORTH_DRAW)
        return move;
    if (advice)
        advice->reason = (struct gg_text){0};
    return solution.move;
}

int ai_backend_choose(struct ai_backend *backend, const struct gg_turn *turn,
                      struct gg_advice *advice, struct gg_text *why)
{
    if (backend->expert)
        return ask_expert(backend, turn, advice, why);
    return ai_backend_is_blind(backend) ? gg_random_below(&backend->random, turn->count)
                                        : ask_general_search(backend, turn, advice);
}

enum gg_worth ai_backend_judge(struct ai_backend *backend, const struct gg_turn *turn)
{
    if (backend->judge)
        return backend->judge->position(backend->expert, turn);
    return backend->solver ? solver_solve(backend->solver, turn, backend->seat).worth
                           : GG_WORTH_UNKNOWN;
}

enum gg_worth ai_backend_judge_move(struct ai_backend *backend, const struct gg_turn *turn,
                                    int move)
{
    if (backend->judge)
        return backend->judge->move(backend->expert, turn, turn->moves[move]);
    return backend->solver ? solver_judge_move(backend->solver, turn, backend->seat, move)
                           : GG_WORTH_UNKNOWN;
}

float ai_backend_share(const struct ai_backend *backend, const struct gg_turn *turn, int move)
{
    return backend->search ? search_share(backend->search, turn->moves[move]) : -1;
}

bool ai_backend_looks_far_worse(const struct ai_backend *backend, const struct gg_turn *turn,
                                int move)
{
    return backend->alpha_beta && alpha_beta_is_far_worse(backend->alpha_beta, turn, move);
}

void ai_backend_add_outlook(struct ai_backend *backend, const struct gg_turn *turn, int move,
                            struct gg_text *reason)
{
    enum gg_worth worth = ai_backend_judge(backend, turn);
    const char *gap = reason->length > 0 ? " " : "";
    if (worth == GG_WORTH_LOSS)
        gg_say(reason, "%s%s", gap, _("But the game is lost against the best play."));
    else if (worth == GG_WORTH_WIN && !backend->judge &&
             ai_backend_judge_move(backend, turn, move) == GG_WORTH_WIN)
        gg_say(reason, "%s%s", gap, _("It forces a win."));
}
