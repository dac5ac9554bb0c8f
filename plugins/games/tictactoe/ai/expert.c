#include "expert.h"

#include "greedy.h"

#include <stdlib.h>

struct expert {
    const struct rules *rules;
    enum gg_level level;
    uint64_t random;
};

static void *open_expert(const void *rules, enum gg_level level, uint64_t key)
{
    (void)key;
    struct expert *expert = malloc(sizeof *expert);
    if (expert)
        *expert = (struct expert){.rules = rules, .level = level};
    return expert;
}

static void begin(void *self, const struct gg_seating *seating)
{
    struct expert *expert = self;
    expert->random = seating->seed;
}

static gg_move choose(void *self, const struct gg_turn *turn, struct gg_advice *advice)
{
    (void)advice;
    struct expert *expert = self;
    if (expert->level == GG_LEVEL_EASY)
        return greedy_easy(expert->rules, turn->view, &expert->random);
    return greedy_hard(expert->rules, turn->view, &expert->random);
}

const struct gg_expert tictactoe_expert = {
    .open = open_expert,
    .close = free,
    .begin = begin,
    .choose = choose,
};
