/* Gomoku's own AI. The hard level is the expert's engine with far less work. */
#include "common/effort.h"
#include "rules.h"

#include <stdlib.h>

/* ---- The easy level ---- */

/*
 * The easy level plays as a beginner does. It completes a five, and blocks one. Otherwise it
 * prefers cells that lengthen its own chains or block the other seat's, but with so much randomness
 * that it often overlooks a three. It never sees a line with a gap, or a fork.
 */

enum { WINS = 2000, BLOCKS = 1000, A_STONE = 30, WHIM = 100 };

static int longest_run(const struct state *state, int seat, int cell)
{
    int longest = 0;
    for (int axis = 0; axis < ALL_AXES; axis++) {
        int length = rules_chain(state, seat, cell, axis).length;
        longest = length > longest ? length : longest;
    }
    return longest;
}

static int appeal(const struct rules *rules, const struct state *state, int cell, uint64_t *random)
{
    int seat = state->position.mover;
    int own = longest_run(state, seat, cell);
    int other = longest_run(state, 1 - seat, cell);
    if (own == 1 && other == 1) {
        struct gg_point point = five_point(cell);
        return -abs(2 * point.column + 1 - rules->size) - abs(2 * point.row + 1 - rules->size);
    }
    if (own >= FIVE && rules_wins_at(rules, state, seat, cell))
        return WINS;
    if (other >= FIVE && rules_wins_at(rules, state, 1 - seat, cell))
        return BLOCKS;
    return A_STONE * (own > other ? own : other) + gg_random_below(random, WHIM);
}

static gg_move easy_choose(const struct rules *rules, const struct gg_turn *turn, uint64_t *random)
{
    gg_move best = NO_CELL;
    int greatest = INT32_MIN;
    for (int i = 0; i < turn->count; i++) {
        int its_appeal = appeal(rules, turn->view, turn->moves[i], random);
        if (its_appeal > greatest) {
            greatest = its_appeal;
            best = turn->moves[i];
        }
    }
    return best;
}

/* ---- The interfaces, for all levels ---- */

enum { HARD_WORK = 400 };

struct expert {
    const struct rules *rules;
    struct five *engine; /* NULL at the easy level */
    uint64_t random;
};

static void *open_with_effort(const void *self, enum gg_level level, uint64_t key, int effort)
{
    (void)key;
    const struct rules *rules = self;
    struct expert *expert = calloc(1, sizeof *expert);
    if (!expert)
        return NULL;
    expert->rules = rules;
    if (level == GG_LEVEL_EASY)
        return expert;
    int64_t work = work_at_effort(level == GG_LEVEL_HARD ? HARD_WORK : FIVE_EXPERT_WORK, effort);
    expert->engine = five_open(rules->size, rules->exact, work);
    if (expert->engine)
        return expert;
    free(expert);
    return NULL;
}

static void *open_expert(const void *rules, enum gg_level level, uint64_t key)
{
    return open_with_effort(rules, level, key, GG_USUAL_EFFORT);
}

static void close_expert(void *self)
{
    struct expert *expert = self;
    five_close(expert->engine);
    free(expert);
}

static void begin(void *self, const struct gg_seating *seating)
{
    struct expert *expert = self;
    expert->random = seating->seed;
    if (expert->engine)
        five_begin(expert->engine, seating->seed);
}

static const struct five_position *position_of(const struct gg_turn *turn)
{
    const struct state *state = turn->view;
    return &state->position;
}

static gg_move choose(void *self, const struct gg_turn *turn, struct gg_advice *advice)
{
    struct expert *expert = self;
    if (!expert->engine)
        return easy_choose(expert->rules, turn, &expert->random);
    if (!advice)
        return five_choose(expert->engine, position_of(turn)).cell;
    struct choice choice = five_judge(expert->engine, position_of(turn));
    choice_explain(choice, &advice->reason);
    return choice.cell;
}

static enum gg_worth judge_position(void *self, const struct gg_turn *turn)
{
    struct expert *expert = self;
    return rules_can_be_won(expert->rules, turn->view)
               ? five_judge(expert->engine, position_of(turn)).worth
               : GG_WORTH_DRAW;
}

static enum gg_worth judge_move(void *self, const struct gg_turn *turn, gg_move cell)
{
    struct expert *expert = self;
    return rules_can_be_won(expert->rules, turn->view)
               ? five_judge_move(expert->engine, position_of(turn), cell)
               : GG_WORTH_DRAW;
}

static bool forecast(void *self, const struct gg_turn *turn, struct gg_forecast *found)
{
    struct expert *expert = self;
    if (expert->engine)
        five_forecast(expert->engine, position_of(turn), turn->moves, turn->count, found);
    return expert->engine != NULL;
}

const struct gg_expert gomoku_expert = {
    .open = open_expert,
    .close = close_expert,
    .begin = begin,
    .choose = choose,
};

const struct gg_effort gomoku_effort = {open_with_effort};

const struct gg_judge gomoku_judge = {judge_position, judge_move};

const struct gg_forecaster gomoku_forecaster = {forecast};
