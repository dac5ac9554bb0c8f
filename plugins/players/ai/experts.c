#include "experts.h"

#include "search/levels.h"

/* A lapse is a move of the level below. In the open, one weak move can lose a game. Where there are
   secrets, luck makes up for many. */
static const struct {
    enum gg_level level;
    int effort; /* as a percentage of the one that was asked for */
    int lapses_in_the_open, lapses_with_secrets;
} mixes[STRONGEST + 1] = {
    [1] = {GG_LEVEL_EASY, 100, 0, 0},   [2] = {GG_LEVEL_HARD, 100, 89, 88},
    [3] = {GG_LEVEL_HARD, 100, 70, 82}, [4] = {GG_LEVEL_HARD, 100, 46, 75},
    [5] = {GG_LEVEL_HARD, 100, 24, 63}, [6] = {GG_LEVEL_HARD, 100, 8, 40},
    [7] = {GG_LEVEL_HARD, 100, 0, 0},   [8] = {GG_LEVEL_EXPERT, 1, 42, 70},
    [9] = {GG_LEVEL_EXPERT, 3, 18, 35}, [10] = {GG_LEVEL_EXPERT, 100, 0, 0},
};

/* From here up, the strengths are named levels or use another expert, so they have no form. */
enum { MEDIUM = 6 };

static int lapses_of(const struct experts *experts, int strength)
{
    return experts->has_secrets ? mixes[strength].lapses_with_secrets
                                : mixes[strength].lapses_in_the_open;
}

static void *open_expert(const struct gg_table *table, enum gg_level level, int effort)
{
    const struct gg_expert *calls = table->plugin->get(GG_EXPERT);
    const struct gg_effort *scalable = table->plugin->get(GG_EFFORT);
    return scalable ? scalable->open(table->rules, level, table->key, effort > 1 ? effort : 1)
                    : calls->open(table->rules, level, table->key);
}

bool experts_init(struct experts *experts, const struct gg_table *table, int strength, int effort)
{
    enum gg_level level = mixes[strength].level;
    experts->calls = table->plugin->get(GG_EXPERT);
    experts->has_secrets = table->plugin->get(GG_SECRETS) != NULL;
    experts->strength = strength;
    experts->lapses = lapses_of(experts, strength);
    experts->usual = open_expert(table, level, effort * mixes[strength].effort / 100);
    if (!experts->usual || experts->lapses == 0)
        return experts->usual != NULL;
    experts->weaker = open_expert(table, (enum gg_level)(level - 1), effort);
    return experts->weaker != NULL;
}

void experts_free(struct experts *experts)
{
    if (experts->usual)
        experts->calls->close(experts->usual);
    if (experts->weaker)
        experts->calls->close(experts->weaker);
}

void experts_begin(struct experts *experts, const struct gg_seating *seating, uint64_t *random)
{
    experts->calls->begin(experts->usual, seating);
    if (!experts->weaker)
        return;
    /* With the same seed, both might follow the same plan. */
    struct gg_seating apart = *seating;
    apart.seed = gg_random(random);
    experts->calls->begin(experts->weaker, &apart);
    if (experts->strength >= MEDIUM)
        return;
    struct form form = form_draw(experts->strength, random);
    experts->lapses =
        (int)form_blend(form, lapses_of(experts, experts->strength),
                        form.neighbour == 1 ? 100 : lapses_of(experts, form.neighbour));
}

gg_move experts_choose(const struct experts *experts, const struct gg_turn *turn,
                       struct gg_advice *advice, uint64_t *random)
{
    bool lapses = gg_random_below(random, 100) < experts->lapses;
    return experts->calls->choose(lapses ? experts->weaker : experts->usual, turn, advice);
}
