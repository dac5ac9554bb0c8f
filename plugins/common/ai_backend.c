#include "common/ai_backend.h"

#include "common/i18n.h"
#include "common/search.h"

#include <stdlib.h>

struct ai_backend {
    const struct gg_table *table;
    const struct gg_expert *expert_calls;
    void *expert;
    struct search *search;
    int seat;
    uint64_t random;
};

struct ai_backend *ai_backend_open(const struct gg_table *table, enum gg_level level,
                                   bool always_search)
{
    static const int64_t search_work[] = {
        [GG_LEVEL_EASY] = 30000, [GG_LEVEL_HARD] = 3000000, [GG_LEVEL_EXPERT] = 36000000};
    struct ai_backend *backend = calloc(1, sizeof *backend);
    if (!backend)
        return NULL;
    backend->table = table;
    backend->expert_calls = always_search ? NULL : table->plugin->get(GG_EXPERT);
    if (backend->expert_calls)
        backend->expert = backend->expert_calls->open(table->rules, level, table->key);
    else if (search_is_possible(table))
        backend->search = search_open(table, search_work[level]);
    else
        return backend;
    if (backend->expert || backend->search)
        return backend;
    free(backend);
    return NULL;
}

void ai_backend_close(struct ai_backend *backend)
{
    if (!backend)
        return;
    if (backend->expert)
        backend->expert_calls->close(backend->expert);
    search_close(backend->search);
    free(backend);
}

bool ai_backend_is_blind(const struct ai_backend *backend)
{
    return !backend->expert && !backend->search;
}

void ai_backend_begin(struct ai_backend *backend, const struct gg_seating *seating)
{
    backend->seat = seating->seat;
    backend->random = seating->seed;
    if (backend->expert)
        backend->expert_calls->begin(backend->expert, seating);
}

static int ask_expert(struct ai_backend *backend, const struct gg_turn *turn,
                      struct gg_advice *advice, struct gg_text *why)
{
    gg_move move = backend->expert_calls->choose(backend->expert, turn, advice);
    for (int i = 0; i < turn->count; i++)
        if (turn->moves[i] == move)
            return i;
    gg_say(why, _("the expert of the game %s chose a move that is not legal"),
           backend->table->game_name);
    return GG_FAILED;
}

int ai_backend_choose(struct ai_backend *backend, const struct gg_turn *turn,
                      struct gg_advice *advice, struct gg_text *why)
{
    if (backend->expert)
        return ask_expert(backend, turn, advice, why);
    if (!backend->search)
        return gg_random_below(&backend->random, turn->count);
    struct search_result verdict =
        search_choose(backend->search, turn, backend->seat, &backend->random);
    if (advice && verdict.simulations > 0)
        gg_say(&advice->reason, _("It did best in trial games, and scored %d%% in them."),
               (int)(verdict.share * 100 + 0.5F));
    return verdict.move;
}
