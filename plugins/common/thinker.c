#include "common/thinker.h"

#include "common/i18n.h"
#include "common/search.h"

#include <stdlib.h>

struct thinker {
    const struct gg_table *table;
    const struct gg_expert *expert_calls;
    void *expert;
    struct search *search;
    int seat;
    uint64_t random;
};

struct thinker *thinker_open(const struct gg_table *table, enum gg_level level, bool always_search)
{
    static const int64_t search_work[] = {
        [GG_LEVEL_EASY] = 30000, [GG_LEVEL_HARD] = 3000000, [GG_LEVEL_EXPERT] = 36000000};
    struct thinker *thinker = calloc(1, sizeof *thinker);
    if (!thinker)
        return NULL;
    thinker->table = table;
    thinker->expert_calls = always_search ? NULL : table->plugin->get(GG_EXPERT);
    if (thinker->expert_calls)
        thinker->expert = thinker->expert_calls->open(table->rules, level, table->key);
    else if (search_is_possible(table))
        thinker->search = search_open(table, search_work[level]);
    else
        return thinker;
    if (thinker->expert || thinker->search)
        return thinker;
    free(thinker);
    return NULL;
}

void thinker_close(struct thinker *thinker)
{
    if (!thinker)
        return;
    if (thinker->expert)
        thinker->expert_calls->close(thinker->expert);
    search_close(thinker->search);
    free(thinker);
}

bool thinker_is_blind(const struct thinker *thinker)
{
    return !thinker->expert && !thinker->search;
}

void thinker_begin(struct thinker *thinker, const struct gg_seating *seating)
{
    thinker->seat = seating->seat;
    thinker->random = seating->seed;
    if (thinker->expert)
        thinker->expert_calls->begin(thinker->expert, seating);
}

static int ask_expert(struct thinker *thinker, const struct gg_turn *turn, struct gg_advice *advice,
                      struct gg_text *why)
{
    gg_move move = thinker->expert_calls->choose(thinker->expert, turn, advice);
    for (int i = 0; i < turn->count; i++)
        if (turn->moves[i] == move)
            return i;
    gg_say(why, _("the expert of the game %s chose a move that is not legal"),
           thinker->table->game_name);
    return GG_FAILED;
}

int thinker_choose(struct thinker *thinker, const struct gg_turn *turn, struct gg_advice *advice,
                   struct gg_text *why)
{
    if (thinker->expert)
        return ask_expert(thinker, turn, advice, why);
    if (!thinker->search)
        return gg_random_below(&thinker->random, turn->count);
    struct verdict verdict = search_choose(thinker->search, turn, thinker->seat, &thinker->random);
    if (advice && verdict.simulations > 0)
        gg_say(&advice->reason, _("It did best in trial games, and scored %d%% in them."),
               (int)(verdict.share * 100 + 0.5F));
    return verdict.move;
}
