/*
 * It completes a five and blocks one. Otherwise it likes to lengthen its runs and to stand in the
 * way of the other's, but by whim, so it often overlooks a three. It never sees a gap or a fork.
 */
#include "easy.h"

#include <stdlib.h>

enum { WINS = 2000, BLOCKS = 1000, A_STONE = 30, WHIM = 100 };

static int longest_run(const struct state *state, int seat, int cell)
{
    int longest = 0;
    for (int axis = 0; axis < ALL_AXES; axis++) {
        int length = rules_run(state, seat, cell, axis).length;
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

gg_move easy_choose(const struct rules *rules, const struct gg_turn *turn, uint64_t *random)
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
