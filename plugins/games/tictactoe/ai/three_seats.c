/*
 * With three seats little can be proved, since two can always stop one. So each candidate is tried
 * in games that sensible players finish, and the worse half is dropped, round after round.
 */
#include "three_seats.h"

#include "common/effort.h"
#include "greedy.h"

#include <stdlib.h>

enum { CANDIDATES = 16, WORK_A_ROUND = 2500000, MOST_TRIALS = 200, WIN = 3, DRAW = 1 };

/* Opponents slip now and then, so that among safe moves those that set a trap come first. */
enum { MOVES_A_SLIP = 8 };

struct candidate {
    int cell, points;
};

static int compare_candidates(const void *one, const void *other)
{
    const struct candidate *a = one;
    const struct candidate *b = other;
    return a->points == b->points ? a->cell - b->cell : b->points - a->points;
}

static int play_trial(const struct rules *rules, struct state state, int cell, uint64_t *random,
                      int *work)
{
    int seat = state.mover;
    while (tictactoe_game.play(rules, &state, cell) != GG_NOBODY) {
        bool slips = state.mover != seat && gg_random_below(random, MOVES_A_SLIP) == 0;
        cell = slips ? greedy_easy(rules, &state, random) : greedy_hard(rules, &state, random);
        *work += rules->line_count + BOARD_CELLS;
    }
    if (state.winner == GG_NOBODY)
        return DRAW;
    return state.winner == seat ? WIN : 0;
}

int three_seats_choose(const struct rules *rules, const struct state *state, int effort,
                       uint64_t *random)
{
    struct candidate candidates[CANDIDATES] = {0};
    int count = 0;
    for (struct bits rest = state->empty; bits_any(rest) && count < CANDIDATES; count++) {
        /* The starting points are below a draw's, and favour the weightier cells in a tie. */
        candidates[count] = (struct candidate){
            bits_pick(greedy_weightiest(rules, state, rest), random), CANDIDATES - count};
        bits_remove(&rest, candidates[count].cell);
    }
    int64_t most_work = work_at_effort(WORK_A_ROUND, effort);
    int64_t most_trials = work_at_effort(MOST_TRIALS, effort);
    for (; count > 1; count = (count + 1) / 2) {
        for (int work = 0, trials = 0; work < most_work && trials < most_trials; trials++)
            for (int i = 0; i < count; i++)
                candidates[i].points +=
                    CANDIDATES * play_trial(rules, *state, candidates[i].cell, random, &work);
        qsort(candidates, (size_t)count, sizeof *candidates, compare_candidates);
    }
    return candidates[0].cell;
}
