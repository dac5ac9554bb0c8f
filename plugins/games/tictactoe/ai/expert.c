/* Tic-tac-toe's own AI. */
#include "../rules.h"
#include "common/five/five.h"
#include "endgame.h"
#include "five_in_a_row.h"
#include "greedy.h"
#include "three_seats.h"
#include "two_seats.h"

#include <stdlib.h>

struct expert {
    const struct rules *rules;
    enum gg_level level;
    int effort;
    uint64_t random;
    struct geometry geometry;
    struct prover prover;
    struct endgame endgame;
    struct five_in_a_row *five; /* in place of the prover, for five in a row with two seats */
};

static void *open_with_effort(const void *self, enum gg_level level, uint64_t key, int effort)
{
    (void)key;
    const struct rules *rules = self;
    struct expert *expert = calloc(1, sizeof *expert);
    if (!expert)
        return NULL;
    expert->rules = expert->endgame.rules = rules;
    expert->level = level;
    expert->effort = expert->prover.effort = effort;
    geometry_init(&expert->geometry, rules);
    expert->prover.geometry = &expert->geometry;
    if (level != GG_LEVEL_EXPERT || rules->seats != 2 || rules->length != FIVE)
        return expert;
    expert->five = five_in_a_row_open(rules, effort);
    if (expert->five)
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
    five_in_a_row_close(expert->five);
    free(expert);
}

static void begin(void *self, const struct gg_seating *seating)
{
    struct expert *expert = self;
    expert->random = seating->seed;
    expert->prover.salt = gg_random(&expert->random);
    if (expert->five)
        five_in_a_row_begin(expert->five, seating->seed);
}

static struct choice think(struct expert *expert, const struct state *state, uint64_t *random)
{
    const struct rules *rules = expert->rules;
    for (int wait = 0; wait < rules->seats; wait++) {
        struct bits wins = greedy_wins(rules, state, (state->mover + wait) % rules->seats);
        if (bits_any(wins))
            return (struct choice){bits_pick(greedy_weightiest(rules, state, wins), random),
                                   wait == 0 ? REASON_WINS : REASON_BLOCKS,
                                   .worth = wait == 0 ? GG_WORTH_WIN : GG_WORTH_UNKNOWN};
    }
    if (expert->five)
        return five_in_a_row_choose(expert->five, state);
    if (rules->seats == 2)
        return two_seats_choose(&expert->prover, state, random);
    return (struct choice){three_seats_choose(rules, state, expert->effort, random), REASON_TRIALS};
}

/* think() finds the move that gives the opponents the most chances to go wrong. Where the endgame
   can be solved, that move is replaced if another guarantees a better result. */
static struct choice think_and_check(struct expert *expert, const struct state *state)
{
    const struct rules *rules = expert->rules;
    struct choice choice = think(expert, state, &expert->random);
    if (choice.worth != GG_WORTH_UNKNOWN || !endgame_covers(rules, state) ||
        !rules_can_be_won(rules, state))
        return choice;
    struct bits best = endgame_best(&expert->endgame, state);
    if (bits_has(best, choice.cell))
        return choice;
    return (struct choice){bits_pick(greedy_weightiest(rules, state, best), &expert->random),
                           REASON_SOLVED};
}

static enum gg_worth judge_move(void *self, const struct gg_turn *turn, gg_move cell)
{
    struct expert *expert = self;
    const struct rules *rules = expert->rules;
    const struct state *state = turn->view;
    if (endgame_covers(rules, state))
        return endgame_worth_of(&expert->endgame, state, cell);
    struct state next = *state;
    if (tictactoe_game.play(rules, &next, cell) == GG_NOBODY)
        return next.winner == GG_NOBODY ? GG_WORTH_DRAW : GG_WORTH_WIN;
    if (bits_any(greedy_wins(rules, &next, next.mover)))
        return GG_WORTH_LOSS;
    if (!rules_can_be_won(rules, &next))
        return GG_WORTH_DRAW;
    if (expert->five)
        return five_in_a_row_judge_move(expert->five, state, cell);
    if (rules->seats > 2 || bits_any(greedy_wins(rules, state, state->mover)))
        return GG_WORTH_UNKNOWN;
    return two_seats_judge_move(&expert->prover, state, cell);
}

/* This thinks with a copy of the random state, just as `choose` would now. So `choose` will keep
   any result that is proved here. */
static enum gg_worth judge_position(void *self, const struct gg_turn *turn)
{
    struct expert *expert = self;
    const struct rules *rules = expert->rules;
    const struct state *state = turn->view;
    if (endgame_covers(rules, state))
        return endgame_worth(&expert->endgame, state);
    if (!rules_can_be_won(rules, state))
        return GG_WORTH_DRAW;
    if (bits_any(greedy_wins(rules, state, state->mover)))
        return GG_WORTH_WIN;
    struct bits blocks = greedy_wins(rules, state, (state->mover + 1) % rules->seats);
    if (bits_any(blocks))
        return judge_move(self, turn, bits_first(blocks));
    return rules->seats == 2 ? think(expert, state, &(uint64_t){expert->random}).worth
                             : GG_WORTH_UNKNOWN;
}

static gg_move choose(void *self, const struct gg_turn *turn, struct gg_advice *advice)
{
    struct expert *expert = self;
    if (expert->level == GG_LEVEL_EASY)
        return greedy_easy(expert->rules, turn->view, &expert->random);
    if (expert->level == GG_LEVEL_HARD)
        return greedy_hard(expert->rules, turn->view, &expert->random);
    struct choice choice = think_and_check(expert, turn->view);
    if (!advice)
        return expert->five && !endgame_covers(expert->rules, turn->view)
                   ? five_in_a_row_commit(expert->five, turn->view, choice)
                   : choice.cell;
    if (choice.worth == GG_WORTH_UNKNOWN)
        choice.worth = judge_move(expert, turn, choice.cell);
    choice_explain(choice, &advice->reason);
    return choice.cell;
}

static bool forecast(void *self, const struct gg_turn *turn, struct gg_forecast *found)
{
    struct expert *expert = self;
    if (expert->five)
        five_in_a_row_forecast(expert->five, turn, found);
    return expert->five != NULL;
}

const struct gg_expert tictactoe_expert = {
    .open = open_expert,
    .close = close_expert,
    .begin = begin,
    .choose = choose,
};

const struct gg_judge tictactoe_judge = {judge_position, judge_move};

const struct gg_effort tictactoe_effort = {open_with_effort};

const struct gg_forecaster tictactoe_forecaster = {forecast};
